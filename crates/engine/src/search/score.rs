//! Scores: an estimate, or the distance to a five.

use crate::eval::VALUE_UNIT;

pub const MAX_PLY: usize = 120;
const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// From here up, a score is a win that the search has seen to its end.
pub const DECISIVE: i32 = WIN - 1000;

/// The score for making five on ply `plies` from the root.
pub const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

pub const fn is_decisive(score: i32) -> bool {
    score.abs() >= DECISIVE
}

/// How the search rates a position for the side to move. It prunes, so even a win is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chances(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / VALUE_UNIT as f32).exp())
    }

    /// If the end is in sight, both sides' stones up to the five: negative for a loss.
    pub fn plies_to_five(self) -> Option<i32> {
        is_decisive(self.0).then(|| (WIN - self.0.abs()) * self.0.signum())
    }
}
