//! Puts what happens at the table into words and sounds.

use bevy::prelude::*;
use net::{News, Status};
use text::{Describe, tr};

use crate::{
    Announcement, Step,
    board::{Fortune, Happening, Sitting},
    language::Language,
    screens::{Notice, Screen},
    theme::sound::Sound,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (say, instruct, sound)
            .chain()
            .after(Step::Judge)
            .before(Step::Victory),
    );
}

fn say(
    mut commands: Commands,
    mut happenings: MessageReader<Happening>,
    (language, screen): (Res<Language>, Res<State<Screen>>),
) {
    let lang = **language;
    for happening in happenings.read() {
        let words = match happening {
            Happening::NewBoard => tr!(lang, "new-board"),
            Happening::Resumed => tr!(lang, "game-resumed"),
            Happening::Acted(taken) => taken.describe(lang),
            Happening::Undone => tr!(lang, "move-undone"),
            Happening::Refused(refusal) => refusal.describe(lang),
            Happening::Ended(outcome) => text::ending(outcome, lang),
            Happening::StillInRoom => tr!(lang, "still-in-room"),
            // The chat tells its own lines, unless it is muted.
            Happening::InRoom(News::Chat(_)) => continue,
            Happening::InRoom(news) => news.describe(lang),
        };
        if leaves_no_trace(happening, **screen) {
            commands.write_message(Notice::brief(words));
        } else {
            commands.write_message(Announcement(words));
        }
    }
}

/// Whether a person who only looks would miss it.
fn leaves_no_trace(happening: &Happening, screen: Screen) -> bool {
    match happening {
        Happening::StillInRoom => true,
        Happening::InRoom(news) => match news {
            News::Declined(..) | News::Withdrawn(..) | News::Unseated(_) | News::MovesOnly => true,
            News::PlainTerms | News::Refused(_) => true,
            News::Proposed(..) | News::Sat(_) => !matches!(screen, Screen::Play | Screen::Online),
            News::Status(Status::Failed(_)) => screen != Screen::Online,
            _ => false,
        },
        _ => false,
    }
}

/// Says what an opening asks of a person, whenever that is something new.
fn instruct(
    (sitting, language): (Res<Sitting>, Res<Language>),
    mut announcements: MessageWriter<Announcement>,
    mut said: Local<Option<String>>,
) {
    let due =
        (sitting.table.person_to_act()).and_then(|_| text::instruction(sitting.game(), **language));
    if *said != due {
        announcements.write_batch(due.clone().map(Announcement));
        *said = due;
    }
}

fn sound(
    mut happenings: MessageReader<Happening>,
    sitting: Res<Sitting>,
    mut sounds: MessageWriter<Sound>,
) {
    sounds.write_batch(happenings.read().filter_map(|happening| match happening {
        Happening::Acted(taken) => taken.action.target().map(|_| Sound::Stone),
        Happening::Refused(refusal) => refusal.closes_point().then_some(Sound::Refuse),
        Happening::Ended(_) => sitting.fortune().map(|fortune| match fortune {
            Fortune::Win => Sound::Win,
            Fortune::Loss => Sound::Loss,
            Fortune::Draw => Sound::Draw,
        }),
        _ => None,
    }));
}
