//! The two players' cards, which say whose turn it is.

use std::time::Duration;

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

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// The far player's card, then the near one's: Black, or the person who plays the computer.
pub fn cards(ui: &Ui, sitting: &Sitting, record: Option<&Record>, aim: Aim) -> [Element; 2] {
    let near = sitting.table.lone_person().unwrap_or(Seat::First);
    [!near, near].map(|seat| {
        let own_name = record.map(|record| record.players[seat.index()].name.clone());
        let name =
            (own_name.filter(|name| !name.is_empty())).unwrap_or_else(|| name(ui, sitting, seat));
        let (status, is_lit) = status(ui, sitting, seat, aim);
        let (game, clocks) = (sitting.game(), sitting.table.clocks());
        let card = Card {
            color: game.color_of(seat),
            name,
            status,
            is_lit,
            time: clocks.left(game, seat),
        };
        card.view(ui)
    })
}

fn name(ui: &Ui, sitting: &Sitting, seat: Seat) -> String {
    match sitting.table.occupant(seat).level() {
        Some(_) => ui.tr("player-computer"),
        None if sitting.table.lone_person().is_some() => ui.tr("player-you"),
        None => text::seat_name(sitting.game(), seat, ui.lang()),
    }
}

/// The line under a name, and whether the card is lit.
fn status(ui: &Ui, sitting: &Sitting, seat: Seat, aim: Aim) -> (String, bool) {
    let game = sitting.game();
    let level = sitting.table.occupant(seat).level().and_then(Level::new);
    let is_to_act = game.to_act() == Some(seat) && !sitting.paused;
    let winner = game.outcome().map(|outcome| outcome.winner);
    let previewed = aim.filter(|&(point, pointing)| {
        pointing == Pointing::Finger && sitting.table.check(game.action_at(point)).is_ok()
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

struct Card {
    color: rules::Color,
    name: String,
    status: String,
    is_lit: bool,
    time: Option<Duration>,
}

impl Card {
    fn view(self, ui: &Ui) -> Element {
        let (height, stone, padding, size) = match ui.layout.compact {
            true => (48.0, 26.0, 9.0, 12.0),
            false => (66.0, 36.0, 15.0, 13.0),
        };
        let (fill, edge, accent) = match self.is_lit {
            true => (CARD_ACTIVE, GOLD, GOLD),
            false => (CARD, EDGE, MUTED),
        };
        let face = self.time.map(text::clock_face);
        let is_short = self.time.is_some_and(|time| time < SHORT_OF_TIME);
        let ink = if is_short { ALARM } else { accent };
        let summary = face
            .iter()
            .fold(format!("{}: {}", self.name, self.status), |all, face| {
                format!("{all}, {face}")
            });
        // Two cards in a row have no room beside their words.
        let (beside, inline) = match ui.layout.compact && !ui.layout.wide {
            true => (
                None,
                face.map(|face| label(face, Face::Strong, size + 1.0, ink)),
            ),
            false => (
                face.map(|face| label(face, Face::Text, size * 2.0, ink)),
                None,
            ),
        };
        let words = (column(1.0).grow().clipped())
            .child(label(self.name, Face::Strong, size + 2.0, CREAM))
            .child(
                row(5.0)
                    .child(inline)
                    .child(label(self.status, Face::Text, size, accent)),
            );
        (row(padding * 0.85).height(height).padding(padding, 0.0))
            .fill(fill, 12.0)
            .edge(edge)
            .role(Role::Text, summary)
            .children([
                picture(art::stone(self.color, 0), stone, Color::WHITE),
                words,
            ])
            .child(beside)
    }
}
