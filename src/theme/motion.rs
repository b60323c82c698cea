//! Brief movements of sprites, unless motion is turned off.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    Step,
    platform::{Platform, Wake},
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance.in_set(Step::View));
}

/// Puts a sprite as it is so far through its motion, from 0 to 1.
type Pose = fn(f32, &mut Transform, &mut Sprite);

#[derive(Component)]
struct Motion {
    start: f64,
    seconds: f32,
    pose: Pose,
}

#[derive(SystemParam)]
pub struct Motions<'w> {
    settings: Res<'w, Settings>,
    platform: Res<'w, Platform>,
    time: Res<'w, Time<Real>>,
}

impl Motions<'_> {
    /// Moves a sprite that was spawned in its last pose. The span is in seconds from now.
    pub fn start(&self, sprite: &mut EntityCommands, span: std::ops::Range<f32>, pose: Pose) {
        if self.settings.motion && !self.platform.prefers_reduced_motion() {
            sprite.insert(Motion {
                start: self.time.elapsed_secs_f64() + f64::from(span.start),
                seconds: span.end - span.start,
                pose,
            });
        }
    }
}

fn advance(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut moving: Query<(Entity, &Motion, &mut Transform, &mut Sprite)>,
    mut wake: ResMut<Wake>,
) {
    for (entity, motion, mut transform, mut sprite) in &mut moving {
        let progress = (time.elapsed_secs_f64() - motion.start) as f32 / motion.seconds;
        (motion.pose)(progress.clamp(0.0, 1.0), &mut transform, &mut sprite);
        wake.next_frame();
        if progress >= 1.0 {
            commands.entity(entity).remove::<Motion>();
        }
    }
}
