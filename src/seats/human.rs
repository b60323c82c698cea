//! A person at this screen: picked points, the right button, and shortcuts.

use bevy::{input::keyboard::Key, prelude::*};

use super::AskForHint;
use crate::{
    Step,
    board::{Pick, Request, Sitting},
    screens::Screen,
    theme::input::{BoardInput, Shortcut},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(Step::Seats));
}

fn act(
    mut commands: Commands,
    mut picks: MessageReader<Pick>,
    (mut inputs, mut shortcuts): (MessageReader<BoardInput>, MessageReader<Shortcut>),
    (screen, sitting): (Res<State<Screen>>, Res<Sitting>),
) {
    let is_playing = **screen == Screen::Play;
    for pick in picks.read().filter(|_| is_playing) {
        match sitting.looking_back {
            Some(_) => commands.write_message(Request::LookAt(usize::MAX)),
            None => commands.write_message(Request::Act(sitting.game().action_at(**pick))),
        };
    }
    for _ in (inputs.read()).filter(|input| is_playing && matches!(input, BoardInput::RightClick)) {
        commands.write_message(Request::Undo);
    }
    for shortcut in shortcuts.read().filter(|_| is_playing) {
        match (shortcut.command, shortcut.shift, shortcut.character()) {
            (true, true, Some('z')) | (true, _, Some('y')) | (false, _, Some('r')) => {
                commands.write_message(Request::Redo)
            }
            (true, _, Some('z')) | (false, _, Some('u')) => commands.write_message(Request::Undo),
            (false, _, Some('h')) => commands.write_message(AskForHint),
            _ if shortcut.key == Key::Backspace => commands.write_message(Request::Undo),
            _ => continue,
        };
    }
}
