//! The versioned envelope around everything that is stored: `{"version":1,"data":…}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use text::{Describe, Lang, tr};

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// What every version keeps, whatever becomes of the rest.
#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

/// Why stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum StoredError {
    /// It must be left as it is.
    #[error("stored by a newer program, in version {version} of the format")]
    Newer { version: u32 },
    #[error("damaged: {0}")]
    Damaged(String),
}

/// # Panics
/// If JSON cannot hold the type, as with a map whose keys are not strings.
pub fn write<T: Serialize>(version: u32, data: &T) -> String {
    serde_json::to_string(&Envelope { version, data }).expect("stored types fit in JSON")
}

/// Reads text that was written with `version` or an earlier one.
pub fn read<T: DeserializeOwned>(version: u32, text: &str) -> Result<T, StoredError> {
    let envelope = serde_json::from_str::<Envelope<T>>(text);
    let found = match &envelope {
        Ok(envelope) => envelope.version,
        Err(_) => serde_json::from_str(text).map_or(version, |stamp: Stamp| stamp.version),
    };
    if found > version {
        return Err(StoredError::Newer { version: found });
    }
    (envelope.map(|envelope| envelope.data))
        .map_err(|error| StoredError::Damaged(error.to_string()))
}

impl Describe for StoredError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Newer { .. } => tr!(lang, "stored-newer"),
            Self::Damaged(detail) => tr!(lang, "stored-damaged", detail = detail),
        }
    }
}
