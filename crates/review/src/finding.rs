//! What the engine found in one position. This is what a review stores.

use engine::{Score, Threat};
use rules::{Action, Color, Point};
use serde::{Deserialize, Serialize};

use crate::motif::Motif;

/// Below these chances a loss may lie just out of sight, so no move is said to hold.
pub const DESPERATE: f32 = 0.2;

/// How hard a question was looked into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effort {
    /// For every position.
    Quick,
    /// Around a move that looks like a mistake.
    Close,
    /// Around the losing move.
    Thorough,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// What went into the score and the proof.
    pub effort: Effort,
    /// For the side to move.
    pub score: Score,
    /// The play that the search expects.
    pub line: Vec<Point>,
    pub proof: Option<Proof>,
    /// The fours and open threes that the side to move faces, fours first.
    pub threats: Vec<Threat>,
    pub alternatives: Option<Alternatives>,
    /// The nodes spent here since the quick look.
    pub nodes: u64,
}

/// A win against every defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub winner: Color,
    /// It starts with the side to move, which may be the loser.
    pub line: Vec<Point>,
    pub motif: Motif,
}

/// The search for something better than the move that was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternatives {
    pub played: Action,
    pub effort: Effort,
    /// The moves after which neither the search nor the solver found a loss, the best first.
    pub holding: Vec<(Point, Score)>,
    pub losing: Vec<Point>,
    /// False while there are moves left to try.
    pub is_done: bool,
}

impl Finding {
    /// The alternatives, if their search was finished with at least this effort.
    pub fn alternatives(&self, effort: Effort) -> Option<&Alternatives> {
        (self.alternatives.as_ref()).filter(|found| found.is_done && found.effort >= effort)
    }
}
