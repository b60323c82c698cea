use crate::{
    play::{assert_says_in_order, typed},
    shell::run,
    terminal::Terminal,
};

#[test]
fn a_clock_is_read_as_people_write_it() {
    for (clock, words, face) in [
        ("5+3", "5 min + 3 s", "5:00"),
        ("５＋３", "5 min + 3 s", "5:00"),
        ("5m+3s", "5 min + 3 s", "5:00"),
        ("10", "10 min + 0 s", "10:00"),
        ("90s+2", "90 s + 2 s", "1:30"),
        ("30S", "30 s a move", "0:30"),
    ] {
        let faces = format!("Player 1 (Black) {face} · Player 2 (White) {face}");
        assert_says_in_order(&run(&format!("play --clock {clock}"), ""), &[words, &faces]);
    }
    assert_eq!(run("play --clock none", "").out, run("play", "").out);
}

#[test]
fn a_flag_falls_while_nothing_is_typed() {
    let mut game = Terminal::start("play --clock 1s --name Ann --save game.sgf");
    let ran = game.types(&typed("h8 i9")).ends();
    let phrases = [
        "Black is out of time",
        "Ann (Black) 0:00 · Player 2 (White) 0:01",
        "White wins. On time.",
        "Player 2 has won.",
    ];
    assert_says_in_order(&ran, &phrases);
    let saved = game.shell.read("game.sgf");
    assert!(
        saved.contains("RE[W+T]") && saved.contains("PB[Ann]"),
        "{saved}"
    );
}
