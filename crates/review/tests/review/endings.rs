//! Games that end in something other than a five.

use gomoku_review::{Chances, Review};
use rules::{Color, Game, Opening, Rule, Variant};
use text::{Describe, Lang};

use crate::{THREE, actions, game, losing_move, summary};

#[test]
fn the_summary_tells_how_the_position_stood_when_play_stopped() {
    let (even, won) = (["h8", "h9"], ["h8 i8 j8", "a1"]);
    for (stones, played, words) in [
        (
            even,
            "",
            "The moves end with the game undecided: Black’s chances are about",
        ),
        (
            even,
            "second-resigns",
            "White resigned with chances of about",
        ),
        (
            even,
            "first-forfeits",
            "Black left the game with chances of about",
        ),
        (
            even,
            "draw",
            "The game was drawn, and no missed win was found.",
        ),
        (
            won,
            "first-times-out",
            "Black ran out of time while holding a forced win.",
        ),
        (
            won,
            "draw",
            "The game was drawn, though Black had a forced win at the end.",
        ),
        (
            won,
            "second-resigns",
            "White was already lost in the position from which play began.",
        ),
        (["h8 i8 j8 k8 l8", ""], "", "White was already lost"),
    ] {
        let review = Review::completed(&game(Rule::Freestyle, stones, played));
        assert!(summary(&review).starts_with(words), "{}", summary(&review));
        assert_eq!(review.marks(), []);
    }
}

#[test]
fn a_resignation_in_a_lost_position_has_its_losing_move() {
    let review = Review::completed(&game(Rule::Caro, THREE, "a1 first-resigns"));
    assert_eq!(losing_move(&review).unwrap().index, 0);
    assert_eq!(review.chances(2), Some(Chances::Proved(Color::White)));
}

#[test]
fn a_summary_claims_no_result_and_no_proof_that_it_lacks() {
    for (stones, played, words) in [
        (THREE, "a1", "Black had a losing position after move 1:"),
        (THREE, "a1 first-resigns", "Black lost the game at move 1:"),
    ] {
        let review = Review::completed(&game(Rule::Freestyle, stones, played));
        assert!(summary(&review).starts_with(words), "{}", summary(&review));
    }
    for ending in ["", "second-resigns"] {
        let played = format!("h8 a1 h9 h7 i8 f5 {ending}");
        let review = Review::completed(&game(Rule::Freestyle, ["", ""], &played));
        let is_proved = losing_move(&review).unwrap().is_proved;
        for (lang, hedge) in [(Lang::En, "probably"), (Lang::Zh, "多半")] {
            let words = review.summary().unwrap().describe(lang);
            assert_eq!(words.contains(hedge), !is_proved, "{words}");
        }
    }
}

#[test]
fn a_draw_by_passes_recalls_the_win_that_was_missed() {
    let review = Review::completed(&game(
        Rule::Renju,
        ["a2 a3 a4 a5", "a1"],
        "o15 a6 pass pass",
    ));
    assert_eq!(review.chances(4), Some(Chances::Drawn));
    assert_eq!(
        summary(&review),
        "The game was drawn, but at move 1 Black could have won with five in a row at a6."
    );
}

/// Fills a board in an order that never makes a five.
fn drawn(lines: u8) -> Game {
    let mut game = Game::new(Variant::nearest(Rule::Freestyle, lines));
    let (black, white): (Vec<_>, Vec<_>) =
        (game.size().points()).partition(|point| (point.x / 2 + point.y) % 2 == 0);
    for point in black.into_iter().zip(white).flat_map(<[_; 2]>::from) {
        game.play(rules::Action::Place(point)).unwrap();
    }
    game
}

#[test]
fn a_full_board_is_reviewed_to_its_end() {
    let review = Review::completed(&drawn(6));
    assert!((0..36).all(|actions| review.chances(actions).is_some()));
    assert_eq!(review.chances(36), Some(Chances::Drawn));
    assert!(summary(&review).starts_with("The game was drawn"));
}

fn swap2(played: &str) -> Review {
    let variant = Variant::default().with_opening(Opening::Swap2).unwrap();
    Review::completed(&Game::replay(variant.into(), actions(played)).unwrap())
}

#[test]
fn nobody_is_blamed_for_stones_whose_colours_were_still_to_be_chosen() {
    let review = swap2("h8 first-resigns");
    assert_eq!(summary(&review), "Play stopped during the opening.");
}

/// Black has an open three, and White nothing.
const LOPSIDED: &str = "h8 a1 i8 add-two a15 j8";

#[test]
fn no_win_is_called_forced_inside_an_opening() {
    for ending in ["", "first-resigns", "take-white o1"] {
        let review = swap2(&format!("{LOPSIDED} {ending}"));
        let is_estimate = |actions| matches!(review.chances(actions), Some(Chances::Estimate(_)));
        assert!((0..=6).all(is_estimate), "{ending}");
    }
    let review = swap2(&format!("{LOPSIDED} take-white o1"));
    assert_eq!(review.chances(8), Some(Chances::Proved(Color::Black)));
}

#[test]
fn the_wrong_colour_loses_only_a_game_that_is_over() {
    let said = |ending| summary(&swap2(&format!("{LOPSIDED} take-white {ending}")));
    let (open, over) = (said(""), said("first-resigns"));
    assert!(
        open.contains("had a losing position after taking White"),
        "{open}"
    );
    assert!(over.contains("lost the game by taking White"), "{over}");
}
