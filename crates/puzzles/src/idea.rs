//! What each move of a line does, from which follow hints, themes and difficulty. Nothing here
//! searches.

use engine::{ThreatKind, threats};
use rules::{Action, Color, Game, Point};
use text::{Describe, Lang, tr};

use crate::Theme;

/// What an attacking move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Five,
    /// An open four, or two fours.
    OpenFour,
    /// A four whose block is a foul.
    Trap,
    FourThree,
    Four,
    /// It answers the opponent's four, and makes none.
    Block,
    TwoThrees,
    Three,
    /// No four and no open three.
    Quiet,
}

impl Idea {
    /// The idea of a legal move.
    pub fn of(before: &Game, point: Point) -> Self {
        let (us, mut after) = (before.to_move(), before.clone());
        if after.play(Action::Place(point)).is_ok() && after.outcome().is_some() {
            return Self::Five;
        }
        let (fours, threes): (Vec<_>, Vec<_>) = (threats(&after, us).into_iter())
            .filter(|threat| threat.stones.contains(&point))
            .partition(|threat| threat.kind == ThreatKind::Four);
        match (fours.first(), threes.len()) {
            (Some(four), _) if four.answers.is_empty() && fours.len() == 1 => Self::Trap,
            (Some(four), _) if four.answers.iter().all(|&block| fails(&after, block)) => {
                Self::OpenFour
            }
            (Some(_), 1..) => Self::FourThree,
            (Some(_), 0) => Self::Four,
            (None, _) if has_four(before, !us) => Self::Block,
            (None, 2..) => Self::TwoThrees,
            (None, 1) => Self::Three,
            (None, 0) => Self::Quiet,
        }
    }

    /// The ideas of the mover's own moves in a line of both sides'.
    fn along(position: &Game, line: &[Point]) -> Vec<Self> {
        let (mut game, mut ideas) = (position.clone(), Vec::new());
        for &point in line {
            if game.to_move() == position.to_move() {
                ideas.push(Self::of(&game, point));
            }
            if game.play(Action::Place(point)).is_err() {
                break;
            }
        }
        ideas
    }

    /// The more replies a move allows, the harder it is to find and to read on from.
    const fn weight(self) -> u8 {
        match self {
            Self::Block => 0,
            Self::Five | Self::OpenFour | Self::Four | Self::FourThree => 1,
            Self::Trap | Self::TwoThrees | Self::Three => 2,
            Self::Quiet => 4,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::Trap => "trap",
            Self::FourThree => "four-three",
            Self::Four => "four",
            Self::Block => "block",
            Self::TwoThrees => "two-threes",
            Self::Three => "three",
            Self::Quiet => "quiet",
        }
    }
}

/// Whether a four is still there after a block.
fn fails(game: &Game, block: Point) -> bool {
    let (attacker, mut game) = (!game.to_move(), game.clone());
    game.play(Action::Place(block)).is_ok() && has_four(&game, attacker)
}

pub(crate) fn has_four(game: &Game, color: Color) -> bool {
    (threats(game, color).iter()).any(|threat| threat.kind == ThreatKind::Four)
}

/// A hint that does not give the point away.
impl Describe for Idea {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("idea-{}", self.name()))
    }
}

/// How hard a winning line is. Each of the winner's moves counts: 1 for a five or a four, 2 for
/// open threes or a four that Black may not block, 4 for a quiet move, and 0 for a forced block.
pub fn difficulty(position: &Game, line: &[Point]) -> u8 {
    let ideas = Idea::along(position, line);
    (ideas.iter()).fold(0, |sum, idea| sum.saturating_add(idea.weight()))
}

impl Theme {
    pub(crate) fn of_win(position: &Game, line: &[Point]) -> Self {
        use Idea::*;
        let is_four = |idea: &Idea| matches!(idea, Five | OpenFour | FourThree | Four);
        match &Idea::along(position, line)[..] {
            [.., Trap] => Self::ForceFoul,
            [Five] => Self::Five,
            [OpenFour, Five] => Self::OpenFour,
            [FourThree, OpenFour, Five] => Self::FourThree,
            [TwoThrees, OpenFour, Five] => Self::TwoThrees,
            ideas if ideas.iter().all(is_four) => Self::Fours,
            _ => Self::Threats,
        }
    }
}
