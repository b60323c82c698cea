//! Playing by keyboard: arrows move a cursor, and Enter or Space picks its point.

use bevy::{input::keyboard::Key, prelude::*};
use rules::{Direction, Point};

use super::{Aim, Pick, Pointing, Shown};
use crate::{
    Announcement, Step,
    language::Language,
    screens::Screen,
    theme::{focus::Focused, input::Shortcut},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, steer.in_set(Step::HitTest));
}

fn steer(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    (screen, focus): (Res<State<Screen>>, Focused),
    (shown, language): (Res<Shown>, Res<Language>),
    mut aim: ResMut<Aim>,
    mut cursor: Local<Option<(u64, Point)>>,
) {
    let has_keys =
        focus.is_on_board() || matches!(**screen, Screen::Play | Screen::Setup | Screen::Puzzle);
    let size = shown.game.size();
    for shortcut in shortcuts.read().filter(|s| has_keys && !s.command) {
        let from = match *cursor {
            Some((board, point)) if board == shown.board_number && size.contains(point) => point,
            _ => size.center(),
        };
        let step = |direction, steps| {
            (from.step(direction, steps).filter(|&to| size.contains(to))).unwrap_or(from)
        };
        let to = match shortcut.key {
            Key::ArrowLeft => step(Direction::Row, -1),
            Key::ArrowRight => step(Direction::Row, 1),
            Key::ArrowDown => step(Direction::Column, -1),
            Key::ArrowUp => step(Direction::Column, 1),
            Key::Enter | Key::Space => from,
            _ => continue,
        };
        *aim = Aim(Some((to, Pointing::Keys)));
        *cursor = Some((shown.board_number, to));
        match shortcut.key {
            Key::Enter | Key::Space => commands.write_message(Pick(to)),
            _ => commands.write_message(Announcement(shown.describe_point(to, **language))),
        };
    }
}
