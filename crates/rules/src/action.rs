//! What a seat can do, and why it sometimes cannot.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Color, ParsePointError, Point, Seat, Step, Zone};

/// One step of a game. Each kind's comment begins with how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// `h8`
    Place(Point),
    /// `pass`
    Pass,
    /// `take-black`: the seat goes on with this colour, whether that is a swap or not.
    Take(Color),
    /// `add-two`: in Swap2, the seat will place two more stones and let the other choose.
    AddTwo,
    /// `count-8`: this many fifth moves are to be offered.
    Count(u8),
    /// `offer-h8`: one of those fifth moves.
    Offer(Point),
    /// `first-resigns`: a seat may, whoever is to act.
    Resign(Seat),
    /// `first-times-out`
    Timeout(Seat),
    /// `first-forfeits`: the seat's player left and did not come back.
    Forfeit(Seat),
    /// `draw`, by agreement.
    Draw,
}

impl Action {
    /// Where the action puts a stone.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            _ => None,
        }
    }

    /// The point that a person picks for it: a stone's, or an offer's.
    pub fn target(self) -> Option<Point> {
        match self {
            Self::Offer(point) => Some(point),
            _ => self.point(),
        }
    }

    /// Whether it takes a turn, and so has a number in the move list.
    pub fn is_move(self) -> bool {
        matches!(self, Self::Place(_) | Self::Pass)
    }

    /// Whether it ends the game away from the board. Such an action needs no turn.
    pub fn is_ending(self) -> bool {
        self == Self::Draw || self.loser().is_some()
    }

    /// The seat that loses by it, away from the board.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Self::Resign(seat) | Self::Timeout(seat) | Self::Forfeit(seat) => Some(seat),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Take(color) => write!(f, "take-{}", color.name()),
            Self::AddTwo => f.write_str("add-two"),
            Self::Count(count) => write!(f, "count-{count}"),
            Self::Offer(point) => write!(f, "offer-{point}"),
            Self::Resign(seat) => write!(f, "{}-resigns", seat.name()),
            Self::Timeout(seat) => write!(f, "{}-times-out", seat.name()),
            Self::Forfeit(seat) => write!(f, "{}-forfeits", seat.name()),
            Self::Draw => f.write_str("draw"),
        }
    }
}

impl FromStr for Action {
    type Err = ParsePointError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        word.parse().map(Self::Place).or_else(|error| {
            let (_, argument) = word.split_once('-').unwrap_or_default();
            let losses = [Self::Resign, Self::Timeout, Self::Forfeit];
            ([Self::Pass, Self::AddTwo, Self::Draw].into_iter())
                .chain(Color::ALL.map(Self::Take))
                .chain(argument.parse().map(Self::Count))
                .chain(argument.parse().map(Self::Offer))
                .chain(losses.into_iter().flat_map(|loss| Seat::ALL.map(loss)))
                .find(|action| action.to_string().eq_ignore_ascii_case(word))
                .ok_or(error)
        })
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Action {
    type Error = ParsePointError;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        word.parse()
    }
}

/// An action in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    pub seat: Seat,
    /// The stone's colour for a move, and otherwise the one that the seat held.
    pub color: Color,
    pub action: Action,
}

/// Why an action or a set-up stone was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Illegal {
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("only Renju allows a pass")]
    NoPassing,
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not where the opening allows: {1:?}")]
    OutOfZone(Point, Zone),
    #[error("the opening asks for {0:?}")]
    OutOfStep(Step),
    #[error("no opening is in progress")]
    NoOpening,
    #[error("{0} is offered already")]
    AlreadyOffered(Point),
    #[error("{0} is symmetric to the offer {1}")]
    Symmetric(Point, Point),
    #[error("{0} was not offered")]
    NotOffered(Point),
}
