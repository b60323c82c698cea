//! What a room plays.

use rules::{TimeControl, Variant};
use serde::{Deserialize, Serialize};

/// The game that a room is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    pub variant: Variant,
    pub time: TimeControl,
}

impl Terms {
    /// The last part of the URL at which people who want these terms are paired, such as
    /// `renju-15-free-300-3`.
    pub fn key(&self) -> String {
        let time = match self.time {
            TimeControl::Unlimited => "unlimited".to_owned(),
            TimeControl::Increment { seconds, increment } => format!("{seconds}-{increment}"),
            TimeControl::PerMove { seconds } => format!("{seconds}-each"),
        };
        let (rule, size) = (self.variant.rule(), self.variant.size());
        format!("{rule}-{size}-{}-{time}", self.variant.opening())
    }
}
