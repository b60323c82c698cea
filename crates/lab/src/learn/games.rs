//! The games to learn from.

use fastrand::Rng;
use rules::{Action, Game, Point, Rule, Variant};

use crate::{
    openings::{self, DRAWN_AT},
    selfplay::{self, Played},
};

/// A search meets many positions that good play avoids, so each game also has a few detours: a bad
/// move, and some good ones after it.
const DETOURS: usize = 4;
const DETOUR_PLIES: usize = 3;

/// A game, and then its detours. The same seed gives the same ones.
pub fn play(seed: u64, nodes: u64) -> anyhow::Result<Vec<Played>> {
    let mut rng = Rng::with_seed(seed);
    let game = selfplay::play(opening(nodes, &mut rng), nodes, DRAWN_AT, |_| None)?;
    with_detours(game, nodes, &mut rng)
}

/// Mostly of the variants that are played most, and mostly balanced.
fn opening(nodes: u64, rng: &mut Rng) -> Game {
    let rule = match rng.u8(..100) {
        ..55 => Rule::Freestyle,
        55..78 => Rule::Renju,
        78..92 => Rule::Standard,
        _ => Rule::Caro,
    };
    let lines = match rng.u8(..100) {
        ..75 => 15,
        75..88 if rule == Rule::Freestyle => 20,
        _ => rng.u8(rule.sizes()),
    };
    let variant = Variant::nearest(rule, lines);
    match rng.u8(..10) {
        0 => openings::unbalanced(variant, rng),
        1 => openings::central(variant, nodes / 2, rng),
        _ => openings::anywhere(variant, nodes / 2, rng),
    }
}

fn with_detours(main: Played, nodes: u64, rng: &mut Rng) -> anyhow::Result<Vec<Played>> {
    let undecided = main
        .views
        .iter()
        .filter(|view| (0.03..0.97).contains(&view.black));
    let mut games = Vec::new();
    for view in rng.choose_multiple(undecided, DETOURS) {
        let mut game = main.game.clone();
        game.rewind(view.ply);
        let bad_move = match rng.bool() {
            true => selfplay::slip(&game, rng),
            false => view.best.point().map(|best| beside(best, rng)),
        };
        if bad_move.is_some_and(|action| game.play(action).is_ok()) {
            games.push(selfplay::play(
                game,
                nodes,
                view.ply + 1 + DETOUR_PLIES,
                |_| None,
            )?);
        }
    }
    games.insert(0, main);
    Ok(games)
}

/// A move close to a point. It may well be illegal.
fn beside(Point { x, y }: Point, rng: &mut Rng) -> Action {
    let [x, y] = [x, y].map(|at| at.saturating_add_signed(rng.i8(-3..=3)));
    Action::Place(Point::new(x, y))
}
