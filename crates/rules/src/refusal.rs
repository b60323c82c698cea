//! Why a table or a room does not take a person's action.

use serde::{Deserialize, Serialize};

use crate::{FoulKind, Illegal, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("it is the other seat's turn")]
    NotYourTurn,
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// A Renju foul, which would be legal and lose.
    #[error("{0} is forbidden: {1:?}")]
    Forbidden(Point, FoulKind),
}

impl Refusal {
    /// Whether a foul or the opening closes a point that looks free.
    pub fn closes_point(self) -> bool {
        use Illegal::{NotOffered, OutOfZone, Symmetric};
        matches!(
            self,
            Self::Forbidden(..) | Self::Illegal(OutOfZone(..) | Symmetric(..) | NotOffered(_))
        )
    }
}
