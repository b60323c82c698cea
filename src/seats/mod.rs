//! Where the table's actions come from.

mod computer;
mod human;
mod levels;

use bevy::prelude::*;

pub use computer::{Advice, AskForHint};

pub fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, human::plugin, levels::plugin));
}
