//! Which intersection a click or a tap means.

use bevy::prelude::*;
use rules::Point;

use super::{Intersection, Shown, geometry::Geometry};
use crate::{
    Step,
    store::Settings,
    theme::{backdrop::to_world, input::BoardInput},
};

/// How near a click must be to an intersection, in line spacings.
const REACH: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_message::<Pick>()
        .add_systems(Update, hit_test.in_set(Step::HitTest))
        .add_systems(
            Update,
            drop_stale_aim
                .run_if(resource_changed::<Shown>)
                .in_set(Step::Stones),
        );
}

/// A person chose this point. What that does is up to the screen.
#[derive(Message, Clone, Copy, Deref)]
pub struct Pick(pub Point);

/// The point that a person is about to choose.
#[derive(Resource, Clone, Copy, Default, Deref, PartialEq)]
pub struct Aim(pub Option<(Point, Pointing)>);

#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    Mouse,
    Finger,
    Keys,
}

fn hit_test(
    mut inputs: MessageReader<BoardInput>,
    intersections: Query<(&Intersection, &Transform)>,
    (geometry, settings): (Res<Geometry>, Res<Settings>),
    mut aim: ResMut<Aim>,
    mut picks: MessageWriter<Pick>,
) {
    // The reach is under half a spacing, so at most one intersection is within it.
    let nearest = |position: Vec2| {
        let distance = |at: &Transform| at.translation.truncate().distance(to_world(position));
        (intersections.iter())
            .find(|(_, at)| distance(at) <= REACH * geometry.spacing)
            .map(|(intersection, _)| **intersection)
    };
    for input in inputs.read() {
        match *input {
            BoardInput::Hover(position) => {
                let point = position.and_then(nearest);
                if point.is_some() || matches!(**aim, Some((_, Pointing::Mouse))) {
                    aim.set_if_neq(Aim(point.map(|point| (point, Pointing::Mouse))));
                }
            }
            BoardInput::Click(position) => {
                picks.write_batch(nearest(position).map(Pick));
            }
            BoardInput::Tap(position) => {
                let tapped = Aim(nearest(position).map(|point| (point, Pointing::Finger)));
                let is_second_tap = !aim.set_if_neq(tapped);
                if is_second_tap || settings.single_tap {
                    picks.write_batch(tapped.map(|(point, _)| Pick(point)));
                }
            }
            BoardInput::RightClick | BoardInput::Wheel(_) => {}
        }
    }
}

/// A finger's preview is for one position, and the cursor starts afresh on each board.
fn drop_stale_aim(shown: Res<Shown>, mut aim: ResMut<Aim>, mut before: Local<Shown>) {
    let before = std::mem::replace(&mut *before, shown.clone());
    let is_new_board = before.board_number != shown.board_number;
    let is_stale = aim.is_some_and(|(point, pointing)| match pointing {
        Pointing::Finger => {
            is_new_board || before.game != shown.game || before.in_hand != shown.in_hand
        }
        Pointing::Keys if is_new_board => true,
        Pointing::Keys | Pointing::Mouse => !shown.game.size().contains(point),
    });
    if is_stale {
        *aim = Aim(None);
    }
}
