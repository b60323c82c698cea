//! Reports the result that `rules` found with its window of five, and lights the stones that won.

use bevy::prelude::*;
use rules::Reason;

use super::{Happening, Shown, Sitting, Stone, geometry::Geometry, stones::HALO_CORE};
use crate::{
    Step,
    theme::{art::Art, motion::Motions},
};

const LIGHTING_SECONDS: f32 = 0.18;
/// Each stone lights this long after the one before.
const STAGGER_SECONDS: f32 = 0.06;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (judge, mark_winners).in_set(Step::Judge));
}

/// A stone of the winning line, with the sprite of its glow.
#[derive(Component)]
pub struct Winning(Entity);

fn judge(mut commands: Commands, mut happenings: MessageReader<Happening>, sitting: Res<Sitting>) {
    let acted = happenings
        .read()
        .filter(|h| matches!(h, Happening::Acted(..)));
    if let (1.., Some(outcome)) = (acted.count(), sitting.game().outcome()) {
        commands.write_message(Happening::Ended(outcome.clone()));
    }
}

fn mark_winners(
    mut commands: Commands,
    (shown, geometry, art): (Res<Shown>, Res<Geometry>, Res<Art>),
    motions: Motions,
    stones: Query<(Entity, &Stone, Option<&Winning>)>,
) {
    let line = match shown.game.outcome().map(|outcome| &outcome.reason) {
        Some(Reason::Five(line)) => line.as_slice(),
        _ => &[],
    };
    for (entity, stone, winning) in &stones {
        match (line.iter().position(|&point| point == stone.point), winning) {
            (Some(place), None) => {
                let mut glow = commands.spawn((
                    art.sprite("glow", geometry.stone / HALO_CORE, Color::WHITE),
                    Transform::from_xyz(0.0, 0.0, -1.0),
                    ChildOf(entity),
                ));
                if shown.is_changed() {
                    let delay = place as f32 * STAGGER_SECONDS;
                    motions.start(&mut glow, delay..delay + LIGHTING_SECONDS, light);
                }
                let glow = glow.id();
                commands.entity(entity).insert(Winning(glow));
            }
            (None, Some(winning)) => {
                commands.entity(winning.0).despawn();
                commands.entity(entity).remove::<Winning>();
            }
            _ => {}
        }
    }
}

fn light(progress: f32, _: &mut Transform, glow: &mut Sprite) {
    glow.color.set_alpha(progress);
}
