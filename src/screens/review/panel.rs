//! The panel of a game under review: its names, moves, branches and comments.

use bevy::prelude::*;
use records::Record;
use rules::{Action, Color as StoneColor, Game};
use text::{Describe, tr};

use super::{Branch, Review, editing};
use crate::{
    board::Shown,
    exchange::Reassume,
    screens::{
        Notice,
        dialog::{self, Subject},
        frame::{Page, Ui},
        games,
        move_list::MoveList,
        new_game,
        variant_picker::VariantPicker,
    },
    store::{Caption, Library},
    theme::{
        element::{Deed, Element, Role},
        fonts::Face,
        palette::*,
        widgets::*,
    },
};

/// A fork with more branches than this lists the first; the board marks them all.
const LISTED_BRANCHES: usize = 10;

pub fn view(ui: Ui, review: Res<Review>, library: Res<Library>, shown: Res<Shown>) -> Page {
    let Some(record) = library.get(review.id) else {
        return default();
    };
    let played = record.game();
    let line = record
        .path(review.tip)
        .into_iter()
        .filter_map(|node| record.action(node));
    let moves = MoveList {
        actions: &line.collect::<Vec<_>>(),
        at: shown.game.actions().len(),
        badges: &[],
    };
    let [about, assumed] = [Some(about(&ui, record, &played)), assumed(&ui, record)];
    let [branches, comment] = [
        branches(&ui, record, &review),
        Some(comment(&ui, record, &review)),
    ];
    let can_pass = shown.game.check(Action::Pass).is_ok();
    let actions = [
        Some(button(
            ui.tr("more"),
            Subject::Game(review.id, review.node).open(),
        )),
        can_pass.then(|| button(ui.tr("pass"), Deed::send(Branch(Action::Pass)))),
        Some(
            primary(ui.tr("play-on"), new_game::playing_on())
                .enabled(shown.game.outcome().is_none()),
        ),
    ];
    let notes = |parts| {
        Some(
            ui.scrolls
                .area("review", column(ui.gap()).padding(0.0, 2.0).children(parts)),
        )
    };
    let mut below = if ui.layout.wide && !ui.layout.compact {
        // The two share the height evenly, so the step buttons stay under the pointer.
        vec![
            about,
            Some(moves.table(&ui)),
            notes(vec![assumed, branches, comment]),
        ]
    } else {
        vec![
            Some(moves.strip(&ui, false)),
            notes(vec![branches, about, assumed, comment]),
        ]
    };
    below.push(Some(buttons(8.0, actions)));
    Page {
        below,
        dialog: match **ui.dialog {
            Some(Subject::Names) => Some(names(&ui, record, &played)),
            _ => games::game_dialog(&ui, &library),
        },
        ..default()
    }
}

fn about(ui: &Ui, record: &Record, played: &Game) -> Element {
    let caption = Caption::of(record, played, ui.lang());
    let lines = games::caption_lines(caption).grow();
    let edit = link(ui.tr("edit"), GOLD, Subject::Names.open());
    (card(row(0.0)).children([lines, edit]))
        .style(|node| node.padding = UiRect::new(px(14), px(4), px(9), px(9)))
}

fn names(ui: &Ui, record: &Record, played: &Game) -> Element {
    let named =
        |name: String, value: &str, deed| section(name.clone()).child(field(name, value, 1, deed));
    let title = named(
        ui.tr("name-title"),
        &record.title,
        editing(|r, _, text| r.title = text.into()),
    );
    let players = StoneColor::ALL.map(|color| {
        let seat = played.seat_of(color).index();
        let rename = editing(move |record, _, text| record.players[seat].name = text.into());
        named(
            color.describe(ui.lang()),
            &record.players[seat].name,
            rename,
        )
    });
    let done = primary(ui.tr("done"), dialog::close());
    dialog::view(
        ui,
        ui.tr("names"),
        column(12.0).child(title).children(players).child(done),
    )
}

/// What the file left unsaid, with the other choices one click away.
fn assumed(ui: &Ui, record: &Record) -> Option<Element> {
    let (id, variant) = (record.id, record.setup().variant);
    let sentence = record.assumed.describe(variant, ui.lang())?;
    let choose = |variant| Deed::send(Reassume(id, variant));
    let picker = VariantPicker {
        ui,
        variant,
        choose,
    };
    let assumed = (column(6.0).child(caption(sentence)))
        .child(record.assumed.rule.then(|| picker.rules()))
        .child(record.assumed.size.then(|| picker.sizes()));
    Some(assumed)
}

fn branches(ui: &Ui, record: &Record, review: &Review) -> Option<Element> {
    let next = review.choices(record);
    let fork = (!next.is_empty()).then(|| {
        let each = next
            .iter()
            .take(LISTED_BRANCHES)
            .map(|&action| button(action.describe(ui.lang()), Deed::send(Branch(action))));
        section(tr!(ui.lang(), "branches", count = next.len())).child(flow(6.0).children(each))
    });
    let off_line = (!record.is_played(review.node)).then(|| {
        let back = Deed::new(|world| {
            world.resource_scope(|world, mut review: Mut<Review>| {
                if let Some(record) = world.resource::<Library>().get(review.id) {
                    let on_line = record
                        .path(review.node)
                        .into_iter()
                        .filter(|&n| record.is_played(n));
                    *review = Review::of(record, Some(on_line.count()));
                }
            });
        });

        let name = label(ui.tr("on-a-branch"), Face::Text, 13.0, GOLD)
            .role(Role::Text, ui.tr("on-a-branch"));
        (row(4.0).children([name, spacer()]))
            .child(button(ui.tr("main-line"), back))
            .child(icon_button(
                "icon-trash",
                ui.tr("delete-branch"),
                removing_branch(ui),
            ))
    });
    (fork.is_some() || off_line.is_some()).then(|| column(6.0).children([off_line, fork]))
}

/// Removes the branch, and offers it back.
fn removing_branch(ui: &Ui) -> Deed {
    let (words, offer) = (ui.tr("branch-deleted"), ui.tr("bring-back"));
    let remember = Deed::new(move |world| {
        let review = *world.resource::<Review>();
        let Some(before) = world.resource::<Library>().get(review.id).cloned() else {
            return;
        };
        let restore = Deed::new(move |world| {
            let mut library = world.resource_mut::<Library>();
            if let Some(review) = library.edit(review.id, |record| review.regrow(&before, record)) {
                world.insert_resource(review);
            }
        });
        world.write_message(Notice::offering(words.clone(), offer.clone(), restore));
    });
    remember.and(editing(|record, review, _| review.remove_branch(record)))
}

fn comment(ui: &Ui, record: &Record, review: &Review) -> Element {
    let text = record.comment(review.node);
    // About this many bytes fill a line, in Latin letters or in Chinese.
    let lines: usize = text.split('\n').map(|line| line.len() / 36 + 1).sum();
    let set = editing(|record, review, text| record.set_comment(review.node, text.into()));
    field(ui.tr("comment"), text, lines.clamp(2, 40) as u8, set).key(review.node)
}
