//! The wooden board, its lines, and an entity for each intersection.

use bevy::prelude::*;
use rules::Point;

use super::{geometry::Geometry, height};
use crate::{
    Step,
    theme::{art::Art, fonts::Face, palette},
};

/// The share of its shadow's sprite that the board covers.
const SHADOW_CORE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        rebuild
            .run_if(resource_changed::<Geometry>)
            .in_set(Step::Stones),
    );
}

/// Goes when the board does. The parts have no common parent, since Bevy would then walk all of
/// them whenever one stone changed.
#[derive(Component)]
pub(super) struct BoardPart;

#[derive(Component, Deref)]
#[require(Transform, Visibility)]
pub struct Intersection(Point);

/// Despawns the board, stones and all, and spawns it anew.
pub(super) fn rebuild(
    mut commands: Commands,
    old: Query<Entity, With<BoardPart>>,
    geometry: Res<Geometry>,
    art: Res<Art>,
) {
    old.iter().for_each(|part| commands.entity(part).despawn());
    if geometry.board_number.is_none() {
        return;
    }
    let at = |place: Vec2, height| (BoardPart, Transform::from_translation(place.extend(height)));
    let (middle, side) = (geometry.wood.center(), geometry.wood.width());
    let shadow = art.sprite("board-shadow", side / SHADOW_CORE, Color::WHITE);
    commands.spawn((shadow, at(middle, height::BOARD_SHADOW)));
    commands.spawn((
        art.sprite("board", side, Color::WHITE),
        at(middle, height::WOOD),
    ));
    for line in lines(&geometry) {
        let sprite = art.rectangle(line.size(), palette::GRID);
        commands.spawn((sprite, at(line.center(), height::GRID)));
    }
    let star = geometry.centered_width((geometry.spacing * 0.18).min(side * 0.016));
    for point in geometry.size.star_points() {
        let sprite = art.sprite("dot", star, palette::BOARD_INK);
        commands.spawn((sprite, at(geometry.place(point), height::STAR)));
    }
    let size = (side * 0.0175).max(9.0) * geometry.contrast.weight().sqrt();
    let size = geometry.type_size(size.min(geometry.spacing * 0.6));
    for (name, place) in coordinates(&geometry) {
        let place = (place / geometry.pixel).round() * geometry.pixel;
        let words = (
            Text2d::new(name),
            Face::Strong.font(size),
            TextColor(art.color(palette::GRID)),
        );
        commands.spawn((words, at(place, height::COORDINATE)));
    }
    for point in geometry.size.points() {
        commands.spawn((Intersection(point), at(geometry.place(point), 0.0)));
    }
}

fn lines(geometry: &Geometry) -> impl Iterator<Item = Rect> {
    let last = geometry.size.lines() - 1;
    let line = move |from, to| {
        Rect::from_corners(geometry.place(from), geometry.place(to)).inflate(geometry.line / 2.0)
    };
    let inner = (0..=last).flat_map(move |n| {
        let (column, row) = ([(n, 0), (n, last)], [(0, n), (last, n)]);
        [column, row].map(|ends| ends.map(|(x, y)| Point::new(x, y)))
    });
    // A second line just outside the edge makes it bolder.
    let grid = line(Point::new(0, 0), Point::new(last, last));
    let Rect { min, max } = grid.inflate(geometry.line);
    let border = [
        Rect::new(min.x, min.y, max.x, grid.min.y),
        Rect::new(min.x, grid.max.y, max.x, max.y),
        Rect::new(min.x, min.y, grid.min.x, max.y),
        Rect::new(grid.max.x, min.y, max.x, max.y),
    ];
    inner.map(move |[from, to]| line(from, to)).chain(border)
}

fn coordinates(geometry: &Geometry) -> impl Iterator<Item = (String, Vec2)> {
    let a1 = geometry.place(Point::new(0, 0));
    // Halfway between a stone on the edge line and the edge of the wood.
    let out = (a1.x - geometry.wood.min.x + geometry.stone / 2.0) / 2.0;
    let lines = (0..geometry.size.lines()).filter(|_| geometry.has_coordinates);
    lines.flat_map(move |n| {
        let (column, row) = (Point::new(n, 0), Point::new(0, n));
        [
            (
                column.column_name().to_string(),
                geometry.place(column) - Vec2::Y * out * 0.9,
            ),
            (
                row.row_name().to_string(),
                geometry.place(row) - Vec2::X * out,
            ),
        ]
    })
}
