//! The game's sprites, colours and type, and putting them on a picture.

use std::io::Cursor;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{
    DynamicImage, Pixel as _, Rgba, RgbaImage,
    codecs::png::PngDecoder,
    imageops::{self, FilterType},
};

use crate::layout::Pixel;

macro_rules! asset {
    ($name:literal) => {
        include_bytes!(concat!("../../../assets/", $name))
    };
}

pub const BOARD: &[u8] = asset!("sprites/board.png");
pub const DOT: &[u8] = asset!("sprites/dot.png");
pub const GLOW: &[u8] = asset!("sprites/glow.png");
pub const RING: &[u8] = asset!("sprites/ring.png");
pub const SHADOW: &[u8] = asset!("sprites/stone-shadow.png");
/// Black's and White's.
pub const STONES: [[&[u8]; 2]; 2] = [
    [asset!("sprites/black-0.png"), asset!("sprites/black-1.png")],
    [asset!("sprites/white-0.png"), asset!("sprites/white-1.png")],
];
const FONT: &[u8] = asset!("fonts/strong.otf");

pub type Ink = [u8; 3];

pub const GROUND: Ink = [0x13, 0x18, 0x1b];
pub const GRID: Ink = [0x58, 0x41, 0x1d];
pub const DARK: Ink = [0x3a, 0x2a, 0x11];
pub const CREAM: Ink = [0xec, 0xe6, 0xd8];
pub const MARK: Ink = [0xd6, 0x45, 0x2f];

pub fn opaque([red, green, blue]: Ink) -> Rgba<u8> {
    Rgba([red, green, blue, u8::MAX])
}

pub fn sprite(png: &[u8], side: u32) -> RgbaImage {
    let image = PngDecoder::new(Cursor::new(png)).and_then(DynamicImage::from_decoder);
    let image = image.expect("the sprites are PNG files").into_rgba8();
    imageops::resize(&image, side, side, FilterType::Triangle)
}

/// A sprite's shape in one colour.
pub fn tinted(png: &[u8], side: u32, ink: Ink) -> RgbaImage {
    let mut image = sprite(png, side);
    image
        .pixels_mut()
        .for_each(|pixel| pixel.0[..3].copy_from_slice(&ink));
    image
}

/// A sprite that the board shows through.
pub fn faded(png: &[u8], side: u32) -> RgbaImage {
    let mut image = sprite(png, side);
    image.pixels_mut().for_each(|pixel| pixel.0[3] /= 2);
    image
}

pub fn stamp(picture: &mut RgbaImage, sprite: &RgbaImage, [x, y]: Pixel) {
    let half = i64::from(sprite.width() / 2);
    imageops::overlay(picture, sprite, x - half, y - half);
}

/// Writes digits or a small letter, centred on a pixel.
pub fn write(picture: &mut RgbaImage, text: &str, height: f32, ink: Ink, [x, y]: Pixel) {
    let font = FontRef::try_from_slice(FONT).expect("the font is OpenType");
    let font = font.as_scaled(height);
    let advance = |letter| font.h_advance(font.glyph_id(letter));
    let mut pen = x as f32 + 0.5 - text.chars().map(advance).sum::<f32>() / 2.0;
    let baseline = (y as f32 + 0.5 + height * 0.3).round();
    for letter in text.chars() {
        let glyph = font
            .glyph_id(letter)
            .with_scale_and_position(height, point(pen, baseline));
        pen += advance(letter);
        let Some(outline) = font.outline_glyph(glyph) else {
            continue;
        };
        let corner = outline.px_bounds().min;
        outline.draw(|dx, dy, coverage| {
            let (x, y) = (
                dx.wrapping_add_signed(corner.x as i32),
                dy.wrapping_add_signed(corner.y as i32),
            );
            if let Some(pixel) = picture.get_pixel_mut_checked(x, y) {
                pixel.blend(&Rgba([ink[0], ink[1], ink[2], (coverage * 255.0) as u8]));
            }
        });
    }
}
