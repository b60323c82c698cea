//! Judging: a window of five slides along the four lines through a stone.

use std::ops::RangeInclusive;

use crate::{Board, Direction, Point, Rule};

/// The stones that win through the stone on `point`: five, or more where a longer line counts or
/// two lines cross.
pub fn winning_line(board: &Board, rule: Rule, point: Point) -> Option<Vec<Point>> {
    let color = board.get(point)?;
    let mut stones: Vec<Point> = (Direction::ALL.into_iter())
        .filter_map(|direction| {
            let row = row_of_five(board, point, direction)?;
            let closed = [row.start() - 1, row.end() + 1]
                .into_iter()
                .all(|steps| board.along(point, direction, steps) == Some(!color));
            rule.row_wins(color, row.len(), closed)
                .then(|| row.filter_map(move |steps| point.step(direction, steps)))
        })
        .flatten()
        .collect();
    stones.sort();
    stones.dedup();
    (!stones.is_empty()).then_some(stones)
}

/// The unbroken row through the stone on `point`, in steps from it, if a window of five fits in it.
pub(crate) fn row_of_five(
    board: &Board,
    point: Point,
    direction: Direction,
) -> Option<RangeInclusive<i8>> {
    let color = board.get(point)?;
    let is_ours = |steps| board.along(point, direction, steps) == Some(color);
    let window = (-4..=0).find(|&start| (start..start + 5).all(is_ours))?;
    let (mut first, mut last) = (window, window + 4);
    while is_ours(first - 1) {
        first -= 1;
    }
    while is_ours(last + 1) {
        last += 1;
    }
    Some(first..=last)
}
