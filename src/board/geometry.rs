//! The board's measures, in whole physical pixels so that its lines are crisp and even.

use bevy::prelude::*;
use rules::{Point, Size};

use super::Shown;
use crate::{
    Step,
    screens::Screen,
    store::Settings,
    theme::{art::Art, backdrop::to_world, layout::Layout, palette::Contrast},
};

/// The share of the board's sprite that is its front edge.
const FRONT_EDGE: f32 = 0.01;

pub fn plugin(app: &mut App) {
    app.init_resource::<Geometry>()
        .add_systems(Update, measure.after(Step::Show).before(Step::Stones));
}

/// Lengths are in logical pixels, and places are among the sprites.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    /// Which board this is; none while a screen has no room for one.
    pub board_number: Option<u64>,
    pub size: Size,
    pub wood: Rect,
    pub spacing: f32,
    pub line: f32,
    pub stone: f32,
    /// One physical pixel.
    pub pixel: f32,
    pub has_coordinates: bool,
    pub contrast: Contrast,
    a1: Vec2,
}

impl Geometry {
    fn new(layout: &Layout, size: Size, has_coordinates: bool, contrast: Contrast) -> Self {
        let pixel = layout.density.recip();
        let region = layout.to_logical(layout.board);
        let (corner, side) = (
            (region.min / pixel).round(),
            (region.width() / pixel).round(),
        );
        let gaps = f32::from(size.lines() - 1);
        // The margin holds half a stone, and the coordinates beyond it.
        let coordinates = (side * 0.034).max(14.0 / pixel) * f32::from(has_coordinates);
        let margins = 2.0 * coordinates.max(side * 0.014);
        let spacing = ((side - margins) / (gaps + 0.92)).floor().max(2.0);
        let line = (contrast.weight() * (spacing / 44.0).min(side / 600.0))
            .round()
            .max(1.0);
        let stone = centered_on(line, spacing * 0.94);
        let margin = (side - spacing * gaps - line) / 2.0;
        let top_left = corner + Vec2::new(margin, margin - side * FRONT_EDGE / 2.0).round();
        let a1 = top_left + Vec2::new(0.0, spacing * gaps) + line / 2.0;
        Self {
            board_number: None,
            size,
            wood: Rect::from_corners(to_world(corner * pixel), to_world((corner + side) * pixel)),
            spacing: spacing * pixel,
            line: line * pixel,
            stone: stone * pixel,
            pixel,
            has_coordinates,
            contrast,
            a1: to_world(a1 * pixel),
        }
    }

    pub fn place(&self, point: Point) -> Vec2 {
        self.a1 + Vec2::new(point.x.into(), point.y.into()) * self.spacing
    }

    /// The nearest width at which a sprite on an intersection covers whole pixels.
    pub fn centered_width(&self, wanted: f32) -> f32 {
        centered_on(self.line / self.pixel, wanted / self.pixel) * self.pixel
    }

    /// A size of type that makes few glyph atlases while the window is resized.
    pub fn type_size(&self, wanted: f32) -> f32 {
        let step = if wanted > 24.0 { 4.0 } else { 1.0 };
        ((wanted / step).round() * step).max(6.0)
    }
}

/// What is centred on a line must be, like the line, an odd or an even number of pixels wide.
fn centered_on(line: f32, wanted: f32) -> f32 {
    ((wanted - line) / 2.0).round() * 2.0 + line
}

fn measure(
    (layout, screen): (Res<Layout>, Res<State<Screen>>),
    shown: Res<Shown>,
    (settings, art): (Res<Settings>, Res<Art>),
    mut geometry: ResMut<Geometry>,
) {
    geometry.set_if_neq(Geometry {
        board_number: screen.shows_board(&layout).then_some(shown.board_number),
        ..Geometry::new(
            &layout,
            shown.game.size(),
            settings.coordinates,
            art.contrast,
        )
    });
}
