//! The colours. They are opaque wherever they can be, since Bevy blends in linear light.

use bevy::color::Color;

const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

pub const GROUND: Color = rgb(0x13181b);
pub const GROUND_LIT: Color = rgb(0x263034);
pub const CARD: Color = rgb(0x242c30);
pub const CARD_ACTIVE: Color = rgb(0x2d2e29);
pub const WELL: Color = rgb(0x171d20);
pub const BUTTON: Color = rgb(0x2b3236);
pub const EDGE: Color = rgb(0x373f43);
pub const CHOSEN: Color = rgb(0x454236);
pub const VEIL: Color = Color::srgba(0.0, 0.0, 0.0, 0.82);

pub const CREAM: Color = rgb(0xece6d8);
pub const MUTED: Color = rgb(0x9aa3a4);
pub const FAINT: Color = rgb(0x667073);
pub const GOLD: Color = rgb(0xe2b563);
pub const ALARM: Color = rgb(0xff7a66);
pub const SEAL: Color = rgb(0xb8352b);

pub const PAPER: Color = rgb(0xf5eedc);
pub const PAPER_INK: Color = rgb(0x1d1812);
pub const PAPER_MUTED: Color = rgb(0x675c4b);
pub const PAPER_LINK: Color = rgb(0x85211a);

pub const GRID: Color = rgb(0x58411d);
pub const BOARD_INK: Color = rgb(0x3a2a11);
pub const SHADE: Color = Color::srgba(0.1, 0.06, 0.0, 0.5);
pub const MARK: Color = rgb(0xd6452f);
pub const ADVICE: Color = rgb(0x0f7b6c);
pub const RUNNER_UP: Color = rgb(0x4b6470);
pub const MISTAKE: Color = rgb(0xb86a0c);
pub const MISSED: Color = rgb(0x3569c4);

pub const BLACK_SHARE: Color = rgb(0x0b0e10);
pub const WHITE_SHARE: Color = rgb(0xcfc9ba);
