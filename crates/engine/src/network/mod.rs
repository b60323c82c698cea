//! The evaluation: a small network that says what a quiet position is worth, and how natural each
//! move looks.
//!
//! Each empty point has features, which come from its four lines and from what either colour would
//! make there. A stone changes only those of the points on its lines. Their sum over the board
//! gives the value, and the weights by which a point's own features give its prior.

mod inputs;
mod layer;
pub mod learning;
mod tables;
#[cfg(test)]
mod tests;
mod weights;

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
pub use inputs::Stance;
use inputs::standoff;
use layer::{LANES, Lanes, dot};
use rules::{Direction, Point};
use tables::{Head, SPAN, Tables};
use weights::{CEILING, ONE_BITS, POOL_BITS};

use crate::board::{Cell, CellSet, MOST_CHANGES, PerCell, Position};

/// The value that multiplies the odds of winning by e.
pub const VALUE_UNIT: i32 = 200;
/// The prior that makes a move e times as likely.
pub const PRIOR_UNIT: i32 = 64;
const MAX_VALUE: i32 = 4000;

/// The network's state after some stones.
#[derive(Clone)]
struct Frame {
    /// Where each empty cell's sum is in [`Evaluator::sums`].
    slots: PerCell<u16>,
    /// How many of those are taken.
    taken: usize,
    /// The sum of every empty cell's features.
    pooled: [[i32; LANES / 2]; 2],
}

/// Follows a position through a search, a stone at a time.
pub struct Evaluator {
    level: Level,
    tables: &'static Tables,
    /// Features before they are clipped. A stone adds new ones, so lifting it restores nothing.
    sums: Vec<Lanes>,
    /// The root's comes first.
    frames: Vec<Frame>,
}

impl Evaluator {
    pub fn new(position: &Position) -> Self {
        Self::with_level(position, Level::new())
    }

    fn with_level(position: &Position, level: Level) -> Self {
        let mut evaluator = Self {
            level,
            tables: Tables::of(position.rule()),
            sums: Vec::with_capacity(2 * position.size().area()),
            frames: Vec::new(),
        };
        dispatch!(level, simd => evaluator.read_root(simd, position));
        evaluator
    }

    #[inline(always)]
    fn read_root<S: Simd>(&mut self, simd: S, position: &Position) {
        let mut frame = Frame {
            slots: PerCell::default(),
            taken: 0,
            pooled: Default::default(),
        };
        for cell in position.vacant() {
            let mut sum = self.tables.patterns(simd, position.patterns(cell));
            for direction in Direction::ALL {
                sum += self.tables.line(simd, position.window(cell, direction));
            }
            frame.slots[cell] = frame.taken as u16;
            frame.taken += 1;
            frame.pool(simd, features(sum));
            self.sums.push(Lanes::of(sum));
        }
        self.frames.push(frame);
    }

