//! Runs the clocks of a game at this screen while it is in sight, and keeps their faces moving.

use std::time::Duration;

use bevy::prelude::*;

use super::{Request, Sitting};
use crate::{
    Step,
    platform::{Sight, Wake},
    screens::Screen,
};

pub fn plugin(app: &mut App) {
    let systems = (
        // Before any move of this frame, which may have come too late.
        run.in_set(Step::HitTest),
        wake_for_next_second.in_set(Step::Tell),
    );
    app.add_systems(Update, systems.run_if(is_running));
}

fn is_running(sitting: Res<Sitting>, screen: Res<State<Screen>>, sight: Res<Sight>) -> bool {
    let is_in_sight = **screen == Screen::Play && !sight.is_hidden;
    is_in_sight && !sitting.paused && sitting.time_left().is_some()
}

fn run(sight: Res<Sight>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Tick(sight.delta));
}

fn wake_for_next_second(sitting: Res<Sitting>, time: Res<Time<Real>>, mut wake: ResMut<Wake>) {
    let fraction = sitting.time_left().map_or(0, |left| left.subsec_millis());
    let wait = if fraction == 0 { 1000 } else { fraction };
    wake.at(time.elapsed() + Duration::from_millis(wait.into()));
}
