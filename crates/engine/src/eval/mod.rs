//! The evaluation: what a quiet position is worth, and how natural each move looks.
//!
//! The search and the solvers know only [`Evaluator`] and [`Priors`], so another evaluation takes
//! this one's place by offering the same few methods.

mod terms;
pub mod tuning;
mod weights;

use rules::{Color, Point};
pub use terms::Stance;
use weights::{Lanes, SPAN, Tables, lane};

use crate::board::{Cell, Pattern, PerCell, Position};

/// The value that multiplies the odds of winning by e.
pub const VALUE_UNIT: i32 = 200;
/// The prior that makes a move e times as likely.
pub const PRIOR_UNIT: i32 = 64;
/// Value weights are this much finer than values, since hundreds of them add up.
const VALUE_FINENESS: i32 = 32;
const MAX_VALUE: i32 = 4000;

/// Follows a position through a search, a stone at a time.
#[derive(Clone)]
pub struct Evaluator {
    tables: &'static Tables,
    /// The sum of every cell's value, after each stone so far.
    sums: Vec<Lanes<i32>>,
    /// Each cell's place in the table of offsets, and its prior by side to move.
    places: PerCell<(u16, [i16; 2])>,
}

impl Evaluator {
    pub fn new(position: &Position) -> Self {
        let tables = Tables::of(position.rule());
        let mut sum = Lanes::default();
        for cell in position.vacant() {
            for color in Color::ALL {
                let values = tables.values[color as usize][position.pattern(color, cell).index()];
                (0..sum.len()).for_each(|lane| sum[lane] += values[lane]);
            }
        }
        let places = PerCell::from_fn(|cell| {
            let (Point { x, y }, edge) = (cell.point(), terms::edge(position.size(), cell));
            (
                u16::from(y) * SPAN as u16 + u16::from(x),
                tables
                    .weights
                    .each_ref()
                    .map(|weights| weights[edge] as i16),
            )
        });
        Self {
            tables,
            sums: vec![sum],
            places,
        }
    }

    /// Takes in the stone that the position has just played.
    #[inline]
    pub fn push(&mut self, position: &Position) {
        let mut sum = self.sum();
        for change in position.changes() {
            for color in Color::ALL {
                let values = &self.tables.values[color as usize];
                let before = values[change.before.pattern(color).index()];
                let after = values[position.pattern(color, change.cell).index()];
                sum = std::array::from_fn(|lane| sum[lane] + after[lane] - before[lane]);
            }
        }
        self.sums.push(sum);
    }

    /// Forgets the last stone.
    pub fn pop(&mut self) {
        self.sums.pop();
    }

    fn sum(&self) -> Lanes<i32> {
        *self.sums.last().expect("the root is never popped")
    }

    /// The worth of the position to the side to move, if neither side has a four to play out.
    pub fn value(&self, position: &Position, stance: Stance) -> i32 {
        let to_move = position.to_move();
        let standoff = self.tables.weights[to_move as usize][terms::standoff(position, stance)];
        ((self.sum()[lane(to_move, stance)] + standoff) / VALUE_FINENESS)
            .clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// The priors of any position of the same variant, pushed or not.
    #[inline]
    pub fn priors<'a>(&'a self, position: &'a Position) -> Priors<'a> {
        let to_move = position.to_move();
        let [black, white] = &self.tables.priors[lane(to_move, Stance::of(position))];
        let last_moves = position.last_moves();
        let recent = [0, 1].map(|age| {
            let origin = match last_moves[age] {
                // From here, every cell is far.
                Cell::NOWHERE => SPAN / 2,
                cell => self.places[cell].0.into(),
            };
            (
                &*self.tables.nearness[to_move as usize][age],
                SPAN / 2 * (SPAN + 1) - origin,
            )
        });
        Priors {
            position,
            places: &self.places,
            patterns: [black, white],
            recent,
        }
    }
}

/// How natural each move looks in one position. Only differences mean anything.
pub struct Priors<'a> {
    position: &'a Position,
    places: &'a PerCell<(u16, [i16; 2])>,
    patterns: [&'a [i16; Pattern::LIMIT]; 2],
    /// For the last two moves, the table of offsets, and what turns a cell's place into its index.
    recent: [(&'a [i16; SPAN * SPAN], usize); 2],
}

impl Priors<'_> {
    #[inline]
    pub fn of(&self, cell: Cell) -> i32 {
        let (place, edge) = self.places[cell];
        let [black, white] = Color::ALL
            .map(|color| self.patterns[color as usize][self.position.pattern(color, cell).index()]);
        let [last, before] = self
            .recent
            .map(|(table, shift)| table[(usize::from(place) + shift) % (SPAN * SPAN)]);
        [
            black,
            white,
            last,
            before,
            edge[self.position.to_move() as usize],
        ]
        .map(i32::from)
        .iter()
        .sum()
    }
}
