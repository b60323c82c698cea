use serde_json::{Value, json};

use crate::shell::run;

/// Black can make a four and a three on k8.
const FOUR_THREE: &str = "h8 g8 i8 a1 j8 a3 k9 o1 k10 o3";
/// Black can make two threes on h8.
const TWO_THREES: &str = "f8 a1 g8 a15 h9 o1 h10 o15";

fn solve(flags: &str, moves: &str) -> Value {
    let ran = run(&format!("solve --json {flags} -"), moves);
    assert_eq!(ran.code, 0, "{ran:?}");
    serde_json::from_str(&ran.out).unwrap()
}

#[test]
fn a_win_comes_with_a_line_that_the_judge_accepts() {
    for (flags, moves) in [("--vcf", FOUR_THREE), ("", TWO_THREES)] {
        let report = solve(flags, moves);
        assert_eq!(report["winner"], "black");
        let line: Vec<String> = serde_json::from_value(report["line"].clone()).unwrap();
        let judged = run("judge -", format!("{moves} {}", line.join(" ")));
        assert!(judged.out.contains("Black wins"), "{judged:?}");
    }
}

#[test]
fn no_win_is_told_from_no_time() {
    for (flags, finished, words) in [
        ("--vcf", true, "no win by fours"),
        ("--time 0", false, "time ran out"),
    ] {
        let report = solve(flags, TWO_THREES);
        assert_eq!(
            [&report["winner"], &report["line"], &report["finished"]],
            [&json!(null), &json!([]), &json!(finished)]
        );
        assert!(
            run(&format!("solve {flags} -"), TWO_THREES)
                .out
                .contains(words)
        );
    }
}

#[test]
fn a_finished_game_has_its_winner() {
    let moves = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";
    assert_eq!(solve("", moves)["winner"], "white");
    assert!(run("solve --lang zh -", moves).out.contains("白方获胜"));
}

#[test]
fn a_bad_time_or_file_is_refused() {
    assert_eq!(run("solve --time=-1 -", FOUR_THREE).code, 2);
    assert_eq!(run("solve --time nan -", FOUR_THREE).code, 2);
    assert_eq!(run("solve missing.sgf", "").code, 1);
}

#[test]
fn the_bench_counts_the_same_nodes_every_time() {
    let nodes = || {
        run("bench", "")
            .out
            .split(' ')
            .next()
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let first = nodes();
    assert!(first > 100_000);
    assert_eq!(first, nodes());
}
