//! The random names of things: a room's code, a hand-over's digits and a seat's secret.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use text::narrow;
use uuid::Uuid;

use crate::InviteError;

const LENGTH: usize = 6;

/// A room's name, such as `K7MQ2X`. It is read in any case, with spaces or hyphens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; LENGTH]);

/// The six digits that move a seat to another browser, once.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Pin([u8; LENGTH]);

macro_rules! spelled {
    ($name:ident, $alphabet:literal, $error:expr) => {
        impl $name {
            pub fn random() -> Self {
                Self(draw($alphabet))
            }
        }

        impl FromStr for $name {
            type Err = InviteError;

            fn from_str(text: &str) -> Result<Self, InviteError> {
                read(text, $alphabet).map(Self).ok_or($error)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&String::from_utf8_lossy(&self.0))
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = InviteError;

            fn try_from(text: String) -> Result<Self, InviteError> {
                text.parse()
            }
        }
    };
}

// Without 0, 1, I, L and O, which look alike.
spelled!(
    Code,
    b"23456789ABCDEFGHJKMNPQRSTUVWXYZ",
    InviteError::BadCode
);
spelled!(Pin, b"0123456789", InviteError::BadPin);

impl fmt::Debug for Pin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Pin(…)")
    }
}

/// What holds a seat. A client draws its own, and tells it to nobody but the room.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(Uuid);

impl Secret {
    pub fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}

/// A number below `bound`, from the system's secure source.
pub(crate) fn random_below(bound: u32) -> u32 {
    // The low 62 bits of a version 4 UUID are all random.
    let bits = Uuid::new_v4().as_u64_pair().1 & (u64::MAX >> 2);
    (bits % u64::from(bound)) as u32
}

fn draw(alphabet: &[u8]) -> [u8; LENGTH] {
    std::array::from_fn(|_| alphabet[random_below(alphabet.len() as u32) as usize])
}

fn read(text: &str, alphabet: &[u8]) -> Option<[u8; LENGTH]> {
    let letters = (text.chars().map(narrow))
        .filter(|&c| !c.is_whitespace() && c != '-')
        .map(|c| u8::try_from(c.to_ascii_uppercase()).ok())
        .map(|letter| letter.filter(|letter| alphabet.contains(letter)));
    let letters: Vec<u8> = letters.take(LENGTH + 1).collect::<Option<_>>()?;
    letters.try_into().ok()
}
