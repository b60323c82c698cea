//! Words for the vocabulary of the rules.

use rules::{Action, Color, FoulKind, Illegal, Outcome, Reason, Rule, Variant, VariantError};

use crate::{Describe, Lang, tr};

impl Describe for Color {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("color-{}", self.name()))
    }
}

impl Describe for Rule {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("rule-{self}"))
    }
}

impl Describe for Variant {
    fn describe(&self, lang: Lang) -> String {
        let (rule, size) = (self.rule().describe(lang), self.size().lines());
        tr!(lang, "variant", rule = rule, size = size)
    }
}

impl Describe for FoulKind {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("foul-{}", self.name()))
    }
}

/// The announcement of a move, such as "Black h8".
impl Describe for (Color, Action) {
    fn describe(&self, lang: Lang) -> String {
        let color = self.0.describe(lang);
        match self.1 {
            Action::Place(p) => tr!(lang, "move-place", color = color, point = p.to_string()),
            Action::Pass => tr!(lang, "move-pass", color = color),
            Action::Resign(_) => tr!(lang, "move-resign", color = color),
        }
    }
}

/// "Black wins", "White wins" or "Draw".
impl Describe for Outcome {
    fn describe(&self, lang: Lang) -> String {
        let winner = self.winner.map_or("draw", Color::name);
        tr!(lang, &format!("result-{winner}"))
    }
}

impl Describe for Reason {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Foul(foul) => tr!(lang, "reason-foul", foul = foul.kind.describe(lang)),
            _ => tr!(lang, &format!("reason-{}", self.name())),
        }
    }
}

impl Describe for Illegal {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::OffBoard(point) => tr!(lang, "illegal-off-board", point = point.to_string()),
            Self::Occupied(point) => tr!(lang, "illegal-occupied", point = point.to_string()),
            Self::NoPassing => tr!(lang, "illegal-no-passing"),
            Self::GameOver => tr!(lang, "illegal-game-over"),
        }
    }
}

impl Describe for VariantError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::UnknownRule(name) => tr!(lang, "variant-unknown-rule", name = name),
            Self::SizeOutOfRange(size) => tr!(lang, "variant-size-range", size = size),
            Self::SizeNotAllowed(rule, size) => {
                let (rule, size) = (rule.describe(lang), size.lines());
                tr!(lang, "variant-size-not-allowed", rule = rule, size = size)
            }
        }
    }
}
