//! Puzzles: the daily one, the course, the collection, and wins missed in one's own games.

mod emblem;
mod home;
mod own;
mod panel;
mod solving;
mod stock;

use bevy::prelude::*;

pub use own::MissedWin;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        own::plugin,
        panel::plugin,
        solving::plugin,
        stock::plugin,
    ));
}
