//! Where play stopped, and how the latest games against the computer went.

use bevy::prelude::*;
use engine::Level;
use records::RecordId;
use serde::{Deserialize, Serialize};

use super::kept::{self, Kept};

/// This many wins or losses in a row at one level call for another.
const RUN: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<Progress>);
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The game that was last on the table.
    pub game: Option<RecordId>,
    /// The latest last.
    results: Vec<Bout>,
}

impl Kept for Progress {
    const KEY: &str = "progress";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Bout {
    game: RecordId,
    level: Level,
    /// None for a draw.
    won: Option<bool>,
}

impl Progress {
    pub fn add_result(&mut self, game: RecordId, level: Level, won: Option<bool>) {
        self.withdraw_result(game);
        self.results.push(Bout { game, level, won });
        // One more than a run, so that withdrawing a result brings back the run before it.
        let excess = self.results.len().saturating_sub(RUN + 1);
        self.results.drain(..excess);
    }

    pub fn withdraw_result(&mut self, game: RecordId) {
        self.results.retain(|bout| bout.game != game);
    }

    /// The level to try after a run, and whether the run was of wins.
    pub fn suggestion(&self) -> Option<(Level, bool)> {
        let run = self.results.last_chunk::<RUN>()?;
        let (level, won) = (run[0].level, run[0].won?);
        let is_run = run.iter().all(|b| (b.level, b.won) == (level, Some(won)));
        let next = level
            .number()
            .checked_add_signed(if won { 1 } else { -1 })?;
        is_run.then_some((Level::new(next)?, won))
    }
}
