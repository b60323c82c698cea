//! Puts what happens at the table into words and sounds.

use bevy::prelude::*;
use rules::Illegal;
use table::Refusal;
use text::{Describe, tr};

use crate::{
    Announcement, Step,
    board::{Fortune, Happening, Sitting},
    language::Language,
    theme::sound::Sound,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (say, instruct, sound).chain().in_set(Step::View));
}

fn say(
    mut happenings: MessageReader<Happening>,
    language: Res<Language>,
    mut announcements: MessageWriter<Announcement>,
) {
    let lang = **language;
    for happening in happenings.read() {
        announcements.write(Announcement(match happening {
            Happening::NewBoard => tr!(lang, "new-board"),
            Happening::Resumed => tr!(lang, "game-resumed"),
            Happening::Acted(taken) => taken.describe(lang),
            Happening::Undone => tr!(lang, "move-undone"),
            Happening::Refused(refusal) => refusal.describe(lang),
            Happening::Ended(outcome) => {
                let (result, reason) = (outcome.describe(lang), outcome.reason.describe(lang));
                tr!(lang, "result-and-reason", result = result, reason = reason)
            }
        }));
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
        Happening::Refused(
            Refusal::Forbidden(..)
            | Refusal::Illegal(Illegal::OutOfZone(..) | Illegal::Symmetric(..)),
        ) => Some(Sound::Refuse),
        Happening::Ended(_) => sitting.fortune().map(|fortune| match fortune {
            Fortune::Win => Sound::Win,
            Fortune::Loss => Sound::Loss,
            Fortune::Draw => Sound::Draw,
        }),
        _ => None,
    }));
}
