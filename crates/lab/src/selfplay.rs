//! Games of the engine against itself, with what it thought of each position.

use std::io::{self, Write};

use engine::{Level, Limits};
use fastrand::Rng;
use rules::{Action, Color, Game};
use serde::{Deserialize, Serialize};

use crate::{
    GO_ON, lone_engine,
    openings::{DRAWN_AT, Openings},
};

/// One move in so many is a beginner's, since a search meets many positions that good play avoids.
const SLIP_EVERY: u32 = 16;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    openings: Openings,
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Nodes for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
}

/// A game, and the search's view of each position after the opening.
#[derive(Serialize, Deserialize)]
pub struct Played {
    pub game: Game,
    pub views: Vec<View>,
}

#[derive(Serialize, Deserialize)]
pub struct View {
    /// How many actions came before.
    pub ply: usize,
    pub best: Action,
    /// Black's chances.
    pub black: f32,
    /// Whether another move was played.
    pub slipped: bool,
}

/// Turns Black's chances into a colour's, or back.
pub fn seen_by(color: Color, chances: f32) -> f32 {
    if color == Color::Black {
        chances
    } else {
        1.0 - chances
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for (opening, rng) in args.openings.balanced(args.nodes / 2)?.take(args.games) {
        let played = play(opening, args.nodes, rng)?;
        writeln!(io::stdout(), "{}", serde_json::to_string(&played)?)?;
    }
    Ok(())
}

pub fn play(mut game: Game, nodes: u64, mut rng: Rng) -> anyhow::Result<Played> {
    let (mut engine, mut views) = (lone_engine(1), Vec::new());
    // A long game is a dead draw well before its end, and teaches little.
    while game.actions().len() < DRAWN_AT / 2
        && let Some(analysis) = engine.analyse(&game, Limits::nodes(nodes), &GO_ON)
    {
        let slip = (rng.u32(..SLIP_EVERY) == 0)
            .then(|| engine.choose(&game, Level::ALL[1], rng.u64(..), &GO_ON));
        let action = slip.flatten().unwrap_or(analysis.action);
        views.push(View {
            ply: game.actions().len(),
            best: analysis.action,
            black: seen_by(game.to_move(), analysis.score.chances()),
            slipped: action != analysis.action,
        });
        if analysis
            .score
            .plies_to_five()
            .is_some_and(|plies| plies.abs() <= 5)
        {
            break;
        }
        game.play(action)?;
    }
    Ok(Played { game, views })
}
