//! What a format could not hold.

use rules::{Opening, Rule, Size};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

/// Something of a record that is not in the file written from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    Rule(Rule),
    Size(Size),
    /// With its choices and offers. The stones are kept.
    Opening(Opening),
    Clock,
    /// The set-up stones are written as the first moves.
    SetupAsMoves,
    /// No alternating moves reach the set-up, so it is left out.
    Setup,
    /// The move with this number is a pass, and the game stops before it.
    Pass(usize),
    /// One that the stones do not show, such as a resignation.
    Result,
    Branches,
    Comments,
    Names,
    /// The title, date, computer's level, event and the like.
    Details,
    OtherGames(usize),
}

impl Describe for Loss {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Rule(rule) => tr!(lang, "loss-rule", rule = rule.describe(lang)),
            Self::Size(size) => tr!(lang, "loss-size", size = size.lines()),
            Self::Opening(opening) => tr!(lang, "loss-opening", opening = opening.describe(lang)),
            Self::Clock => tr!(lang, "loss-clock"),
            Self::SetupAsMoves => tr!(lang, "loss-setup-as-moves"),
            Self::Setup => tr!(lang, "loss-setup"),
            Self::Pass(number) => tr!(lang, "loss-pass", number = number),
            Self::Result => tr!(lang, "loss-result"),
            Self::Branches => tr!(lang, "loss-branches"),
            Self::Comments => tr!(lang, "loss-comments"),
            Self::Names => tr!(lang, "loss-names"),
            Self::Details => tr!(lang, "loss-details"),
            Self::OtherGames(count) => tr!(lang, "loss-other-games", count = count),
        }
    }
}
