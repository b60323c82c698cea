//! The threes and fours on the board, for pointing out to a learner.

use rules::{Color, Direction, Game, Point};
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Force, Position, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThreatKind {
    /// One more stone makes five.
    Four,
    /// One more stone makes a four that cannot be stopped.
    OpenThree,
}

/// One line of stones that needs an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    pub kind: ThreatKind,
    /// In order along the line.
    pub stones: Vec<Point>,
    /// The points that stop it, fouls left out. For an open four, which none stops, both ends.
    pub answers: Vec<Point>,
}

/// The fours and open threes of a colour, fours first, whoever is to move. It does not search.
pub fn threats(game: &Game, color: Color) -> Vec<Threat> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let position = Position::new(game);
    let mut threats: Vec<Threat> = Vec::new();
    for (kind, shape) in [
        (ThreatKind::Four, Shape::Five),
        (ThreatKind::OpenThree, Shape::OpenFour),
    ] {
        for cell in position.cells_at_least(color, Force::Unstoppable) {
            for (direction, made) in Direction::ALL.into_iter().zip(position.shapes(color, cell)) {
                if made != shape || position.is_foul(color, cell) {
                    continue;
                }
                let stones = stones_behind(&position, game, color, cell, direction);
                let spoilers = position
                    .line_spoilers(color, cell, direction)
                    .map(|(cell, _)| cell);
                let answers: Vec<_> = spoilers.chain([cell]).map(Cell::point).collect();
                let is_part_of =
                    |threat: &Threat| stones.iter().all(|stone| threat.stones.contains(stone));
                match threats.iter_mut().find(|threat| is_part_of(threat)) {
                    None => threats.push(Threat {
                        kind,
                        stones,
                        answers,
                    }),
                    Some(same) if same.kind == kind => narrow(&mut same.answers, answers),
                    Some(_) => {}
                }
            }
        }
    }
    for threat in &mut threats {
        threat
            .answers
            .retain(|&answer| !position.is_foul(!color, answer.into()));
        threat.answers.sort();
    }
    threats
}

/// Keeps the answers to both ways of going on, or all of them if there is no such answer.
fn narrow(answers: &mut Vec<Point>, others: Vec<Point>) {
    if answers.iter().any(|answer| others.contains(answer)) {
        answers.retain(|answer| others.contains(answer));
    } else {
        answers.extend(others);
    }
}

/// The stones of the five, or the fives, that a stone on `cell` makes or threatens along a line.
fn stones_behind(
    position: &Position,
    game: &Game,
    color: Color,
    cell: Cell,
    direction: Direction,
) -> Vec<Point> {
    let mut filled = vec![cell.point()];
    if position.shapes(color, cell)[direction as usize] != Shape::Five {
        filled.extend(
            position
                .fifth_cells(color, cell, direction)
                .map(Cell::point),
        );
    }
    let is_ours = |point: &Point| game.board().get(*point) == Some(color);
    let arm = |sign: i8| {
        let points = (1..).map_while(move |steps| cell.point().step(direction, sign * steps));
        points.take_while(|point| is_ours(point) || filled.contains(point))
    };
    let mut stones: Vec<_> = arm(-1).chain(arm(1)).filter(is_ours).collect();
    stones.sort();
    stones
}
