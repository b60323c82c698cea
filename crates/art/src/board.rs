//! The kaya board, without its lines, and its shadow.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::{
    field::{bell, ease, noise, rounded_box},
    paint::{Ramp, for_linear_blending, stepped},
    sprite::{Pixel, Sprite, Sprites},
};

const KAYA: Ramp = Ramp(&[
    (0.0, 0x5e3f18),
    (0.25, 0x9a6e31),
    (0.5, 0xcb9c55),
    (0.7, 0xe4b872),
    (0.82, 0xf0ca86),
    (1.0, 0xf8e8c4),
]);
pub const CORNER_RADIUS: f32 = 0.026;
pub const FRONT_EDGE: f32 = 0.02;
/// How much of the shadow's picture the board covers.
const SHADOW_CORE: f32 = 0.8;

pub fn sprites() -> Sprites {
    let board = Sprite::paint(1280, |pixel| slab(pixel, CORNER_RADIUS, FRONT_EDGE));
    vec![
        ("board".into(), board),
        (
            "board-shadow".into(),
            Sprite::paint(160, |pixel| for_linear_blending(shadow(pixel))),
        ),
        (
            "card-shadow".into(),
            Sprite::paint(96, |pixel| for_linear_blending(blot(pixel))),
        ),
    ]
}

/// A slab of kaya that fills the picture, with `front_edge` of its thickness in view.
pub fn slab(pixel: Pixel, radius: f32, front_edge: f32) -> Vec4 {
    let at = pixel.at;
    let half_edge = vec2(0.0, front_edge / 2.0);
    let face = |at| rounded_box(at + half_edge, Vec2::ONE - half_edge, radius);
    // The part of the face that a copy of it, moved down or up, leaves bare.
    let rim = |shift: f32| pixel.coverage(-face(at - vec2(0.0, shift)));

    let grain = grain(at);
    let light = 0.03 - 0.04 * (at - vec2(-0.15, -0.3)).length_squared();
    let worn_edge = 0.05 * bell(face(at), 0.012);
    let top = 0.695 + grain + light - worn_edge + 0.3 * rim(0.14 * front_edge)
        - 0.07 * rim(-0.2 * front_edge);
    let front = 0.28 + 0.6 * grain - 0.08 * ease(0.0, front_edge, face(at));
    let tone = front + (top - front) * pixel.coverage(face(at));

    let alpha = stepped(pixel.coverage(rounded_box(at, Vec2::ONE, radius)), 8);
    let tones = if alpha < 1.0 { 12 } else { 150 };
    KAYA.at(stepped(tone, tones)).extend(alpha)
}

/// Quarter-sawn wood, as a change of tone: growth rings seen edge on, and fibres between them.
fn grain(at: Vec2) -> f32 {
    let across =
        at.x + 0.011 * noise(1, at * vec2(1.6, 0.8)) + 0.0012 * noise(2, at * vec2(14.0, 1.7));
    let streaks = |seed, count, turns| noise(seed, vec2(across * count, at.y * turns));
    let years = across * 44.0 + 2.6 * streaks(3, 5.0, 0.0) + 0.55 * streaks(4, 23.0, 0.0);
    // Each ring darkens slowly through the summer and ends sharply.
    let season = years.rem_euclid(1.0);
    let late_wood = ease(0.25, 0.82, season).powi(2) * ease(1.0, 0.82, season);
    let weight = 0.6 + 0.4 * noise(5, vec2(years.floor(), at.y * 2.6));
    let bands = 0.036 * streaks(6, 4.1, 0.45) + 0.017 * streaks(7, 15.0, 0.9);
    let fibres = 0.019 * streaks(8, 120.0, 4.0) + 0.022 * streaks(9, 300.0, 10.0);
    0.024 - 0.105 * late_wood * weight + bands + fibres
}

fn shadow(pixel: Pixel) -> Vec4 {
    let layer = |drop: f32, blur: f32| {
        let half_size = Vec2::splat(SHADOW_CORE - 0.01);
        let distance = rounded_box(pixel.at - vec2(0.0, drop), half_size, blur / 2.0);
        ease(blur, -blur, distance)
    };
    Vec3::ZERO.extend(0.5 * layer(0.045, 0.14) + 0.3 * layer(0.015, 0.035))
}

/// A round blur, which the game cuts in four and stretches to the victory card's shape.
fn blot(pixel: Pixel) -> Vec4 {
    Vec3::ZERO.extend(0.55 * ease(1.0, 0.1, pixel.at.length()))
}
