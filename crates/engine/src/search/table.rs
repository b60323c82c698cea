//! The hash table, which threads share without locks: an entry is one atomic word.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::{DECISIVE, is_decisive};
use crate::{board::Cell, hashing};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

/// What a search found in one position.
#[derive(Clone, Copy)]
pub struct Entry {
    /// [`Cell::NOWHERE`] if no move stood out.
    pub best: Cell,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `beta` as the stored one.
    pub fn decides(self, beta: i32) -> bool {
        self.bound
            != if self.score >= beta {
                Bound::AtMost
            } else {
                Bound::AtLeast
            }
    }
}

/// From the lowest bit: 16 of score, 9 of move, 10 of depth, 2 of bound, 3 of age and 24 of key.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    const MAX_DEPTH: i32 = 1023;
    const AGES: u8 = 8;

    fn new(key: u64, entry: Entry, age: u8) -> Self {
        Self(
            u64::from(entry.score as u16)
                | (entry.best.index() as u64) << 16
                | (entry.depth.clamp(0, Self::MAX_DEPTH) as u64) << 25
                | (entry.bound as u64) << 35
                | u64::from(age) << 37
                | key << 40,
        )
    }

    fn is_for(self, key: u64) -> bool {
        self.0 != 0 && (self.0 ^ key << 40) >> 40 == 0
    }

    fn age(self) -> u8 {
        (self.0 >> 37) as u8 % Self::AGES
    }

    fn entry(self) -> Entry {
        Entry {
            score: (self.0 as i16).into(),
            best: Cell::from_bits(self.0 >> 16),
            depth: (self.0 >> 25) as i32 & Self::MAX_DEPTH,
            bound: match self.0 >> 35 & 3 {
                1 => Bound::AtMost,
                2 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        }
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let buckets = (0..(bytes / size_of::<Bucket>()).max(1)).map(|_| Bucket::default());
        Self {
            buckets: buckets.collect(),
            age: 0,
        }
    }

    /// Lets what earlier searches stored give way to the next one.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % Word::AGES;
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[hashing::slot(key, self.buckets.len())].0
    }

    pub fn prefetch(&self, key: u64) {
        hashing::prefetch(self.bucket(key));
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| Word(slot.load(Relaxed)));
        let entry = words.find(|word| word.is_for(key))?.entry();
        Some(Entry {
            score: further(entry.score, ply as i32),
            ..entry
        })
    }

    /// The move with which a search has seen the side to move win.
    pub fn winning_move(&self, key: u64) -> Option<Cell> {
        let entry = self
            .probe(key, 0)
            .filter(|entry| entry.score >= DECISIVE && entry.bound != Bound::AtMost);
        entry.map(|entry| entry.best)
    }

    /// Whether a search has seen the side to move lose.
    pub fn is_lost(&self, key: u64) -> bool {
        self.probe(key, 0)
            .is_some_and(|entry| entry.score <= -DECISIVE && entry.bound != Bound::AtLeast)
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let worth = |word: Word| match word.is_for(key) {
            true => i32::MIN,
            false => {
                word.entry().depth - 64 * i32::from(self.age.wrapping_sub(word.age()) % Word::AGES)
            }
        };
        let slots = self
            .bucket(key)
            .iter()
            .map(|slot| (slot, Word(slot.load(Relaxed))));
        let (slot, old) = slots
            .min_by_key(|&(_, word)| worth(word))
            .expect("a bucket has slots");
        if old.is_for(key) {
            let is_shallow =
                entry.depth + 3 * super::PLY < old.entry().depth && old.age() == self.age;
            if is_shallow && entry.bound != Bound::Exact && !is_decisive(entry.score) {
                return;
            } else if entry.best == Cell::NOWHERE {
                entry.best = old.entry().best;
            }
        }
        entry.score = further(entry.score, -(ply as i32));
        slot.store(Word::new(key, entry, self.age).0, Relaxed);
    }
}

/// The table counts a win from its own position, and the search from the root.
fn further(score: i32, plies: i32) -> i32 {
    if is_decisive(score) {
        score - plies * score.signum()
    } else {
        score
    }
}
