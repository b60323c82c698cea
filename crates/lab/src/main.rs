//! The engine's workshop: self-play, training and matches.

mod arena;
mod fairness;
mod learn;
mod mine;
mod openings;
mod selfplay;

use std::sync::atomic::AtomicBool;

use clap::Parser;
use engine::{Config, Engine};

/// Nothing here is ever stopped early.
static GO_ON: AtomicBool = AtomicBool::new(false);

/// Self-play, training and matches for the engine.
#[derive(Parser)]
enum Command {
    /// Makes one generation of the network: plays games against itself, and learns from them.
    Learn(learn::Args),
    /// Plays pairs of games between two players. The score is the first one's.
    Match(arena::Args),
    /// Plays an opening with one level in both seats, and says how fair and varied the games were.
    Fairness(fairness::Args),
    /// Finds puzzles in games against itself, and prints the collection.
    Mine(mine::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Learn(args) => learn::run(&args),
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
