//! A room as its keeper stores it.

use std::{borrow::Cow, collections::VecDeque};

use rules::Seat;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Key, Output, Room};
use crate::{Presence, Secret, View, protocol::Change};

#[derive(Serialize, Deserialize)]
enum Saved<'a> {
    #[serde(rename = "v1")]
    V1 {
        view: Cow<'a, View>,
        keys: Cow<'a, [Option<Key>; 2]>,
        is_paired: bool,
        #[serde(default)]
        unseated: Cow<'a, VecDeque<Secret>>,
    },
}

/// A stored room that is damaged, or from a later version.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the stored room cannot be read, at byte {0}")]
    Unreadable(usize),
    #[error("the stored room contradicts itself")]
    Unsound,
}

impl Room {
    /// JSON with a version. It holds the seats' secrets, so it must never be logged.
    pub fn save(&self) -> String {
        let saved = Saved::V1 {
            view: Cow::Borrowed(&self.view),
            keys: Cow::Borrowed(&self.keys),
            is_paired: self.is_paired,
            unseated: Cow::Borrowed(&self.unseated),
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
            unseated,
        } = serde_json::from_str(saved)
            .map_err(|error| RestoreError::Unreadable(error.column()))?;
        let has_key = |seat: Seat| keys[seat.index()].is_some() == view.player(seat).is_some();
        if !(view.is_sound() && Seat::ALL.into_iter().all(has_key)) {
            return Err(RestoreError::Unsound);
        }
        let mut room = Self::new(view.into_owned(), keys.into_owned(), is_paired, now);
        room.unseated = unseated.into_owned();
        for seat in Seat::ALL {
            if (room.view.presence(seat)).is_some_and(|presence| presence != Presence::Left) {
                room.publish(Change::Presence(seat, Presence::CutOff));
            }
        }
        room.output = Output::default();
        Ok(room)
    }
}
