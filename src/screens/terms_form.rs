//! The questions about a game itself, which are the same at one screen and online.

use bevy::prelude::*;
use rules::{Game, Seat, TimeControl};
use text::Describe;

use super::{
    frame::Ui,
    variant_picker::{VariantPicker, is_preset},
};
use crate::{
    store::{Lineup, Side},
    theme::{
        element::{Deed, Element},
        palette::GOLD,
        widgets::*,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Choices>();
}

/// What is chosen so far. Nothing else changes until the game starts.
#[derive(Resource, Default)]
pub struct Choices {
    pub lineup: Lineup,
    /// Whether rule, opening and size are asked one by one, in place of the presets.
    is_custom: bool,
}

impl From<Lineup> for Choices {
    fn from(lineup: Lineup) -> Self {
        let is_custom = !is_preset(lineup.variant);
        Self { lineup, is_custom }
    }
}

pub fn change(change: impl Fn(&mut Lineup) + Send + Sync + 'static) -> Deed {
    Deed::edit(move |choices: &mut Choices| change(&mut choices.lineup))
}

impl Choices {
    pub fn variant(&self, ui: &Ui) -> Element {
        let (variant, is_custom) = (self.lineup.variant, self.is_custom);
        let choose = |variant| change(move |lineup| lineup.variant = variant);
        let picker = VariantPicker {
            ui,
            variant,
            choose,
        };
        let toggle = Deed::edit(move |choices: &mut Self| choices.is_custom = !is_custom);
        let (title, other) = if is_custom {
            ("rule", "presets")
        } else {
            ("game-kind", "customise")
        };
        let toggle = link(ui.tr(other), GOLD, toggle).style(|node| node.left = px(10));
        let form =
            column(0.0).child(row(0.0).children([small_heading(ui.tr(title)).grow(), toggle]));
        if !is_custom {
            return form.child(picker.presets());
        }
        let about = |id: String| caption(ui.tr(&id));
        form.child(column(10.0).children([
            column(6.0).children([
                picker.rules(),
                about(format!("rule-{}-about", variant.rule())),
            ]),
            section(ui.tr("opening")).children([
                picker.openings(),
                about(format!("opening-{}-about", variant.opening())),
            ]),
            entry(ui.tr("size"), picker.sizes()),
        ]))
    }

    pub fn clock(&self, ui: &Ui) -> Element {
        let (time, all) = (self.lineup.time, TimeControl::OFFERED);
        let place = all.iter().position(|&offered| offered == time);
        let step = |icon, id, steps| {
            let other = all[(place.unwrap_or_default() + steps) % all.len()];
            icon_button(icon, ui.tr(id), change(move |lineup| lineup.time = other))
        };
        let clocks = stepper(
            time.describe(ui.lang()),
            step("icon-back", "clock-previous", all.len() - 1),
            step("icon-forward", "clock-next", 1),
        );
        entry(ui.tr("clock"), clocks)
    }

    pub fn sides(&self, ui: &Ui, game: &Game) -> Element {
        let seats = Seat::ALL.map(|seat| (seat.into(), side_name(ui, game, seat)));
        let sides = seats
            .into_iter()
            .chain([(Side::Random, ui.tr("side-random"))]);
        let sides = sides.map(|(side, name)| {
            let deed = change(move |lineup| lineup.side = side);
            choice(name, self.lineup.side == side, deed)
        });
        entry(ui.tr("side"), choices(sides))
    }
}

/// A seat's colour, or its turn while the colours may still be swapped.
pub fn side_name(ui: &Ui, game: &Game, seat: Seat) -> String {
    if game.step().is_some() && game.variant().opening().swaps() {
        ui.tr(&format!("side-{}", seat.name()))
    } else {
        game.color_of(seat).describe(ui.lang())
    }
}
