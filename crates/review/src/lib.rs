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
//! for action in "h8 h9 i10 i9 j8 j9 a1 k9 l9 g9".split(' ') {
//!     game.play(action.parse()?)?;
//! }
//! let review = Review::completed(&game);
//! let mark = review.marks().last().unwrap();
//! assert_eq!((mark.number, mark.kind), (7, MarkKind::LosingMove));
//! assert!(mark.describe(Lang::En).starts_with("White’s three on row 9 needed a block"));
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
