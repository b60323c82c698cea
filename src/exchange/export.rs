//! Sends games out: to the clipboard, as records, or as pictures.

use std::collections::HashMap;

use bevy::prelude::*;
use host::Lane;
use records::{Format, NodeId, Record, RecordId, link, move_text};
use worker::{Answer, Job};

use super::{digest, failure};
use crate::{
    Step,
    language::Language,
    platform::{Answers, Platform, Ticket, local_time},
    screens::Notice,
    store::{Library, Settings},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Downloads>()
        .add_message::<Export>()
        .add_systems(Update, (export, save).in_set(Step::Seats));
}

/// A node stands for the position there, with the moves that lead to it.
#[derive(Message, Clone)]
pub enum Export {
    Moves(RecordId, NodeId),
    Link(RecordId, NodeId),
    Picture(RecordId, NodeId, Picture),
    Records(Vec<RecordId>, Format),
}

#[derive(Clone, Copy)]
pub enum Picture {
    Diagram,
    Animation,
}

/// The files that are being made, each with its name.
#[derive(Resource, Default)]
pub(super) struct Downloads(HashMap<Ticket, String>);

impl Downloads {
    pub fn start(&mut self, platform: &Platform, name: String, job: Job) {
        self.0.insert(platform.ask(Lane::Files, job), name);
    }
}

/// A name such as `gomoku-2027-01-04-1530.sgf`, which no player's text can turn into a path.
pub(super) fn file_name(stem: &str, record: Option<&Record>, extension: &str) -> String {
    let time = local_time(record.map_or_else(records::now, |record| record.created));
    format!("{stem}-{}.{extension}", time.strftime("%F-%H%M"))
}

fn export(
    mut exports: MessageReader<Export>,
    (library, settings, platform): (Res<Library>, Res<Settings>, Res<Platform>),
    mut downloads: ResMut<Downloads>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    let game_at = |id, node| library.get(id).map(|record| record.game_at(node));
    for export in exports.read() {
        match *export {
            Export::Moves(id, node) => game_at(id, node)
                .iter()
                .for_each(|game| platform.copy(move_text(game))),
            Export::Link(id, node) => {
                if platform.page_url().is_none()
                    && settings.web_address == Settings::default().web_address
                {
                    notices.write(Notice::lasting(text::tr!(language, "link-is-local")));
                }
                let page = platform
                    .page_url()
                    .unwrap_or_else(|| settings.web_address.trim().to_owned());
                if let Some(record) = library.get(id) {
                    let game = link::write(&record.game_at(node), record.clocks.control());
                    platform.copy(format!("{page}#{game}"));
                }
            }
            Export::Picture(id, node, picture) => {
                let Some(game) = game_at(id, node) else {
                    continue;
                };
                let (extension, job) = match picture {
                    Picture::Diagram => (
                        "png",
                        Job::Diagram {
                            game,
                            numbers: true,
                        },
                    ),
                    Picture::Animation => ("gif", Job::Animation(game)),
                };
                downloads.start(
                    &platform,
                    file_name("gomoku", library.get(id), extension),
                    job,
                );
            }
            Export::Records(ref ids, format) => {
                let records: Vec<_> = ids
                    .iter()
                    .filter_map(|&id| library.get(id))
                    .cloned()
                    .collect();
                let name = match &records[..] {
                    [record] => file_name("gomoku", Some(record), format.extension()),
                    _ => file_name("gomoku-games", None, format.extension()),
                };
                downloads.start(&platform, name, Job::Write { records, format });
            }
        }
    }
}

fn save(
    mut answers: Answers,
    (platform, language): (Res<Platform>, Res<Language>),
    mut downloads: ResMut<Downloads>,
    mut notices: MessageWriter<Notice>,
) {
    for (ticket, answer) in answers.read() {
        let Some(name) = downloads.0.remove(&ticket) else {
            continue;
        };
        match answer {
            Ok(Answer::Write(written)) => {
                if !written.losses.is_empty() {
                    notices.write(Notice::lasting(digest(*language, &written.losses)));
                }
                platform.save_file(&name, written.bytes.clone());
            }
            Ok(Answer::Backup(bytes) | Answer::Diagram(bytes) | Answer::Animation(bytes)) => {
                platform.save_file(&name, bytes.clone());
            }
            other => {
                notices.write(failure(*language, &name, other.err().unwrap_or_default()));
            }
        }
    }
}
