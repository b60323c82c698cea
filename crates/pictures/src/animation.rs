//! A game as a GIF, in which each frame holds only the pixels that its move changes.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{Rgba, RgbaImage};
use rules::Game;

use crate::{
    art,
    layout::{Layout, Region},
    painter::Painter,
};

const SIDE: u16 = 600;

// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const FINAL_DELAY: u16 = 400;

/// Few colours keep the wood's grain from filling the file.
const LEARNED_COLORS: usize = 124;
/// These cover too few pixels to be learned.
const FIXED_COLORS: [art::Ink; 3] = [art::MARK, art::GRID, art::GROUND];
const TRANSPARENT: u8 = (LEARNED_COLORS + FIXED_COLORS.len()) as u8;

/// The game from its set-up to its last move, as a GIF that loops.
pub fn animation(game: &Game) -> Vec<u8> {
    let game = &game.without_opening();
    let layout = Layout::new(game.size(), SIDE.into());
    let painter = Painter::new(layout, false);
    let mut film = Film::new(&painter.paint(game, layout.whole()));
    let mut shown = Game::from_setup(game.setup().clone()).expect("a game's set-up is legal");
    film.add(&painter.paint(&shown, layout.whole()), layout.whole());
    for (_, action) in game.moves() {
        let marked_before = shown.marked_stones();
        shown.play(action).expect("a game's moves are legal");
        let changed = marked_before.into_iter().chain(shown.marked_stones());
        if let Some(region) = changed
            .map(|point| layout.around(point))
            .reduce(Region::union)
        {
            film.add(&painter.paint(&shown, region), region);
        }
    }
    film.encode().expect("memory takes any film")
}

struct Film {
    palette: Vec<art::Ink>,
    nearest: HashMap<Rgba<u8>, u8>,
    /// What the frames so far add up to.
    screen: Vec<u8>,
    frames: Vec<Frame<'static>>,
}

impl Film {
    /// Takes its colours from the last picture, which has the most.
    fn new(last: &RgbaImage) -> Self {
        let learned = NeuQuant::new(5, LEARNED_COLORS, last).color_map_rgb();
        Self {
            palette: [learned.as_chunks().0, &FIXED_COLORS].concat(),
            nearest: HashMap::new(),
            screen: vec![TRANSPARENT; usize::from(SIDE).pow(2)],
            frames: Vec::new(),
        }
    }

    fn add(&mut self, picture: &RgbaImage, region: Region) {
        let [left, top] = region.min.map(|at| at as u16);
        let changes = picture.enumerate_pixels().map(|(x, y, &pixel)| {
            let index = self.index_of(pixel);
            let at = (usize::from(top) + y as usize) * usize::from(SIDE)
                + usize::from(left)
                + x as usize;
            let old = std::mem::replace(&mut self.screen[at], index);
            if old == index { TRANSPARENT } else { index }
        });
        let [width, height] = region.extent().map(|length| length as u16);
        let mut frame = Frame {
            left,
            top,
            delay: MOVE_DELAY,
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width, height, Vec::from_iter(changes), Some(TRANSPARENT))
        };
        frame.make_lzw_pre_encoded();
        self.frames.push(frame);
    }

    fn index_of(&mut self, pixel: Rgba<u8>) -> u8 {
        *self.nearest.entry(pixel).or_insert_with(|| {
            let distance = |ink: &art::Ink| {
                (ink.iter().zip(pixel.0))
                    .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum::<u32>()
            };
            let indexed = (0..TRANSPARENT).zip(&self.palette);
            indexed
                .min_by_key(|(_, ink)| distance(ink))
                .map_or(0, |(index, _)| index)
        })
    }

    fn encode(mut self) -> Result<Vec<u8>, gif::EncodingError> {
        if let Some(last) = self.frames.last_mut() {
            last.delay = FINAL_DELAY;
        }
        let mut encoder = Encoder::new(Vec::new(), SIDE, SIDE, self.palette.as_flattened())?;
        encoder.set_repeat(Repeat::Infinite)?;
        for frame in &self.frames {
            encoder.write_lzw_pre_encoded_frame(frame)?;
        }
        encoder.into_inner()
    }
}
