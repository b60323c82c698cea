//! Paints a position, or a part of one.

use image::{GenericImageView, RgbaImage, imageops};
use rules::{Color, Game, Point, Reason};

use crate::{
    art,
    layout::{Layout, Pixel, Region},
};

/// The width of the shadow's and the glow's sprites, in stones.
const HALO: f32 = 1.5;

/// The empty board and the sprites, at one size.
pub struct Painter {
    pub layout: Layout,
    has_numbers: bool,
    board: RgbaImage,
    stones: [[RgbaImage; 2]; 2],
    offer: RgbaImage,
    shadow: RgbaImage,
    glow: RgbaImage,
    mark: RgbaImage,
}

impl Painter {
    pub fn new(layout: Layout, has_numbers: bool) -> Self {
        let (mark, share) = if has_numbers {
            (art::RING, 1.0)
        } else {
            (art::DOT, 0.26)
        };
        Self {
            layout,
            has_numbers,
            board: empty_board(layout),
            stones: art::STONES.map(|kinds| kinds.map(|png| art::sprite(png, layout.width(1.0)))),
            offer: art::faded(art::STONES[0][0], layout.width(1.0)),
            shadow: art::sprite(art::SHADOW, layout.width(HALO)),
            glow: art::sprite(art::GLOW, layout.width(HALO)),
            mark: art::tinted(mark, layout.width(share), art::MARK),
        }
    }

    pub fn paint(&self, game: &Game, region: Region) -> RgbaImage {
        let ([left, top], [width, height]) = (region.min, region.extent());
        let mut picture = self
            .board
            .view(left as u32, top as u32, width, height)
            .to_image();
        let place = |point| {
            let [x, y] = self.layout.place(point);
            [x - left, y - top]
        };
        let drop = i64::from(self.layout.spacing);
        for (point, _) in game.board().stones() {
            let [x, y] = place(point);
            art::stamp(&mut picture, &self.shadow, [x + drop / 30, y + drop / 18]);
        }
        if let Some(Reason::Five(stones)) = game.outcome().map(|outcome| &outcome.reason) {
            stones
                .iter()
                .for_each(|&point| art::stamp(&mut picture, &self.glow, place(point)));
        }
        for (point, color) in game.board().stones() {
            let kind = usize::from((point.x / 2 + point.y) % 2);
            art::stamp(
                &mut picture,
                &self.stones[color as usize][kind],
                place(point),
            );
        }
        for &point in game.offers() {
            art::stamp(&mut picture, &self.offer, place(point));
        }
        for point in game.marked_stones() {
            art::stamp(&mut picture, &self.mark, place(point));
        }
        for (number, (color, action)) in (1..).zip(game.moves()).filter(|_| self.has_numbers) {
            if let Some(point) = action.point() {
                self.number(&mut picture, number, color, place(point));
            }
        }
        picture
    }

    fn number(&self, picture: &mut RgbaImage, number: u32, color: Color, at: Pixel) {
        let height = self.layout.width(if number < 100 { 0.56 } else { 0.45 }) as f32;
        let ink = if color == Color::Black {
            art::CREAM
        } else {
            art::DARK
        };
        art::write(picture, &number.to_string(), height, ink, at);
    }
}

fn empty_board(layout: Layout) -> RgbaImage {
    let mut board = RgbaImage::from_pixel(layout.side, layout.side, art::opaque(art::GROUND));
    imageops::overlay(&mut board, &art::sprite(art::BOARD, layout.side), 0, 0);
    let last = layout.size.lines() - 1;
    let (near, far) = (
        layout.margin,
        layout.margin + layout.spacing * u32::from(last),
    );
    for line in (near..=far).step_by(layout.spacing as usize) {
        (near..=far).for_each(|along| rule(&mut board, line, along));
    }
    // The border is twice as wide.
    for line in [near - 1, far + 1] {
        (near - 1..=far + 1).for_each(|along| rule(&mut board, line, along));
    }
    let star = art::tinted(art::DOT, layout.width(0.17), art::DARK);
    for point in layout.size.star_points() {
        art::stamp(&mut board, &star, layout.place(point));
    }
    // Halfway between a stone on the edge and the edge of the wood.
    let out = i64::from(layout.margin + layout.spacing / 2) / 2;
    let height = layout.side as f32 / 44.0;
    for index in 0..=last {
        let (column, row) = (Point::new(index, 0), Point::new(0, index));
        let ([x, bottom], [left, y]) = (layout.place(column), layout.place(row));
        let below = bottom + out - i64::from(layout.side / 150);
        art::write(
            &mut board,
            &column.column_name().to_string(),
            height,
            art::GRID,
            [x, below],
        );
        art::write(
            &mut board,
            &row.row_name().to_string(),
            height,
            art::GRID,
            [left - out, y],
        );
    }
    board
}

/// Inks a pixel of a row, and its twin in a column.
fn rule(board: &mut RgbaImage, line: u32, along: u32) {
    board.put_pixel(line, along, art::opaque(art::GRID));
    board.put_pixel(along, line, art::opaque(art::GRID));
}
