//! What the network is told about a position, as places in its tables.

use rules::{Color, Rule};

use crate::board::{Force, Pattern, Position, Shape, Window};

/// How many points on each side of a cell belong to its line.
const ARM_POINTS: u32 = 4;
/// The ways to fill one side of a line: stones and gaps, up to the edge.
pub const ARMS: usize = (3_usize.pow(ARM_POINTS + 1) - 1) / 2;
/// A line reads the same from both ends.
pub const LINES: usize = pairs(ARMS);
const FORCES: usize = Force::ALL.len();
/// A pattern's terms are each pair of its shapes, and its force.
pub const PATTERN_TERMS: usize = pairs(Shape::ALL.len()) + FORCES;
pub const STANDOFFS: usize = FORCES * FORCES;
/// Steps from a recent move, on one axis, past which distance makes no difference.
const FAR: u8 = 5;
pub const OFFSETS: usize = pairs(FAR as usize + 1);
/// Renju's two colours, and each other rule, have weights of their own.
pub const ROLES: usize = 5;

/// How many pairs can be drawn from `count` things, in no order.
const fn pairs(count: usize) -> usize {
    count * (count + 1) / 2
}

fn pair(a: usize, b: usize) -> usize {
    pairs(a.max(b)) + a.min(b)
}

pub fn role(rule: Rule, color: Color) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + color as usize,
        Rule::Caro | Rule::LongCaro => 4,
    }
}

/// Whether the side to move is free, or must stop an open four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Free,
    Pressed,
}

impl Stance {
    #[inline]
    pub fn of(position: &Position) -> Self {
        match position.unstoppable_cell(!position.to_move()) {
            Some(_) => Self::Pressed,
            None => Self::Free,
        }
    }
}

/// The two sides of a line. Each is a number whose digits, from the middle outwards, are 1 for a
/// gap, 2 for Black and 3 for White, in base 3.
#[derive(Clone, Copy)]
pub struct Arms(pub [u8; 2]);

/// By side of a window, then its bits.
static ARMS_BY_BITS: [[u8; 256]; 2] = {
    let mut table = [[0; _]; _];
    let mut index = 0;
    while index < 2 * 256 * ARM_POINTS as usize {
        let (side, bits, inwards) = (index / 1024, index / 4 % 256, index % 4);
        let place = if side == 0 { inwards } else { 3 - inwards };
        table[side][bits] = match (bits >> (2 * place) & 3) as u8 {
            3 => 0,
            point => 3 * table[side][bits] + point + 1,
        };
        index += 1;
    }
    table
};

/// Each arm with its colours swapped.
static SWAPPED: [u8; ARMS] = {
    let mut table = [0; _];
    let mut arm = 1;
    while arm < ARMS {
        table[arm] = 3 * table[(arm - 1) / 3] + [1, 3, 2][(arm - 1) % 3];
        arm += 1;
    }
    table
};

impl Arms {
    #[inline]
    pub fn of(window: Window) -> Self {
        let [left, right] = [window.0 >> 2, window.0 >> 12].map(|bits| usize::from(bits as u8));
        Self([ARMS_BY_BITS[0][left], ARMS_BY_BITS[1][right]])
    }

    /// The line as one colour sees it, which is below [`LINES`].
    #[inline]
    pub fn line(self, viewer: Color) -> usize {
        let [left, right] = match viewer {
            Color::Black => self.0,
            Color::White => self.0.map(|arm| SWAPPED[usize::from(arm)]),
        };
        pair(left.into(), right.into())
    }
}

/// The terms of every pattern, in the order of [`Pattern::index`].
pub fn pattern_terms() -> impl Iterator<Item = [usize; 7]> {
    Pattern::all().map(|(pattern, shapes)| {
        let [a, b, c, d] = shapes.map(|shape| shape as usize);
        let force = pairs(Shape::ALL.len()) + pattern.force() as usize;
        let [ab, ac, ad] = [b, c, d].map(|other| pair(a, other));
        [ab, ac, ad, pair(b, c), pair(b, d), pair(c, d), force]
    })
}

/// The most forcing move that each side has.
#[inline(always)]
pub fn standoff(position: &Position, stance: Stance) -> usize {
    let strongest = |color| {
        let forces = Force::ALL[1..Force::Unstoppable as usize].iter();
        forces.fold(0, |best, &force| match position.has(color, force) {
            true => force as usize,
            false => best,
        })
    };
    let theirs = match stance {
        Stance::Free => strongest(!position.to_move()),
        Stance::Pressed => Force::Unstoppable as usize,
    };
    strongest(position.to_move()) * FORCES + theirs
}

/// A move `dx` and `dy` from a recent one. All that are far share the offset 0.
pub fn offset(dx: u8, dy: u8) -> usize {
    match dx.max(dy) > FAR {
        true => 0,
        false => pair(dx.into(), dy.into()),
    }
}

/// Everything that the network reads in one position. Of each two, the mover's comes first.
#[derive(Clone, Default)]
pub struct Inputs {
    pub roles: [usize; 2],
    pub stance: Stance,
    pub standoff: usize,
    /// The empty points.
    pub points: Vec<PointInputs>,
}

#[derive(Clone, Copy)]
pub struct PointInputs {
    /// By viewer, then direction.
    pub lines: [[u16; 4]; 2],
    /// What each colour would make there.
    pub patterns: [u16; 2],
    /// From the last move and the one before it.
    pub offsets: [u8; 2],
    /// Whether the search would think of playing there.
    pub is_candidate: bool,
}
