//! Slate and clamshell stones, their shadow, and the glow of a winning one.

use glam::{Vec2, Vec3, Vec4, vec2, vec3};

use crate::{
    field::{bell, ease, noise},
    paint::{Ramp, for_linear_blending, rgb, stepped},
    sprite::{Pixel, Sprite, Sprites},
};

const SLATE: Ramp = Ramp(&[
    (0.0, 0x08090b),
    (0.2, 0x1b1d22),
    (0.45, 0x3b3e46),
    (1.0, 0x989ba2),
]);
const SHELL: Ramp = Ramp(&[
    (0.0, 0xa39a88),
    (0.3, 0xc6c1b5),
    (0.62, 0xe3e0d8),
    (0.85, 0xf4f2ec),
    (1.0, 0xfffefb),
]);
const VARIANTS: u8 = 4;
/// How much of the shadow's and the glow's pictures the stone covers.
pub const CORE: f32 = 2.0 / 3.0;
/// Where the lamp is mirrored.
const HIGHLIGHT: Vec2 = vec2(-0.34, -0.42);

pub fn sprites() -> Sprites {
    let mut sprites = vec![
        (
            "stone-shadow".into(),
            Sprite::paint(96, |pixel| for_linear_blending(shadow(pixel))),
        ),
        ("glow".into(), Sprite::paint(144, glow)),
    ];
    for variant in 0..VARIANTS {
        let black = Sprite::paint(192, |pixel| slate(pixel, variant));
        let white = Sprite::paint(192, |pixel| shell(pixel, variant));
        sprites.push((format!("black-{variant}"), black));
        sprites.push((format!("white-{variant}"), white));
    }
    sprites
}

pub fn slate(pixel: Pixel, variant: u8) -> Vec4 {
    stone(pixel, &SLATE, |at| {
        let seed = u64::from(variant);
        let wobble = 0.025 * Vec2::from_angle(f32::from(variant) * 1.7);
        let from_highlight = at.distance(HIGHLIGHT + wobble);
        let gloss = 0.33 * bell(from_highlight, 0.2) + 0.24 * bell(from_highlight, 0.42);
        let cleavage = 0.012 * noise(seed, at * 4.0) + 0.03 * gloss * noise(seed, at * 26.0);
        0.04 + 0.21 * daylight(at) + gloss + cleavage + 0.1 * bounce(at)
    })
}

pub fn shell(pixel: Pixel, variant: u8) -> Vec4 {
    stone(pixel, &SHELL, |at| {
        let seed = u64::from(variant);
        // Growth lines are arcs around the shell's hinge, far outside the stone.
        let hinge = 4.0 * Vec2::from_angle(2.7 + f32::from(variant) * 0.83);
        let age = at.distance(hinge) * (15.0 + 2.0 * f32::from(variant));
        let lines = 0.026 * noise(seed, vec2(age, 0.0)) + 0.01 * noise(seed, vec2(age * 1.9, 9.0));
        let gloss = 0.15 * bell(at.distance(HIGHLIGHT), 0.33);
        let rim = 0.1 * ease(0.8, 1.02, at.length());
        0.2 + 0.67 * daylight(at) + gloss + lines * (1.0 - 4.0 * gloss) - rim + 0.08 * bounce(at)
    })
}

/// A disc that leaves one pixel free, with a `tone` for each point of the unit circle.
fn stone(pixel: Pixel, material: &Ramp, tone: impl Fn(Vec2) -> f32) -> Vec4 {
    let radius = 1.0 - pixel.width;
    let alpha = stepped(pixel.coverage(pixel.at.length() - radius), 8);
    let tone = tone((pixel.at / radius).clamp_length_max(1.0));
    let tones = if alpha < 1.0 { 20 } else { 110 };
    material.at(stepped(tone, tones)).extend(alpha)
}

/// Diffuse light from the top left on a lens, from 0 to 1.
fn daylight(at: Vec2) -> f32 {
    let slope = at * 0.86;
    let normal = slope.extend((1.0 - slope.length_squared()).sqrt());
    let facing = normal.dot(vec3(-0.4, -0.52, 0.76).normalize());
    ((facing + 0.15) / 1.15).max(0.0).powf(1.25)
}

/// Light that the board throws back on the far rim.
fn bounce(at: Vec2) -> f32 {
    ease(0.7, 1.0, at.length()) * ease(0.1, 1.0, at.dot(-HIGHLIGHT.normalize()))
}

pub fn shadow(pixel: Pixel) -> Vec4 {
    let at = pixel.at / CORE;
    let layer = |offset, blur: f32| ease(blur, -blur, at.distance(offset) - 0.96);
    let depth = 0.4 * layer(vec2(0.1, 0.17), 0.32) + 0.3 * layer(vec2(0.04, 0.07), 0.11);
    rgb(0x241405).extend(depth)
}

fn glow(pixel: Pixel) -> Vec4 {
    let beyond = pixel.at.length() / CORE - 1.0;
    let strength = (0.35 * ease(0.22, 0.08, beyond) + 0.75 * ease(0.5, 0.0, beyond)).min(1.0);
    let strength = stepped(strength, 128);
    Vec3::lerp(rgb(0xffe9a8), rgb(0xfff6d2), strength).extend(strength)
}
