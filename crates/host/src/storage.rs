//! The vocabulary of storage: texts, under keys, on shelves.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shelf {
    Settings,
    Games,
}

impl Shelf {
    pub const ALL: [Self; 2] = [Self::Settings, Self::Games];

    /// The name of its folder, or of its object store in the browser.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Games => "games",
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
