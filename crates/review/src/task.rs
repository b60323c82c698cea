//! A slice of a review's work, and what comes of it.

use rules::{Action, Game};
use serde::{Deserialize, Serialize};

use crate::finding::{Effort, Finding};

/// Well under a second of search. It is bounded by nodes and starts from empty tables, so its
/// report is the same on every device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// It ends on the position to examine.
    pub(crate) game: Box<Game>,
    pub(crate) aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// A quick look at so many positions, from the last one backwards.
    Skim(usize),
    /// A better estimate than this one, or a proof.
    Assess(Finding, Effort),
    /// Moves that hold, other than the one that was played.
    Improve(Finding, Effort, Action),
}

/// What a [`Task`] found, for [`Review::absorb`](crate::Review::absorb).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub(crate) game: Box<Game>,
    /// From the game's last position backwards. There are none if the task was stopped.
    pub(crate) findings: Vec<Finding>,
}
