//! One generation of the network: games against itself, and then training on them.

mod games;
mod lessons;
mod model;
mod optimiser;
#[cfg(test)]
mod tests;
mod training;
mod vectors;
mod workshop;

use std::{num::NonZero, path::PathBuf, time::Instant};

use anyhow::ensure;
use engine::learning::Weights;
use lessons::Lesson;
use rayon::prelude::*;
use training::Training;
use workshop::{Workshop, save};

/// Games are saved in rounds of so many, so an interruption costs little.
const GAMES_PER_ROUND: u64 = 200;
/// One game in so many is kept out of training, to show overfitting.
const HELD_OUT_EVERY: usize = 25;

#[derive(clap::Args)]
pub struct Args {
    /// Where games and checkpoints are kept. A run that was stopped goes on from there.
    folder: PathBuf,
    /// New games to play.
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// Nodes for each move.
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
    /// How many generations' games to learn from, this one included.
    #[arg(long, default_value = "4")]
    keep: NonZero<usize>,
    /// Passes over them.
    #[arg(long, default_value_t = 6)]
    passes: u32,
    /// The learning rate at the start. It falls to nothing.
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Start from random weights, and not from the built-in ones.
    #[arg(long)]
    fresh: bool,
    /// Where the new weights go.
    #[arg(long, default_value = "crates/engine/weights.bin")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(
        args.rate > 0.0 && args.rate <= 0.1,
        "the rate must be above 0 and at most 0.1"
    );
    let has_folder = args.out.with_file_name(".").is_dir();
    ensure!(
        has_folder,
        "the folder of {} does not exist",
        args.out.display()
    );
    let workshop = Workshop::open(&args.folder)?;
    println!("generation {}", workshop.generation);
    play(args, &workshop)?;
    let weights = train(args, &workshop)?.into_bytes();
    save(&args.out, &weights)?;
    workshop.finish(&weights)
}

fn play(args: &Args, workshop: &Workshop) -> anyhow::Result<()> {
    for first in (0..args.games).step_by(GAMES_PER_ROUND as usize) {
        let (began, end) = (Instant::now(), (first + GAMES_PER_ROUND).min(args.games));
        if first + workshop.games_in_round(first)? as u64 >= end {
            continue;
        }
        let seed = |game| u64::from(workshop.generation) << 32 | game;
        let round = (first..end)
            .into_par_iter()
            .map(|game| games::play(seed(game), args.nodes));
        workshop.save_round(first, &round.collect::<anyhow::Result<_>>()?)?;
        let rounds_left = (args.games - end) as f32 / (end - first) as f32;
        let minutes = began.elapsed().as_secs_f32() * rounds_left / 60.0;
        println!(
            "played {end} of {} games; {minutes:.0} minutes to go",
            args.games
        );
    }
    Ok(())
}

fn train(args: &Args, workshop: &Workshop) -> anyhow::Result<Weights<i16>> {
    let (mut lessons, mut held_out) = (Vec::new(), Vec::new());
    for round in workshop.rounds(args.keep.get())? {
        for (index, with_detours) in round?.iter().enumerate() {
            let set = if index % HELD_OUT_EVERY == 0 {
                &mut held_out
            } else {
                &mut lessons
            };
            set.extend(with_detours.iter().flat_map(Lesson::all_of));
        }
    }
    let positions: usize = lessons.iter().map(Lesson::positions).sum();
    ensure!(positions > 0, "there are too few games to learn from");

    let (done, start) = match workshop.checkpoint(args.passes)? {
        Some(checkpoint) => checkpoint,
        None if args.fresh => (0, optimiser::random_weights()),
        None => (0, Weights::built_in()),
    };
    let mut training = Training::new(start);
    println!(
        "{positions} positions; held out: {}",
        training.examine(&held_out)
    );
    for pass in done + 1..=args.passes {
        let errors = training.pass(&lessons, pass, args.passes, args.rate);
        ensure!(
            errors.value.is_finite(),
            "training broke down; try a lower --rate"
        );
        workshop.save_checkpoint(pass, training.weights())?;
        println!(
            "pass {pass} of {}: {errors}; held out: {}",
            args.passes,
            training.examine(&held_out)
        );
    }
    Ok(training.weights())
}
