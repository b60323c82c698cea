//! What a seat can do, and why it sometimes cannot.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{ParsePointError, Point, Seat};

/// One step of a game. As text it is `h8`, `pass`, `first-resigns` or `second-resigns`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    Place(Point),
    Pass,
    /// A seat may resign whoever is to move.
    Resign(Seat),
}

impl Action {
    /// Where the action puts a stone.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            Self::Pass | Self::Resign(_) => None,
        }
    }

    /// Whether it takes a turn, and so has a number in the move list.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Resign(Seat::First) => f.write_str("first-resigns"),
            Self::Resign(Seat::Second) => f.write_str("second-resigns"),
        }
    }
}

impl FromStr for Action {
    type Err = ParsePointError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        word.parse().map(Self::Place).or_else(|error| {
            (Seat::ALL.map(Self::Resign).into_iter().chain([Self::Pass]))
                .find(|action| action.to_string().eq_ignore_ascii_case(word))
                .ok_or(error)
        })
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = ParsePointError;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        word.parse()
    }
}

/// Why an action or a set-up stone was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Illegal {
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("only Renju allows a pass")]
    NoPassing,
    #[error("the game is over")]
    GameOver,
}
