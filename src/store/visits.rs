//! The rooms that were entered lately, with the secrets that hold their seats.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use net::{Invite, Membership};
use records::RecordId;
use serde::{Deserialize, Serialize};

use super::kept::{self, Kept};

const REMEMBERED: usize = 20;
/// After this long the game no longer opens in a room by itself. The invite still leads back.
const RESUMED_FOR: SignedDuration = SignedDuration::from_hours(24);

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<Visits>);
}

/// A map, so that tabs in different rooms merge their entries.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visits(BTreeMap<String, Visit>);

/// Two servers can each have a room with one code.
fn key(invite: &Invite) -> String {
    format!("{} {}", invite.code, invite.server.address)
}

impl Kept for Visits {
    const KEY: &str = "rooms";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visit {
    membership: Membership,
    /// The invite that was passed on, which may name the server by another address.
    shared: Invite,
    at: Timestamp,
    has_left: bool,
    /// The room's last game to have gone into the library.
    kept: Option<RecordId>,
}

impl Visits {
    /// The room that the person was last in, unless they left it.
    pub fn latest(&self) -> Option<&Membership> {
        let visit = self.0.values().max_by_key(|visit| visit.at)?;
        let is_recent = records::now().duration_since(visit.at) < RESUMED_FOR;
        (is_recent && !visit.has_left).then_some(&visit.membership)
    }

    /// It leads to the server that its secret was made for, and to no other.
    pub fn membership(&self, invite: &Invite) -> Option<&Membership> {
        let fits =
            |visit: &&Visit| (visit.membership).is_named_by(invite, &visit.shared.server.address);
        let visit = self
            .0
            .get(&key(invite))
            .or_else(|| self.0.values().find(fits));
        Some(&visit?.membership)
    }

    pub fn enter(&mut self, membership: Membership, shared: Invite) {
        let key = key(&membership.invite);
        let visit = Visit {
            membership,
            shared,
            at: records::now(),
            has_left: false,
            kept: self.0.get(&key).and_then(|visit| visit.kept),
        };
        self.0.insert(key, visit);
        let oldest = self.0.iter().min_by_key(|(_, visit)| visit.at);
        if let Some((key, _)) = oldest.filter(|_| self.0.len() > REMEMBERED) {
            self.0.remove(&key.clone());
        }
    }

    pub fn leave(&mut self, invite: &Invite) {
        self.0
            .entry(key(invite))
            .and_modify(|visit| visit.has_left = true);
    }

    /// Notes that a room's game is in the library. Returns whether that is news.
    pub fn keep(&mut self, invite: &Invite, game: RecordId) -> bool {
        (self.0.get_mut(&key(invite))).is_none_or(|visit| visit.kept.replace(game) != Some(game))
    }
}
