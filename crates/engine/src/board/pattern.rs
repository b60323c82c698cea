//! What a stone would make along all four of its lines together.

use std::sync::OnceLock;

use rules::Direction;

use super::Shape;

/// How forcing a stone is, weakest first. It takes no account of fouls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Force {
    Quiet,
    OpenThree,
    DoubleThree,
    Four,
    /// A four and a closed three, so another four can follow.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

impl Force {
    pub const ALL: [Self; 8] = [
        Self::Quiet,
        Self::OpenThree,
        Self::DoubleThree,
        Self::Four,
        Self::FourAndMore,
        Self::FourThree,
        Self::Unstoppable,
        Self::Five,
    ];

    fn of([best, second, ..]: [Shape; 4]) -> Self {
        match best {
            Shape::Five => Self::Five,
            Shape::OpenFour | Shape::TwoFours => Self::Unstoppable,
            Shape::Four if second == Shape::Four => Self::Unstoppable,
            Shape::Four if second.is_open_three() => Self::FourThree,
            Shape::Four if second >= Shape::Three => Self::FourAndMore,
            Shape::Four => Self::Four,
            _ if second.is_open_three() => Self::DoubleThree,
            _ if best.is_open_three() => Self::OpenThree,
            _ => Self::Quiet,
        }
    }
}

/// A shape for each direction, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(pub u16);

impl Shapes {
    pub fn get(self, direction: Direction) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction as u16) & 15)]
    }

    pub fn with(self, direction: Direction, shape: Shape) -> Self {
        let shift = 4 * direction as u16;
        Self(self.0 & !(15 << shift) | (shape as u16) << shift)
    }

    pub fn all(self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.get(direction))
    }
}

/// Four shapes in no order, with what follows from them.
///
/// From the lowest bit: twelve of [`Self::index`], one of [`Self::may_be_foul`], and the force.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern(pub(super) u16);

impl Pattern {
    /// More than any index.
    pub const LIMIT: usize = 1 << 12;

    /// Every pattern with its shapes, strongest shape first.
    pub fn all() -> impl Iterator<Item = (Self, [Shape; 4])> {
        let up_to = |last: Shape| Shape::ALL.into_iter().take(last as usize + 1);
        up_to(Shape::Five)
            .flat_map(move |a| up_to(a).map(move |b| (a, b)))
            .flat_map(move |(a, b)| up_to(b).map(move |c| (a, b, c)))
            .flat_map(move |(a, b, c)| up_to(c).map(move |d| [a, b, c, d]))
            .zip(0..)
            .map(|(shapes, index)| (Self::new(index, shapes), shapes))
    }

    fn new(index: u16, shapes: [Shape; 4]) -> Self {
        let threes = shapes.iter().filter(|shape| shape.is_open_three()).count();
        let suspect = shapes[0] != Shape::Five && (is_plain_foul(shapes) || threes >= 2);
        Self(index | u16::from(suspect) << 12 | (Force::of(shapes) as u16) << 13)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::LIMIT
    }

    /// Whether its strongest shape is `shape` or stronger.
    pub fn has_at_least(self, shape: Shape) -> bool {
        // Patterns are numbered by their strongest shape first; this many have only weaker ones.
        let n = shape as usize;
        self.index() >= n * (n + 1) * (n + 2) * (n + 3) / 24
    }

    /// False if the stone is surely allowed, even where there are fouls.
    pub fn may_be_foul(self) -> bool {
        self.0 >> 12 & 1 != 0
    }

    pub fn force(self) -> Force {
        // Unlike a look-up, this compiles to nothing.
        match self.0 >> 13 {
            0 => Force::Quiet,
            1 => Force::OpenThree,
            2 => Force::DoubleThree,
            3 => Force::Four,
            4 => Force::FourAndMore,
            5 => Force::FourThree,
            6 => Force::Unstoppable,
            _ => Force::Five,
        }
    }
}

/// Whether the shapes hold an overline or two fours: the fouls that need no looking ahead.
pub fn is_plain_foul(shapes: [Shape; 4]) -> bool {
    let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
    fours >= 2 || shapes.contains(&Shape::Overline) || shapes.contains(&Shape::TwoFours)
}

/// The pattern of every four shapes.
#[derive(Clone, Copy)]
pub struct PatternTable(&'static [Pattern; 1 << 16]);

impl PatternTable {
    pub fn shared() -> Self {
        static TABLE: OnceLock<PatternTable> = OnceLock::new();
        *TABLE.get_or_init(Self::new)
    }

    fn new() -> Self {
        let mut table = vec![Pattern::default(); 1 << 16];
        let orders: Vec<[u32; 4]> = (0..256)
            .map(|n| [0, 2, 4, 6].map(|shift| n >> shift & 3))
            .filter(|order| (0..4).all(|place| order.contains(&place)))
            .collect();
        for (pattern, shapes) in Pattern::all() {
            for order in &orders {
                let placed = shapes
                    .iter()
                    .zip(order)
                    .map(|(&shape, place)| (shape as usize) << (4 * place));
                table[placed.sum::<usize>()] = pattern;
            }
        }
        Self((&*table.leak()).try_into().expect("the length is right"))
    }

    pub fn get(self, shapes: Shapes) -> Pattern {
        self.0[usize::from(shapes.0)]
    }
}
