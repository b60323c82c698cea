//! The rules of five in a row. [`Game`] is the only truth about a game: whose turn it is, what is
//! legal and how it ended all derive from its set-up and its actions.
//!
//! ```
//! use gomoku_rules::{Action, Color, Game, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
//!     game.play(Action::Place(point.parse()?))?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod clock;
mod color;
mod five;
mod foul;
mod game;
mod named;
mod opening;
mod outcome;
mod point;
mod procedure;
mod refusal;
mod setup;
mod symmetry;
mod variant;

pub use action::{Action, Illegal, Taken};
pub use board::Board;
pub use clock::{Clocks, TimeControl};
pub use color::{Color, Seat};
pub use five::winning_line;
pub use foul::{Foul, FoulKind, foul_at};
pub use game::Game;
pub use named::NamedOpening;
pub use opening::{Opening, Step, Zone};
pub use outcome::{Outcome, Reason};
pub use point::{Direction, ParsePointError, Point};
pub use refusal::Refusal;
pub use setup::Setup;
pub use symmetry::Symmetry;
pub use variant::{Rule, Size, Variant, VariantError};
