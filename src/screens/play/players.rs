//! The two players' cards, which say whose turn it is.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use engine::Level;
use net::Presence;
use records::Record;
use rules::{Action, Game, Seat};
use table::{Occupant, Table};
use text::{Describe, tr};

use super::room::Room;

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

/// The far player's card, then the near one's: the first seat's, or the only person's here.
pub fn cards(
    ui: &Ui,
    sitting: &Sitting,
    record: Option<&Record>,
    room: Option<&Room>,
    aim: Aim,
) -> [Element; 2] {
    let table = sitting.latest_table();
    let near = table.lone_person().unwrap_or(Seat::First);
    [!near, near].map(|seat| {
        let (status, is_lit) = status(ui, table, sitting.paused, seat, aim);
        let own_name = record.map(|record| record.players[seat.index()].name.clone());
        let mut card = Card {
            color: table.game().color_of(seat),
            name: (own_name.filter(|name| !name.is_empty()))
                .unwrap_or_else(|| name(ui, table, seat)),
            status,
            is_lit,
            time: table.clocks().left(table.game(), seat),
        };
        room.iter().for_each(|room| card.follow(room, seat));
        card.view(ui)
    })
}

fn name(ui: &Ui, table: &Table, seat: Seat) -> String {
    match table.occupant(seat).level() {
        Some(_) => ui.tr("player-computer"),
        None if table.lone_person().is_some() => ui.tr("player-you"),
        None => text::seat_name(table.game(), seat, ui.lang()),
    }
}

/// The line under a name, and whether the card is lit.
fn status(ui: &Ui, table: &Table, is_paused: bool, seat: Seat, aim: Aim) -> (String, bool) {
    let (game, lang, occupant) = (table.game(), ui.lang(), table.occupant(seat));
    let is_to_act = game.to_act() == Some(seat) && !is_paused;
    let winner = game.outcome().map(|outcome| outcome.winner);
    let previewed = aim.filter(|&(point, pointing)| {
        pointing == Pointing::Finger && table.check(game.action_at(point)).is_ok()
    });
    match (occupant.level().and_then(Level::new), previewed) {
        _ if winner == Some(Some(game.color_of(seat))) => (ui.tr("status-winner"), true),
        _ if winner == Some(None) => (ui.tr("result-draw"), false),
        _ if is_to_act && occupant != Occupant::Person => (ui.tr("status-thinking"), true),
        _ if let Some(color) = color_just_taken(game, seat) => {
            (tr!(lang, "status-took", color = color.name()), false)
        }
        (Some(level), _) => {
            let (number, name) = (level.number(), level.describe(lang));
            (
                tr!(lang, "level-and-name", number = number, name = name),
                false,
            )
        }
        (None, Some((point, _))) if is_to_act => (
            tr!(lang, "status-tap-again", point = point.to_string()),
            true,
        ),
        (None, _) if is_to_act && !game.wants_point() => (ui.tr("status-your-choice"), true),
        (None, _) if is_to_act => (ui.tr("status-your-move"), true),
        (None, _) if winner.is_some() => (ui.tr("status-lost"), false),
        (None, _) => (ui.tr("status-waiting"), false),
    }
}

/// The colour that a seat chose in the turn that it has just finished.
fn color_just_taken(game: &Game, seat: Seat) -> Option<rules::Color> {
    let history = Vec::from_iter(game.history());
    let mut turn = history.iter().rev().take_while(|taken| taken.seat == seat);
    turn.find_map(|taken| match taken.action {
        Action::Take(color) if game.to_act() == Some(!seat) => Some(color),
        _ => None,
    })
}

struct Card {
    color: rules::Color,
    name: String,
    status: String,
    is_lit: bool,
    time: Option<Duration>,
}

impl Card {
    /// Takes the name from the room, and says so if the player is away.
    fn follow(&mut self, &Room { ui, client, view }: &Room, seat: Seat) {
        let Some(player) = view.player(seat) else {
            (self.name, self.status, self.is_lit) =
                (ui.tr("seat-free"), ui.tr("status-waiting"), false);
            return;
        };
        let is_own = client.seat() == Some(seat);
        self.name = match is_own && player.name.is_empty() {
            true => ui.tr("player-you"),
            false => player.describe(ui.lang()),
        };
        if let Some(left) = client.forfeit_in(seat, Instant::now()) {
            let (presence, time) = (player.presence.describe(ui.lang()), text::clock_face(left));
            self.status = tr!(
                ui.lang(),
                "status-forfeits-in",
                presence = presence,
                time = time
            );
        } else if !is_own && player.presence != Presence::Here {
            self.status = player.presence.describe(ui.lang());
        }
    }

    fn view(self, ui: &Ui) -> Element {
        let (height, stone, padding, size) = match ui.layout.compact {
            true if !ui.layout.wide => (48.0, 20.0, 7.0, 12.0),
            true => (48.0, 26.0, 9.0, 12.0),
            false => (66.0, 36.0, 15.0, 13.0),
        };
        let (fill, edge, accent) = match self.is_lit {
            true => (CARD_ACTIVE, GOLD, GOLD),
            false => (CARD, EDGE, MUTED),
        };
        let face = self.time.map(text::clock_face);
        let is_short = self.time.is_some_and(|time| time < SHORT_OF_TIME);
        let clock = |face, font, size| match is_short {
            true => (row(0.0).padding(size * 0.3, 0.0).fill(ALARM, size * 0.3)).child(label(
                face,
                Face::Strong,
                size,
                PAPER_INK,
            )),
            false => label(face, font, size, accent),
        };
        let summary = face
            .iter()
            .fold(format!("{}: {}", self.name, self.status), |all, face| {
                format!("{all}, {face}")
            });
        // Two cards in a row have no room beside their words.
        let (beside, inline) = match ui.layout.compact && !ui.layout.wide {
            true => (None, face.map(|face| clock(face, Face::Strong, size + 1.0))),
            false => (face.map(|face| clock(face, Face::Text, size * 2.0)), None),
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
