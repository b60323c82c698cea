//! A move that deserves a word.

use engine::{Threat, spell};
use rules::{Action, Color, FoulKind, Point, Seat};
use serde::Serialize;

use crate::{Chances, motif::Motif};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    Mistake,
    MissedWin,
    /// The last moment when the game could be held. A game has at most one.
    LosingMove,
}

impl MarkKind {
    /// The name in JSON and message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mistake => "mistake",
            Self::MissedWin => "missed-win",
            Self::LosingMove => "losing-move",
        }
    }
}

/// Moves that could follow a position of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// How many of the game's actions lead to the position.
    pub from: usize,
    pub stones: Vec<(Point, Color)>,
}

impl Line {
    pub fn new(from: usize, first: Color, points: &[Point]) -> Self {
        let colors = [first, !first].into_iter().cycle();
        Self {
            from,
            stones: points.iter().copied().zip(colors).collect(),
        }
    }

    pub fn points(&self) -> Vec<Point> {
        self.stones.iter().map(|&(point, _)| point).collect()
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&spell(&self.points()))
    }
}

/// It describes itself in a sentence or two, which do not repeat its kind or its move's number.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The action's place in the game's actions, which is also how many lead up to it.
    pub index: usize,
    /// The move's number, from 1. For a choice of colour, that of the stone before it.
    pub number: usize,
    pub seat: Seat,
    /// The stone's colour, or the colour that was taken.
    pub color: Color,
    pub action: Action,
    pub kind: MarkKind,
    /// What to play instead, the best first. It can be empty while the review is under way, and
    /// for a foul in a lost position.
    pub better: Vec<Action>,
    /// The win that was missed, from before the action, or else how the opponent goes on after it.
    /// It has no stones after a foul.
    pub line: Line,
    /// Whether the line is a forced win. If not, the line and the mark are estimates.
    pub is_proved: bool,
    pub(crate) cause: Cause,
    /// Whether even the better moves left little hope.
    pub(crate) was_desperate: bool,
}

impl Mark {
    /// The forced win that the player had instead. A losing move can have one too.
    pub fn missed_win(&self) -> Option<&Line> {
        matches!(self.cause, Cause::Missed(_)).then_some(&self.line)
    }
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Foul(FoulKind),
    Missed(Motif),
    /// The better moves block this.
    Unblocked(Threat),
    /// The same, but the game was lost with or without a block.
    Hastened(Threat),
    /// The move blocked this, and the better ones block it elsewhere.
    WrongBlock(Threat),
    Allowed(Motif),
    /// The search sees a win for the opponent, but the solver has not proved it.
    SeemsLost,
    Worsened {
        before: Chances,
        after: Chances,
    },
    WorseColor(Chances),
}
