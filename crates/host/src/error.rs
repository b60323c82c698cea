//! Why storage or a file let the game down.

use serde::Deserialize;
use text::{Describe, Lang, tr};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, thiserror::Error)]
pub enum StorageError {
    #[error("storage is full")]
    Full,
    #[error("storage is unavailable: {0}")]
    Unavailable(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, thiserror::Error)]
pub enum FileError {
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: u64 },
    #[error("no file dialog could be shown")]
    NoDialog,
    #[error("{0}")]
    Io(String),
}

impl Describe for StorageError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Full => tr!(lang, "host-storage-full"),
            Self::Unavailable(cause) => tr!(lang, "host-storage-unavailable", cause = cause),
        }
    }
}

impl Describe for FileError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge { limit } => tr!(lang, "host-file-too-large", limit = limit >> 20),
            Self::NoDialog => tr!(lang, "host-file-no-dialog"),
            Self::Io(cause) => tr!(lang, "host-file-io", cause = cause),
        }
    }
}
