//! The Smart Game Format, which holds everything in a record.

mod about;
mod reader;
mod syntax;
mod writer;

use rules::Color;

pub use reader::read;
pub use syntax::{missing_start, preamble};
pub use writer::write;

/// Our own property for a resignation that `RE` cannot place: in a branch, or with a comment.
const RESIGN: &str = "RESIGN";

fn letter_of(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn color_of(letter: &str) -> Option<Color> {
    (Color::ALL.into_iter()).find(|&color| letter_of(color).eq_ignore_ascii_case(letter))
}
