//! Makes the stone entities match the game on show, whether it moved on, went back or is another.

use bevy::{platform::collections::HashMap, prelude::*};
use rules::Point;

use super::{Intersection, Shown, geometry::Geometry, height, points};
use crate::{
    Step,
    platform::{Platform, Wake},
    store::Settings,
    theme::{
        art::{self, Art},
        fonts::Face,
        palette,
    },
};

/// The share of the shadow's and the glow's sprites that the stone covers.
pub const HALO_CORE: f32 = 2.0 / 3.0;
const SETTLING_SECONDS: f32 = 0.12;

pub fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Shown>
        .or_eager(resource_changed::<Geometry>)
        .or_eager(resource_changed::<Settings>);
    app.add_systems(
        Update,
        (match_game.run_if(is_stale), settle)
            .chain()
            .after(points::rebuild)
            .in_set(Step::Stones),
    );
}

/// A stone, which is a child of its [`Intersection`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    pub point: Point,
    pub color: rules::Color,
    /// The move's number, if it is written on the stone.
    pub number: Option<usize>,
}

/// A stone that was put down at this time.
#[derive(Component)]
struct Settling(f32);

fn match_game(
    mut commands: Commands,
    (shown, geometry, art): (Res<Shown>, Res<Geometry>, Res<Art>),
    (settings, platform, time): (Res<Settings>, Res<Platform>, Res<Time<Real>>),
    intersections: Query<(Entity, &Intersection)>,
    stones: Query<(Entity, &Stone)>,
) {
    let mut missing: HashMap<_, _> = (shown.game.board().stones())
        .map(|(point, color)| {
            (
                point,
                Stone {
                    point,
                    color,
                    number: None,
                },
            )
        })
        .collect();
    for (index, (_, action)) in shown.game.moves().enumerate() {
        if let Some(stone) = action.point().and_then(|point| missing.get_mut(&point)) {
            stone.number = settings.move_numbers.then_some(index + 1);
        }
    }
    for (entity, stone) in &stones {
        if missing.get(&stone.point) == Some(stone) {
            missing.remove(&stone.point);
        } else {
            commands.entity(entity).despawn();
        }
    }
    let is_one_move = missing.len() == 1 && !geometry.is_changed();
    for (entity, intersection) in &intersections {
        if let Some(&stone) = missing.get(&**intersection) {
            let mut stone = spawn(&mut commands, stone, &geometry, &art);
            stone.insert(ChildOf(entity));
            if is_one_move && settings.allows_motion(&platform) {
                stone.insert(Settling(time.elapsed_secs()));
            }
        }
    }
}

fn spawn<'a>(
    commands: &'a mut Commands,
    stone: Stone,
    geometry: &Geometry,
    art: &Art,
) -> EntityCommands<'a> {
    let (x, y) = (usize::from(stone.point.x), usize::from(stone.point.y));
    let variant = (x * 7 + y * 5 + x * y) % 4;
    let layer = (variant + 4 * stone.color as usize) as f32 / 100.0;

    let mut entity = commands.spawn((
        stone,
        art.sprite(
            art::stone(stone.color, variant),
            geometry.stone,
            Color::WHITE,
        ),
        Transform::from_xyz(0.0, 0.0, height::STONE + layer),
        children![(
            art.sprite("stone-shadow", geometry.stone / HALO_CORE, Color::WHITE),
            Transform::from_xyz(0.0, 0.0, -1.5 - layer),
        )],
    ));
    if let Some(number) = stone.number {
        entity.with_child((
            inscription(number.to_string(), ink(stone.color), geometry),
            Transform::from_xyz(0.0, 0.0, 0.5 - layer),
        ));
    }
    entity
}

/// A number, or a word as short, that fits on a stone.
pub fn inscription(words: String, ink: Color, geometry: &Geometry) -> impl Bundle {
    let share = if words.len() < 3 { 0.46 } else { 0.38 };
    let font = Face::Strong.font(geometry.type_size(geometry.stone * share));
    (Text2d::new(words), font, TextColor(ink))
}

/// The colour that can be read on a stone.
pub fn ink(stone: rules::Color) -> Color {
    match stone {
        rules::Color::Black => palette::CREAM,
        rules::Color::White => palette::PAPER_INK,
    }
}

fn settle(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut stones: Query<(Entity, &Settling, &mut Transform)>,
    mut wake: ResMut<Wake>,
) {
    for (entity, settling, mut transform) in &mut stones {
        let progress = (time.elapsed_secs() - settling.0) / SETTLING_SECONDS;
        let lift = 1.0 - EaseFunction::QuadraticIn.sample_clamped(progress);
        transform.scale = Vec2::splat(1.0 + 0.14 * lift).extend(1.0);
        wake.next_frame();
        if progress >= 1.0 {
            commands.entity(entity).remove::<Settling>();
        }
    }
}
