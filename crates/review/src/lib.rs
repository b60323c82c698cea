//! Why a game was lost. A [`Review`] hands out short [`Task`]s, takes in their [`Report`]s, and
//! works out the winning chances and the [`Mark`]s. Only [`Task::run`] searches, so a program that
//! leaves it to a worker links no search.
//!
//! ```
//! use gomoku_review::{MarkKind, Review};
//! use rules::{Game, Variant};
//! use text::{Describe, Lang};
//!
//! let mut game = Game::new(Variant::default());
//! for action in "a1 h9 a15 h8 o1 h7 o15 h6 h5 h10".split(' ') {
//!     game.play(action.parse()?)?;
//! }
//! let review = Review::completed(&game);
//! assert!(review.marks().iter().any(|mark| mark.kind == MarkKind::LosingMove));
//! let last = review.marks().last().unwrap().describe(Lang::En);
//! assert!(last.starts_with("White’s three on column h needed a block at h6 or h10"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotate;
mod chances;
mod examine;
mod finding;
mod judge;
mod mark;
mod motif;
mod plan;
mod review;
mod summary;
mod task;
mod words;

pub use chances::Chances;
pub use mark::{Line, Mark, MarkKind};
pub use review::Review;
pub use summary::Summary;
pub use task::{Report, Task};
