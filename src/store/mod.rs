//! What outlives the window: settings, the place where play stopped, and every game.

mod kept;
mod library;
mod progress;
mod puzzle_progress;
mod reviews;
mod settings;
mod shelves;
mod startup;
mod summary;
mod visits;

use bevy::prelude::*;

pub use kept::{Kept, Known};
pub use library::{Forked, Library};
pub use progress::Progress;
pub use puzzle_progress::PuzzleProgress;
pub use reviews::KeptReview;
pub use settings::{Lineup, Opponent, Settings, Side};
pub use shelves::Shelves;
pub use summary::Caption;
pub use visits::Visits;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        library::plugin,
        progress::plugin,
        puzzle_progress::plugin,
        reviews::plugin,
        settings::plugin,
        shelves::plugin,
        startup::plugin,
        visits::plugin,
    ));
}
