//! The eight ways to turn and mirror a board.

use crate::{Board, Point, Size};

/// A rotation or a reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The first changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Where a point goes when the whole board is turned.
    pub fn apply(self, size: Size, point: Point) -> Point {
        let last = i32::from(size.lines()) - 1;
        (self.around((last, last), 2, point)).expect("a board maps onto itself")
    }

    /// The points where a stone makes the same shape as one on `point`, itself first. Shapes are
    /// turned around their own middle, which need not be the board's.
    pub(crate) fn twins(board: &Board, point: Point) -> impl Iterator<Item = Point> {
        let stones = Vec::from_iter(board.stones());
        let sum = (stones.iter()).fold((0, 0), |(x, y), (stone, _)| {
            (x + i32::from(stone.x), y + i32::from(stone.y))
        });
        Self::all().filter_map(move |symmetry| {
            let image = |point| symmetry.around(sum, stones.len() as i32, point);
            let is_kept = |&(stone, color)| image(stone).and_then(|p| board.get(p)) == Some(color);
            stones.iter().all(is_kept).then(|| image(point))?
        })
    }

    /// Turns a point around the place `sum / count`, unless that takes it off the grid.
    fn around(self, sum: (i32, i32), count: i32, point: Point) -> Option<Point> {
        let offset = |coordinate, sum| i32::from(coordinate) * count - sum;
        let (dx, dy) = (offset(point.x, sum.0), offset(point.y, sum.1));
        let (dx, dy) = if self.0 & 4 == 0 { (dx, dy) } else { (dy, dx) };
        let sign = |bit: u8| if self.0 & bit == 0 { 1 } else { -1 };
        let on_grid = |scaled: i32| {
            (scaled.checked_rem(count)? == 0).then(|| u8::try_from(scaled / count).ok())?
        };
        Some(Point::new(
            on_grid(sum.0 + dx * sign(1))?,
            on_grid(sum.1 + dy * sign(2))?,
        ))
    }
}
