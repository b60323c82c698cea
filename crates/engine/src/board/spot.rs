//! What each colour would make on one cell, in one word, since a move rewrites some thirty.

use rules::{Color, Direction};

use super::{
    Pattern, Shape,
    pattern::{PatternTable, Shapes},
};

/// From the lowest bit, sixteen each: Black's and White's shapes, then their patterns. It is all
/// zero where a stone stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(u64);

impl Spot {
    /// The top three bits of each pattern.
    const FORCES: u64 = 0xe000_e000 << 32;

    pub fn shapes(self, color: Color) -> Shapes {
        Shapes((self.0 >> (16 * color as u32)) as u16)
    }

    pub fn pattern(self, color: Color) -> Pattern {
        Pattern((self.0 >> (32 + 16 * color as u32)) as u16)
    }

    /// Black's and White's.
    #[inline]
    pub fn patterns(self) -> [Pattern; 2] {
        [self.pattern(Color::Black), self.pattern(Color::White)]
    }

    /// The spot with other shapes, Black's and White's, in one direction.
    #[inline]
    pub fn with(
        self,
        direction: Direction,
        [black, white]: [Shape; 2],
        table: PatternTable,
    ) -> Self {
        let shift = 4 * direction as u32;
        let kept = self.0 as u32 & !(0x000f_000f << shift);
        let shapes = Self((kept | (black as u32 | (white as u32) << 16) << shift).into());
        let [black, white] = Color::ALL.map(|color| u64::from(table.get(shapes.shapes(color)).0));
        Self(shapes.0 | black << 32 | white << 48)
    }

    pub fn differs_in_force(self, other: Self) -> bool {
        (self.0 ^ other.0) & Self::FORCES != 0
    }
}
