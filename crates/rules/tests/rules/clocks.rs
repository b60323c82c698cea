//! When clocks run, and what they read.

use std::time::Duration;

use gomoku_rules::{Action, Clocks, Game, Opening, Seat, TimeControl};

use crate::opened;

const INCREMENT: TimeControl = TimeControl::Increment {
    seconds: 60,
    increment: 2,
};
const PER_MOVE: TimeControl = TimeControl::PerMove { seconds: 10 };

/// A game after a script of actions, `undo`, and numbers of seconds that pass.
fn timed(control: TimeControl, opening: Opening, script: &str) -> (Game, Clocks) {
    let (mut game, mut clocks) = (opened(opening, ""), Clocks::new(control));
    for word in script.split(' ') {
        match word.parse() {
            Ok(seconds) => clocks.advance(&game, Duration::from_secs(seconds)),
            Err(_) if word == "undo" => game.rewind(game.actions().len() - 1),
            Err(_) => game.play(word.parse().unwrap()).unwrap(),
        }
        clocks.follow(&game);
    }
    (game, clocks)
}

fn seconds_left(control: TimeControl, opening: Opening, script: &str) -> [u64; 2] {
    let (game, clocks) = timed(control, opening, script);
    Seat::ALL.map(|seat| clocks.left(&game, seat).unwrap().as_secs())
}

#[test]
fn clocks_start_when_both_seats_have_acted() {
    for (opening, script, left) in [
        (Opening::Free, "99 h8 99", [60, 60]),
        (Opening::Free, "99 h8 99 i9 5", [55, 60]),
        (Opening::Swap2, "a1 9 b2 9 c3 99", [60, 60]),
        (Opening::Swap2, "a1 b2 c3 99 take-white 5", [60, 55]),
        (Opening::Swap2, "a1 b2 c3 99 take-black 5", [55, 60]),
    ] {
        assert_eq!(seconds_left(INCREMENT, opening, script), left, "{script}");
    }
}

#[test]
fn the_increment_comes_once_a_turn_and_time_stays_with_the_seat() {
    for (opening, script, left) in [
        (Opening::Free, "h8 i9 5 j10 7 a1 1", [56, 55]),
        (Opening::Swap2, "a1 b2 c3 add-two 5 d4 5", [60, 50]),
        (
            Opening::Swap2,
            "a1 b2 c3 add-two 5 d4 5 e5 3 take-white 1 o1",
            [58, 52],
        ),
    ] {
        assert_eq!(seconds_left(INCREMENT, opening, script), left, "{script}");
    }
}

#[test]
fn a_limit_for_each_move_starts_afresh() {
    for (script, left) in [("h8 i9 9", [1, 10]), ("h8 i9 9 j10 4", [10, 6])] {
        assert_eq!(seconds_left(PER_MOVE, Opening::Free, script), left);
    }
}

#[test]
fn undo_gives_back_the_time_and_takes_back_the_increment() {
    for (script, left) in [
        ("h8 i9 5 j10 7 a1 1 undo", [57, 60]),
        ("h8 i9 5 j10 7 a1 1 undo undo", [60, 60]),
        ("h8 i9 5 j10 undo 1 k11", [61, 60]),
        ("h8 i9 99 first-times-out undo", [60, 60]),
    ] {
        assert_eq!(
            seconds_left(INCREMENT, Opening::Free, script),
            left,
            "{script}"
        );
    }
}

#[test]
fn a_flag_falls_at_zero_and_not_before() {
    for (control, allowed) in [(INCREMENT, 60), (PER_MOVE, 10)] {
        let (mut game, mut clocks) = timed(control, Opening::Free, "h8 i9");
        // Frames are no whole number of milliseconds.
        for _ in 0..allowed * 1600 {
            assert_eq!(clocks.fallen(&game), None);
            clocks.advance(&game, Duration::from_micros(625));
        }
        assert_eq!(clocks.fallen(&game), Some(Seat::First));
        game.play(Action::Timeout(Seat::First)).unwrap();
        clocks.follow(&game);
        assert_eq!((clocks.running(&game), clocks.fallen(&game)), (None, None));
        assert_eq!(clocks.left(&game, Seat::First), Some(Duration::ZERO));
    }
}

#[test]
fn nothing_runs_without_a_control_or_after_the_end() {
    let (game, clocks) = timed(TimeControl::Unlimited, Opening::Free, "h8 i9 9999");
    assert_eq!(
        (clocks.left(&game, Seat::First), clocks),
        (None, Clocks::default())
    );
    let resigned = "h8 i9 5 second-resigns 99";
    assert_eq!(seconds_left(INCREMENT, Opening::Free, resigned), [55, 60]);
}

#[test]
fn clocks_that_join_a_game_start_full_and_stay_so_through_undo() {
    let mut game = opened(
        Opening::Swap2,
        "a1 b2 c3 add-two d4 e5 take-white h8 i9 j10 k11",
    );
    let mut clocks = Clocks::new(INCREMENT);
    while !game.actions().is_empty() {
        clocks.follow(&game);
        let left = Seat::ALL.map(|seat| clocks.left(&game, seat));
        assert_eq!(left, [Some(Duration::from_secs(60)); 2], "{game:?}");
        game.undo();
    }
}
