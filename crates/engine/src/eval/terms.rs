//! What is weighed, and where each weight stands in a set. The evaluator and the tuner share this.

use rules::{Point, Size};

use crate::board::{Cell, Force, Pattern, Position, Shape};

const PAIRS: usize = Shape::ALL.len() * (Shape::ALL.len() + 1) / 2;
const FORCES: usize = Force::ALL.len();
/// A pattern's terms: each pair of its shapes, and its force.
const PATTERN_TERMS: usize = PAIRS + FORCES;
/// Steps from a recent move, on one axis, from which on distance makes no difference.
pub const FAR: usize = 5;
const OFFSETS: usize = (FAR + 1) * (FAR + 1);
const EDGE_DISTANCES: usize = 6;

const VALUE_PATTERNS: usize = 0;
const STANDOFFS: usize = VALUE_PATTERNS + 4 * PATTERN_TERMS;
pub const PRIOR_PATTERNS: usize = STANDOFFS + FORCES * FORCES;
const NEARNESS: usize = PRIOR_PATTERNS + 4 * PATTERN_TERMS;
const EDGES: usize = NEARNESS + 2 * OFFSETS;
/// How many weights a set has.
pub const COUNT: usize = EDGES + EDGE_DISTANCES;

/// Whether the side to move is free, or must stop an open four. Each has its own weights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Free,
    Pressed,
}

impl Stance {
    pub const ALL: [Self; 2] = [Self::Free, Self::Pressed];

    #[inline]
    pub fn of(position: &Position) -> Self {
        match position.unstoppable_cell(!position.to_move()) {
            Some(_) => Self::Pressed,
            None => Self::Free,
        }
    }
}

/// What a pattern is weighed for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// The worth of a position.
    Value = VALUE_PATTERNS as isize,
    /// How natural a move is.
    Prior = PRIOR_PATTERNS as isize,
}

/// The terms of one colour's pattern on a cell. Where no five can come of it, there are none.
pub fn pattern(
    purpose: Purpose,
    stance: Stance,
    is_movers: bool,
    pattern: Pattern,
    shapes: [Shape; 4],
) -> impl Iterator<Item = usize> {
    let base = purpose as usize + (2 * stance as usize + usize::from(!is_movers)) * PATTERN_TERMS;
    let pair = |i: usize, j: usize| {
        let (high, low) = (
            shapes[i].max(shapes[j]) as usize,
            shapes[i].min(shapes[j]) as usize,
        );
        high * (high + 1) / 2 + low
    };
    let force = pattern.force() as usize;
    let pairs = [
        pair(0, 1),
        pair(0, 2),
        pair(0, 3),
        pair(1, 2),
        pair(1, 3),
        pair(2, 3),
    ];
    (pairs.into_iter().filter(|&pair| pair > 0))
        .chain((force > 0).then_some(PAIRS + force))
        .map(move |term| base + term)
}

/// The term for the most forcing move that each side has.
#[inline]
pub fn standoff(position: &Position, stance: Stance) -> usize {
    let strongest = |color| {
        let forces = Force::ALL[1..Force::Unstoppable as usize].iter();
        forces.fold(0, |best, &force| {
            if position.has(color, force) {
                force as usize
            } else {
                best
            }
        })
    };
    let theirs = match stance {
        Stance::Free => strongest(!position.to_move()),
        Stance::Pressed => Force::Unstoppable as usize,
    };
    STANDOFFS + strongest(position.to_move()) * FORCES + theirs
}

/// The term for a move `dx` and `dy` from the last move (`age` 0) or the one before.
pub fn nearness(age: usize, dx: u8, dy: u8) -> usize {
    let (long, short) = (usize::from(dx.max(dy)), usize::from(dx.min(dy)));
    let offset = if long > FAR {
        0
    } else {
        long * (FAR + 1) + short
    };
    NEARNESS + age * OFFSETS + offset
}

/// The term for a move's distance from the edge.
pub fn edge(size: Size, cell: Cell) -> usize {
    let (Point { x, y }, last) = (cell.point(), size.lines() - 1);
    let distance = x.min(y).min(last.saturating_sub(x.max(y)));
    EDGES + usize::from(distance).min(EDGE_DISTANCES - 1)
}
