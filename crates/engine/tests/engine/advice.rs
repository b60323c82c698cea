//! Hints and the coach.

use gomoku_engine::{Level, Made, Threat, ThreatKind, Why, threats};
use rules::{Color, Rule};
use text::{Describe, Lang, tr};

use crate::{GO_ON, engine, points, position};

#[test]
fn a_hint_names_its_point_and_its_reason() {
    let cases = [
        ("h8 i8 j8 k8", "g8", Color::Black, "l8", Why::MakesFive),
        ("h8 i8 j8 k8", "g8", Color::White, "l8", Why::BlocksFour),
        ("h8 i8 k8", "a1", Color::Black, "j8", Why::MakesOpenFour),
        (
            "h8 i8 j8 k9 k10",
            "g8",
            Color::Black,
            "k8",
            Why::MakesFourThree,
        ),
        (
            "h8 i8 j8",
            "h7 a1",
            Color::White,
            "g8 k8",
            Why::StopsOpenThree,
        ),
        (
            "f8 g8 h9 h10 c3 i9",
            "e5 f6 g7",
            Color::White,
            "d4",
            Why::ForcesFoul,
        ),
        ("", "", Color::Black, "h8", Why::TakesSpace),
    ];
    for (black, white, to_move, moves, why) in cases {
        let hint = engine()
            .hint(&position(Rule::Renju, black, white, to_move), &GO_ON)
            .unwrap();
        assert_eq!(hint.why, why, "{hint:?}");
        assert!(
            points(moves).contains(&hint.action.point().unwrap()),
            "{hint:?}"
        );
        for lang in Lang::ALL {
            assert!(hint.describe(lang).contains(&hint.action.to_string()));
        }
    }
}

#[test]
fn a_move_is_named_by_the_strongest_thing_that_it_makes() {
    let cases = [
        ("d8 e8 f8 g8", "", Made::Five),
        ("e8 f8 g8", "", Made::OpenFour(points("e8 f8 g8"))),
        ("e8 f8 g8 h5 h6 h7", "d8 h4", Made::TwoFours),
        ("e8 f8 g8 h6 h7", "d8", Made::FourThree),
        ("e8 f8 g8", "d8", Made::Four),
        ("d8 h6 h7", "e8 f8 g8 i8", Made::Block),
        ("f8 g8 h6 h7", "", Made::TwoThrees),
        ("f8 g8", "", Made::Three),
        ("f8 g8", "e8", Made::Quiet),
    ];
    for (black, white, made) in cases {
        let game = position(Rule::Freestyle, black, white, Color::Black);
        assert_eq!(Made::by(&game, "h8".parse().unwrap()), made, "{black}");
    }
}

#[test]
fn every_level_has_a_name_and_a_line_about_it() {
    for lang in Lang::ALL {
        for level in Level::ALL {
            assert!(!level.describe(lang).starts_with("level-"));
            assert!(!tr!(lang, &format!("level-{level}-about")).starts_with("level-"));
        }
    }
}

#[test]
fn the_coach_marks_each_three_and_four_once() {
    use {Rule::*, ThreatKind::*};
    let cases = [
        (
            Freestyle,
            "h8 i8 j8",
            "",
            vec![(OpenThree, "h8 i8 j8", "g8 k8")],
        ),
        (
            Freestyle,
            "h8 i8 j8",
            "f8",
            vec![(OpenThree, "h8 i8 j8", "g8 k8 l8")],
        ),
        (
            Freestyle,
            "h8 i8 k8",
            "",
            vec![(OpenThree, "h8 i8 k8", "g8 j8 l8")],
        ),
        (Freestyle, "h8 i8 j8", "g8", vec![]),
        (
            Freestyle,
            "h8 i8 j8 k8",
            "",
            vec![(Four, "h8 i8 j8 k8", "g8 l8")],
        ),
        (
            Freestyle,
            "h8 i8 k8 l8",
            "",
            vec![(Four, "h8 i8 k8 l8", "j8")],
        ),
        (
            Freestyle,
            "a1 a2 a3 a4 h8 i9 j10",
            "",
            vec![
                (Four, "a1 a2 a3 a4", "a5"),
                (OpenThree, "h8 i9 j10", "g7 k11"),
            ],
        ),
        (Standard, "h8 i8 j8 k8 m8", "g8", vec![]),
        (
            Caro,
            "h8 i8 j8 k8",
            "g8",
            vec![(Four, "h8 i8 j8 k8", "l8 m8")],
        ),
        // The only straight four would be a second four as well.
        (Renju, "h8 i8 k8 j9 j10 j11", "j12", vec![]),
    ];
    for (rule, black, white, expected) in cases {
        let expected: Vec<_> = (expected.into_iter())
            .map(|(kind, stones, answers)| Threat {
                kind,
                stones: points(stones),
                answers: points(answers),
            })
            .collect();
        assert_eq!(
            threats(&position(rule, black, white, Color::White), Color::Black),
            expected,
            "{rule} {black}"
        );
    }
}
