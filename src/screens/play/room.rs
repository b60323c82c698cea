//! What the table's panel asks and offers when its game is a room's.

use bevy::platform::time::Instant;
use net::{Client, News, Presence, Status, Topic, View};
use rules::Action;
use text::{Describe, tr};

use super::{
    chat::Chat,
    controls::{self, Controls},
    panel::is_lofty,
    prompt::Prompt,
};
use crate::{
    board::{Request, Sitting},
    screens::{
        Screen,
        dialog::{self, Subject},
        frame::Ui,
        new_game,
        online::name_field,
    },
    seats::Remote,
    store::Library,
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

pub struct Room<'a> {
    pub ui: &'a Ui<'a>,
    pub client: &'a Client,
    pub view: &'a View,
}

impl Room<'_> {
    /// What comes before any step of an opening.
    pub fn urgent_prompt(&self) -> Option<Prompt> {
        let (ui, status) = (self.ui, self.client.status());
        let close = || button(ui.tr("close"), Deed::send(Request::Leave));
        let answers = match status {
            Status::InRoom => return self.invitation().or_else(|| self.proposal()),
            Status::TakenOver => {
                let resume = Remote::ask(|client| client.resume(Instant::now()));
                vec![close(), primary(ui.tr("play-here"), resume)]
            }
            Status::Failed(_) => vec![close()],
            _ => Vec::new(),
        };
        let words = status.describe(ui.lang());
        Some(Prompt { words, answers })
    }

    /// What is left to say when nothing else is asked.
    pub fn idle_prompt(&self, sitting: &Sitting, library: &Library) -> Option<Prompt> {
        let (ui, seat) = (self.ui, self.client.seat());
        let Some(outcome) = self.view.game.outcome() else {
            return seat.and(self.view.free_seat()).map(|_| Prompt {
                words: ui.tr("waiting-for-friend"),
                answers: vec![primary(ui.tr("show-invite"), Screen::Online.open())],
            });
        };
        let result = text::ending(outcome, ui.lang());
        let other = seat.and_then(|seat| self.view.player(!seat));
        Some(Prompt {
            words: match other.filter(|other| other.presence == Presence::Left) {
                Some(other) => format!(
                    "{result} {}",
                    News::Presence(other.clone(), false).describe(ui.lang())
                ),
                None => result,
            },
            answers: (controls::review(ui, library, sitting.id, None).into_iter())
                .chain(self.rematch().map(|deed| primary(ui.tr("rematch"), deed)))
                .collect(),
        })
    }

    pub fn rematch(&self) -> Option<Deed> {
        let other = self.view.player(!self.client.seat()?)?;
        let is_possible = self.client.check_proposal(Topic::Rematch).is_ok();
        (is_possible && other.presence != Presence::Left)
            .then(|| Remote::ask(|client| client.propose(Topic::Rematch)))
    }

    pub fn controls(&self, sitting: &Sitting, chat: &Chat) -> Controls {
        let (ui, client) = (self.ui, self.client);
        let propose = |id, topic| {
            let button = button(ui.tr(id), Remote::ask(move |client| client.propose(topic)));
            (!self.view.moves_only).then(|| button.enabled(client.check_proposal(topic).is_ok()))
        };
        let talk = (!is_lofty(ui) && !self.view.moves_only).then(|| chat.button(ui));
        let leave = leave_button(ui, client);
        let Some(seat) = sitting.table.resigning_seat() else {
            let own_game = button(ui.tr("new-game"), new_game::opening(None));
            return Controls::only(vec![Some(own_game), talk], leave);
        };
        let can = |action| client.check_action(action).is_ok();
        let resign = button(ui.tr("resign"), Subject::Resign.open());
        Controls {
            undo: propose("undo", Topic::Undo),
            redo: None,
            extra: can(Action::Pass)
                .then(|| button(ui.tr("pass"), Deed::send(Request::Act(Action::Pass)))),
            rest: vec![
                propose("offer-draw", Topic::Draw),
                Some(resign.enabled(can(Action::Resign(seat)))),
            ],
            next: talk.unwrap_or(leave),
        }
    }

    fn invitation(&self) -> Option<Prompt> {
        let free = self.view.free_seat().filter(|_| self.client.may_sit())?;
        let (ui, host) = (self.ui, self.view.player(!free)?);
        Some(Prompt {
            words: tr!(ui.lang(), "invites-you", name = host.describe(ui.lang())),
            answers: vec![
                name_field(ui),
                primary(ui.tr("take-the-seat"), Remote::ask(Client::sit)),
            ],
        })
    }

    fn proposal(&self) -> Option<Prompt> {
        let (ui, open, seat) = (self.ui, self.view.proposal?, self.client.seat()?);
        let other = self.view.player(!seat)?;
        let decline = |id| button(ui.tr(id), Remote::ask(Client::decline));
        Some(match open.by == seat {
            true => Prompt {
                words: tr!(
                    ui.lang(),
                    "awaiting-answer",
                    name = other.describe(ui.lang())
                ),
                answers: vec![decline("withdraw")],
            },
            false => Prompt {
                words: News::Proposed(other.clone(), open.topic).describe(ui.lang()),
                answers: vec![
                    decline("decline"),
                    primary(ui.tr("accept"), Remote::ask(Client::accept)),
                ],
            },
        })
    }
}

/// It asks first if leaving would lose the game.
pub fn leave_button(ui: &Ui, client: &Client) -> Element {
    let is_at_stake = client.view().is_some_and(View::is_at_stake);
    let is_seated = client.seat().is_some() && client.status().is_in_room();
    let deed = if is_at_stake && is_seated {
        Subject::Leave.open()
    } else {
        Deed::send(Request::Leave)
    };
    button(ui.tr("leave-room"), deed)
}

pub fn leaving_dialog(ui: &Ui) -> Option<Element> {
    (**ui.dialog == Some(Subject::Leave)).then(|| {
        dialog::question(
            ui,
            "leave-room",
            ui.tr("leave-room-about"),
            Deed::send(Request::Leave),
        )
    })
}
