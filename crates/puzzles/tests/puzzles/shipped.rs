//! What the collection and the course hold.

use std::collections::HashSet;

use gomoku_puzzles::{Goal, Grade, Id, Lesson, Progress, Puzzle, Set, Theme};
use jiff::{ToSpan, civil::date};
use rules::{Color, Game, Point, Rule, Setup, Symmetry};
use text::Lang;

use crate::{SHIPPED, course};

#[test]
fn there_are_over_a_thousand_and_no_two_are_alike() {
    let all = Vec::from_iter(SHIPPED.puzzles.iter().chain(course()));
    assert!(SHIPPED.puzzles.len() >= 1000);
    assert_eq!(
        HashSet::<Id>::from_iter(all.iter().map(|p| p.id)).len(),
        all.len()
    );
}

#[test]
fn turning_shifting_or_recolouring_keeps_the_id_and_another_stone_changes_it() {
    let mut rng = fastrand::Rng::with_seed(1);
    for puzzle in SHIPPED.puzzles.iter().step_by(5) {
        let (old, size) = (puzzle.position.setup(), puzzle.position.size());
        let symmetry = rng.choice(Vec::from_iter(Symmetry::all())).unwrap();
        let mut stones = old.stones.clone();
        (stones.iter_mut()).for_each(|stone| *stone = (symmetry.apply(size, stone.0), !stone.1));
        let shift = rng.u8(..=stones.iter().map(|stone| stone.0.x).min().unwrap());
        (stones.iter_mut()).for_each(|stone| stone.0 = Point::new(stone.0.x - shift, stone.0.y));
        let mut setup = Setup {
            stones,
            to_move: !old.to_move,
            ..old.clone()
        };
        let id = |setup: &Setup| Id::of(&Game::from_setup(setup.clone()).unwrap());
        assert_eq!(id(&setup), puzzle.id, "{puzzle}");
        setup.stones.pop();
        assert_ne!(id(&setup), puzzle.id, "{puzzle}");
    }
}

/// Stored progress depends on it.
#[test]
fn an_id_is_what_it_always_was() {
    let puzzle: Puzzle = "freestyle five 1 black f8,g8,h8,i8 e8,g9,h7,i10 j8"
        .parse()
        .unwrap();
    assert_eq!(serde_json::to_string(&puzzle.id).unwrap(), "2468216134");
}

#[test]
fn every_rule_has_every_grade_and_its_themes() {
    let count = |set, rule| SHIPPED.set(set, Some(rule), &Progress::default()).len();
    for rule in Rule::OFFERED {
        for grade in Grade::ALL {
            assert!(count(Set::Grade(grade), rule) >= 30, "{rule} {grade:?}");
        }
        for theme in Theme::ALL {
            let count = count(Set::Theme(theme), rule);
            match theme {
                Theme::ForceFoul | Theme::AvoidFoul if rule != Rule::Renju => assert_eq!(count, 0),
                _ => assert!(count >= 10, "{rule} {theme:?}"),
            }
        }
    }
}

#[test]
fn themes_and_difficulties_follow_from_the_lines_and_the_stones_from_a_game() {
    for puzzle in SHIPPED.puzzles.iter().chain(course()) {
        let position = &puzzle.position;
        let stones = |color| position.board().stones().filter(|s| s.1 == color).count();
        let lead = usize::from(position.to_move() == Color::White);
        assert_eq!(
            stones(Color::Black),
            stones(Color::White) + lead,
            "{puzzle}"
        );
        assert!(position.board().stones().count() <= 40, "{puzzle}");
        if puzzle.goal() == Goal::Win {
            let mut derived = Puzzle::win(position, puzzle.plan.line.clone());
            if puzzle.theme == Theme::AvoidFoul {
                assert!(
                    lead == 0 && position.forbidden_points().count() > 0,
                    "{puzzle}"
                );
                derived.theme = puzzle.theme;
            }
            assert_eq!(derived.to_string(), puzzle.to_string());
        }
    }
}

#[test]
fn the_lessons_teach_their_ideas_and_every_exercise_has_its_words() {
    use Theme::*;
    let expected: [&[Theme]; 6] = [
        &[Five, Five, Defence],
        &[OpenFour; 3],
        &[Defence, Defence, TwoThrees],
        &[FourThree; 2],
        &[Fours; 2],
        &[AvoidFoul, ForceFoul, ForceFoul],
    ];
    for (lesson, expected) in Lesson::ALL.into_iter().zip(expected) {
        let exercises = SHIPPED.exercises(lesson);
        assert_eq!(Vec::from_iter(exercises.iter().map(|p| p.theme)), expected);
        for (exercise, lang) in (0..exercises.len()).flat_map(|n| Lang::ALL.map(|lang| (n, lang))) {
            assert!(!lesson.task(exercise, lang).starts_with("lesson"));
            assert!(!lesson.explanation(lang).starts_with("lesson"));
        }
    }
}

#[test]
fn the_daily_puzzle_is_middling_and_does_not_repeat_for_months() {
    let days = date(1999, 11, 1).series(1.day()).take(200);
    let dailies = Vec::from_iter(days.map(|day| SHIPPED.daily(day).unwrap()));
    assert!(dailies.iter().all(|puzzle| puzzle.grade() == Grade::MIDDLE));
    assert_eq!(
        HashSet::<Id>::from_iter(dailies.iter().map(|p| p.id)).len(),
        200
    );
}

#[test]
fn the_notation_reads_what_it_writes_and_survives_damage() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut refused = 0;
    for puzzle in &SHIPPED.puzzles {
        let mut text = puzzle.to_string();
        assert_eq!(text.parse().as_ref(), Ok(puzzle));
        let start = rng.usize(..text.len());
        let end = rng.usize(start..text.len().min(start + 9));
        text.replace_range(
            start..end,
            rng.choice(["", " ", ",", "z", "99", "五"]).unwrap(),
        );
        refused += usize::from(text.parse::<Puzzle>().is_err());
    }
    assert!(refused > SHIPPED.puzzles.len() / 2);
}
