//! The puzzles that were solved, and those from one's own games. Copies are joined, never replaced.

use bevy::prelude::*;
use records::{backup::Entry, stored};
use serde::{Deserialize, Serialize};

use super::kept::{self, Kept};

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<PuzzleProgress>);
}

#[derive(Resource, Clone, Default, Deref, DerefMut, PartialEq, Serialize, Deserialize)]
pub struct PuzzleProgress(puzzles::Progress);

impl Kept for PuzzleProgress {
    const KEY: &str = "puzzles";
    const VERSION: u32 = 1;

    fn with_loaded(&self, loaded: &Self, _: Option<&Self>) -> Self {
        let mut both = self.clone();
        both.join(loaded);
        both
    }
}

impl PuzzleProgress {
    /// Takes in its own entry, if that is among a backup's, whether or not storage works.
    pub fn restore<'a>(&mut self, entries: impl Iterator<Item = &'a Entry>) {
        let own = entries.filter(|entry| entry.key == Self::KEY);
        for theirs in own.flat_map(|entry| stored::read::<Self>(Self::VERSION, &entry.text)) {
            self.join(&theirs);
        }
    }
}
