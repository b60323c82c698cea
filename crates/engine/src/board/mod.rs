//! The engine's own board: stones, and for each empty point what a stone there would make.

mod cell;
mod forcing;
mod lines;
mod pattern;
mod position;
mod shape;
mod spot;
#[cfg(test)]
mod tests;

pub use cell::{Cell, CellSet, PerCell};
pub use pattern::{Force, Pattern};
pub use position::{MOST_CHANGES, Position};
pub use shape::{Shape, Window};
