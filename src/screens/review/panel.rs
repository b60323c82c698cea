//! The panel around the open tab: the moves, the ways on from the place, and the screen's buttons.

use bevy::prelude::*;
use rules::Action;
use text::{Describe, tr};

use super::{
    Review, Study, Tab,
    analysis_tab::Pointed,
    branches::{Branch, removing_branch},
    errand::Errand,
    graph::Graph,
    notes_tab,
    place::SeekPlayed,
    review_tab,
};
use crate::{
    board::Shown,
    screens::{
        dialog::Subject,
        frame::{Page, Ui},
        games,
        move_list::{Badge, MoveList},
        new_game,
        play::prompt::Prompt,
    },
    theme::{
        element::{Deed, Element, Role},
        fonts::Face,
        palette::*,
        widgets::*,
    },
};

/// A fork with more branches than this lists the first; the board marks them all.
const LISTED_BRANCHES: usize = 10;
/// From this width, the row of tabs has room for the buttons that jump to the ends.
const WIDTH_FOR_JUMPS: f32 = 420.0;

/// Each with the id of its name, which also names its scrolling area.
const TABS: [(Tab, &str); 3] = [
    (Tab::Review, "review"),
    (Tab::Analysis, "tab-analysis"),
    (Tab::Notes, "tab-notes"),
];

pub(super) fn moves<'a>(study: &'a Study, badges: &'a [(usize, Badge)]) -> MoveList<'a> {
    MoveList {
        actions: &study.replayed.line,
        at: study.replayed.game.actions().len(),
        badges,
    }
}

pub(super) fn view(
    (ui, study, shown): (Ui, Study, Res<Shown>),
    (analysis, errand): (Pointed, Res<Errand>),
    mut graph: Graph,
) -> Page {
    let Some(record) = study.record() else {
        return default();
    };
    let open = study.place.tab;
    let inside = match open {
        Tab::Notes => notes_tab::view(&ui, &study, record),
        _ if study.is_barred() => note(ui.tr("study-barred")),
        _ if errand.has_failed => {
            note(ui.tr("study-stopped")).child(button(ui.tr("retry"), Errand::retry()))
        }
        Tab::Review => review_tab::view(&ui, &study, &mut graph),
        Tab::Analysis => analysis.view(&ui, &study.replayed.game),
    };
    let opening = Prompt::of_step(&ui, &shown.game, |action| Deed::send(Branch(action)));
    let inside = (column(ui.gap()).padding(0.0, 2.0))
        .child(inside.key(open))
        .child(opening.map(Prompt::card))
        .child(branches(&ui, &study));
    let tabs = choices(TABS.map(|(tab, id)| {
        let show = Deed::edit(move |place: &mut Review| place.tab = tab);
        let choice = choice(ui.tr(id), tab == open, show);
        choice.role(Role::Tab, ui.tr(id)).selected(tab == open)
    }));
    let (_, area) = TABS[open as usize];
    let badges: Vec<_> = (study.marks().iter())
        .filter(|mark| mark.index < study.replayed.shared)
        .map(|mark| (mark.index, review_tab::badge(mark, ui.lang())))
        .collect();
    let (moves, actions) = (moves(&study, &badges), actions(&ui, &study, &shown));
    let below = if ui.layout.is_spacious() {
        // The shares of the height are fixed, so that the list stays under the pointer.
        let inside = ui.scrolls.area(area, inside);
        let inside = inside.style(|node| node.flex_grow = 2.6);
        let list = moves.table(&ui).style(|node| node.min_height = px(124));
        vec![tabs, inside, list, actions]
    } else {
        let [first, back, forward, last] = moves.steps(&ui);
        let has_jumps = ui.layout.panel.width() >= WIDTH_FOR_JUMPS;
        let steps = (row(0.0).fill(CARD, 10.0).child(has_jumps.then_some(first)))
            .children([back, forward])
            .child(has_jumps.then_some(last));
        let bar = row(6.0).children([tabs.grow(), steps]);
        vec![bar, ui.scrolls.area(area, inside.child(actions))]
    };
    Page {
        below: below.into_iter().map(Some).collect(),
        dialog: match **ui.dialog {
            Some(Subject::Names) => Some(notes_tab::names(&ui, record, &study.replayed.played)),
            _ => games::game_dialog(&ui, &study.library),
        },
        ..default()
    }
}

fn actions(ui: &Ui, study: &Study, shown: &Shown) -> Element {
    let more = Subject::Game(study.place.id, study.place.node).open();
    let can_pass = shown.game.check(Action::Pass).is_ok();
    let pass = can_pass.then(|| button(ui.tr("pass"), Deed::send(Branch(Action::Pass))));
    // A mark has a gold button of its own.
    let make = if study.mark().is_some() {
        button
    } else {
        primary
    };
    let play_on = make(ui.tr("play-on"), new_game::playing_on());
    let play_on = play_on.enabled(shown.game.outcome().is_none());
    buttons(
        8.0,
        [Some(button(ui.tr("more"), more)), pass, Some(play_on)],
    )
}

fn branches(ui: &Ui, study: &Study) -> Option<Element> {
    let next = &study.replayed.ways_on;
    let fork = (!next.is_empty() && !study.shows_missed_win()).then(|| {
        let each = (next.iter().take(LISTED_BRANCHES))
            .map(|&action| button(action.describe(ui.lang()), Deed::send(Branch(action))));
        section(tr!(ui.lang(), "branches", count = next.len())).child(flow(6.0).children(each))
    });
    let off_line = study.replayed.played_actions().is_none().then(|| {
        let name = label(ui.tr("on-a-branch"), Face::Text, 13.0, GOLD)
            .role(Role::Text, ui.tr("on-a-branch"));
        let back = Deed::send(SeekPlayed(study.replayed.shared));
        let remove = removing_branch(ui.tr("branch-deleted"), ui.tr("bring-back"));
        (row(4.0).children([name, spacer()]))
            .child(button(ui.tr("main-line"), back))
            .child(icon_button("icon-trash", ui.tr("delete-branch"), remove))
    });
    (fork.is_some() || off_line.is_some()).then(|| column(6.0).children([off_line, fork]))
}
