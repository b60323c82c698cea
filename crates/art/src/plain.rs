//! The board and stones for high contrast: flat, with hard edges.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::{
    board::{CORNER_RADIUS, FRONT_EDGE},
    field::rounded_box,
    paint::{rgb, stepped},
    sprite::{Pixel, Sprite, Sprites},
    stones::CORE,
};

/// Pale enough for black lines, and deep enough to set off a white stone.
const STRAW: Vec3 = rgb(0xf2d479);
const STRAW_EDGE: Vec3 = rgb(0xa8842c);
const WINNING: Vec3 = rgb(0xc81800);

pub fn sprites() -> Sprites {
    vec![
        ("plain-board".into(), Sprite::paint(640, board)),
        ("plain-black".into(), Sprite::paint(192, black)),
        ("plain-white".into(), Sprite::paint(192, white)),
        ("plain-glow".into(), Sprite::paint(144, glow)),
    ]
}

fn board(pixel: Pixel) -> Vec4 {
    let inside =
        |at, half_size| stepped(pixel.coverage(rounded_box(at, half_size, CORNER_RADIUS)), 8);
    let half_edge = vec2(0.0, FRONT_EDGE / 2.0);
    let face = inside(pixel.at + half_edge, Vec2::ONE - half_edge);
    (STRAW_EDGE.lerp(STRAW, face)).extend(inside(pixel.at, Vec2::ONE))
}

/// Its pale rim shows on a dark panel, and parts it from its neighbours.
fn black(pixel: Pixel) -> Vec4 {
    rimmed(pixel, Vec3::ZERO, Vec3::ONE, 0.05)
}

fn white(pixel: Pixel) -> Vec4 {
    rimmed(pixel, Vec3::ONE, Vec3::ZERO, 0.13)
}

fn rimmed(pixel: Pixel, body: Vec3, rim: Vec3, width: f32) -> Vec4 {
    let radius = 1.0 - pixel.width;
    (rim.lerp(body, disc(pixel, radius - width))).extend(disc(pixel, radius))
}

fn glow(pixel: Pixel) -> Vec4 {
    WINNING.extend(disc(pixel, 1.22 * CORE))
}

fn disc(pixel: Pixel, radius: f32) -> f32 {
    stepped(pixel.coverage(pixel.at.length() - radius), 8)
}
