//! What a record says about a game besides its moves.

use std::{fmt, str::FromStr};

use jiff::Timestamp;
use rules::{Color, Outcome};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};
use uuid::Uuid;
use web_time::SystemTime;

use crate::Fingerprint;

/// The present moment, in a browser too.
pub fn now() -> Timestamp {
    let elapsed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Timestamp::UNIX_EPOCH
        .checked_add(elapsed)
        .unwrap_or_default()
}

/// A record's identity and its key in storage. Ids sort by when they were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RecordId(Uuid);

impl RecordId {
    #[expect(clippy::new_without_default, reason = "no id is the default")]
    pub fn new() -> Self {
        Self(Uuid::now_v7())
    }

    /// An id from the same moment that depends on nothing but this one and `content`.
    pub(crate) fn for_copy(self, content: &str) -> Self {
        let (moment, _) = self.0.as_u64_pair();
        let variant_bits = 0b10 << 62;
        let tail = Fingerprint::of(&(self, content)).bits() >> 2 | variant_bits;
        Self(Uuid::from_u64_pair(moment, tail))
    }
}

impl From<Uuid> for RecordId {
    fn from(id: Uuid) -> Self {
        Self(id)
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for RecordId {
    type Err = uuid::Error;

    fn from_str(key: &str) -> Result<Self, Self::Err> {
        key.parse().map(Self)
    }
}

/// Who sat in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    /// May be empty.
    pub name: String,
    /// The computer's level, if it played.
    pub level: Option<u8>,
}

impl Player {
    pub(crate) const LEVELS: std::ops::RangeInclusive<u8> = 1..=8;
}

/// Which parts of the variant were guessed because the file did not state them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assumed {
    pub rule: bool,
    pub size: bool,
}

impl Assumed {
    pub fn any(self) -> bool {
        self.rule || self.size
    }
}

/// Who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won(Color),
    Drawn,
}

impl Verdict {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Won(color) => Some(color),
            Self::Drawn => None,
        }
    }

    /// The name in JSON and message ids.
    pub fn name(self) -> &'static str {
        self.winner().map_or("draw", Color::name)
    }
}

impl From<&Outcome> for Verdict {
    fn from(outcome: &Outcome) -> Self {
        outcome.winner.map_or(Self::Drawn, Self::Won)
    }
}

impl Describe for Verdict {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("result-{}", self.name()))
    }
}

/// A result that a file states and that the actions do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stated {
    pub verdict: Verdict,
    pub ending: Ending,
}

/// How a file says that its game ended. A resignation is an action instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Unexplained,
    Time,
    Forfeit,
}

impl Describe for Ending {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Unexplained => tr!(lang, "ending-unexplained"),
            Self::Time => tr!(lang, "ending-time"),
            Self::Forfeit => tr!(lang, "ending-forfeit"),
        }
    }
}