    /// Takes in the stone that the position has just played.
    #[inline]
    pub fn push(&mut self, position: &Position) {
        dispatch!(self.level, simd => self.update(simd, position));
    }

    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, position: &Position) {
        self.frames.extend_from_within(self.frames.len() - 1..);
        let (tables, frame) = (
            self.tables,
            self.frames.last_mut().expect("there is a root"),
        );
        if self.sums.len() < frame.taken + MOST_CHANGES {
            self.sums
                .resize(frame.taken + MOST_CHANGES, Lanes::default());
        }
        let (sums, mut taken) = (&mut self.sums[..], frame.taken);
        let (stone, changes) = position
            .changes()
            .split_first()
            .expect("the stone's cell is one");
        let mut gain = -features(sums[usize::from(frame.slots[stone.cell])].load(simd));
        for change in changes {
            let [before, after] = change.windows();
            let slot = &mut frame.slots[change.cell];
            let old = sums[usize::from(*slot)].load(simd);
            let new = old - tables.line(simd, before) + tables.line(simd, after)
                - tables.patterns(simd, change.before.patterns())
                + tables.patterns(simd, position.patterns(change.cell));
            gain += features(new) - features(old);
            (sums[taken], *slot) = (Lanes::of(new), taken as u16);
            taken += 1;
        }
        frame.taken = taken;
        frame.pool(simd, gain);
    }

    /// Forgets the last stone.
    #[inline]
    pub fn pop(&mut self) {
        self.frames.pop();
    }

    #[inline(always)]
    fn frame(&self) -> &Frame {
        self.frames.last().expect("the root is never popped")
    }

    #[inline(always)]
    fn gist<S: Simd>(&self, simd: S, position: &Position, stance: Stance) -> (&Head, i16x32<S>) {
        let head = &self.tables.heads[position.to_move() as usize];
        let [low, high] = &self.frame().pooled;
        let (low, high) = (
            i32x16::load_array_ref(simd, low),
            i32x16::load_array_ref(simd, high),
        );
        let pooled = (low >> POOL_BITS).saturating_narrow(high >> POOL_BITS);
        let bias = &head.gist_bias[standoff(position, stance)];
        (head, head.gist.apply(simd, pooled, bias).max(0))
    }

    /// The worth of the position to the side to move, if neither side has a four to play out.
    #[inline]
    pub fn value(&self, position: &Position, stance: Stance) -> i32 {
        let log_odds = dispatch!(self.level, simd => {
            let (head, gist) = self.gist(simd, position, stance);
            let verdict = head.verdict.apply(simd, gist, &head.verdict_bias).max(0);
            dot(verdict, head.value.load(simd)) >> ONE_BITS
        });
        ((log_odds * VALUE_UNIT) >> ONE_BITS).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Tells how natural a move on each of some empty cells looks. Only differences mean anything.
    #[inline]
    pub fn priors(&self, position: &Position, cells: CellSet, mut tell: impl FnMut(Cell, i32)) {
        let (stance, slots) = (Stance::of(position), &self.frame().slots);
        // What turns a cell's place into its offset from each recent move.
        let shifts = position.last_moves().map(|earlier| match earlier {
            // From here, every cell is far.
            Cell::NOWHERE => SPAN / 2 * SPAN,
            cell => SPAN / 2 * (SPAN + 1) - place(cell),
        });
        dispatch!(self.level, simd => {
            let (head, gist) = self.gist(simd, position, stance);
            let taste = head.taste.apply(simd, gist, &head.taste_bias[stance as usize]);
            let nearness = &head.nearness[stance as usize];
            for cell in cells {
                let sum = self.sums[usize::from(slots[cell])].load(simd);
                let mut prior = dot(features(sum), taste) >> ONE_BITS;
                for (table, shift) in nearness.iter().zip(shifts) {
                    prior += i32::from(table[(place(cell) + shift) % (SPAN * SPAN)]);
                }
                tell(cell, (prior * PRIOR_UNIT) >> ONE_BITS);
            }
        });
    }

    /// The same, in a table.
    pub fn prior_table(&self, position: &Position, cells: CellSet) -> PerCell<i32> {
        let mut table = PerCell::default();
        self.priors(position, cells, |cell, prior| table[cell] = prior);
        table
    }
}

impl Frame {
    #[inline(always)]
    fn pool<S: Simd>(&mut self, simd: S, gain: i16x32<S>) {
        let (low, high) = gain.widen();
        for (pooled, gain) in self.pooled.iter_mut().zip([low, high]) {
            (i32x16::load_array_ref(simd, pooled) + gain).store_array(pooled);
        }
    }
}

/// A cell's place in a table of offsets.
#[inline(always)]
fn place(cell: Cell) -> usize {
    let Point { x, y } = cell.point();
    usize::from(y) * SPAN + usize::from(x)
}

#[inline(always)]
fn features<S: Simd>(sum: i16x32<S>) -> i16x32<S> {
    sum.max(0).min(CEILING)
}
