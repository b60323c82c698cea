//! A yardstick for the lowest level: it blocks fours and open threes, and otherwise only extends
//! its longest line.

use engine::{ThreatKind, threats};
use rules::{Action, Direction, Game, Point};

use super::player::Player;

pub struct Beginner;

impl Player for Beginner {
    fn reply(&mut self, game: &Game, seed: u64) -> anyhow::Result<Action> {
        let mut rng = fastrand::Rng::with_seed(seed ^ game.actions().len() as u64);
        let danger = threats(game, !game.to_move());
        let blocks = |point, kind| {
            danger
                .iter()
                .any(|threat| threat.kind == kind && threat.answers.contains(&point))
        };
        let allowed = (game.size().points())
            .filter(|&point| game.board().is_vacant(point) && game.foul_at(point).is_none());
        let best = allowed.max_by_key(|&point| {
            let length = longest_line(game, point);
            (
                length >= 5,
                blocks(point, ThreatKind::Four),
                blocks(point, ThreatKind::OpenThree),
                length,
                rng.u32(..),
            )
        });
        Ok(best.map_or(Action::Pass, Action::Place))
    }
}

/// The longest unbroken line that a stone on `point` would be part of.
fn longest_line(game: &Game, point: Point) -> usize {
    let run = |direction, sign: i8| {
        let points = (1..).map_while(|steps| point.step(direction, sign * steps));
        points
            .take_while(|&next| game.board().get(next) == Some(game.to_move()))
            .count()
    };
    Direction::ALL
        .map(|direction| run(direction, -1) + 1 + run(direction, 1))
        .into_iter()
        .max()
        .unwrap_or(1)
}
