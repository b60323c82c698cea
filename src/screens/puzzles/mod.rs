//! Puzzles: the daily one, the course, the collection, and wins missed in one's own games.

mod own;

use bevy::prelude::*;

pub use own::MissedWin;

pub fn plugin(app: &mut App) {
    app.add_plugins(own::plugin);
}
