//! The colours. They are opaque wherever they can be, since Bevy blends in linear light.
//!
//! Screens name the usual colours and sprites, and [`Contrast`] swaps them as they are drawn.

use bevy::color::{Color, ColorToPacked};

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

/// Each colour as usual, and in high contrast. No two usual ones may be the same.
macro_rules! colors {
    ($($name:ident: $usual:literal => $high:literal,)*) => {
        $(pub const $name: Color = rgb($usual);)*

        #[deny(unreachable_patterns)]
        fn in_high_contrast(color: Color) -> Option<Color> {
            let [red, green, blue, alpha] = color.to_srgba().to_u8_array();
            match (u32::from_be_bytes([0, red, green, blue]), alpha) {
                $(($usual, u8::MAX) => Some(rgb($high)),)*
                _ => None,
            }
        }
    };
}

colors! {
    GROUND: 0x13181b => 0x000000,
    GROUND_LIT: 0x263034 => 0x000000,
    CARD: 0x242c30 => 0x0d1113,
    CARD_ACTIVE: 0x2d2e29 => 0x211b08,
    WELL: 0x171d20 => 0x1c2226,
    BUTTON: 0x2b3236 => 0x1c2226,
    EDGE: 0x373f43 => 0x737c80,
    CHOSEN: 0x454236 => 0x3a3008,

    CREAM: 0xece6d8 => 0xffffff,
    MUTED: 0x9aa3a4 => 0xe2e7e8,
    FAINT: 0x667073 => 0xa6aeb0,
    GOLD: 0xe2b563 => 0xffd84a,
    ALARM: 0xff7a66 => 0xffa08f,
    SEAL: 0xb8352b => 0x9c0a00,

    PAPER: 0xf5eedc => 0xffffff,
    PAPER_INK: 0x1d1812 => 0x000000,
    PAPER_MUTED: 0x675c4b => 0x2b2519,
    PAPER_LINK: 0x85211a => 0x7a0800,

    WOOD: 0xe2b873 => 0xf2d479,
    GRID: 0x58411d => 0x000000,
    BOARD_INK: 0x3a2a11 => 0x000000,
    MARK: 0xd6452f => 0xd01c00,
    ADVICE: 0x0f7b6c => 0x00524a,
    RUNNER_UP: 0x4b6470 => 0x2c3d46,
    MISTAKE: 0xb86a0c => 0x7d4300,
    MISSED: 0x3569c4 => 0x1346b0,

    BLACK_SHARE: 0x0b0e10 => 0x000000,
    WHITE_SHARE: 0xcfc9ba => 0xffffff,
}

pub const VEIL: Color = Color::srgba(0.0, 0.0, 0.0, 0.82);
pub const SHADE: Color = Color::srgba(0.1, 0.06, 0.0, 0.5);

/// Which of the two looks the game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Contrast {
    #[default]
    Usual,
    High,
}

impl Contrast {
    pub fn color(self, usual: Color) -> Color {
        match self {
            Self::Usual => usual,
            Self::High => in_high_contrast(usual).unwrap_or(usual),
        }
    }

    /// How much bolder than usual the board's lines are.
    pub fn weight(self) -> f32 {
        match self {
            Self::Usual => 1.0,
            Self::High => 1.7,
        }
    }

    pub fn sprite(self, usual: &str) -> &str {
        match (self, usual.trim_end_matches(|c: char| c.is_ascii_digit())) {
            (Self::High, "board") => "plain-board",
            (Self::High, "black-") => "plain-black",
            (Self::High, "white-") => "plain-white",
            (Self::High, "glow") => "plain-glow",
            _ => usual,
        }
    }
}
