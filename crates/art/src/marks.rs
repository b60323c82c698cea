//! White shapes for the game to tint: marks on the board, and icons for buttons.

use glam::{Vec2, Vec3, vec2};

use crate::{
    field::polyline,
    sprite::{Sprite, Sprites},
};

const MARK_SIDE: u32 = 96;
const ICON_SIDE: u32 = 48;

type Strokes = &'static [&'static [(f32, f32)]];

#[rustfmt::skip]
const BUBBLE: &[(f32, f32)] =
    &[(4.0, 5.0), (20.0, 5.0), (20.0, 16.0), (16.5, 16.0), (16.5, 20.0), (12.0, 16.0), (4.0, 16.0), (4.0, 5.0)];

/// Icons of straight strokes, on a grid of 24 units from the top left.
#[rustfmt::skip]
const ICONS: [(&str, Strokes); 11] = [
    ("first", &[&[(6.5, 6.0), (6.5, 18.0)], &[(17.5, 6.0), (11.5, 12.0), (17.5, 18.0)]]),
    ("back", &[&[(14.5, 6.0), (8.5, 12.0), (14.5, 18.0)]]),
    ("forward", &[&[(9.5, 6.0), (15.5, 12.0), (9.5, 18.0)]]),
    ("last", &[&[(17.5, 6.0), (17.5, 18.0)], &[(6.5, 6.0), (12.5, 12.0), (6.5, 18.0)]]),
    ("close", &[&[(6.0, 6.0), (18.0, 18.0)], &[(18.0, 6.0), (6.0, 18.0)]]),
    ("plus", &[&[(5.0, 12.0), (19.0, 12.0)], &[(12.0, 5.0), (12.0, 19.0)]]),
    ("minus", &[&[(5.0, 12.0), (19.0, 12.0)]]),
    ("send", &[&[(6.5, 12.0), (4.0, 4.5), (20.5, 12.0), (4.0, 19.5), (6.5, 12.0), (13.0, 12.0)]]),
    ("chat", &[BUBBLE]),
    ("muted", &[BUBBLE, &[(3.0, 21.0), (21.0, 2.0)]]),
    ("trash", &[
        &[(4.0, 7.0), (20.0, 7.0)],
        &[(9.0, 7.0), (9.5, 3.5), (14.5, 3.5), (15.0, 7.0)],
        &[(6.0, 7.0), (7.0, 20.5), (17.0, 20.5), (18.0, 7.0)],
        &[(10.3, 11.0), (10.3, 16.5)],
        &[(13.7, 11.0), (13.7, 16.5)],
    ]),
];

pub fn sprites() -> Sprites {
    let edge = 1.0 - 2.0 / MARK_SIDE as f32;
    let mut sprites = vec![
        mark("dot", |at| at.length() - edge),
        mark("ring", |at| (at.length() - (edge - 0.07)).abs() - 0.07),
        // Folding the plane into one quarter draws all four arms or corners.
        mark("cross", |at| {
            polyline(at.abs(), &[(0.0, 0.0), (0.78, 0.78)]) - 0.18
        }),
        mark("cursor", |at| {
            polyline(at.abs(), &[(0.48, 0.91), (0.91, 0.91), (0.91, 0.48)]) - 0.065
        }),
        icon("more", |at| {
            let dots = [5.0, 12.0, 19.0].map(|x| at.distance(vec2(x, 12.0)) - 0.8);
            dots.into_iter().fold(f32::INFINITY, f32::min)
        }),
    ];
    sprites.extend(ICONS.map(|(name, strokes)| {
        icon(name, |at| {
            let distances = strokes.iter().map(|points| polyline(at, points));
            distances.fold(f32::INFINITY, f32::min)
        })
    }));
    sprites
}

fn mark(name: &str, distance: impl Fn(Vec2) -> f32) -> (String, Sprite) {
    (name.into(), silhouette(MARK_SIDE, distance))
}

/// Draws a round pen, two grid units wide, along the lines from which `distance` is measured.
fn icon(name: &str, distance: impl Fn(Vec2) -> f32) -> (String, Sprite) {
    let stroke = |at: Vec2| (distance((at + 1.0) * 12.0) - 1.0) / 12.0;
    (format!("icon-{name}"), silhouette(ICON_SIDE, stroke))
}

fn silhouette(side: u32, distance: impl Fn(Vec2) -> f32) -> Sprite {
    Sprite::paint(side, |pixel| {
        Vec3::ONE.extend(pixel.coverage(distance(pixel.at)))
    })
}
