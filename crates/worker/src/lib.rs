//! The work that is too slow for a frame. A [`Job`] goes to a thread or a Web Worker, and the
//! [`Answer`] of the same name comes back.
//!
//! The code that runs jobs is behind the feature `run`. The web build makes it a WASM file of its
//! own, so the game's first download has only these types.

#[cfg(all(feature = "run", target_arch = "wasm32"))]
mod export;
#[cfg(feature = "run")]
mod run;
pub mod wire;

use std::time::Duration;

use engine::{Balance, Defences, Hint, Level, Method, Solved, Survey};
use puzzles::{Collection, Goal, Verdict};
use records::{
    Assume, Format, Opened, ReadError, Record, Written,
    backup::{Entry, Restore},
};
use review::{Report, Task};
use rules::{Action, Game};
#[cfg(feature = "run")]
pub use run::Worker;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// Opens a file, or pasted text, which has no name.
    Read {
        name: Option<String>,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        assume: Assume,
    },
    Write {
        records: Vec<Record>,
        format: Format,
    },
    /// Makes a backup file of everything stored.
    Backup(Vec<Entry>),
    /// Reads a backup file, and works out what it adds to everything stored.
    Restore {
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        stored: Vec<Entry>,
    },
    /// The position as a PNG, with or without move numbers.
    Diagram {
        game: Game,
        numbers: bool,
    },
    /// The puzzles and the course.
    Puzzles,
    /// What comes of the last move in a puzzle, with so many nodes for each proof.
    Verdict(Game, Goal, u64),
    /// The game as a GIF.
    Animation(Game),
    /// The computer's action. The seed varies its play.
    Move {
        game: Game,
        level: Level,
        seed: u64,
        /// On the computer's clock, in a timed game.
        time_left: Option<Duration>,
    },
    Hint(Game),
    /// The [next task](review::Review::next_task) of a review.
    Review(Task),
    /// A slice of the search for the best `count` moves. Send the next slice of the same game, from
    /// 0 upwards, for as long as somebody looks and the survey is not final. Each goes on from the
    /// last, and takes from 0.06 s at first to half a second.
    Analyse {
        game: Game,
        count: usize,
        slice: u32,
    },
    /// A forced win for the side to move, within five seconds.
    Solve {
        game: Game,
        method: Method,
    },
    /// The threat against the side to move and its defences, within three seconds.
    Defences(Game),
    /// The move that leaves the game most even, within two seconds.
    Balance(Game),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Read(Result<Vec<Opened>, ReadError>),
    Write(Written),
    Backup(#[serde(with = "serde_bytes")] Vec<u8>),
    Restore(Result<Restore, ReadError>),
    Diagram(#[serde(with = "serde_bytes")] Vec<u8>),
    Puzzles(Collection),
    Verdict(Verdict),
    Animation(#[serde(with = "serde_bytes")] Vec<u8>),
    /// `None` if the game is over.
    Move(Option<Action>),
    /// `None` if the game is over.
    Hint(Option<Hint>),
    Review(Report),
    /// `None` if the game is over.
    Analyse(Option<Survey>),
    Solve(Solved),
    Defences(Defences),
    Balance(Balance),
}
