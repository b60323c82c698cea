//! Telling whether two records hold the same thing.

use rules::{Color, Opening, Point, Rule, Size, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{NodeId, Record};

/// A digest that is the same on every machine. It has two halves so that JavaScript can hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u32, u32);

impl Fingerprint {
    /// FNV-1a over the JSON. It is stored, so the standard library's hasher will not do.
    pub(crate) fn of(content: &impl Serialize) -> Self {
        let json = serde_json::to_vec(content).expect("records fit in JSON");
        let bits = json
            .into_iter()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
            });
        Self((bits >> 32) as u32, bits as u32)
    }

    pub(crate) fn bits(self) -> u64 {
        u64::from(self.0) << 32 | u64::from(self.1)
    }
}

/// The set-up as a fingerprint sees it. Origins are stored, so this shape must never change.
#[derive(Serialize)]
struct Start<'a> {
    variant: Board,
    stones: &'a [(Point, Color)],
    to_move: Color,
}

#[derive(Serialize)]
struct Board {
    rule: Rule,
    size: Size,
}

impl Record {
    /// A digest of the set-up, time control, lines, comments, players, date and result. The id,
    /// times and title are no part of it, since they differ each time that a file is opened or
    /// renamed.
    ///
    /// To import a file twice with no duplicate, look for the new record's
    /// [`origin`](Self::origin) among the origins of those that are stored.
    pub fn fingerprint(&self) -> Fingerprint {
        let nodes: Vec<_> = (self.nodes())
            .map(|(id, depth)| (depth, self.action(id), self.comment(id)))
            .collect();
        let played = self.path(self.played).len();
        let about = (&self.players, &self.date, self.stated, &self.details);
        let variant = self.setup.variant;
        let (rule, size) = (variant.rule(), variant.size());
        let start = Start {
            variant: Board { rule, size },
            stones: &self.setup.stones,
            to_move: self.setup.to_move,
        };
        let content = (start, nodes, played, about);
        match (variant.opening(), self.clocks.control()) {
            (Opening::Free, TimeControl::Unlimited) => Fingerprint::of(&content),
            terms => Fingerprint::of(&(content, terms)),
        }
    }

    /// Whether this holds all that `other` does, and perhaps more.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        let keeps = |ours: &str, theirs: &str| theirs.is_empty() || ours == theirs;
        let mut players = self.players.iter().zip(&other.players);
        self.setup == other.setup
            && self.clocks.control() == other.clocks.control()
            && keeps(&self.title, &other.title)
            && keeps(&self.date, &other.date)
            && players.all(|(a, b)| keeps(&a.name, &b.name) && a.level == b.level)
            && (other.stated.is_none() || self.stated == other.stated)
            && (other.details.iter()).all(|(key, value)| self.details.get(key) == Some(value))
            && self.covers_tree(other)
    }

    /// Whether this has every line and comment of `other`, and its played line.
    pub fn covers_tree(&self, other: &Self) -> bool {
        let mut path = vec![NodeId::ROOT];
        other.nodes().all(|(theirs, depth)| {
            if let Some(action) = other.action(theirs) {
                path.truncate(depth);
                path.extend(self.tree.child_by(path[depth - 1], action));
            }
            path.get(depth).is_some_and(|&ours| {
                self.comment(ours).contains(other.comment(theirs))
                    && (theirs != other.played || self.is_played(ours))
            })
        })
    }
}
