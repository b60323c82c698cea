//! Games coming in and going out: files, the clipboard, links and backups.

mod backup;
mod export;
mod import;

use bevy::prelude::*;
use host::Event;
use text::{Describe, tr};

pub use backup::Backup;
pub use export::{Export, Picture};
pub use import::Reassume;

use crate::{Step, language::Language, platform::HostEvent, screens::Notice};

pub fn plugin(app: &mut App) {
    app.add_plugins((backup::plugin, export::plugin, import::plugin))
        .add_systems(Update, report.in_set(Step::Seats));
}

fn report(
    mut events: MessageReader<HostEvent>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    let lang = **language;
    notices.write_batch(events.read().filter_map(|event| match &**event {
        Event::FileFailed { name, error } => Some(failure(*language, name, &error.describe(lang))),
        Event::FileSaved(name) => Some(Notice::brief(tr!(lang, "file-saved", name = name))),
        Event::Copied(true) => Some(Notice::brief(tr!(lang, "copied"))),
        Event::Copied(false) => Some(Notice::lasting(tr!(lang, "copy-refused"))),
        Event::PasteRefused => Some(Notice::lasting(tr!(lang, "paste-refused"))),
        _ => None,
    }));
}

/// Says what went wrong with a file, by its name if it has one.
fn failure(language: Language, name: &str, cause: &str) -> Notice {
    Notice::lasting(match name {
        "" => cause.to_owned(),
        _ => tr!(language, "file-and-cause", name = name, cause = cause),
    })
}

/// Sentences for one notice: the first few, and how many more there are.
fn digest(language: Language, all: &[impl Describe]) -> String {
    const SHOWN: usize = 3;
    let more = (all.len() > SHOWN).then(|| tr!(language, "and-more", count = all.len() - SHOWN));
    let shown = all.iter().take(SHOWN).map(|one| one.describe(*language));
    shown.chain(more).collect::<Vec<_>>().join("\n")
}
