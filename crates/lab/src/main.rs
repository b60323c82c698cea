//! The engine's workshop: self-play, tuning and matches.

mod arena;
mod fairness;
mod mine;
mod openings;
mod selfplay;
mod tune;

use std::sync::atomic::AtomicBool;

use clap::Parser;
use engine::{Config, Engine};

/// Nothing here is ever stopped early.
static GO_ON: AtomicBool = AtomicBool::new(false);

/// Self-play, tuning and matches for the engine.
#[derive(Parser)]
enum Command {
    /// Plays games against itself and prints each, with its scores, as a line of JSON.
    Selfplay(selfplay::Args),
    /// Fits the evaluation's weights to self-play games.
    Tune(tune::Args),
    /// Plays pairs of games between two players. The score is the first one's.
    Match(arena::Args),
    /// Plays an opening with one level in both seats, and says how fair and varied the games were.
    Fairness(fairness::Args),
    /// Finds puzzles in games against itself, and prints the collection.
    Mine(mine::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Match(args) => arena::run(&args),
        Command::Fairness(args) => fairness::run(&args),
        Command::Mine(args) => mine::run(&args),
    }
}

/// An engine on one thread, so that a seed repeats a run.
fn lone_engine(mebibytes: usize) -> Engine {
    Engine::new(Config {
        threads: 1,
        memory: mebibytes << 20,
    })
}
