//! Who is winning.

use rules::Color;
use text::{Describe, Lang, tr};

/// How a position stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chances {
    /// Black's expected result, in which a draw counts half. It stays within 0.01 and 0.99.
    Estimate(f32),
    /// The colour has won, or the solver has proved that it wins by force.
    Proved(Color),
    /// The game has ended in a draw on the board.
    Drawn,
}

impl Chances {
    /// From the chances that a search gives a colour, which are never a certainty.
    pub fn estimate(color: Color, chances: f32) -> Self {
        Self::Estimate(seen_by(color, chances).clamp(0.01, 0.99))
    }

    /// A colour's expected result, from 0 to 1.
    pub fn of(self, color: Color) -> f32 {
        match self {
            Self::Estimate(black) => seen_by(color, black),
            Self::Proved(winner) => f32::from(winner == color),
            Self::Drawn => 0.5,
        }
    }

    pub fn percent(self, color: Color) -> u8 {
        (100.0 * self.of(color)).round() as u8
    }
}

/// Turns Black's chances into a colour's, or back.
fn seen_by(color: Color, chances: f32) -> f32 {
    match color {
        Color::Black => chances,
        Color::White => 1.0 - chances,
    }
}

impl Describe for Chances {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Estimate(_) => tr!(
                lang,
                "chances-estimate",
                percent = self.percent(Color::Black)
            ),
            Self::Proved(winner) => tr!(lang, "chances-proved", color = winner.describe(lang)),
            Self::Drawn => tr!(lang, "result-draw"),
        }
    }
}
