//! Fits the evaluation to self-play: values to how games went on, priors to the moves chosen.

mod prior;
mod value;

use std::{fs, path::PathBuf};

use anyhow::Context;
use engine::tuning::{PRIOR_SCALE, Terms, VALUE_SCALE, WeightSet};
use prior::PriorFit;
use rules::Game;
use value::ValueFit;

use crate::selfplay::{Played, seen_by};

/// How much of a position's target comes from the next position's, and not from its own search.
const HINDSIGHT: f32 = 0.8;
/// One game in so many is kept out of the fit, to show overfitting.
const HELD_OUT_EVERY: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Files that `selfplay` printed.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights go. Only the sets that the games use are written.
    #[arg(long, default_value = "crates/engine/weights")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut games: Vec<Played> = Vec::new();
    for path in &args.games {
        let name = || path.display().to_string();
        for line in fs::read_to_string(path).with_context(name)?.lines() {
            games.push(serde_json::from_str(line).with_context(name)?);
        }
    }
    fastrand::Rng::with_seed(0).shuffle(&mut games);

    let mut fits = WeightSet::ALL.map(|set| (ValueFit::default(), PriorFit::new(&set.weights())));
    for (index, played) in games.iter().enumerate() {
        let mut game = played.game.clone();
        for (view, black) in played.views.iter().rev().zip(targets(played)) {
            rewind(&mut game, view.ply);
            let Some(terms) = Terms::of(&game) else {
                continue;
            };
            let (value, prior) = &mut fits[terms.set as usize];
            value.add(
                &terms.value,
                seen_by(game.to_move(), black),
                index % HELD_OUT_EVERY == 0,
            );
            // A lost player's move only drags the game out.
            if seen_by(game.to_move(), view.black) > 0.02 {
                prior.learn(&terms.moves, view.best);
            }
        }
    }

    for (set, (value, prior)) in WeightSet::ALL.into_iter().zip(fits) {
        if value.is_empty() {
            continue;
        }
        let values = value.solve();
        println!(
            "{}: {}; {}",
            set.file_name(),
            value.report(&values),
            prior.report()
        );
        // No weight serves both, so where one fit has a weight the other has zero.
        let weights: Vec<_> = (values.iter().zip(prior.weights()))
            .map(|(value, prior)| {
                ((*value as f32 * VALUE_SCALE + prior * PRIOR_SCALE).round() as i32).to_string()
            })
            .collect();
        let text: String = weights.chunks(16).map(|row| row.join(" ") + "\n").collect();
        let path = args.out.join(set.file_name());
        fs::write(&path, text).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn rewind(game: &mut Game, ply: usize) {
    while game.actions().len() > ply {
        game.undo();
    }
}

/// Black's chances in each position from the last to the first, with the benefit of hindsight.
fn targets(played: &Played) -> impl Iterator<Item = f32> {
    played
        .views
        .iter()
        .rev()
        .scan(None, |later: &mut Option<f32>, view| {
            let next = later.filter(|_| !view.slipped).unwrap_or(view.black);
            *later = Some(HINDSIGHT * next + (1.0 - HINDSIGHT) * view.black);
            *later
        })
}
