//! The game at the table: who plays, whose turn it is, the moves, and what a person can do.

mod chat;
mod controls;
mod panel;
mod players;
pub mod prompt;
mod room;
mod victory_card;

use bevy::prelude::*;
use rules::{Action, Color as StoneColor, NamedOpening};
use text::{Describe, tr};

pub use self::room::{leave_button, leaving_dialog};
use self::{chat::Chat, controls::Controls, panel::Panel, prompt::Prompt, room::Room};
use super::{
    Review, Screen,
    dialog::{self, Subject},
    frame::{Page, Ui, add_view},
    move_list::{MoveList, Seek},
};
use crate::{
    Step,
    board::{Aim, Countdown, Request, Shown, Sitting, VictoryCard},
    seats::{Advice, Remote},
    store::{Library, Settings},
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Play, view);
    let has_table = in_state(Screen::Play).or_else(in_state(Screen::Settings));
    app.add_plugins(chat::plugin)
        .add_systems(Update, show.run_if(has_table).in_set(Step::Show))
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

    let in_hand = (sitting.table.person_to_act())
        .filter(|_| is_live && game.wants_point())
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
    (remote, chat): (Res<Remote>, Res<Chat>),
) -> Page {
    let (ui, game) = (&ui, sitting.game());
    let room = remote
        .in_room()
        .map(|(client, view)| Room { ui, client, view });
    let room = room.as_ref();
    let talk = |room: &Room| (!room.view.moves_only).then(|| chat.view(ui, room.client, room.view));
    let panel = Panel {
        cards: players::cards(ui, &sitting, library.get(sitting.id), room, *aim),
        terms: terms(ui, &sitting, room),
        opening: NamedOpening::of(game).map(|named| named.describe(ui.lang())),
        remark: remark(ui, &shown, *aim, &advice),
        prompt: (room.and_then(Room::urgent_prompt))
            .or_else(|| Prompt::of_opening(ui, &sitting))
            .or_else(|| room?.idle_prompt(&sitting, &library)),
        moves: MoveList {
            actions: game.actions(),
            at: sitting.looking_back.unwrap_or(game.actions().len()),
            badges: &[],
        },
        chat: room.filter(|_| panel::is_lofty(ui)).and_then(talk),
        controls: match room {
            _ if sitting.looking_back.is_some() => Controls::looking_back(ui, &sitting, &library),
            Some(room) => room.controls(&sitting, &chat),
            None => Controls::of(ui, &sitting, &library, &advice),
        },
    };
    let mut page = panel.page(ui);
    if let (Some(region), Some(countdown)) = (**card, countdown) {
        let again = match room {
            Some(room) => room.rematch().map(|deed| ("rematch", deed)),
            None => Some(("play-again", Deed::send(Request::NextBoard))),
        };
        let is_kept = library.get(sitting.id).is_some();
        let review = is_kept.then(|| ("review", Review::opening(sitting.id, None)));
        page.floating = victory_card::view(ui, region, &sitting, &countdown, [review, again]);
        if region.intersect(ui.layout.board).is_empty() {
            // The card is made of sprites, which the panel would cover.
            page.hides_header = true;
            page.above = vec![Some(row(0.0).height(region.height()))];
        }
    }
    page.dialog = match **ui.dialog {
        Some(Subject::Resign) => resigning_dialog(ui, &sitting),
        Some(Subject::Chat) => room.and_then(talk).map(|talk| {
            let height = (ui.layout.window.y - 110.0).min(260.0);
            dialog::view(ui, ui.tr("chat"), column(0.0).height(height).child(talk))
        }),
        _ => leaving_dialog(ui).or(page.dialog),
    };
    page
}

fn resigning_dialog(ui: &Ui, sitting: &Sitting) -> Option<Element> {
    let seat = sitting.table.resigning_seat()?;
    let color = text::seat_name(sitting.game(), seat, ui.lang());
    let about = tr!(ui.lang(), "resign-about", color = color);
    Some(dialog::question(
        ui,
        "resign",
        about,
        Deed::send(Request::Act(Action::Resign(seat))),
    ))
}

fn terms(ui: &Ui, sitting: &Sitting, room: Option<&Room>) -> String {
    let (table, lang) = (sitting.latest_table(), ui.lang());
    let terms = text::terms(table.game(), table.clocks().control(), lang);
    match room.map_or(0, |room| room.view.watchers) {
        0 => terms,
        count => format!("{terms} · {}", tr!(lang, "watchers", count = count)),
    }
}

/// Why the point that is aimed at is forbidden, or else the reason for a hint.
fn remark(ui: &Ui, shown: &Shown, aim: Aim, advice: &Advice) -> Option<String> {
    let foul = aim.and_then(|(point, _)| shown.why_forbidden(point, ui.lang()));
    foul.or_else(|| advice.hint().map(|hint| hint.describe(ui.lang())))
}
