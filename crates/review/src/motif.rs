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
    /// A four, after which threes are needed too.
    Four,
    /// An open three, after which more threats follow.
    Three,
    /// None of those.
    Attack,
}

impl Motif {
    /// The motif of a line with which the side to move wins.
    pub fn of(game: &Game, line: &[Point]) -> Self {
        let (mut game, color) = (game.clone(), game.to_move());
        // For each of the winner's moves before the five, the fours and the threes that it makes.
        let mut made: Vec<(Vec<_>, Vec<_>)> = Vec::new();
        for &point in line {
            game.play(Action::Place(point)).expect("proofs are legal");
            if game.to_move() != color && game.outcome().is_none() {
                let threats = threats(&game, color).into_iter();
                let new = threats.filter(|threat| threat.stones.contains(&point));
                made.push(new.partition(|threat| threat.kind == ThreatKind::Four));
            }
        }
        let Some((fours, threes)) = made.first() else {
            return Self::Five;
        };
        let is_played_out = game.outcome().is_some();
        match (&fours[..], threes.len(), line.len()) {
            ([_, _, ..], _, _) => Self::TwoFours,
            ([_], _, 1) => Self::Trap,
            ([four], _, 3) if is_played_out => {
                let three = four.stones.iter().filter(|&&stone| stone != line[0]);
                Self::OpenFour(three.copied().collect())
            }
            ([_], 1.., 5) => Self::FourThree,
            _ if made.iter().all(|(fours, _)| !fours.is_empty()) => Self::Fours,
            ([_], _, _) => Self::Four,
            ([], 2.., _) => Self::TwoThrees,
            ([], 1, _) => Self::Three,
            ([], 0, _) => Self::Attack,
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
            Self::Four => "four",
            Self::Three => "three",
            Self::Attack => "attack",
        }
    }
}
