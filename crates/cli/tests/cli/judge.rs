use serde_json::{Value, json};

use crate::shell::{Ran, Shell, run};

fn verdict(flags: &str, record: &str) -> Value {
    let ran = run(&format!("judge --json {flags} -"), record);
    assert_eq!(ran.code, 0, "{ran:?}");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    json!([report["result"], report["reason"], report["forbidden"]])
}

#[test]
fn json_has_its_documented_form() {
    let line = r#"{"rule":"renju","size":15,"moves":["h8","i9"],"result":"none","reason":null,"forbidden":[]}"#;
    assert_eq!(
        run("judge --json --rule renju -", "h8i9").out.trim_end(),
        line
    );
}

#[test]
fn results_are_judged_from_the_stones() {
    let six = "a1a9b1c9c1e9e1g9f1i9d1";
    assert_eq!(verdict("", six), json!(["black", "five", []]));
    assert_eq!(verdict("--rule standard", six), json!(["none", null, []]));
    assert_eq!(
        verdict("--rule renju", six),
        json!(["white", "overline", []])
    );
    assert_eq!(
        verdict("--rule renju", &six[..18]),
        json!(["none", null, ["d1"]])
    );
    assert_eq!(verdict("", "h8 pass pass"), json!(["draw", null, []]));
    assert_eq!(verdict("", "(;RE[B+R];B[hh])"), json!(["none", null, []]));
}

#[test]
fn words_give_the_result_and_what_was_assumed() {
    let ran = run("judge -", "(;SZ[9]RE[B+R];B[aa])(;RU[Caro]SZ[9]AB[aa:ae])");
    let lines = [
        "- #1: Freestyle · 9 × 9, 1 move. Unfinished, with White to move.",
        "  The record’s own result: Black wins. By resignation.",
        "  The record states no rule, so Freestyle is assumed.",
        "- #2: Caro · 9 × 9, 0 moves. Black wins. Five in a row.",
    ];
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn an_opening_is_named_and_only_its_stones_count_as_moves() {
    let link =
        "#rule=standard&size=15&opening=swap2&moves=h8i9j10&choices=take-black&timeout=white";
    let lines = [
        "-: Standard · 15 × 15 · Swap2, 3 moves. Unfinished, with White to move.",
        "  The record’s own result: Black wins. On time.",
    ];
    assert_eq!(Vec::from_iter(run("judge -", link).out.lines()), lines);
    let report = run("judge --json -", link).out;
    assert!(report.contains(r#""moves":["h8","i9","j10"],"result":"none""#));
}

#[test]
fn a_bad_file_does_not_stop_the_rest_and_a_warning_is_no_failure() {
    let shell = Shell::with(&[("bad.sgf", "\n oops"), ("cut.txt", "h8h8")]);
    let ran = shell.run("judge --json bad.sgf gone.psq cut.txt", "");
    assert_eq!((ran.code, ran.out.lines().count()), (1, 1));
    for message in [
        "bad.sgf: Line 2, column 2",
        "gone.psq: There is no",
        "cut.txt: The game stops before move 2",
    ] {
        assert!(ran.err.contains(message), "{ran:?}");
    }
    assert_eq!(shell.run("judge cut.txt", "").code, 0);
}

#[test]
fn control_codes_never_reach_the_terminal() {
    for (args, input) in [
        ("judge \x1b[2J\u{9b}", ""),
        ("judge -", "\x1b]0;title\x07"),
        ("--\x1b[2J", ""),
    ] {
        let ran = run(args, input);
        assert!(
            ran.code > 0 && !ran.err.contains(['\x1b', '\x07', '\u{9b}']),
            "{ran:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for args in ["judge -", "play", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(Shell::with(&[]).command(args, "h8").stdout(writer));
        assert_eq!((ran.code, &*ran.err), (0, ""));
    }
}
