//! What a person has solved, and the puzzles from their own games.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp, civil::Date};
use records::RecordId;
use serde::{Deserialize, Serialize};

use crate::{Id, Puzzle, Set};

/// The most puzzles from one's own games that are added. None is ever dropped to make room.
pub const OWN_LIMIT: usize = 200;

/// Two copies, from two windows or a backup, can be joined in any order with the same result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    solved: BTreeSet<Id>,
    /// The days whose daily puzzle was solved.
    days: BTreeSet<Date>,
    own: BTreeMap<Id, Entry>,
}

/// A win that was missed in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Own {
    pub puzzle: Puzzle,
    pub game: RecordId,
    /// How many of the game's actions came before.
    pub at: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    changed: Timestamp,
    /// None once it is removed, so that neither a review nor another copy brings it back.
    own: Option<Own>,
}

/// What became of a missed win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    New,
    /// It is there, or was removed.
    Known,
    NoRoom,
}

impl Progress {
    /// A daily puzzle counts only on its day.
    pub fn is_solved(&self, set: Set, puzzle: &Puzzle) -> bool {
        match set {
            Set::Daily(day) => self.days.contains(&day),
            _ => self.solved.contains(&puzzle.id),
        }
    }

    pub fn solve(&mut self, set: Set, puzzle: &Puzzle) {
        self.solved.insert(puzzle.id);
        if let Set::Daily(day) = set {
            self.days.insert(day);
        }
    }

    /// The days in a row on which the daily puzzle was solved. Today's may still be open.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    /// The latest game's first.
    pub fn own(&self) -> Vec<&Own> {
        let mut own = Vec::from_iter(self.own.values().flat_map(|entry| &entry.own));
        own.sort_by_key(|own| (std::cmp::Reverse(own.game), own.at));
        own
    }

    pub fn own_with(&self, id: Id) -> Option<&Own> {
        self.own.get(&id)?.own.as_ref()
    }

    pub fn add(&mut self, own: Own, now: Timestamp) -> Added {
        if self.own.contains_key(&own.puzzle.id) {
            Added::Known
        } else if self.own().len() >= OWN_LIMIT {
            Added::NoRoom
        } else {
            self.put_back(own, now);
            Added::New
        }
    }

    pub fn remove(&mut self, id: Id, now: Timestamp) {
        self.change(id, None, now);
    }

    /// Undoes a removal.
    pub fn put_back(&mut self, own: Own, now: Timestamp) {
        self.change(own.puzzle.id, Some(own), now);
    }

    fn change(&mut self, id: Id, own: Option<Own>, now: Timestamp) {
        // A change comes after the one that it replaces, whatever the clock says.
        let next = |entry: &Entry| {
            entry
                .changed
                .checked_add(SignedDuration::from_nanos(1))
                .ok()
        };
        let changed = now.max(self.own.get(&id).and_then(next).unwrap_or(now));
        self.own.insert(id, Entry { changed, own });
    }

    /// Takes in all that another copy has solved, and the later word on each own puzzle.
    pub fn join(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
        self.days.extend(&other.days);
        let rank = |entry: &Entry| (entry.changed, entry.own.as_ref().map(|o| (o.game, o.at)));
        for (&id, theirs) in &other.own {
            if self.own.get(&id).map(rank) < Some(rank(theirs)) {
                self.own.insert(id, theirs.clone());
            }
        }
    }
}
