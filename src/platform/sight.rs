//! Whether anyone can see the game: a page can be hidden, and a window minimised or covered.

use std::time::Duration;

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowOccluded, winit::WINIT_WINDOWS};

use super::HostEvent;
use crate::Step;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sight>()
        .add_systems(Update, follow.in_set(Step::Receive));
}

#[derive(Resource, Default)]
pub struct Sight {
    pub is_hidden: bool,
    /// The time since the last frame, unless the game was hidden for some of it.
    pub delta: Duration,
}

fn follow(
    (mut page, mut window): (MessageReader<HostEvent>, MessageReader<WindowOccluded>),
    time: Res<Time<Real>>,
    mut sight: ResMut<Sight>,
    mut is_covered: Local<bool>,
    _on_the_windows_thread: NonSendMarker,
) {
    let of_page = page.read().filter_map(|event| match **event {
        host::Event::Hidden(hidden) => Some(hidden),
        _ => None,
    });
    // A hidden page gets no frames, so the first one after it spans all the time away.
    let mut was_hidden = sight.is_hidden;
    for hidden in of_page.chain(window.read().map(|event| event.occluded)) {
        (*is_covered, was_hidden) = (hidden, was_hidden || hidden);
    }
    // Windows and X11 do not report a minimised window as covered.
    let is_minimised = WINIT_WINDOWS
        .with_borrow(|all| (all.windows.values()).any(|one| one.is_minimized() == Some(true)));
    sight.is_hidden = *is_covered || is_minimised;
    sight.delta = if was_hidden {
        Duration::ZERO
    } else {
        time.delta()
    };
}
