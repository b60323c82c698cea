//! Small pictures of boards, drawn for those that are in sight.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use image::{Rgba, RgbaImage};
use rules::{Board, Point};

use crate::theme::{
    art::{self, Art},
    element::{Content, Element},
    layout::Layout,
    palette::{self, Contrast},
    widgets::row,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cache>()
        .add_systems(Last, forget_unseen);
}

/// Each picture, with whether this frame used it.
#[derive(Resource, Default)]
struct Cache(HashMap<Motif, (Handle<Image>, bool)>);

/// A board, and the side of its picture in pixels.
type Motif = (Board, u32, Contrast);

#[derive(SystemParam)]
pub struct Thumbnails<'w> {
    cache: ResMut<'w, Cache>,
    images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, Layout>,
    art: Res<'w, Art>,
}

impl Thumbnails<'_> {
    pub fn of(&mut self, board: &Board, side: f32) -> Element {
        let pixels = (side * self.layout.scale()).round() as u32;
        let contrast = self.art.contrast;
        let entry = self.cache.0.entry((board.clone(), pixels, contrast));
        let draw = || {
            (
                self.images.add(art::texture(draw(board, pixels, contrast))),
                true,
            )
        };
        let (image, is_used) = entry.or_insert_with(draw);
        *is_used = true;
        (row(0.0).width(side).height(side).fill(Color::NONE, 5.0))
            .content(Content::Image(image.clone()))
    }
}

fn forget_unseen(mut cache: ResMut<Cache>) {
    cache.0.retain(|_, (_, is_used)| std::mem::take(is_used));
}

fn draw(board: &Board, pixels: u32, contrast: Contrast) -> RgbaImage {
    let [wood, grid, black, white] = [
        palette::WOOD,
        palette::GRID,
        palette::GROUND,
        palette::CREAM,
    ]
    .map(|color| contrast.color(color).to_srgba());
    let lines = f32::from(board.size().lines());
    let spacing = pixels as f32 / (lines + 0.4);
    let middle = (lines - 1.0) / 2.0;
    let coverage = |distance: f32, radius: f32| (radius - distance * spacing + 0.5).clamp(0.0, 1.0);
    RgbaImage::from_fn(pixels, pixels, |x, y| {
        let from_middle = Vec2::new(x as f32, (pixels - 1 - y) as f32) + 0.5 - pixels as f32 / 2.0;
        let at = from_middle / spacing + middle;
        let nearest = at.round().clamp(Vec2::ZERO, Vec2::splat(lines - 1.0));
        let is_on_grid = (at - middle).abs().max_element() <= middle + 0.5 / spacing;
        let line = coverage((at - nearest).abs().min_element(), 0.5) * f32::from(is_on_grid);
        let wood = wood.mix(&grid, line * 0.3);
        let disc = |radius| coverage(at.distance(nearest), radius);
        // As on the large stones: lit from the top left, or flat with a rim around the white ones.
        let (shine, rim) = match contrast {
            Contrast::Usual => {
                let off_highlight = (at - nearest).distance(Vec2::new(-0.16, 0.18));
                ((1.0 - 2.2 * off_highlight).max(0.0), 0.0)
            }
            Contrast::High => (0.0, (spacing * 0.08).max(0.7)),
        };
        let stone = match board.get(Point::new(nearest.x as u8, nearest.y as u8)) {
            Some(rules::Color::Black) => black.mix(&Srgba::WHITE, 0.35 * shine * shine),
            Some(rules::Color::White) if rim > 0.0 => black.mix(&white, disc(spacing * 0.5 - rim)),
            Some(rules::Color::White) => white.mix(&Srgba::WHITE, shine),
            None => wood,
        };
        let color = wood.mix(&stone, disc(spacing * 0.5));
        Rgba(color.to_u8_array())
    })
}
