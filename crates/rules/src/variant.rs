//! Rule sets, board sizes, and which go together and with which opening.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Color, Opening, Point};

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Black needs exactly five and has fouls; White needs five or more.
    Renju,
    /// Exactly five, unless opposing stones close both ends.
    Caro,
    /// Caro in which a longer line wins too. Only tournament managers ask for it.
    LongCaro,
}

impl Rule {
    pub const ALL: [Self; 5] = [
        Self::Freestyle,
        Self::Standard,
        Self::Renju,
        Self::Caro,
        Self::LongCaro,
    ];
    /// The rule sets that people choose from.
    pub const OFFERED: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// The name in commands, JSON and message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::LongCaro => "long-caro",
        }
    }

    /// Its number in the Gomocup protocol's `INFO rule`.
    pub const fn gomocup_code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 9,
            Self::LongCaro => 8,
        }
    }

    /// The board sizes on which it is played.
    pub const fn sizes(self) -> RangeInclusive<u8> {
        match self {
            Self::Renju => Size::STANDARD.0..=Size::STANDARD.0,
            _ => Size::MIN.0..=Size::MAX.0,
        }
    }

    /// Whether an unbroken row of `length`, five or more, wins. It is `closed` if opposing stones
    /// stand at both ends.
    #[inline]
    pub const fn row_wins(self, color: Color, length: usize, closed: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => true,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == 5,
            (Self::Caro, _) => length == 5 && !closed,
            (Self::LongCaro, _) => !closed,
        }
    }

    /// Whether some points can be forbidden to a colour.
    #[inline]
    pub const fn has_fouls(self, color: Color) -> bool {
        matches!((self, color), (Self::Renju, Color::Black))
    }

    pub const fn allows_passing(self) -> bool {
        matches!(self, Self::Renju)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rule {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        (Self::ALL.into_iter())
            .find(|rule| rule.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| VariantError::UnknownRule(name.to_owned()))
    }
}

/// The number of lines each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub struct Size(u8);

impl Size {
    pub const MIN: Self = Self(5);
    pub const STANDARD: Self = Self(15);
    pub const MAX: Self = Self(22);

    pub fn new(lines: u32) -> Result<Self, VariantError> {
        (u8::try_from(lines).ok().map(Self))
            .filter(|size| (Self::MIN..=Self::MAX).contains(size))
            .ok_or(VariantError::SizeOutOfRange(lines))
    }

    #[inline]
    pub const fn lines(self) -> u8 {
        self.0
    }

    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.0 && point.y < self.0
    }

    pub const fn center(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2)
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |y| (0..self.0).map(move |x| Point::new(x, y)))
    }

    /// The point at a column and row counted from 0 at the top left, as most files count.
    pub fn point_from_top(self, column: u32, row: u32) -> Option<Point> {
        let (x, row) = (u8::try_from(column).ok()?, u8::try_from(row).ok()?);
        let point = Point::new(x, (self.0 - 1).checked_sub(row)?);
        self.contains(point).then_some(point)
    }

    /// The row of a point on this board, counted from 0 at the top.
    pub const fn row_from_top(self, point: Point) -> u8 {
        self.0 - 1 - point.y
    }

    /// The points that carry a dot on a wooden board.
    pub fn star_points(self) -> Vec<Point> {
        let near = if self.0 >= 13 { 3 } else { 2 };
        let far = self.0 - 1 - near;
        let corners = [(near, near), (near, far), (far, near), (far, far)];
        (corners.into_iter().filter(|_| self.0 >= 9))
            .map(|(x, y)| Point::new(x, y))
            .chain((self.0 % 2 == 1).then(|| self.center()))
            .collect()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Size> for u32 {
    fn from(size: Size) -> Self {
        size.0.into()
    }
}

impl TryFrom<u32> for Size {
    type Error = VariantError;

    fn try_from(lines: u32) -> Result<Self, Self::Error> {
        Self::new(lines)
    }
}

/// A rule set with a size and an opening that it allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedVariant")]
pub struct Variant {
    rule: Rule,
    size: Size,
    opening: Opening,
}

impl Variant {
    /// With a free opening.
    pub fn new(rule: Rule, size: Size) -> Result<Self, VariantError> {
        if rule.sizes().contains(&size.0) {
            Ok(Self::nearest(rule, size.0))
        } else {
            Err(VariantError::SizeNotAllowed(rule, size))
        }
    }

    /// The rule on the allowed size that is nearest to `lines`, with a free opening.
    pub fn nearest(rule: Rule, lines: u8) -> Self {
        let size = Size(lines.clamp(*rule.sizes().start(), *rule.sizes().end()));
        let opening = Opening::Free;
        Self {
            rule,
            size,
            opening,
        }
    }

    pub fn with_opening(self, opening: Opening) -> Result<Self, VariantError> {
        (opening.suits(self.rule, self.size))
            .then_some(Self { opening, ..self })
            .ok_or(VariantError::OpeningNotAllowed(opening))
    }

    pub fn without_opening(self) -> Self {
        Self::nearest(self.rule, self.size.0)
    }

    pub const fn opening(self) -> Opening {
        self.opening
    }

    #[inline]
    pub const fn rule(self) -> Rule {
        self.rule
    }

    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }
}

#[derive(Deserialize)]
struct UncheckedVariant {
    rule: Rule,
    size: Size,
    #[serde(default)]
    opening: Opening,
}

impl TryFrom<UncheckedVariant> for Variant {
    type Error = VariantError;

    fn try_from(given: UncheckedVariant) -> Result<Self, Self::Error> {
        Self::new(given.rule, given.size)?.with_opening(given.opening)
    }
}

/// Why a rule, size or opening cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum VariantError {
    #[error("{0:?} is not freestyle, standard, renju or caro")]
    UnknownRule(String),
    #[error("boards have 5 to 22 lines, not {0}")]
    SizeOutOfRange(u32),
    #[error("{0} is not played on {1} lines")]
    SizeNotAllowed(Rule, Size),
    #[error("{0:?} is not an opening")]
    UnknownOpening(String),
    #[error("{0} is not played with this rule and size")]
    OpeningNotAllowed(Opening),
}
