//! The buttons for what can be done with one game, and with the library.

use bevy::prelude::*;
use records::{Format, RecordId};
use rules::Game;

use crate::{
    board::Request,
    exchange::{Backup, Export, Picture},
    language::Language,
    platform::Platform,
    screens::{
        Notice, Review, Screen,
        dialog::{self, Subject},
        frame::Ui,
        setup,
    },
    store::{Caption, Library},
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

/// A button that closes the dialog it is in.
fn action(ui: &Ui, id: &str, deed: Deed) -> Option<Element> {
    Some(button(ui.tr(id), dialog::close().and(deed)))
}

fn group(ui: &Ui, id: &str, all: impl IntoIterator<Item = Option<Element>>) -> Element {
    section(ui.tr(id)).child(buttons(6.0, all))
}

pub fn for_library(ui: &Ui, found: &[RecordId]) -> Element {
    let pick = || Deed::new(|world| world.resource::<Platform>().pick_file());
    let paste = Deed::new(|world| world.resource::<Platform>().paste());

    let analyse = Review::analysing(Game::new(ui.settings.lineup.variant));
    let export_found = Deed::new(|world| {
        let found = world.resource::<super::Search>().found.clone();
        world.write_message(Export::Records(found, Format::Sgf));
    });
    let export = action(ui, "export-found", export_found).map(|b| b.enabled(!found.is_empty()));
    column(16.0).children([
        group(
            ui,
            "games-add",
            [
                action(ui, "open-file", pick()),
                action(ui, "paste-moves", paste),
            ],
        )
        .child(buttons(
            6.0,
            [
                action(ui, "set-up", Screen::Setup.open()),
                action(ui, "analysis-board", analyse),
            ],
        ))
        .child(caption(ui.tr("games-add-about"))),
        group(ui, "export", [export]),
        group(
            ui,
            "backup",
            [
                action(ui, "backup-save", Deed::send(Backup)),
                action(ui, "backup-restore", pick()),
            ],
        )
        .child(caption(ui.tr("backup-about"))),
    ])
}

/// The dialog about one game, if it is open.
pub fn game_dialog(ui: &Ui, library: &Library) -> Option<Element> {
    let Some(Subject::Game(id, node)) = **ui.dialog else {
        return None;
    };
    let record = library.get(id)?;
    let (played, position) = (record.game(), record.game_at(node));
    let export = |name, export| action(ui, name, Deed::send(export));
    let formats = Format::ALL.map(|format| {
        let name = format!("format-{}", format.extension());
        action(ui, &name, Deed::send(Export::Records(vec![id], format)))
    });
    let resume = record.result().is_none().then(|| {
        primary(
            ui.tr("resume"),
            Deed::send(Request::Resume(id)).and(Screen::Play.open()),
        )
    });
    let caption = Caption::of(record, &played, ui.lang());
    let title = if caption.title.is_empty() {
        caption.players
    } else {
        caption.title
    };
    let inside = column(12.0).child(resume).children([
        group(
            ui,
            "copy",
            [
                export("copy-moves", Export::Moves(id, node)),
                export("copy-link", Export::Link(id, node)),
            ],
        ),
        group(ui, "save-record", formats),
        group(
            ui,
            "save-picture",
            [
                export(
                    "picture-diagram",
                    Export::Picture(id, node, Picture::Diagram),
                ),
                export(
                    "picture-animation",
                    Export::Picture(id, record.line_end(node), Picture::Animation),
                ),
            ],
        ),
        buttons(
            6.0,
            [
                action(ui, "change-position", setup::starting_from(position)),
                action(ui, "delete", delete(id)),
            ],
        ),
    ]);
    Some(dialog::view(ui, title.chars().take(60).collect(), inside))
}

/// Deletes a game, and offers it back.
fn delete(id: RecordId) -> Deed {
    Deed::new(move |world| {
        let Some(record) = world.resource_mut::<Library>().remove(id) else {
            return;
        };
        let lang = **world.resource::<Language>();
        let restore = Deed::edit(move |library: &mut Library| library.insert(record.clone()));
        let (words, offer) = (
            text::tr!(lang, "game-deleted"),
            text::tr!(lang, "bring-back"),
        );
        world.write_message(Notice::offering(words, offer, restore));
        world.write_message(Request::Forget(id));
    })
}
