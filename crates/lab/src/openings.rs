//! Random, roughly balanced openings.

use std::ops::RangeInclusive;

use engine::Limits;
use fastrand::Rng;
use rules::{Action, Game, Point, Rule, Size, Variant, VariantError};

use crate::{GO_ON, lone_engine};

/// Stones at which a game is called a draw.
pub const DRAWN_AT: usize = 200;
const STONES: RangeInclusive<usize> = 3..=8;
/// On a small board, few openings are balanced.
const MOST_TRIES: usize = 500;

/// The flags that say where games start.
#[derive(clap::Args)]
pub struct Openings {
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t = 15)]
    size: u32,
    /// The same seed gives the same games.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start every game on an empty board, as people do.
    #[arg(long)]
    empty: bool,
}

impl Openings {
    /// Endless openings, each with random numbers for its game. A search of `nodes` gives the side
    /// to move between one and two chances in three.
    pub fn balanced(&self, nodes: u64) -> Result<impl Iterator<Item = (Game, Rng)>, VariantError> {
        let variant = Variant::new(self.rule, Size::new(self.size)?)?;
        let mut rng = Rng::with_seed(self.seed);
        let mut opening = move || match self.empty {
            true => Game::new(variant),
            false => anywhere(variant, nodes, &mut rng),
        };
        Ok((self.seed << 32..).map(move |index| (opening(), Rng::with_seed(index))))
    }
}

/// A balanced opening in the middle of the board, where people play.
pub fn central(variant: Variant, nodes: u64, rng: &mut Rng) -> Game {
    let corner = [variant.size().center().x - 2; 2];
    first_balanced(nodes, || scatter(variant, corner, 5, STONES, rng))
}

fn first_balanced(nodes: u64, mut draw: impl FnMut() -> Game) -> Game {
    let is_balanced = |game: &Game, nodes| {
        let analysis = lone_engine(1).analyse(game, Limits::nodes(nodes), &GO_ON);
        analysis.is_some_and(|analysis| (0.33..0.67).contains(&analysis.score.chances()))
    };
    let balanced = (0..MOST_TRIES)
        .map(|_| draw())
        .find(|game| is_balanced(game, nodes / 8) && is_balanced(game, nodes));
    balanced.unwrap_or_else(draw)
}

/// A balanced opening around one spot, which is often near the edge.
pub fn anywhere(variant: Variant, nodes: u64, rng: &mut Rng) -> Game {
    first_balanced(nodes, || {
        let lines = variant.size().lines();
        let side = rng.u8(4..=8).min(lines);
        let corner = [(); 2].map(|()| rng.u8(..=lines - side));
        scatter(variant, corner, side, STONES, rng)
    })
}

/// The first few stones of a game, whoever they favour: in the middle, or far apart.
pub fn unbalanced(variant: Variant, rng: &mut Rng) -> Game {
    let reach = rng.u8(1..=7).min((variant.size().lines() - 1) / 2);
    let corner = [variant.size().center().x - reach; 2];
    scatter(variant, corner, 2 * reach + 1, 1..=5, rng)
}

/// Some stones in a square.
fn scatter(
    variant: Variant,
    [x, y]: [u8; 2],
    side: u8,
    stones: RangeInclusive<usize>,
    rng: &mut Rng,
) -> Game {
    let mut game = Game::new(variant);
    let stones = rng.usize(stones);
    while game.actions().len() < stones && game.outcome().is_none() {
        let point = Point::new(x + rng.u8(..side), y + rng.u8(..side));
        // An occupied point is simply drawn again.
        game.play(Action::Place(point)).ok();
    }
    game
}
