//! Makes the stone entities match the game on show, whether it moved on, went back or is another.

use bevy::{platform::collections::HashMap, prelude::*};
use rules::Point;

use super::{Intersection, Shown, geometry::Geometry, height, points};
use crate::{
    Step,
    store::Settings,
    theme::{
        art::{self, Art, STONE_VARIANTS},
        fonts::Face,
        motion::Motions,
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
        match_game
            .run_if(is_stale)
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

fn match_game(
    mut commands: Commands,
    (shown, geometry, art): (Res<Shown>, Res<Geometry>, Res<Art>),
    (settings, motions): (Res<Settings>, Motions),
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
            if is_one_move {
                motions.start(&mut stone, 0.0..SETTLING_SECONDS, settle);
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
    let variant = (x * 7 + y * 5 + x * y) % STONE_VARIANTS;
    let layer = (variant + STONE_VARIANTS * stone.color as usize) as f32 / 100.0;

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
            inscription(number, stone.color, geometry),
            Transform::from_xyz(0.0, 0.0, 0.5 - layer),
        ));
    }
    entity
}

/// A number that fits on a stone, and can be read on it.
pub fn inscription(number: usize, stone: rules::Color, geometry: &Geometry) -> impl Bundle {
    let share = if number < 100 { 0.46 } else { 0.38 };
    let font = Face::Strong.font(geometry.type_size(geometry.stone * share));
    let ink = geometry.contrast.color(match stone {
        rules::Color::Black => palette::CREAM,
        rules::Color::White => palette::PAPER_INK,
    });
    (Text2d::new(number.to_string()), font, TextColor(ink))
}

fn settle(progress: f32, stone: &mut Transform, _: &mut Sprite) {
    let lift = 1.0 - EaseFunction::QuadraticIn.sample_clamped(progress);
    stone.scale = Vec2::splat(1.0 + 0.14 * lift).extend(1.0);
}
