//! Games of the engine against itself, with what it thought of each position.

use engine::{Level, Limits};
use fastrand::Rng;
use rules::{Action, Color, Game};
use serde::{Deserialize, Serialize};

use crate::{GO_ON, lone_engine};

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
}

/// Turns Black's chances into a colour's, or back.
pub fn seen_by(color: Color, chances: f32) -> f32 {
    if color == Color::Black {
        chances
    } else {
        1.0 - chances
    }
}

/// A move that a beginner might make.
pub fn slip(game: &Game, rng: &mut Rng) -> Option<Action> {
    lone_engine(0).choose(game, Level::ALL[1], rng.u64(..), &GO_ON)
}

/// Plays on until the end is near or the game has `plies` actions. `interfere` may replace a move.
pub fn play(
    mut game: Game,
    nodes: u64,
    plies: usize,
    mut interfere: impl FnMut(&Game) -> Option<Action>,
) -> anyhow::Result<Played> {
    let (mut engine, mut views) = (lone_engine(1), Vec::new());
    while game.actions().len() < plies
        && let Some(analysis) = engine.analyse(&game, Limits::nodes(nodes), &GO_ON)
    {
        let action = interfere(&game).unwrap_or(analysis.action);
        views.push(View {
            ply: game.actions().len(),
            best: analysis.action,
            black: seen_by(game.to_move(), analysis.score.chances()),
        });
        if (analysis.score.plies_to_five()).is_some_and(|plies| plies.abs() <= 5) {
            break;
        }
        game.play(action)?;
    }
    Ok(Played { game, views })
}
