//! Puzzles made of the wins that a person missed in their own games.

use bevy::prelude::*;
use records::RecordId;
use rules::{Game, Point};

pub fn plugin(app: &mut App) {
    app.add_message::<MissedWin>();
}

/// A review found a win that the person missed. Sending the same one again changes nothing.
#[derive(Message, Clone, Debug)]
pub struct MissedWin {
    /// The game up to the move that missed it, with the person to move.
    pub position: Game,
    /// Both sides' moves in the proved win.
    pub line: Vec<Point>,
    pub game: RecordId,
}
