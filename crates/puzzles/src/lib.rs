//! Puzzles: the collection and the course, an attempt at one, the judge of its moves, and progress.
//!
//! ```
//! use gomoku_puzzles::{Attempt, Collection, Lesson, Stage};
//!
//! let collection = Collection::shipped();
//! let puzzle = collection.exercises(Lesson::Five)[0].clone();
//! let point = puzzle.plan.line[0];
//! let mut attempt = Attempt::new(puzzle);
//! let verdict = attempt.play(point)?.expect("the stored line needs no judge");
//! attempt.hear(verdict);
//! assert_eq!(*attempt.stage(), Stage::Solved);
//! # Ok::<(), rules::Illegal>(())
//! ```

mod attempt;
mod collection;
mod id;
mod idea;
mod judge;
mod kinds;
mod notation;
mod progress;
mod puzzle;

pub use attempt::{Attempt, Help, Stage, Turn};
pub use collection::{Collection, Set};
pub use id::Id;
pub use idea::difficulty;
pub use judge::{Judge, Miss, Verdict};
pub use kinds::{Goal, Grade, Lesson, Theme};
pub use notation::NotAPuzzle;
pub use progress::{Added, OWN_LIMIT, Own, Progress};
pub use puzzle::{Plan, Puzzle, set_up};
