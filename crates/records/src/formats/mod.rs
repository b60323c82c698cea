//! One module for each format, and what they share.

pub mod clock;
pub mod encoding;
pub mod link;
pub mod moves;
pub mod psq;
pub mod renlib;
mod rule_name;
pub mod sgf;
mod single_line;
pub mod words;

use rules::Size;

/// The size of a board with this width and height, if it can be played on.
fn square_size(width: &str, height: &str) -> Option<Size> {
    let size = Size::new(width.trim().parse().ok()?).ok()?;
    (width.trim() == height.trim()).then_some(size)
}
