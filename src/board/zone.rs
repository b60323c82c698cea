//! Lights the part of the board where an opening allows the next stone, by shading the rest.

use bevy::prelude::*;
use rules::Zone;

use super::{Shown, geometry::Geometry, height};
use crate::{
    Step,
    theme::{art::Art, palette},
};

pub fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Shown>.or_eager(resource_changed::<Geometry>);
    app.add_systems(Update, redraw.run_if(is_stale).in_set(Step::Judge));
}

/// A part of the board that is closed to the next stone.
#[derive(Component)]
pub struct Shade;

#[derive(Component)]
struct Border;

type Drawn = Or<(With<Shade>, With<Border>)>;

fn redraw(
    mut commands: Commands,
    (shown, geometry, art): (Res<Shown>, Res<Geometry>, Res<Art>),
    old: Query<Entity, Drawn>,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    let step = shown
        .game
        .step()
        .filter(|_| geometry.board_number.is_some() && shown.in_hand.is_some());
    let Some(rules::Step::Place(zone @ (Zone::Within(lines) | Zone::Outside(lines)))) = step else {
        return;
    };
    let square = |lines: u8| {
        let side = geometry.centered_width(geometry.spacing * f32::from(lines));
        Rect::from_center_size(geometry.place(geometry.size.center()), Vec2::splat(side))
    };
    let patch = |region: Rect, color| {
        let place = Transform::from_translation(region.center().extend(height::ZONE));
        (art.rectangle(region.size(), color), place)
    };
    let middle = square(lines);
    let shaded = match zone {
        Zone::Within(_) => between(middle, square(geometry.size.lines())).to_vec(),
        _ => vec![middle],
    };
    for region in shaded {
        commands.spawn((Shade, patch(region, palette::SHADE)));
    }
    let (inner, outer) = match zone {
        Zone::Within(_) => (middle.inflate(-2.0 * geometry.line), middle),
        _ => (middle, middle.inflate(2.0 * geometry.line)),
    };
    for region in between(inner, outer) {
        commands.spawn((Border, patch(region, palette::PAPER)));
    }
}

/// The four strips that lie inside one square and outside another.
fn between(inner: Rect, outer: Rect) -> [Rect; 4] {
    [
        Rect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        Rect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}
