//! The vocabulary of storage: texts, under keys, on shelves.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    Settings,
    Games,
    /// What the engine found in each game, under the game's key. It can be worked out again.
    Reviews,
}

impl Shelf {
    /// Those that hold what nothing could bring back.
    pub const BACKED_UP: [Self; 2] = [Self::Settings, Self::Games];

    /// The name of its folder, or of its object store in the browser.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Games => "games",
            Self::Reviews => "reviews",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Entry {
    pub key: String,
    /// The text, or why it cannot be read.
    pub text: Result<String, String>,
}

/// What a save does when its key is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Always,
    /// Refuses with [`Event::Conflict`](crate::Event::Conflict) unless the stored text is the one
    /// that this host last loaded or saved there or, if it did neither, first listed.
    IfUnchanged,
}
