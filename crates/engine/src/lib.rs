//! The computer opponent: eight levels, hints, a coach, analysis, and solvers for forced wins.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use gomoku_engine::{Engine, Level};
//! use rules::{Game, Variant};
//!
//! let mut game = Game::new(Variant::default());
//! for action in ["h8", "g8", "i8", "a1", "j8", "a2", "k8"] {
//!     game.play(action.parse()?)?;
//! }
//! let reply = Engine::default().choose(&game, Level::ALL[0], 7, &AtomicBool::new(false));
//! assert_eq!(reply, Some("l8".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bench;
mod board;
mod budget;
mod coach;
mod engine;
mod glance;
mod hashing;
mod hint;
mod level;
mod made;
mod network;
mod opening;
mod search;
mod solve;

pub use bench::bench;
pub use budget::Limits;
pub use coach::{Threat, ThreatKind, threats};
pub use engine::{Config, Engine};
pub use hint::{Hint, Why};
pub use level::{Level, NoSuchLevel};
pub use made::{Made, has_four};
pub use network::learning;
pub use search::{Analysis, Balance, Candidate, Score, Survey};
pub use solve::{Defences, Method, Solution, Solved, delaying_fours, spell};
