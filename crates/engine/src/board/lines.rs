//! The stones, kept as one word for each row, column and diagonal.

use std::sync::OnceLock;

use rules::{Color, Direction, Point, Rule, Size, Variant};

use super::{
    Cell, Shape,
    pattern::is_plain_foul,
    shape::{REACH, ShapeTable, Window},
};

const LINES: usize = 2 * Size::MAX.lines() as usize - 1;

/// Every line of a board, two bits a point, with wall beyond both ends.
#[derive(Clone)]
pub struct Lines {
    words: [[u64; LINES]; 4],
    pub table: &'static ShapeTable,
}

impl Lines {
    pub fn new(variant: Variant) -> Self {
        static TABLES: [OnceLock<Box<ShapeTable>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; _];
        let rule = variant.rule();
        let mut lines = Self {
            words: [[u64::MAX; LINES]; 4],
            table: TABLES[rule as usize].get_or_init(|| Box::new(ShapeTable::new(rule))),
        };
        (variant.size().points()).for_each(|point| lines.flip(point.into(), Window::WALL));
        lines
    }

    /// Puts down a stone, or lifts the same one again.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, Window::stone(color));
    }

    #[inline]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            self.words[direction as usize][line] ^= bits << (2 * (place + REACH));
        }
    }

    /// The line through a cell, and the cell's place along it.
    #[inline]
    pub fn through(&self, cell: Cell, direction: Direction) -> (u64, i32) {
        let (line, place) = locate(cell, direction);
        (self.words[direction as usize][line], place)
    }

    #[inline]
    pub fn window(&self, cell: Cell, direction: Direction) -> Window {
        let (word, place) = self.through(cell, direction);
        Window(word >> (2 * place))
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.table.shape(self.window(cell, direction), color))
    }

    /// The empty cells along a line where a second stone makes `shape` of one on `cell`.
    pub fn growth(
        &self,
        cell: Cell,
        direction: Direction,
        color: Color,
        shape: Shape,
    ) -> impl Iterator<Item = Cell> + use<> {
        let (window, table) = (self.window(cell, direction), self.table);
        (window.vacant_steps())
            .filter(move |&steps| table.shape(window.with(steps, color), color) == shape)
            .map(move |steps| cell.step(direction, steps))
    }

    /// Whether a black stone on the empty `cell` is a foul in Renju. It leaves the lines as they were.
    pub fn is_foul(&mut self, cell: Cell) -> bool {
        let shapes = self.shapes(cell, Color::Black);
        if shapes.contains(&Shape::Five) {
            return false;
        } else if is_plain_foul(shapes) {
            return true;
        } else if shapes.iter().filter(|shape| shape.is_open_three()).count() < 2 {
            return false;
        }
        self.toggle(cell, Color::Black);
        let threes = (Direction::ALL.into_iter())
            .filter(|&direction| {
                shapes[direction as usize].is_open_three() && self.can_straighten(cell, direction)
            })
            .count();
        self.toggle(cell, Color::Black);
        threes >= 2
    }

    /// Whether a stone that is no foul and no five makes a straight four of the three on `cell`.
    fn can_straighten(&mut self, cell: Cell, direction: Direction) -> bool {
        self.growth(cell, direction, Color::Black, Shape::OpenFour)
            .any(|fourth| {
                !self.shapes(fourth, Color::Black).contains(&Shape::Five) && !self.is_foul(fourth)
            })
    }
}

/// Which line of a direction a cell is on, and how far along it.
#[inline]
fn locate(cell: Cell, direction: Direction) -> (usize, i32) {
    let Point { x, y } = cell.point();
    let (line, place) = match direction {
        Direction::Row => (y, x),
        Direction::Column => (x, y),
        Direction::Rising => (x + Size::MAX.lines() - 1 - y, x),
        Direction::Falling => (x + y, x),
    };
    (line.into(), place.into())
}
