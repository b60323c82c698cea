//! What the system tells the game.

use net::LinkEvent;
use serde::{Deserialize, Deserializer, de::Error};
use serde_bytes::ByteBuf;
use text::Lang;
use worker::{Answer, wire};

use crate::{Entry, FileError, Shelf, StorageError};

/// What it takes to show a language.
#[derive(Clone, Debug, Deserialize)]
pub struct LanguagePack {
    /// Its Fluent files as one, unless they are built in.
    pub messages: Option<String>,
    /// For text, for strong text and for titles.
    pub fonts: Vec<ByteBuf>,
}

/// The page makes these as plain objects: see `web/events.js`.
#[derive(Debug, Deserialize)]
pub enum Event {
    /// `text` is `None` if nothing is stored, and an error if what is stored cannot be read.
    Loaded {
        shelf: Shelf,
        key: String,
        text: Option<Result<String, String>>,
    },
    Listed {
        shelf: Shelf,
        entries: Vec<Entry>,
        done: bool,
    },
    /// A save or a removal was refused, because another window or tab has changed the entry.
    Conflict {
        shelf: Shelf,
        key: String,
    },
    /// `place` says where a person can find the entry now.
    SetAside {
        shelf: Shelf,
        key: String,
        place: String,
    },
    /// A request to storage failed. Later ones are tried all the same.
    StorageFailed(StorageError),

    /// A screen reader pressed a mirrored control.
    Activated(u64),
    /// The text in a mirrored field changed.
    Edited {
        id: u64,
        text: String,
    },
    /// Enter was pressed in a single-line field, and not for an IME. The field keeps the keys.
    Submitted {
        id: u64,
        text: String,
    },
    /// A field gave the keys back: `step` is 1 after Tab, -1 after Shift+Tab, and otherwise 0.
    FieldLeft {
        id: u64,
        step: i8,
    },
    /// The page went out of sight, or came back.
    Hidden(bool),
    /// The page's address got a new fragment.
    Linked(String),

    FileOpened {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    FileFailed {
        name: String,
        error: FileError,
    },
    /// A file was saved, or handed to the browser's downloads, under this name.
    FileSaved(String),
    /// Whether the text reached the clipboard.
    Copied(bool),
    Pasted(String),
    /// The clipboard cannot be read on request. In a browser, the paste key still works.
    PasteRefused,
    Language {
        lang: Lang,
        pack: Result<LanguagePack, String>,
    },
    LargeFont(#[serde(with = "serde_bytes")] Vec<u8>),

    Link(LinkEvent),

    Answered {
        ticket: u64,
        #[serde(deserialize_with = "from_wire")]
        answer: Answer,
    },
    JobFailed {
        ticket: u64,
        cause: String,
    },
}

fn from_wire<'de, D: Deserializer<'de>>(bytes: D) -> Result<Answer, D::Error> {
    wire::decode(&ByteBuf::deserialize(bytes)?).map_err(D::Error::custom)
}
