//! Opens the game where it was left, once storage has answered and the language is here.

use bevy::prelude::*;
use host::{Event, Shelf};

use super::{Known, Library, Progress, Settings, Visits, library};
use crate::{
    Step,
    board::Request,
    language,
    platform::{HostEvent, Platform, Wake},
    screens::Screen,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (resume.in_set(Step::Seats).after(library::receive)).run_if(
            in_state(Screen::Loading)
                .and_then(language::is_settled)
                .and_then(resource_exists::<Known<Progress>>)
                .and_then(resource_exists::<Known<Visits>>),
        ),
    );
}

fn resume(
    mut commands: Commands,
    mut events: MessageReader<HostEvent>,
    (settings, progress, library): (Res<Settings>, Res<Progress>, Res<Library>),
    platform: Res<Platform>,
    mut wake: ResMut<Wake>,
    mut asked: Local<bool>,
) {
    if let Some(id) = progress.game {
        if !std::mem::replace(&mut *asked, true) {
            platform.load(Shelf::Games, &id.to_string());
        }
        let is_game = |event: &Event| {
            matches!(
                event,
                Event::Loaded {
                    shelf: Shelf::Games,
                    ..
                }
            )
        };
        if !events.read().any(|event| is_game(event)) {
            return;
        }
    }
    commands.write_message(match progress.game.and_then(|id| library.get(id)) {
        Some(record) => Request::Resume(record.id),
        None => Request::Start(Box::new(settings.lineup.empty_table())),
    });
    commands.write_message(Request::Pause(true));
    commands.set_state(Screen::Play);
    wake.next_frame();
}
