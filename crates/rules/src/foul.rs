//! Black's fouls in Renju, as the Renju International Federation defines them.

use serde::{Deserialize, Serialize};

use crate::{Board, Color, Direction, Point, five::row_of_five};

/// What Black may not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FoulKind {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl FoulKind {
    /// The name in JSON and message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        }
    }
}

/// A foul, with the lines that make it one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Foul {
    pub kind: FoulKind,
    /// The stones of each three, four or overline in order along it, the fouling one included.
    pub lines: Vec<Vec<Point>>,
}

/// The foul that a black stone on the vacant `point` would be.
pub fn foul_at(board: &Board, point: Point) -> Option<Foul> {
    if !board.is_vacant(point) {
        return None;
    }
    with_stone(&mut board.clone(), point, |board| judge(board, point))
}

fn with_stone<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Color::Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

/// Judges the black stone that stands on `point`.
fn judge(board: &mut Board, point: Point) -> Option<Foul> {
    // A three takes two more stones on its line; an overline, or two fours on one line, four.
    let company = Direction::ALL.map(|direction| (direction, company(board, point, direction)));
    let lines_with = |least| {
        company
            .iter()
            .filter(move |line| line.1 >= least)
            .map(|line| line.0)
    };
    if (lines_with(2).count() < 2 && lines_with(4).count() == 0) || makes_five(board, point) {
        return None;
    }
    let foul = |kind, lines: Vec<_>, least| (lines.len() >= least).then_some(Foul { kind, lines });
    let overlines = lines_with(4).filter_map(|direction| {
        let row = row_of_five(board, point, direction)?;
        Some(row.filter_map(|n| point.step(direction, n)).collect())
    });
    foul(FoulKind::Overline, overlines.collect(), 1)
        .or_else(|| {
            let fours = lines_with(3).flat_map(|direction| fours(board, point, direction));
            foul(FoulKind::DoubleFour, fours.collect(), 2)
        })
        .or_else(|| {
            let threes = lines_with(2).filter_map(|direction| three(board, point, direction));
            foul(FoulKind::DoubleThree, threes.collect(), 2)
        })
}

/// How many other black stones on a line are near enough to share a five with the one on `point`,
/// with no white stone between.
fn company(board: &Board, point: Point, direction: Direction) -> usize {
    let towards = |side: i8| {
        (1..=4)
            .map(|steps| board.along(point, direction, side * steps))
            .take_while(|&stone| stone != Some(Color::White))
            .flatten()
            .count()
    };
    towards(-1) + towards(1)
}

fn makes_five(board: &Board, point: Point) -> bool {
    (Direction::ALL.into_iter())
        .any(|direction| row_of_five(board, point, direction).is_some_and(|row| row.len() == 5))
}

fn vacancies(board: &Board, point: Point, direction: Direction, reach: i8) -> Vec<Point> {
    (-reach..=reach)
        .filter_map(|steps| point.step(direction, steps))
        .filter(|&near| board.is_vacant(near))
        .collect()
}

/// For each way to make exactly five through `point` with one stone, the four that are there.
/// A straight four appears twice, once for each end.
fn completions(board: &mut Board, point: Point, direction: Direction) -> Vec<Vec<Point>> {
    (vacancies(board, point, direction, 4).into_iter())
        .filter_map(|fifth| {
            let row = with_stone(board, fifth, |board| row_of_five(board, point, direction))?;
            let stones: Vec<_> = (row.filter_map(|steps| point.step(direction, steps)))
                .filter(|&stone| stone != fifth)
                .collect();
            (stones.len() == 4).then_some(stones)
        })
        .collect()
}

/// The fours through `point` on one line, where there can be two.
fn fours(board: &mut Board, point: Point, direction: Direction) -> Vec<Vec<Point>> {
    let mut fours = completions(board, point, direction);
    fours.dedup();
    fours
}

/// The three through `point` on one line: one more stone, itself no foul and no five, makes it a
/// straight four.
fn three(board: &mut Board, point: Point, direction: Direction) -> Option<Vec<Point>> {
    if !completions(board, point, direction).is_empty() {
        return None;
    }
    (vacancies(board, point, direction, 3).into_iter()).find_map(|fourth| {
        with_stone(board, fourth, |board| {
            let [mut four, again] = completions(board, point, direction).try_into().ok()?;
            if four != again || makes_five(board, fourth) || judge(board, fourth).is_some() {
                return None;
            }
            four.retain(|&stone| stone != fourth);
            Some(four)
        })
    })
}
