//! The lab's commands, run as a person would.

use std::{fs, process::Command};

fn lab(args: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"))
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The first player's score, in percent.
fn score(first: &str, second: &str, games: &str) -> f32 {
    let report = lab(&["match", first, second, "--empty", "--games", games]);
    report
        .split([':', '%'])
        .nth(1)
        .unwrap()
        .trim()
        .parse()
        .unwrap()
}

#[test]
fn the_scripted_beginner_beats_level_1() {
    assert!(score("1", "beginner", "200") < 45.0);
}

#[test]
fn each_low_level_beats_the_one_below_but_not_always() {
    for (upper, lower) in [("2", "1"), ("3", "2"), ("4", "3")] {
        let score = score(upper, lower, "300");
        assert!((65.0..=90.0).contains(&score), "level {upper}: {score}");
    }
}

#[test]
fn self_play_repeats_and_its_games_give_a_set_of_weights() {
    let selfplay = || {
        lab(&[
            "selfplay", "--games", "25", "--nodes", "500", "--size", "11",
        ])
    };
    let (games, folder) = (selfplay(), tempfile::tempdir().unwrap());
    assert_eq!(games, selfplay());
    let file = folder.path().join("games.jsonl");
    fs::write(&file, games).unwrap();
    lab(&[
        "tune",
        file.to_str().unwrap(),
        "--out",
        folder.path().to_str().unwrap(),
    ]);
    let weights = fs::read_to_string(folder.path().join("even.txt")).unwrap();
    let weights: Vec<i32> = weights
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    assert_eq!(weights.len(), engine::tuning::WEIGHTS);
    assert!(
        weights[..engine::tuning::FIRST_PRIOR]
            .iter()
            .any(|&weight| weight != 0)
    );
    assert!(!folder.path().join("renju-black.txt").exists());
}

#[test]
fn fairness_counts_every_game_and_its_choice() {
    let report = lab(&["fairness", "swap", "--level", "2", "--games", "10"]);
    let sum = |start: &str| -> u32 {
        let lines = report.lines().filter(|line| line.starts_with(start));
        let counts = lines.flat_map(|line| line.split(['+', '-', '=', ' ', ')']));
        counts.filter_map(|word| word.parse::<u32>().ok()).sum()
    };
    assert_eq!(
        ["first seat", "Black", "take"].map(sum),
        [10; 3],
        "{report}"
    );
}

#[test]
fn mining_repeats_and_takes_at_most_one_puzzle_from_a_game() {
    let mine = |seed| lab(&["mine", "--games", "2", "--seed", seed]);
    let puzzles = |text: &str| -> Vec<puzzles::Puzzle> {
        let lines = text.lines().skip(1);
        lines.map(|line| line.parse().unwrap()).collect()
    };
    let first = mine("1");
    assert_eq!(first, mine("1"));
    assert!((4..=8).contains(&puzzles(&first).len()), "{first}");
    assert_ne!(puzzles(&first), puzzles(&mine("2")));
}
