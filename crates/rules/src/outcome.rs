//! How a game ended.

use crate::{Color, Foul, Point};

/// The end of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Color>,
    pub reason: Reason,
}

/// What ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// These stones make five or more in a row.
    Five(Vec<Point>),
    Foul(Foul),
    FullBoard,
    TwoPasses,
    Resignation,
    Time,
    Forfeit,
    Agreement,
}

impl Reason {
    /// The name in JSON and message ids.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Five(_) => "five",
            Self::Foul(foul) => foul.kind.name(),
            Self::FullBoard => "full",
            Self::TwoPasses => "passes",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Forfeit => "forfeit",
            Self::Agreement => "agreement",
        }
    }

    /// The stones that decided the game.
    pub fn stones(&self) -> Vec<Point> {
        match self {
            Self::Five(stones) => stones.clone(),
            Self::Foul(foul) => foul.lines.concat(),
            _ => Vec::new(),
        }
    }
}
