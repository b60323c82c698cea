use serde_json::{Value, json};

use crate::shell::{Shell, run};

/// Black overlooks White's three on row 9. The file has a comment and a variation of its own.
const GAME: &str = "(;GM[4]SZ[15]AB[hh][if][jh]AW[hg][ig][jg]PL[B]\
    (;B[ao]C[Mine];W[kg];B[lg];W[gg])(;B[oa]))";

#[test]
fn the_text_names_the_losing_move_in_each_language() {
    let english = run("review -", GAME);
    let lines: Vec<_> = english.out.lines().collect();
    assert!(
        lines[0].starts_with("-: Black lost the game at move 1:"),
        "{english:?}"
    );
    assert_eq!(lines[2], "Move 1, Black a1: Losing move");
    assert_eq!(
        lines[3],
        "  White’s three on row 9 needed a block at g9 or k9."
    );
    assert!(lines[4].starts_with("  White’s forced win: "));
    assert!(
        run("review --lang zh -", GAME)
            .out
            .contains("第 1 手，黑方 a1：败着")
    );
}

#[test]
fn json_has_the_chances_and_the_marks() {
    let ran = run("review --json --rule standard -", GAME);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["rule"], "standard");
    assert_eq!(report["chances"][0]["proved"], false);
    assert_eq!(report["chances"][4], json!({"black": 0.0, "proved": true}));
    let mark = &report["marks"][0];
    assert_eq!(
        json!([
            mark["index"],
            mark["kind"],
            mark["proved"],
            mark["line_from"]
        ]),
        json!([0, "losing-move", true, 1])
    );
    assert!(mark["better"].as_array().unwrap().contains(&json!("g9")));
}

#[test]
fn the_annotated_file_is_the_same_game_with_its_own_notes() {
    let shell = Shell::with(&[("game.sgf", GAME)]);
    assert_eq!(shell.run("review --sgf out.sgf game.sgf", "").code, 0);
    let sgf = shell.read("out.sgf");
    for part in [
        "C[Mine\n\nLosing move. White’s three",
        "B[oa]",
        "B[gg]C[Better",
    ] {
        assert!(sgf.contains(part), "{part} in {sgf}");
    }
    let [before, after] =
        ["game", "out"].map(|name| shell.run(&format!("judge --json {name}.sgf"), ""));
    assert_eq!(before.out, after.out);
}

#[test]
fn a_wrong_file_is_refused_and_nothing_is_overwritten() {
    let shell = Shell::with(&[("game.sgf", GAME)]);
    for (args, code, words) in [
        ("--sgf out.psq game.sgf", 2, "must end in .sgf"),
        ("--sgf ./game.sgf game.sgf", 2, "same file"),
        ("missing.sgf", 1, "no such file"),
    ] {
        let ran = shell.run(&format!("review {args}"), "");
        assert!(ran.code == code && ran.err.contains(words), "{ran:?}");
    }
    assert_eq!(shell.read("game.sgf"), GAME);
}
