//! Play at a glance, as a beginner does: no reading ahead, one line at a time, and not every line.

use fastrand::Rng;
use rules::{Action, Color, Direction, Game};

use crate::{
    board::{Cell, Force, Position, Shape},
    search::root_moves,
};

/// The move that catches the eye. It makes a five and blocks a four. Any other line, its own too, it
/// overlooks `oversights` times in a hundred if it is broken, and less often if not. It sees one
/// line at a time, so never a fork.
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
    let seen = |color, cell| {
        let lines = Direction::ALL.into_iter().zip(position.shapes(color, cell));
        lines.map(move |(direction, shape)| {
            let is_broken = neighbours(game, cell, direction) == [Some(color); 2];
            let missed = if is_broken {
                oversights
            } else {
                oversights - oversights / 4
            };
            if attention[direction as usize] < missed {
                0
            } else {
                worth(shape)
            }
        })
    };
    let appeal = |cell: Cell| {
        let [ours, theirs] = [us, !us].map(|color| seen(color, cell).max().unwrap_or(0));
        let appeal = 3 * ours + 2 * theirs + 4 * company(game, cell);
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
        Shape::OpenThree | Shape::WideOpenThree => 25,
        Shape::Four => 30,
        Shape::TwoFours | Shape::OpenFour => 500,
        Shape::Five => 10_000,
    }
}

fn neighbours(game: &Game, cell: Cell, direction: Direction) -> [Option<Color>; 2] {
    [-1, 1].map(|steps| game.board().get(cell.point().step(direction, steps)?))
}

/// One if a stone adjoins the cell, or else none.
fn company(game: &Game, cell: Cell) -> u32 {
    let mut around = Direction::ALL
        .into_iter()
        .flat_map(|direction| neighbours(game, cell, direction));
    around.any(|stone| stone.is_some()).into()
}
