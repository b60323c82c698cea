//! Points as small numbers, and sets of them.

use std::{
    array,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub},
    sync::LazyLock,
};

use rules::{Direction, Point, Size};

const STRIDE: u16 = Size::MAX.lines() as u16;
const CELLS: usize = Size::MAX.area().next_power_of_two();

/// A point's number, which is the same on every size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// How many bits hold a cell's number.
    pub const BITS: u32 = CELLS.ilog2();
    /// A number that is on no board.
    pub const NOWHERE: Self = Self(CELLS as u16 - 1);

    /// The cell whose number is the lowest [`Self::BITS`] of `bits`.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits as u16 % CELLS as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize % CELLS
    }

    pub const fn point(self) -> Point {
        Point::new((self.0 % STRIDE) as u8, (self.0 / STRIDE) as u8)
    }

    /// The cell `steps` along a line. The caller knows that it is on the board.
    pub const fn step(self, direction: Direction, steps: i32) -> Self {
        self.shifted(Self::distance(direction, steps))
    }

    /// How a cell's number changes over `steps` along a line.
    pub(super) const fn distance(direction: Direction, steps: i32) -> i16 {
        let (dx, dy) = direction.delta();
        (dx as i16 + dy as i16 * STRIDE as i16) * steps as i16
    }

    pub(super) const fn shifted(self, distance: i16) -> Self {
        Self(self.0.wrapping_add_signed(distance))
    }

    /// The cells within two steps, or three along a line: where play goes on after a stone.
    pub fn surroundings(self) -> &'static CellSet {
        static SETS: LazyLock<PerCell<CellSet>> = LazyLock::new(|| Cell::regions(2, 3));
        &SETS[self]
    }

    /// The cells within five steps along a line: those whose patterns a stone can change.
    pub fn star(self) -> &'static CellSet {
        static SETS: LazyLock<PerCell<CellSet>> = LazyLock::new(|| Cell::regions(0, 5));
        &SETS[self]
    }

    fn regions(square: i8, line: i8) -> PerCell<CellSet> {
        let offsets = (-line..=line).flat_map(|dx| (-line..=line).map(move |dy| (dx, dy)));
        let offsets: Vec<_> = offsets
            .filter(|(dx, dy)| {
                dx.abs().max(dy.abs()) <= square || dx * dy == 0 || dx.abs() == dy.abs()
            })
            .collect();
        PerCell::from_fn(|cell| {
            let Point { x, y } = cell.point();
            (offsets.iter())
                .map(|&(dx, dy)| Point::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
                .filter(|&point| Size::MAX.contains(point))
                .map(Cell::from)
                .collect()
        })
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::NOWHERE
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.y) * STRIDE + u16::from(point.x))
    }
}

/// One value for each cell.
#[derive(Clone)]
pub struct PerCell<T>([T; CELLS]);

impl<T> PerCell<T> {
    pub fn from_fn(mut value: impl FnMut(Cell) -> T) -> Self {
        Self(array::from_fn(|index| value(Cell(index as u16))))
    }
}

impl<T: Default> Default for PerCell<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

/// A set of cells, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub const EMPTY: Self = Self([0; _]);
    pub const ALL: Self = Self([u64::MAX; _]);

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn first(self) -> Option<Cell> {
        self.into_iter().next()
    }

    fn combine(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|i| word(self.0[i], other.0[i])))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        let occupied = |(i, &word): (usize, &u64)| u32::from(word != 0) << i;
        Cells {
            words_left: self.0.iter().enumerate().map(occupied).sum(),
            set: self,
            word: 0,
            base: 0,
        }
    }
}

/// The cells of a set, in order.
pub struct Cells {
    set: CellSet,
    /// A bit for each word that has cells and is not yet begun.
    words_left: u32,
    word: u64,
    base: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.word == 0 {
            let index = self.words_left.trailing_zeros();
            self.word = *self.set.0.get(index as usize)?;
            self.words_left &= self.words_left - 1;
            self.base = index * 64;
        }
        let bit = self.word.trailing_zeros();
        self.word &= self.word - 1;
        Some(Cell((self.base + bit) as u16))
    }
}
