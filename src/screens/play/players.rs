//! The two players' cards, which say whose turn it is.

use bevy::prelude::*;
use engine::Level;
use records::Record;
use rules::Seat;
use text::{Describe, tr};

use crate::{
    board::{Aim, Pointing, Sitting},
    screens::frame::Ui,
    theme::{
        art,
        element::{Element, Role},
        fonts::Face,
        palette::*,
        widgets::*,
    },
};

/// The far player's card, then the near one's: Black, or the person who plays the computer.
pub fn cards(ui: &Ui, sitting: &Sitting, record: Option<&Record>, aim: Aim) -> [Element; 2] {
    let near = sitting.table.lone_person().unwrap_or(Seat::First);
    [!near, near].map(|seat| {
        let own_name = record.map(|record| record.players[seat.index()].name.clone());
        let name =
            (own_name.filter(|name| !name.is_empty())).unwrap_or_else(|| name(ui, sitting, seat));
        let (status, is_lit) = status(ui, sitting, seat, aim);
        player_card(ui, sitting.game().color_of(seat), name, status, is_lit)
    })
}

fn name(ui: &Ui, sitting: &Sitting, seat: Seat) -> String {
    match sitting.table.occupant(seat).level() {
        Some(_) => ui.tr("player-computer"),
        None if sitting.table.lone_person().is_some() => ui.tr("player-you"),
        None => sitting.game().color_of(seat).describe(ui.lang()),
    }
}

/// The line under a name, and whether the card is lit.
fn status(ui: &Ui, sitting: &Sitting, seat: Seat, aim: Aim) -> (String, bool) {
    let game = sitting.game();
    let level = sitting.table.occupant(seat).level().and_then(Level::new);
    let is_to_act = game.to_act() == Some(seat) && !sitting.paused;
    let winner = game.outcome().map(|outcome| outcome.winner);
    let previewed = aim.filter(|&(point, pointing)| {
        pointing == Pointing::Finger && sitting.table.check(rules::Action::Place(point)).is_ok()
    });
    match (level, previewed) {
        _ if winner == Some(Some(game.color_of(seat))) => (ui.tr("status-winner"), true),
        _ if winner == Some(None) => (ui.tr("result-draw"), false),
        (Some(_), _) if is_to_act => (ui.tr("status-thinking"), true),
        (Some(level), _) => {
            let (number, name) = (level.number(), level.describe(ui.lang()));
            (
                tr!(ui.lang(), "level-and-name", number = number, name = name),
                false,
            )
        }
        (None, Some((point, _))) if is_to_act => (
            tr!(ui.lang(), "status-tap-again", point = point.to_string()),
            true,
        ),
        (None, _) if is_to_act => (ui.tr("status-your-move"), true),
        (None, _) if winner.is_some() => (ui.tr("status-lost"), false),
        (None, _) => (ui.tr("status-waiting"), false),
    }
}

fn player_card(
    ui: &Ui,
    color: rules::Color,
    name: String,
    status: String,
    is_lit: bool,
) -> Element {
    let (height, stone, padding, size) = match ui.layout.compact {
        true => (48.0, 26.0, 9.0, 12.0),
        false => (66.0, 36.0, 15.0, 13.0),
    };
    let (fill, edge, accent) = if is_lit {
        (CARD_ACTIVE, GOLD, GOLD)
    } else {
        (CARD, EDGE, MUTED)
    };
    let words = (column(1.0).grow().clipped())
        .child(label(&name, Face::Strong, size + 2.0, CREAM))
        .child(label(&status, Face::Text, size, accent));
    (row(padding * 0.85)
        .height(height)
        .padding(padding, 0.0)
        .fill(fill, 12.0)
        .edge(edge))
    .role(Role::Text, format!("{name}: {status}"))
    .children([picture(art::stone(color, 0), stone, Color::WHITE), words])
}
