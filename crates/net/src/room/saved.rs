//! A room as its keeper stores it.

use std::borrow::Cow;

use rules::Seat;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Key, Output, Room};
use crate::{Presence, View, protocol::Change};

#[derive(Serialize, Deserialize)]
enum Saved<'a> {
    #[serde(rename = "v1")]
    V1 {
        view: Cow<'a, View>,
        keys: Cow<'a, [Option<Key>; 2]>,
        is_paired: bool,
    },
}

/// A stored room that is damaged, or from a later version.
#[derive(Debug, thiserror::Error)]
#[error("the stored room cannot be read, at byte {0}")]
pub struct RestoreError(usize);

impl Room {
    /// JSON with a version. It holds the seats' secrets, so it must never be logged.
    pub fn save(&self) -> String {
        let saved = Saved::V1 {
            view: Cow::Borrowed(&self.view),
            keys: Cow::Borrowed(&self.keys),
            is_paired: self.is_paired,
        };
        serde_json::to_string(&saved).expect("a room serialises")
    }

    /// The room as it was saved, with nobody connected. No time has passed in it. A player's clock
    /// waits until they are back, and their absence counts only once the opponent is.
    pub fn restore(saved: &str, now: Instant) -> Result<Self, RestoreError> {
        // The parser's own message could quote a secret.
        let Saved::V1 {
            view,
            keys,
            is_paired,
        } = serde_json::from_str(saved).map_err(|error| RestoreError(error.column()))?;
        let mut room = Self::new(view.into_owned(), keys.into_owned(), is_paired, now);
        for seat in Seat::ALL {
            if (room.view.presence(seat)).is_some_and(|presence| presence != Presence::Left) {
                room.publish(Change::Presence(seat, Presence::CutOff));
            }
        }
        room.output = Output::default();
        Ok(room)
    }
}
