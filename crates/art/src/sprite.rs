//! A square picture, painted a pixel at a time and saved as a small PNG.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use glam::{Vec2, Vec4, vec2};

/// Pictures with the names of their files.
pub type Sprites = Vec<(String, Sprite)>;

pub struct Sprite {
    side: u32,
    pixels: Vec<[u8; 4]>,
}

/// A pixel to be painted.
#[derive(Clone, Copy)]
pub struct Pixel {
    /// Its centre, from -1 at the picture's top left to 1 at the bottom right.
    pub at: Vec2,
    pub width: f32,
}

impl Pixel {
    /// How much of it a shape at this distance covers.
    pub fn coverage(self, distance: f32) -> f32 {
        (0.5 - distance / self.width).clamp(0.0, 1.0)
    }

    /// The same pixel in a smaller picture that reaches `radius` around `centre`.
    pub fn within(self, centre: Vec2, radius: f32) -> Self {
        Self {
            at: (self.at - centre) / radius,
            width: self.width / radius,
        }
    }
}

impl Sprite {
    /// `color` gives straight alpha, and a fitting colour even where that is 0, so that
    /// resampling leaves no fringe.
    pub fn paint(side: u32, color: impl Fn(Pixel) -> Vec4) -> Self {
        let width = 2.0 / side as f32;
        let pixels = (0..side * side).map(|index| {
            let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) * width - 1.0;
            let channels = color(Pixel { at, width }) * 255.0;
            channels.round().to_array().map(|channel| channel as u8)
        });
        Self {
            side,
            pixels: pixels.collect(),
        }
    }

    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.concat()
    }

    /// Lossless, with a palette where the colours fit in one.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.side, self.side);
        encoder.set_compression(png::Compression::High);
        let data = if let Some(palette) = self.palette() {
            let colors = palette.iter().flat_map(|color| &color[..3]).copied();
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(colors.collect::<Vec<_>>());
            encoder.set_trns(palette.iter().map(|color| color[3]).collect::<Vec<_>>());
            encoder.set_filter(png::Filter::Up);
            let indices: HashMap<_, u8> = palette.iter().zip(0..=u8::MAX).collect();
            self.pixels.iter().map(|pixel| indices[pixel]).collect()
        } else {
            encoder.set_color(png::ColorType::Rgba);
            self.to_rgba()
        };
        encoder.write_header()?.write_image_data(&data)?;
        Ok(file)
    }

    /// Ordered so that like colours have near indices, which the row filter makes cheap.
    fn palette(&self) -> Option<Vec<[u8; 4]>> {
        let mut colors = Vec::from_iter(BTreeSet::from_iter(self.pixels.iter().copied()));
        colors.sort_by_key(|color| color[3]);
        (colors.len() <= 256).then_some(colors)
    }
}
