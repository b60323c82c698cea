//! The game at the table: who plays, whose turn it is, the moves, and what a person can do.

mod controls;
mod panel;
mod players;
mod prompt;
mod victory_card;

use bevy::prelude::*;
use rules::{Action, Color as StoneColor, NamedOpening, TimeControl};
use text::{Describe, tr};

use self::{controls::Controls, panel::Panel, prompt::Prompt};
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
    theme::{element::Deed, palette::*, widgets::*},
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
    let wants_point = game.step().is_none_or(|step| step.choices().is_empty());
    let in_hand = (sitting.table.person_to_act())
        .filter(|_| is_live && wants_point)
        .map(|_| game.to_move());
    let is_online = sitting.is_online();
    let hint = advice.hint().filter(|_| is_live);
    shown.set_if_neq(Shown {
        board_number: sitting.board_number,
        in_hand,
        marks_fouls: (is_online || !settings.strict) && game.to_move() == StoneColor::Black,
        watched: in_hand
            .filter(|_| settings.coach && !is_online)
            .map(|color| !color),
        suggested: Vec::from_iter(hint.and_then(|hint| hint.action.target())),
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
    let panel = Panel {
        cards: players::cards(&ui, &sitting, library.get(sitting.id), *aim),
        terms: terms(&ui, &sitting),
        remark: remark(&ui, &shown, *aim, &advice),
        prompt: Prompt::of_opening(&ui, &sitting),
        moves: MoveList {
            actions: game.actions(),
            at: sitting.looking_back.unwrap_or(game.actions().len()),
        },
        controls: Controls::of(&ui, &sitting, &library, &advice),
    };
    let mut page = panel.page(&ui);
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
        })
        .or(page.dialog);
    page
}

fn terms(ui: &Ui, sitting: &Sitting) -> String {
    let (game, lang) = (sitting.game(), ui.lang());
    let time =
        Some(sitting.table.clocks().control()).filter(|&time| time != TimeControl::Unlimited);
    let parts = [
        Some(game.variant().describe(lang)),
        time.map(|time| time.describe(lang)),
        NamedOpening::of(game).map(|named| named.describe(lang)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Why the point that is aimed at is forbidden, or else the reason for a hint.
fn remark(ui: &Ui, shown: &Shown, aim: Aim, advice: &Advice) -> Option<String> {
    let foul = aim.and_then(|(point, _)| shown.why_forbidden(point, ui.lang()));
    foul.or_else(|| advice.hint().map(|hint| hint.describe(ui.lang())))
}
