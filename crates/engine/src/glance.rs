//! Play at a glance, as a beginner does: no reading ahead, one line at a time, and not every line.

use fastrand::Rng;
use rules::{Action, Color, Direction, Game};

use crate::{
    board::{Cell, Force, Position, Shape},
    search::root_moves,
};

/// The move that catches the eye. It makes a five and blocks a four, but overlooks a broken three
/// `oversights` times in a hundred, an unbroken one half as often, and every fork.
pub fn glance(game: &Game, oversights: u8, rng: &mut Rng) -> Action {
    let position = Position::new(game);
    let us = position.to_move();
    let mut moves: Vec<_> = position.allowed(position.near()).collect();
    if moves.is_empty()
        || Color::ALL
            .iter()
            .any(|&color| position.has(color, Force::Five))
    {
        moves = root_moves(&position);
    }
    // Attention is drawn once for a direction, so both ends of a three are seen or neither is.
    let attention = Direction::ALL.map(|_| rng.u8(..100));
    let appeal = |cell: Cell| {
        let theirs = (Direction::ALL.into_iter().zip(position.shapes(!us, cell))).map(
            |(direction, shape)| {
                let missed = if is_gap(game, cell, direction) {
                    oversights
                } else {
                    oversights / 2
                };
                let is_overlooked = shape >= Shape::Four && attention[direction as usize] < missed;
                if is_overlooked { 0 } else { worth(shape) }
            },
        );
        let ours: u32 = position.shapes(us, cell).map(worth).iter().sum();
        let appeal = 3 * ours + 2 * theirs.max().unwrap_or(0) + 4 * company(game, cell);
        appeal * rng.u32(100..140)
    };
    let best = moves
        .iter()
        .copied()
        .zip(moves.iter().copied().map(appeal))
        .max_by_key(|&(_, appeal)| appeal);
    best.map_or(Action::Pass, |(cell, _)| Action::Place(cell.point()))
}

fn worth(shape: Shape) -> u32 {
    match shape {
        Shape::Dead | Shape::Overline | Shape::One | Shape::OpenOne => 0,
        Shape::Two => 2,
        Shape::OpenTwo | Shape::WideOpenTwo | Shape::WidestOpenTwo => 7,
        Shape::Three | Shape::WideThree => 9,
        Shape::OpenThree | Shape::Four => 25,
        Shape::WideOpenThree => 35,
        Shape::TwoFours | Shape::OpenFour => 500,
        Shape::Five => 10_000,
    }
}

fn neighbours(game: &Game, cell: Cell, direction: Direction) -> [Option<Color>; 2] {
    [-1, 1].map(|steps| game.board().get(cell.point().step(direction, steps)?))
}

/// Whether the cell lies between two of the opponent's stones.
fn is_gap(game: &Game, cell: Cell, direction: Direction) -> bool {
    neighbours(game, cell, direction) == [Some(!game.to_move()); 2]
}

/// One if a stone adjoins the cell, or else none.
fn company(game: &Game, cell: Cell) -> u32 {
    let mut around = Direction::ALL
        .into_iter()
        .flat_map(|direction| neighbours(game, cell, direction));
    around.any(|stone| stone.is_some()).into()
}
