//! Scores: an estimate, or the distance to a five.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::network::VALUE_UNIT;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub(crate) i32);

/// The same score, for the other side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Score {
    pub const EVEN: Self = Self(0);
    /// A loss whose end is far off.
    pub const LOST: Self = Self(-DECISIVE);

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chances(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / VALUE_UNIT as f32).exp())
    }

    /// Whether the search has seen the side to move make five, whatever the replies.
    pub fn is_win(self) -> bool {
        self.0 >= DECISIVE
    }

    /// Whether the search has seen every move lose.
    pub fn is_loss(self) -> bool {
        self.0 <= -DECISIVE
    }

    /// If the end is in sight, both sides' stones up to the five: negative for a loss.
    pub fn plies_to_five(self) -> Option<i32> {
        is_decisive(self.0).then(|| (WIN - self.0.abs()) * self.0.signum())
    }
}
