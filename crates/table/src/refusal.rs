//! Why the table does not take a person's action.

use rules::{Foul, Illegal, Point};
use text::{Describe, Lang, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// A Renju foul, at a table that is not strict.
    Forbidden(Point, Foul),
    NotYourTurn,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl Describe for Refusal {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(illegal) => illegal.describe(lang),
            Self::Forbidden(point, foul) => {
                let (point, foul) = (point.to_string(), foul.kind.describe(lang));
                tr!(lang, "illegal-forbidden", point = point, foul = foul)
            }
            Self::NotYourTurn => tr!(lang, "illegal-not-your-turn"),
        }
    }
}
