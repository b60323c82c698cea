//! A few stones that stand for a set of puzzles.

use puzzles::{Lesson, Set, Theme};
use rules::{Board, Color, Size};

const FIVE: [&str; 2] = ["a1 b2 c3 d4 e5", "b4 d2"];
const OPEN_FOUR: [&str; 2] = ["b2 c3 d4 e5", "b4 e3"];
const OPEN_THREE: [&str; 2] = ["b3 c3 d3", "c4 e5"];
const FOUR_THREE: [&str; 2] = ["b2 c2 d2 e2 e3 e4", "a2"];
const TWO_THREES: [&str; 2] = ["b2 c2 d2 d3 d4", "b4"];
const FOURS: [&str; 2] = ["a2 b2 c2 d2 d3 d4 d5", "e2 d6"];
const THREATS: [&str; 2] = ["b2 c3 d4 d3 e3 b4", "e5 b3 c5"];
const DEFENCE: [&str; 2] = ["e3 c4", "b3 c3 d3"];
const FORCE_FOUL: [&str; 2] = ["b4 c4 d5 d6", "b2 c3 e5 f6"];
const AVOID_FOUL: [&str; 2] = ["b3 c3 d4 d5", "e2"];
const OWN: [&str; 2] = ["c3 d4 c4 e2", "d3 b5 e5"];
const ALL: [&str; 2] = ["b2 c2 d2 e2 d3 e3 e4", "c3 d4 e5"];
/// The grades, like the faces of a die.
const RANKS: [&str; 5] = ["c3", "b2 d4", "b2 c3 d4", "b2 b4 d2 d4", "b2 b4 c3 d2 d4"];

pub fn of(set: Set) -> Board {
    let stones = match set {
        Set::Theme(Theme::Five) | Set::Lesson(Lesson::Five) => FIVE,
        Set::Theme(Theme::OpenFour) | Set::Lesson(Lesson::OpenFour) => OPEN_FOUR,
        Set::Lesson(Lesson::OpenThree) => OPEN_THREE,
        Set::Theme(Theme::FourThree) | Set::Lesson(Lesson::FourThree) => FOUR_THREE,
        Set::Theme(Theme::TwoThrees) => TWO_THREES,
        Set::Theme(Theme::Fours) | Set::Lesson(Lesson::Fours) => FOURS,
        Set::Theme(Theme::Threats) => THREATS,
        Set::Theme(Theme::Defence) => DEFENCE,
        Set::Theme(Theme::ForceFoul) | Set::Lesson(Lesson::Fouls) => FORCE_FOUL,
        Set::Theme(Theme::AvoidFoul) => AVOID_FOUL,
        Set::All => ALL,
        Set::Own | Set::Daily(_) => OWN,
        Set::Grade(grade) => [RANKS[usize::from(grade.number()) - 1], ""],
    };
    // A grade's stones are centred on five lines.
    let lines = if matches!(set, Set::Grade(_)) { 5 } else { 6 };
    let mut board = Board::new(Size::new(lines).expect("the size is allowed"));
    for (points, color) in stones.into_iter().zip(Color::ALL) {
        for point in points.split_whitespace().flat_map(str::parse) {
            board.set(point, Some(color));
        }
    }
    board
}
