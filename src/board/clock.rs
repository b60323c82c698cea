//! Runs the clocks of a game at this screen while it is in sight, and keeps their faces moving.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use rules::Seat;

use super::{Request, Sitting};
use crate::{
    Step,
    platform::{Sight, Wake},
    screens::Screen,
    seats::Remote,
};

pub fn plugin(app: &mut App) {
    let systems = (
        // Before any move of this frame, which may have come too late.
        run.in_set(Step::HitTest),
        wake_for_next_second.in_set(Step::Tell),
    );
    app.add_systems(Update, systems.run_if(is_in_sight));
}

fn is_in_sight(sitting: Res<Sitting>, screen: Res<State<Screen>>, sight: Res<Sight>) -> bool {
    **screen == Screen::Play && !sight.is_hidden && !sitting.paused
}

fn run(sitting: Res<Sitting>, sight: Res<Sight>, mut requests: MessageWriter<Request>) {
    requests.write_batch(
        sitting
            .table
            .time_left()
            .map(|_| Request::Tick(sight.delta)),
    );
}

fn wake_for_next_second(
    (sitting, remote): (Res<Sitting>, Res<Remote>),
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let absences = Seat::ALL.map(|seat| remote.client.as_ref()?.forfeit_in(seat, Instant::now()));
    for left in absences
        .into_iter()
        .chain([sitting.table.time_left()])
        .flatten()
    {
        let wait = (left.subsec_millis() + 999) % 1000 + 1;
        wake.at(time.elapsed() + Duration::from_millis(wait.into()));
    }
}
