//! The red seals on the victory card.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef};
use anyhow::{Context, Result};
use glam::{IVec2, Vec2, ivec2, vec2};

use crate::{
    field::rounded_box,
    paint::{rgb, stepped},
    read_asset,
    sprite::{Sprite, Sprites},
};

pub const SEALS: [(&str, char); 3] = [("win", '胜'), ("loss", '负'), ("draw", '和')];
const RED: u32 = 0xb8382b;
const CREAM: u32 = 0xf5eedc;
const SIDE: u32 = 288;
const TILT_DEGREES: f32 = 5.0;
const HALF_SIZE: f32 = 0.92;
const EM: f32 = 1.3;
/// The character is rasterised upright, this many times finer each way, and then sampled tilted.
const FINENESS: i32 = 4;

pub fn sprites() -> Result<Sprites> {
    let font = read_asset("fonts/title.otf")?;
    let font = FontRef::try_from_slice(&font)?;
    (SEALS.into_iter())
        .map(|(name, character)| Ok((format!("seal-{name}"), seal(&Ink::of(&font, character)?))))
        .collect()
}

fn seal(character: &Ink) -> Sprite {
    Sprite::paint(SIDE, |pixel| {
        let at = Vec2::from_angle(TILT_DEGREES.to_radians()).rotate(pixel.at);
        let edge = rounded_box(at, Vec2::splat(HALF_SIZE), 0.24);
        let border = pixel.coverage((edge + 0.105).abs() - 0.02);
        let carved = stepped(border.max(character.coverage(at)), 16);
        (rgb(RED).lerp(rgb(CREAM), carved)).extend(stepped(pixel.coverage(edge), 16))
    })
}

/// A character's coverage of a fine grid, around its centre.
struct Ink(HashMap<IVec2, f32>);

impl Ink {
    const CELLS_PER_UNIT: f32 = (SIDE as i32 * FINENESS / 2) as f32;

    fn of(font: &FontRef, character: char) -> Result<Self> {
        let ems_per_line = font.height_unscaled() / font.units_per_em().context("no em")?;
        let scale = EM * Self::CELLS_PER_UNIT * ems_per_line;
        let outline = (font.outline_glyph(font.glyph_id(character).with_scale(scale)))
            .with_context(|| format!("title.otf lacks {character}; run `cargo xtask fonts`"))?;
        let bounds = outline.px_bounds();
        let centre = (vec2(bounds.width(), bounds.height()) / 2.0).as_ivec2();
        let mut cells = HashMap::new();
        outline.draw(|x, y, coverage| {
            cells.insert(ivec2(x as i32, y as i32) - centre, coverage.min(1.0));
        });
        Ok(Self(cells))
    }

    fn coverage(&self, at: Vec2) -> f32 {
        let corner = (at * Self::CELLS_PER_UNIT).round().as_ivec2() - FINENESS / 2;
        let cells = (0..FINENESS.pow(2)).map(|n| corner + ivec2(n % FINENESS, n / FINENESS));
        cells.filter_map(|cell| self.0.get(&cell)).sum::<f32>() / FINENESS.pow(2) as f32
    }
}
