//! Mines puzzles from self-play: at most one from each game, for whichever quota is furthest from
//! being met.

mod finds;
mod quotas;

use std::{
    collections::HashSet,
    io::{self, Write},
};

use fastrand::Rng;
use puzzles::Puzzle;
use rules::{Rule, Size, Variant};

use crate::{openings, selfplay};
use quotas::Quotas;

/// For each move of a game.
const PLAY_NODES: u64 = 2_500;
/// One move in so many is a beginner's, which leaves wins to find.
const SLIP_EVERY: u32 = 16;
/// A longer game is a dead draw.
const MOST_PLIES: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same puzzles.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most games to play under each rule.
    #[arg(long, default_value_t = 650)]
    games: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (mut found, mut ids) = (Vec::<Puzzle>::new(), HashSet::new());
    let mut seeds = Rng::with_seed(args.seed);
    for rule in Rule::OFFERED {
        let (mut quotas, mut games) = (Quotas::of(rule), 0);
        let mut seeds = seeds.fork();
        while games < args.games && !quotas.are_met() {
            let mut rng = seeds.fork();
            let opening =
                openings::central(Variant::new(rule, Size::STANDARD)?, PLAY_NODES, &mut rng);
            let played = selfplay::play(opening, PLAY_NODES, MOST_PLIES, |game| {
                (rng.u32(..SLIP_EVERY) == 0).then(|| selfplay::slip(game, &mut rng))?
            })?;
            games += 1;
            if let Some(puzzle) = finds::best(&played, &quotas, &mut rng)
                && ids.insert(puzzle.id)
            {
                quotas.count(&puzzle);
                found.push(puzzle);
            }
        }
        eprintln!("{rule}: {games} games; {quotas}");
    }
    // Ids are hashes, so puzzles of one difficulty come in a mixed order.
    found.sort_by_key(|puzzle| (puzzle.difficulty, puzzle.id));
    let mut out = io::stdout().lock();
    let Args { seed, games } = args;
    writeln!(out, "# lab mine --seed {seed} --games {games}")?;
    for puzzle in found {
        writeln!(out, "{puzzle}")?;
    }
    Ok(())
}
