//! Hints, themes and difficulty, which follow from what each move of a line makes. Nothing here
//! searches.

use engine::Made;
use rules::{Game, Point};
use text::{Lang, tr};

use crate::Theme;

/// A hint that does not give the point away.
pub(crate) fn idea(made: &Made, lang: Lang) -> String {
    let id = match made {
        Made::Five => "idea-five",
        Made::OpenFour(_) | Made::TwoFours => "idea-open-four",
        Made::Trap => "idea-trap",
        Made::FourThree => "idea-four-three",
        Made::Four => "idea-four",
        Made::Block => "idea-block",
        Made::TwoThrees => "idea-two-threes",
        Made::Three => "idea-three",
        Made::Quiet => "idea-quiet",
    };
    tr!(lang, id)
}

/// The more replies a move allows, the harder it is to find and to read on from.
const fn weight(made: &Made) -> u8 {
    match made {
        Made::Block => 0,
        Made::Five | Made::OpenFour(_) | Made::TwoFours | Made::Four | Made::FourThree => 1,
        Made::Trap | Made::TwoThrees | Made::Three => 2,
        Made::Quiet => 4,
    }
}

/// How hard a winning line is. Each of the winner's moves counts: 1 for a five or a four, 2 for
/// open threes or a four that Black may not block, 4 for a quiet move, and 0 for a forced block.
pub fn difficulty(position: &Game, line: &[Point]) -> u8 {
    let made = Made::along(position, line);
    made.iter().map(weight).fold(0, u8::saturating_add)
}

impl Theme {
    pub(crate) fn of_win(position: &Game, line: &[Point]) -> Self {
        use Made::*;
        match &Made::along(position, line)[..] {
            [.., Trap] => Self::ForceFoul,
            [Five] => Self::Five,
            [OpenFour(_) | TwoFours, Five] => Self::OpenFour,
            [FourThree, OpenFour(_) | TwoFours, Five] => Self::FourThree,
            [TwoThrees, OpenFour(_) | TwoFours, Five] => Self::TwoThrees,
            made if made.iter().all(Made::is_four_or_more) => Self::Fours,
            _ => Self::Threats,
        }
    }
}
