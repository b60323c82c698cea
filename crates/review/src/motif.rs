//! The idea of a forced win, in the terms that a beginner learns.

use engine::Made;
use rules::{Game, Point};
use serde::{Deserialize, Serialize};

/// What the first move of a win makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    Five,
    /// From these three stones.
    OpenFour(Vec<Point>),
    TwoFours,
    /// A four whose block is a foul.
    Trap,
    FourThree,
    TwoThrees,
    /// The first of a chain of fours.
    Fours,
    /// A four, after which threes are needed too.
    Four,
    /// An open three, after which more threats follow.
    Three,
    /// The block of a four, after which the attack begins.
    Block,
    /// None of those.
    Attack,
}

impl Motif {
    /// The motif of a line with which the side to move wins.
    pub fn of(game: &Game, line: &[Point]) -> Self {
        let made = Made::along(game, line);
        match &made[..] {
            [] | [Made::Five, ..] => Self::Five,
            [Made::TwoFours, ..] => Self::TwoFours,
            [Made::Trap] => Self::Trap,
            [Made::OpenFour(three), Made::Five] => Self::OpenFour(three.clone()),
            [Made::FourThree, _, _] => Self::FourThree,
            _ if made.iter().all(Made::is_four_or_more) => Self::Fours,
            [Made::Block, ..] => Self::Block,
            [Made::TwoThrees, ..] => Self::TwoThrees,
            [Made::Three, ..] => Self::Three,
            [Made::Quiet, ..] => Self::Attack,
            _ => Self::Four,
        }
    }

    /// The name in message ids.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour(_) => "open-four",
            Self::TwoFours => "two-fours",
            Self::Trap => "trap",
            Self::FourThree => "four-three",
            Self::TwoThrees => "two-threes",
            Self::Fours => "fours",
            Self::Four => "four",
            Self::Three => "three",
            Self::Block => "block",
            Self::Attack => "attack",
        }
    }
}
