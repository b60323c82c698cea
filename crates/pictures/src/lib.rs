//! Pictures to share, drawn with the game's own sprites and no window.

mod animation;
mod art;
mod layout;
mod painter;

use image::{buffer::ConvertBuffer, codecs::png::PngEncoder};
use rules::Game;

pub use animation::animation;

use crate::{layout::Layout, painter::Painter};

const DIAGRAM_SIDE: u32 = 960;

/// The position as a PNG, with the last move or the five marked, and move numbers if wanted.
pub fn diagram(game: &Game, numbers: bool) -> Vec<u8> {
    let painter = Painter::new(Layout::new(game.size(), DIAGRAM_SIDE), numbers);
    let picture: image::RgbImage = painter.paint(game, painter.layout.whole()).convert();
    let mut png = Vec::new();
    (picture.write_with_encoder(PngEncoder::new(&mut png))).expect("memory takes any picture");
    png
}
