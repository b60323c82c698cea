//! Stones on a grid, with no history and no rules.

use crate::{Color, Direction, Point, Size};

/// Which stone stands where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [Option<Color>; Size::MAX.area()],
}

impl Board {
    pub fn new(size: Size) -> Self {
        let cells = [None; Size::MAX.area()];
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; none if the point is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        self.cells[self.index(point)?]
    }

    /// Whether a point is on the board and has no stone.
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.get(point).is_none()
    }

    pub fn is_full(&self) -> bool {
        self.cells[..self.size.area()].iter().all(Option::is_some)
    }

    /// Puts down or lifts a stone.
    ///
    /// # Panics
    /// If the point is off the board.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.cells[self.index(point).expect("the point is on the board")] = stone;
    }

    /// Every stone, row by row from `a1`.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        (self.size.points()).filter_map(|point| Some((point, self.get(point)?)))
    }

    /// The stone `steps` along a line from a point.
    pub(crate) fn along(&self, from: Point, direction: Direction, steps: i8) -> Option<Color> {
        self.get(from.step(direction, steps)?)
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = usize::from(point.y) * usize::from(self.size.lines()) + usize::from(point.x);
        self.size.contains(point).then_some(index)
    }
}
