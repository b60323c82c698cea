//! Choosing a rule, a size and an opening, wherever that is asked.

use rules::{Opening, Rule, Variant};
use text::{Describe, tr};

use super::frame::Ui;
use crate::theme::{
    element::{Deed, Element},
    widgets::*,
};

/// The usual games, each on the standard board, with its message.
const PRESETS: [(&str, Rule, Opening); 4] = [
    ("preset-casual", Rule::Freestyle, Opening::Free),
    ("preset-gomoku", Rule::Standard, Opening::Swap2),
    ("preset-renju", Rule::Renju, Opening::Taraguchi10),
    ("preset-caro", Rule::Caro, Opening::Free),
];

fn presets() -> [(&'static str, Variant); 4] {
    PRESETS.map(|(id, rule, opening)| {
        let board = Variant::new(rule, rules::Size::STANDARD);
        let variant = board.and_then(|board| board.with_opening(opening));
        (id, variant.expect("each preset can be played"))
    })
}

pub fn is_preset(variant: Variant) -> bool {
    presets().iter().any(|&(_, preset)| preset == variant)
}

/// `choose` makes the deed that takes the new variant.
pub struct VariantPicker<'a, F: Fn(Variant) -> Deed> {
    pub ui: &'a Ui<'a>,
    pub variant: Variant,
    pub choose: F,
}

impl<F: Fn(Variant) -> Deed> VariantPicker<'_, F> {
    pub fn presets(&self) -> Element {
        column(6.0).children(presets().map(|(id, preset)| {
            let (name, about) = (self.ui.tr(id), self.ui.tr(&format!("{id}-about")));
            explained_choice(name, about, preset == self.variant, (self.choose)(preset))
        }))
    }

    pub fn rules(&self) -> Element {
        choices(Rule::OFFERED.map(|rule| {
            let deed = (self.choose)(self.changed(rule, self.variant.size().lines()));
            choice(
                rule.describe(self.ui.lang()),
                rule == self.variant.rule(),
                deed,
            )
        }))
    }

    pub fn sizes(&self) -> Element {
        let (rule, lines) = (self.variant.rule(), self.variant.size().lines());
        let step = |icon, id, by: i8| {
            // Pro skips the even sizes.
            let near = [by, 2 * by].map(|by| self.changed(rule, lines.saturating_add_signed(by)));
            let suited = near
                .into_iter()
                .find(|other| other.opening() == self.variant.opening());
            let other = suited.unwrap_or(self.variant);
            icon_button(icon, self.ui.tr(id), (self.choose)(other)).enabled(other != self.variant)
        };
        stepper(
            tr!(self.ui.lang(), "size-value", size = lines),
            step("icon-minus", "size-smaller", -1),
            step("icon-plus", "size-larger", 1),
        )
    }

    /// The openings that suit the rule and the size.
    pub fn openings(&self) -> Element {
        let suited = Opening::ALL.into_iter().filter_map(|opening| {
            let variant = self.variant.with_opening(opening).ok()?;
            let name = opening.describe(self.ui.lang());
            Some(choice(
                name,
                variant == self.variant,
                (self.choose)(variant),
            ))
        });
        wrapping_choices(suited)
    }

    /// Another rule or size, which keeps the opening if it still suits.
    fn changed(&self, rule: Rule, lines: u8) -> Variant {
        let board = Variant::nearest(rule, lines);
        board.with_opening(self.variant.opening()).unwrap_or(board)
    }
}
