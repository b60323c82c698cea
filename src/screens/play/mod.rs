//! The game at the table: who plays, whose turn it is, the moves, and what a person can do.

mod controls;
mod players;
mod victory_card;

use bevy::prelude::*;
use rules::{Action, Color as StoneColor};
use text::{Describe, tr};

use self::controls::Controls;
use super::{
    Screen,
    dialog::{self, Subject},
    frame::{Page, Ui, add_view},
    move_list::{MoveList, Seek},
};
use crate::{
    Step,
    board::{Aim, Countdown, Request, Shown, Sitting, VictoryCard},
    seats::Advice,
    store::{Library, Settings},
    theme::{
        element::{Deed, Element},
        layout::TARGET,
        palette::*,
        widgets::*,
    },
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Play, view);
    let has_table = in_state(Screen::Play).or_else(in_state(Screen::Settings));
    app.add_systems(Update, show.run_if(has_table).in_set(Step::Show))
        .add_systems(Update, look_back.in_set(Step::Seats));
}

fn show(
    (sitting, settings, advice): (Res<Sitting>, Res<Settings>, Res<Advice>),
    screen: Res<State<Screen>>,
    mut shown: ResMut<Shown>,
) {
    let mut game = sitting.game().clone();
    game.rewind(sitting.looking_back.unwrap_or(usize::MAX));
    let is_live = sitting.looking_back.is_none() && **screen == Screen::Play;
    let in_hand = (sitting.table.person_to_act().filter(|_| is_live)).map(|s| game.color_of(s));
    let hint = advice.hint().filter(|_| is_live);
    shown.set_if_neq(Shown {
        board_number: sitting.board_number,
        in_hand,
        marks_fouls: !settings.strict && game.to_move() == StoneColor::Black,
        watched: in_hand.filter(|_| settings.coach).map(|color| !color),
        suggested: Vec::from_iter(hint.and_then(|hint| hint.action.point())),
        ..Shown::of(game)
    });
}

fn look_back(
    mut seeks: MessageReader<Seek>,
    (sitting, screen): (Res<Sitting>, Res<State<Screen>>),
    mut requests: MessageWriter<Request>,
) {
    let length = sitting.game().actions().len();
    let mut at = sitting.looking_back.unwrap_or(length);
    for seek in seeks.read().filter(|_| **screen == Screen::Play) {
        at = seek.target(at, length);
        requests.write(Request::LookAt(at));
    }
}

fn view(
    ui: Ui,
    (sitting, library, advice): (Res<Sitting>, Res<Library>, Res<Advice>),
    (shown, aim): (Res<Shown>, Res<Aim>),
    (card, countdown): (Res<VictoryCard>, Option<Res<Countdown>>),
) -> Page {
    let game = sitting.game();
    let layout = &*ui.layout;
    let cards = players::cards(&ui, &sitting, library.get(sitting.id), *aim);
    let moves = MoveList {
        actions: game.actions(),
        at: sitting.looking_back.unwrap_or(game.actions().len()),
    };
    let remark = remark(&ui, &shown, *aim, &advice);
    let controls = Controls::of(&ui, &sitting, &library, &advice);
    let mut page = if layout.wide && layout.panel.height() >= 480.0 {
        beside_board(&ui, &sitting, cards, remark, moves.table(&ui), controls)
    } else {
        in_little_room(&ui, &sitting, cards, remark, &moves, controls)
    };
    if let (Some(region), Some(countdown)) = (**card, countdown) {
        page.floating = victory_card::view(&ui, region, &sitting, &countdown);
        if region.intersect(layout.board).is_empty() {
            // The card is made of sprites, which the panel would cover.
            page.hides_header = true;
            page.above = vec![Some(row(0.0).height(region.height()))];
        }
    }
    page.dialog = (sitting.table.resigning_seat())
        .filter(|_| **ui.dialog == Some(Subject::Resign))
        .map(|seat| {
            let color = game.color_of(seat).describe(ui.lang());
            let resign = dialog::close().and(Deed::send(Request::Act(Action::Resign(seat))));
            let answers = [
                button(ui.tr("resign-no"), dialog::close()),
                primary(ui.tr("resign"), resign),
            ];
            let inside = column(16.0)
                .child(paragraph(
                    tr!(ui.lang(), "resign-about", color = color),
                    15.0,
                    MUTED,
                ))
                .child(buttons(8.0, answers.map(Some)));
            dialog::view(&ui, ui.tr("resign-question"), inside)
        });
    page
}

fn beside_board(
    ui: &Ui,
    sitting: &Sitting,
    cards: [Element; 2],
    remark: Option<String>,
    moves: Element,
    controls: Controls,
) -> Page {
    let words = match remark {
        Some(remark) => paragraph(remark, 13.0, GOLD),
        None => caption(sitting.game().variant().describe(ui.lang())),
    };
    let main = [controls.undo, controls.redo]
        .into_iter()
        .chain(controls.rest);
    Page {
        above: cards.map(Some).into(),
        below: vec![
            Some(words),
            Some(moves),
            Some(buttons(8.0, main)),
            Some(buttons(8.0, [controls.extra, Some(controls.next)])),
        ],
        ..default()
    }
}

fn in_little_room(
    ui: &Ui,
    sitting: &Sitting,
    cards: [Element; 2],
    remark: Option<String>,
    moves: &MoveList,
    controls: Controls,
) -> Page {
    let is_usable = |button: &Element| button.control.as_ref().is_some_and(|c| !c.disabled);
    let extras = [controls.redo, controls.extra].map(|button| button.filter(is_usable));
    let middle = match remark {
        Some(remark) => row(0.0)
            .height(TARGET)
            .centered()
            .child(paragraph(remark, 13.0, GOLD).grow()),
        None => moves.strip(ui, extras.iter().any(Option::is_some)),
    };
    let middle = row(6.0).child(middle.grow()).children(extras);
    let main = [controls.undo]
        .into_iter()
        .chain(controls.rest)
        .chain([Some(controls.next)]);
    let main = buttons(6.0, main);
    let [top, bottom] = cards;
    let variant = || caption(sitting.game().variant().describe(ui.lang()));
    let (above, own_card) = match ui.layout.compact && !ui.layout.wide {
        true => (
            vec![spacer(), row(6.0).children([top.grow(), bottom.grow()])],
            None,
        ),
        false if ui.layout.wide => (vec![top, bottom, variant()], None),
        false => (vec![spacer(), top.child(variant()), spacer()], Some(bottom)),
    };
    Page {
        above: above.into_iter().map(Some).collect(),
        below: vec![Some(
            column(ui.gap())
                .grow()
                .style(|node| {
                    node.justify_content = JustifyContent::End;
                })
                .child(own_card)
                .children([middle, main]),
        )],
        ..default()
    }
}

/// Why the point that is aimed at is forbidden, or else the reason for a hint.
fn remark(ui: &Ui, shown: &Shown, aim: Aim, advice: &Advice) -> Option<String> {
    let foul = aim.and_then(|(point, _)| shown.why_forbidden(point, ui.lang()));
    foul.or_else(|| advice.hint().map(|hint| hint.describe(ui.lang())))
}
