//! Renju positions made to show one point of the rules each. Black plays h8.

use gomoku_rules::{
    Color::{Black, White},
    Rule,
};

use crate::{naive::Judge, outcome_after, point, points, position, verdict};

/// Asserts what a black stone on h8 is, to the rules and to the naive judge.
#[track_caller]
fn assert_h8(black: &str, white: &str, foul: Option<&str>) {
    let game = position(Rule::Renju, black, white, Black);
    let h8 = point("h8");
    let judge = Judge {
        variant: game.variant(),
        stones: game.board().stones().collect(),
    };
    assert_eq!(judge.foul(h8), foul);
    assert_eq!(game.foul_at(h8).map(|foul| foul.kind.name()), foul);
    assert_eq!(
        game.forbidden_points().any(|point| point == h8),
        foul.is_some()
    );
    if let Some(foul) = foul {
        assert_eq!(
            verdict(outcome_after(game, h8).as_ref()),
            Some((Some(White), foul))
        );
    }
}

#[test]
fn two_threes_whole_or_split() {
    assert_h8("f8 g8 h6 h7", "", Some("double-three"));
    assert_h8("e8 g8 j10 k11", "", Some("double-three"));
}

#[test]
fn a_four_with_a_three_is_allowed_and_with_two_threes_is_not() {
    assert_h8("e8 f8 g8 h6 h7", "", None);
    assert_h8("e8 f8 g8 h6 h7 i9 j10", "", Some("double-three"));
}

#[test]
fn a_three_without_room_for_a_straight_four_is_false() {
    assert_h8("f8 g8 h6 h7", "e8", None);
    assert_h8("g8 i8 h6 h7", "e8 k8", None);
    assert_h8("g8 i8 h6 h7", "e8 l8", Some("double-three"));
}

#[test]
fn a_three_whose_five_would_be_six_is_false() {
    assert_h8("d8 g8 i8 l8 h6 h7", "", None);
    assert_h8("d8 g8 i8 h6 h7", "", Some("double-three"));
}

/// With h8, a split three whose only straight four is at f8, and a plain three.
const HINGES_ON_F8: &str = "e8 g8 h9 h10";

#[test]
fn a_three_whose_fourth_stone_is_a_foul_or_a_five_is_false() {
    assert_h8(HINGES_ON_F8, "", Some("double-three"));
    for others in ["f3 f4 f5 f6 f7", "f4 f5 f6", "f4 f5 f6 f7"] {
        assert_h8(&format!("{HINGES_ON_F8} {others}"), "", None);
    }
}

#[test]
fn the_test_for_a_three_is_recursive() {
    // f8 would make two threes, f5 f6 f8 and c11 d10 f8, so it is a foul and h8 is allowed.
    let f8_is_a_foul = format!("{HINGES_ON_F8} f5 f6 c11 d10");
    assert_h8(&f8_is_a_foul, "", None);
    // Now e9 would make an overline, so one of those is false, f8 is allowed, and h8 is not.
    assert_h8(
        &format!("{f8_is_a_foul} e10 e11 e12 e13"),
        "",
        Some("double-three"),
    );
}

#[test]
fn two_fours_count_even_when_closed_at_one_end() {
    assert_h8("e8 f8 g8 h5 h6 h7", "d8 h4", Some("double-four"));
    assert_h8("e8 f8 g8 h5 h6 h7", "d8 i8", None);
}

#[test]
fn two_fours_can_share_a_line_but_a_straight_four_is_one() {
    for stones in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_h8(stones, "", Some("double-four"));
    }
    assert_h8("f8 g8 i8", "", None);
}

#[test]
fn a_four_whose_five_would_be_six_is_false() {
    assert_h8("c8 d8 f8 g8 h5 h6 h7", "i8", None);
}

#[test]
fn six_or_more_is_a_foul() {
    assert_h8("e8 f8 g8 i8 j8", "", Some("overline"));
    assert_h8("d8 e8 f8 g8 i8 j8 k8 l8", "", Some("overline"));
}

#[test]
fn five_beats_every_foul() {
    for foul in ["h6 h7 i9 j10", "h5 h6 h7 i9 j10 k11", "h5 h6 h7 h9 h10"] {
        let game = position(Rule::Renju, &format!("d8 e8 f8 g8 {foul}"), "", Black);
        assert_eq!(
            verdict(outcome_after(game, point("h8")).as_ref()),
            Some((Some(Black), "five"))
        );
    }
}

#[test]
fn white_and_the_other_rules_have_no_fouls() {
    let stones = "f8 g8 h6 h7";
    assert_eq!(
        outcome_after(position(Rule::Renju, "", stones, White), point("h8")),
        None
    );
    assert_eq!(
        outcome_after(position(Rule::Renju, stones, "", White), point("h8")),
        None
    );
    assert_eq!(
        outcome_after(position(Rule::Standard, stones, "", Black), point("h8")),
        None
    );
}

#[test]
fn a_foul_names_its_lines() {
    let foul = position(Rule::Renju, "e8 g8 h6 h7 a1", "", Black).foul_at(point("h8"));
    assert_eq!(
        foul.unwrap().lines,
        [points("e8 g8 h8"), points("h6 h7 h8")]
    );
}
