//! The idea of a forced win, in the terms that a beginner learns.

use engine::{ThreatKind, threats};
use rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

/// What the first move of a win makes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    Five,
    /// From these three stones.
    OpenFour(Vec<Point>),
    TwoFours,
    /// A four whose block is a foul.
    Trap,
    FourThree,
    TwoThrees,
    /// The first of a chain of fours.
    Fours,
    /// The first of a chain of threes and fours.
    Threats,
    /// Neither a three nor a four.
    Quiet,
}

impl Motif {
    /// The motif of a line with which the side to move wins.
    pub fn of(game: &Game, line: &[Point]) -> Self {
        let (mut game, color) = (game.clone(), game.to_move());
        let mut made = Vec::new();
        for &point in line {
            game.play(Action::Place(point)).expect("proofs are legal");
            if game.to_move() != color && game.outcome().is_none() {
                made.push(threats(&game, color));
            }
        }
        let Some(first) = made.first() else {
            return Self::Five;
        };
        let fours = |threats: &[engine::Threat]| {
            let fours = threats.iter().filter(|four| four.kind == ThreatKind::Four);
            fours.count()
        };
        let is_all_fours = made.iter().all(|threats| fours(threats) > 0);
        match (fours(first), first.len() - fours(first), line.len()) {
            (2.., _, _) => Self::TwoFours,
            (1, _, 1) => Self::Trap,
            (1, _, 3) if game.outcome().is_some() => {
                let three = first[0].stones.iter().filter(|&&stone| stone != line[0]);
                Self::OpenFour(three.copied().collect())
            }
            (1, 1.., 5) => Self::FourThree,
            (0, 2.., _) => Self::TwoThrees,
            (0, 0, _) => Self::Quiet,
            _ if is_all_fours => Self::Fours,
            _ => Self::Threats,
        }
    }

    /// The name in message ids.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour(_) => "open-four",
            Self::TwoFours => "two-fours",
            Self::Trap => "trap",
            Self::FourThree => "four-three",
            Self::TwoThrees => "two-threes",
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Quiet => "quiet",
        }
    }
}
