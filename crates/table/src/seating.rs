//! Who can sit at a table.

/// Whoever acts for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// Someone at this screen or terminal.
    Person,
    Computer {
        level: u8,
    },
    /// Someone in a room, whose actions arrive from there.
    Remote,
}

impl Occupant {
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Person | Self::Remote => None,
            Self::Computer { level } => Some(level),
        }
    }

    /// The computer at a level, or a person where there is none.
    pub fn from_level(level: Option<u8>) -> Self {
        level.map_or(Self::Person, |level| Self::Computer { level })
    }
}
