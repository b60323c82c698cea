//! Renju's 26 named openings: the first three stones, however they are turned.

use crate::{Game, Point, Rule, Symmetry};

/// The third stones of the direct openings, whose second stone is on h9, in their usual order.
const DIRECT: [&str; 13] = [
    "h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6",
];
/// The same for the indirect ones, whose second stone is on i9.
const INDIRECT: [&str; 13] = [
    "j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6",
];

/// One of the 26, which players write as D1 to D13 and I1 to I13.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    /// Whether the second stone is beside the first, and not diagonally.
    pub is_direct: bool,
    pub number: u8,
}

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        let numbered = |is_direct| (1..=13).map(move |number| Self { is_direct, number });
        [true, false].into_iter().flat_map(numbered)
    }

    /// The one with which a game of Renju began.
    pub fn of(game: &Game) -> Option<Self> {
        if game.rule() != Rule::Renju || !game.setup().is_empty_board() {
            return None;
        }
        let played = game.moves().take(3).map(|(_, action)| action.point());
        let played: Vec<_> = played.collect::<Option<_>>()?;
        Self::all().find(|named| {
            let stones = named.stones();
            Symmetry::all().any(|turn| played == stones.map(|p| turn.apply(game.size(), p)))
        })
    }

    pub fn stones(self) -> [Point; 3] {
        let (second, thirds) = if self.is_direct {
            ("h9", DIRECT)
        } else {
            ("i9", INDIRECT)
        };
        let names = ["h8", second, thirds[usize::from(self.number) - 1]];
        names.map(|name| name.parse().expect("the tables hold points"))
    }

    /// Such as `D4`.
    pub fn code(self) -> String {
        format!("{}{}", if self.is_direct { 'D' } else { 'I' }, self.number)
    }
}
