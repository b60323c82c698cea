//! The Smart Game Format, which holds everything in a record.

mod about;
mod reader;
mod syntax;
mod writer;

use rules::Color;

use crate::defeat::Defeat;

pub use reader::read;
pub use syntax::{missing_start, preamble};
pub use writer::write;

// Our own properties, which other programs skip. Each action but a move has a node to itself.
const OPENING: &str = "OPENING";
const CLOCK: &str = "CLOCK";
const CHOICE: &str = "CHOICE";
const DRAW: &str = "DRAW";

/// Its value is the loser's colour. `RE` alone could not place it in a branch, or hold a comment.
fn name_of(defeat: Defeat) -> &'static str {
    match defeat {
        Defeat::Resigned => "RESIGN",
        Defeat::TimedOut => "TIMEOUT",
        Defeat::Forfeited => "FORFEIT",
    }
}

fn letter_of(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn color_of(letter: &str) -> Option<Color> {
    (Color::ALL.into_iter()).find(|&color| letter_of(color).eq_ignore_ascii_case(letter))
}
