//! Choosing a rule and a size, wherever that is asked.

use rules::{Rule, Variant};
use text::{Describe, tr};

use super::frame::Ui;
use crate::theme::{
    element::{Deed, Element},
    widgets::*,
};

/// `choose` makes the deed that takes the new variant.
pub struct VariantPicker<'a, F: Fn(Variant) -> Deed> {
    pub ui: &'a Ui<'a>,
    pub variant: Variant,
    pub choose: F,
}

impl<F: Fn(Variant) -> Deed> VariantPicker<'_, F> {
    /// Each rule with its sentence.
    pub fn explained_rules(&self) -> Element {
        column(6.0).children(self.each_rule(|rule, name, is_chosen, deed| {
            explained_choice(
                name,
                self.ui.tr(&format!("rule-{rule}-about")),
                is_chosen,
                deed,
            )
        }))
    }

    pub fn rules(&self) -> Element {
        choices(self.each_rule(|_, name, is_chosen, deed| choice(name, is_chosen, deed)))
    }

    pub fn sizes(&self) -> Element {
        let (rule, lines) = (self.variant.rule(), self.variant.size().lines());
        let step = |icon, id, lines| {
            let other = Variant::nearest(rule, lines);
            icon_button(icon, self.ui.tr(id), (self.choose)(other)).enabled(other != self.variant)
        };
        stepper(
            tr!(self.ui.lang(), "size-value", size = lines),
            step("icon-minus", "size-smaller", lines - 1),
            step("icon-plus", "size-larger", lines + 1),
        )
    }

    fn each_rule(&self, make: impl Fn(Rule, String, bool, Deed) -> Element) -> [Element; 4] {
        Rule::OFFERED.map(|rule| {
            let deed = (self.choose)(Variant::nearest(rule, self.variant.size().lines()));
            make(
                rule,
                rule.describe(self.ui.lang()),
                rule == self.variant.rule(),
                deed,
            )
        })
    }
}
