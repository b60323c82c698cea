//! The datagrams: the four that every peer knows, and those that only our programs exchange.

use std::{fmt, str::FromStr};

use rules::{Point, Size};

/// The most bytes in a datagram.
pub const LONGEST: usize = 1024;

/// What our programs put after `join|`, where a plain peer does not look. A host that does not
/// know it answers as a plain one, so another framing only needs another mark.
const MARK: &str = "gomoku-1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datagram {
    Join {
        is_plain: bool,
    },
    Move(Point),
    Over(String),
    Exit,
    Piece(Piece),
    /// Every piece with a lower number has arrived.
    Ack(u32),
    /// The host has a guest already.
    Busy,
}

/// A part of one of the room's messages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub number: u32,
    pub ends_message: bool,
    pub text: String,
}

impl Piece {
    /// The most bytes of text that fit beside any header.
    pub const CAPACITY: usize = LONGEST - "more|4294967295|".len();
}

impl Datagram {
    /// None for anything malformed or unknown.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        if bytes.is_empty() {
            return Some(Self::Exit);
        }
        let text = str::from_utf8(bytes).ok().filter(|t| t.len() <= LONGEST)?;
        let (header, body) = text.split_once('|')?;
        Some(match header {
            "join" => Self::Join {
                is_plain: body != MARK,
            },
            "move" => {
                let (column, row) = body.split_once(',')?;
                Self::Move(Size::STANDARD.point_from_top(number(column)?, number(row)?)?)
            }
            "over" => Self::Over(body.into()),
            "exit" => Self::Exit,
            "more" | "last" => {
                let (digits, text) = body.split_once('|')?;
                Self::Piece(Piece {
                    number: number(digits)?,
                    ends_message: header == "last",
                    text: text.into(),
                })
            }
            "ack" => Self::Ack(number(body)?),
            "busy" => Self::Busy,
            _ => return None,
        })
    }
}

/// Margins are allowed, since people play through `nc`, which sends the line's end.
fn number(digits: &str) -> Option<u32> {
    u32::from_str(digits.trim()).ok()
}

impl fmt::Display for Datagram {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Join { is_plain: true } => write!(f, "join|"),
            Self::Join { is_plain: false } => write!(f, "join|{MARK}"),
            Self::Move(point) => {
                let row = Size::STANDARD.row_from_top(*point);
                write!(f, "move|{},{row}", point.x)
            }
            Self::Over(words) => write!(f, "over|{words}"),
            Self::Exit => write!(f, "exit|"),
            Self::Piece(piece) => {
                let header = if piece.ends_message { "last" } else { "more" };
                write!(f, "{header}|{}|{}", piece.number, piece.text)
            }
            Self::Ack(next) => write!(f, "ack|{next}"),
            Self::Busy => write!(f, "busy|"),
        }
    }
}
