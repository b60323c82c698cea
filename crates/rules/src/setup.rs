//! The position from which a game starts.

use serde::{Deserialize, Serialize};

use crate::{Color, Point, Variant};

/// A starting position, unchecked until [`Game::from_setup`](crate::Game::from_setup) takes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    /// Stones that stand before the first move.
    #[serde(default)]
    pub stones: Vec<(Point, Color)>,
    pub to_move: Color,
}

impl Setup {
    /// Whether it is how a game usually starts: no stones, and Black to move.
    pub fn is_empty_board(&self) -> bool {
        self.stones.is_empty() && self.to_move == Color::Black
    }
}

impl From<Variant> for Setup {
    /// An empty board with Black to move.
    fn from(variant: Variant) -> Self {
        Self {
            variant,
            stones: Vec::new(),
            to_move: Color::Black,
        }
    }
}
