//! The rooms that were entered lately, with the secrets that hold their seats.

use std::collections::BTreeMap;

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};
use net::{Code, Invite, Membership};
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
pub struct Visits(BTreeMap<Code, Visit>);

impl Kept for Visits {
    const KEY: &str = "rooms";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Visit {
    membership: Membership,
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

    /// A secret goes to no other server than the one that it was made for.
    pub fn membership(&self, invite: &Invite) -> Option<&Membership> {
        let membership = &self.0.get(&invite.code)?.membership;
        (membership.invite.server.address == invite.server.address).then_some(membership)
    }

    pub fn enter(&mut self, membership: Membership) {
        let code = membership.invite.code;
        let visit = Visit {
            membership,
            at: records::now(),
            has_left: false,
            kept: self.0.get(&code).and_then(|visit| visit.kept),
        };
        self.0.insert(code, visit);
        let oldest = self.0.iter().min_by_key(|(_, visit)| visit.at);
        if let Some((&code, _)) = oldest.filter(|_| self.0.len() > REMEMBERED) {
            self.0.remove(&code);
        }
    }

    pub fn leave(&mut self, code: Code) {
        self.0.entry(code).and_modify(|visit| visit.has_left = true);
    }

    /// Notes that a room's game is in the library. Returns whether that is news.
    pub fn keep(&mut self, code: Code, game: RecordId) -> bool {
        (self.0.get_mut(&code)).is_none_or(|visit| visit.kept.replace(game) != Some(game))
    }
}
