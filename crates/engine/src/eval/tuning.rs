//! What a tuner needs: the evaluation is a sum of weights, and this says which ones.

use std::sync::atomic::AtomicBool;

use rules::{Color, Game, Point};

pub use super::weights::WeightSet;
use super::{
    PRIOR_UNIT, Stance, VALUE_FINENESS, VALUE_UNIT,
    terms::{self, FAR, Purpose},
};
use crate::{
    Limits,
    board::{Cell, Force, Position},
    budget::Budget,
    search::candidates,
    solve::{Fours, Scope},
};

/// How many weights a set has.
pub const WEIGHTS: usize = terms::COUNT;
/// The weights before this one make values, and the rest priors.
pub const FIRST_PRIOR: usize = terms::PRIOR_PATTERNS;
/// The sum of value weights that multiplies the odds of winning by e.
pub const VALUE_SCALE: f32 = (VALUE_UNIT * VALUE_FINENESS) as f32;
/// The sum of prior weights that makes a move e times as likely.
pub const PRIOR_SCALE: f32 = PRIOR_UNIT as f32;

/// The weights that one position adds up, each as often as it is listed.
pub struct Terms {
    pub set: WeightSet,
    /// Those of its value to the side to move.
    pub value: Vec<u16>,
    /// Those of each candidate move's prior.
    pub moves: Vec<(Point, Vec<u16>)>,
}

impl Terms {
    /// None where fours decide the move, since the search does not evaluate there.
    pub fn of(game: &Game) -> Option<Self> {
        let mut position = Position::new(game);
        let (us, stop) = (position.to_move(), AtomicBool::new(false));
        let mut budget = Budget::new(Limits::nodes(1000), &stop);
        let win = Fours::new(Scope::Chains, 6).find(&mut position, Fours::ANY_LENGTH, &mut budget);
        if win.is_some() || position.has(!us, Force::Five) {
            return None;
        }
        let (position, stance) = (&position, Stance::of(&position));
        let patterns = |purpose, cell| {
            Color::ALL.into_iter().flat_map(move |color| {
                let (pattern, shapes) =
                    (position.pattern(color, cell), position.shapes(color, cell));
                terms::pattern(purpose, stance, color == us, pattern, shapes)
            })
        };
        let value = (position.vacant().into_iter())
            .flat_map(|cell| patterns(Purpose::Value, cell))
            .chain([terms::standoff(position, stance)]);
        let prior = |cell: Cell| {
            let nearness =
                position
                    .last_moves()
                    .into_iter()
                    .enumerate()
                    .map(move |(age, earlier)| {
                        let (from, to) = (earlier.point(), cell.point());
                        match earlier {
                            Cell::NOWHERE => terms::nearness(age, FAR as u8 + 1, 0),
                            _ => terms::nearness(age, from.x.abs_diff(to.x), from.y.abs_diff(to.y)),
                        }
                    });
            let terms = patterns(Purpose::Prior, cell)
                .chain(nearness)
                .chain([terms::edge(game.size(), cell)]);
            (cell.point(), terms.map(|term| term as u16).collect())
        };
        Some(Self {
            set: WeightSet::of(game.rule(), us),
            value: value.map(|term| term as u16).collect(),
            moves: position
                .allowed(candidates(position, stance))
                .map(prior)
                .collect(),
        })
    }
}
