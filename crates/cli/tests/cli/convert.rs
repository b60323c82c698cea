use std::fs;

use crate::shell::Shell;

#[test]
fn a_game_passes_through_every_format_and_losses_are_told() {
    let shell = Shell::with(&[("a.sgf", "(;SZ[20]RU[Caro]PB[李明];B[aa]C[Hm];W[tt])")]);
    assert_eq!(
        shell.run("convert a.sgf b.PSQ", "").err,
        "b.PSQ: Comments are not kept.\n"
    );
    assert_eq!(shell.run("convert b.PSQ c.sgf", "").err, "");
    assert!(
        shell
            .read("c.sgf")
            .contains("SZ[20]RU[caro]PB[李明]\n;B[aa];W[tt])")
    );
    let ran = shell.run("convert c.sgf d.txt", "");
    assert!(ran.code == 0 && ran.err.contains("rule (Caro)") && ran.err.contains("names"));
    assert_eq!(shell.read("d.txt"), "a20t1\n");
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let shell = Shell::with(&[
        ("good.txt", "h8"),
        ("bad.txt", "?"),
        ("old.sgf", "precious"),
    ]);
    fs::create_dir(shell.path("folder.sgf")).unwrap();
    let fails = |args, code| {
        assert_eq!(
            shell.run(&format!("convert {args}"), "").code,
            code,
            "{args}"
        )
    };
    fails("bad.txt old.sgf", 1);
    fails("old.sgf ./old.sgf", 2);
    fails("good.txt new.lib", 2);
    fails("good.txt folder.sgf", 1);
    fails("good.txt nowhere/new.sgf", 1);
    let mut locked = fs::metadata(shell.path("old.sgf")).unwrap().permissions();
    locked.set_readonly(true);
    fs::set_permissions(shell.path("old.sgf"), locked).unwrap();
    fails("good.txt old.sgf", 1);
    assert_eq!(shell.read("old.sgf"), "precious");
    assert_eq!(fs::read_dir(shell.path("")).unwrap().count(), 4);
}
