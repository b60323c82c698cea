//! Talking in a room: beside the board if there is room, and otherwise in a dialog.

use bevy::prelude::*;
use net::{Client, News, View};
use text::{Describe, tr};

use super::panel::is_lofty;
use crate::{
    Announcement, Step,
    board::Happening,
    screens::{Notice, Screen, dialog::Subject, frame::Ui},
    seats::Remote,
    store::Settings,
    theme::{
        element::{Deed, Element},
        palette::*,
        scroll::Scrolls,
        widgets::*,
    },
};

const LOG: &str = "chat";

pub fn plugin(app: &mut App) {
    app.init_resource::<Chat>()
        .add_systems(Update, hear.in_set(Step::Judge));
}

#[derive(Resource, Default)]
pub struct Chat {
    draft: String,
    unread: usize,
}

/// A line that is out of sight comes as a notice.
fn hear(
    mut commands: Commands,
    mut happenings: MessageReader<Happening>,
    (ui, screen, remote): (Ui, Res<State<Screen>>, Res<Remote>),
    mut chat: ResMut<Chat>,
) {
    let is_open = is_lofty(&ui) || **ui.dialog == Some(Subject::Chat);
    let is_in_sight = **screen == Screen::Play && is_open;
    if is_in_sight || remote.client.is_none() {
        chat.unread = 0;
    }
    for happening in happenings.read() {
        if let (Happening::InRoom(News::Chat(line)), Some(client)) = (happening, &remote.client) {
            commands
                .queue(|world: &mut World| world.resource_mut::<Scrolls>().get_mut(LOG).show_end());
            let words = line.describe(ui.lang());
            if ui.settings.mute_chat || client.is_own(line) {
                continue;
            } else if is_in_sight {
                commands.write_message(Announcement(words));
            } else {
                chat.unread += 1;
                commands.write_message(Notice::brief(words));
            }
        }
    }
}

impl Chat {
    pub fn button(&self, ui: &Ui) -> Element {
        let name = tr!(ui.lang(), "chat-unread", count = self.unread);
        let to_end = Deed::edit(|scrolls: &mut Scrolls| scrolls.get_mut(LOG).show_end());
        let button = if self.unread > 0 { primary } else { button };
        button(name, Subject::Chat.open().and(to_end)).key(LOG)
    }

    /// The lines, and a place to type. It takes the free height.
    pub fn view(&self, ui: &Ui, client: &Client, view: &View) -> Element {
        let is_muted = ui.settings.mute_chat;
        let lines = view.chat.iter().filter(|_| !is_muted).map(|line| {
            let color = if client.is_own(line) { MUTED } else { CREAM };
            paragraph(line.describe(ui.lang()), 14.0, color).key(line.revision)
        });
        let empty = if is_muted {
            "chat-is-muted"
        } else {
            "chat-none"
        };
        let empty =
            (is_muted || view.chat.is_empty()).then(|| paragraph(ui.tr(empty), 13.0, FAINT));
        let log = ui.scrolls.area(
            LOG,
            column(4.0)
                .style(|node| node.padding.right = px(8))
                .child(empty)
                .children(lines),
        );
        let (icon, name) = if is_muted {
            ("icon-chat", "chat-unmute")
        } else {
            ("icon-muted", "chat-mute")
        };
        let mute = Deed::edit(|settings: &mut Settings| settings.mute_chat ^= true);
        let write = Deed::write(|chat: &mut Self| &mut chat.draft);
        let send = icon_button("icon-send", ui.tr("chat-send"), Deed::new(send));

        let input = match client.seat() {
            Some(_) if !is_muted => {
                field_with_button(ui.tr("chat-message"), &self.draft, write, send).grow()
            }
            _ => spacer(),
        };
        (column(6.0).grow().style(|node| node.min_height = px(0))).children([
            log,
            row(0.0).children([input, icon_button(icon, ui.tr(name), mute)]),
        ])
    }
}

/// A line that is too long stays in the field, to be shortened.
fn send(world: &mut World) {
    let draft = &mut world.resource_mut::<Chat>().draft;
    let fits = draft.trim().chars().count() <= net::Remark::MAX_CHARS;
    let line = if fits {
        std::mem::take(draft)
    } else {
        draft.clone()
    };
    if let Some(client) = &mut world.resource_mut::<Remote>().client {
        client.chat(&line);
    }
}
