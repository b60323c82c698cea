//! Proof numbers, and the table that keeps them.

use crate::hashing;

pub const INFINITE: u32 = 1 << 30;

/// How much work seems to be left at a node, for each of the two results.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    /// To show that the side to move gets its way.
    pub succeed: u32,
    /// To show that it does not.
    pub fail: u32,
    /// Once the attacker's win is proved, its length.
    pub plies: u8,
}

impl Numbers {
    pub const fn open(succeed: u32, fail: u32) -> Self {
        Self {
            succeed,
            fail,
            plies: 0,
        }
    }

    pub const fn settled(mover_succeeds: bool, plies: u8) -> Self {
        let (succeed, fail) = if mover_succeeds {
            (0, INFINITE)
        } else {
            (INFINITE, 0)
        };
        Self {
            succeed,
            fail,
            plies,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The low 48 bits of the key. The others choose the bucket.
    check: [u16; 3],
    plies: u8,
    /// The logarithm of the nodes spent below it. The cheapest entry of a bucket gives way.
    work: u8,
    succeed: u32,
    fail: u32,
}

#[derive(Clone, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

pub struct NumberTable(Vec<Bucket>);

impl NumberTable {
    pub fn new(bytes: usize) -> Self {
        Self(vec![
            Bucket::default();
            (bytes / size_of::<Bucket>()).max(1)
        ])
    }

    fn locate(&self, key: u64) -> (usize, [u16; 3]) {
        (
            hashing::slot(key, self.0.len()),
            [0, 16, 32].map(|shift| (key >> shift) as u16),
        )
    }

    pub fn prefetch(&self, key: u64) {
        hashing::prefetch(&self.0[self.locate(key).0]);
    }

    pub fn probe(&self, key: u64) -> Option<Numbers> {
        let (bucket, check) = self.locate(key);
        let &Entry {
            succeed,
            fail,
            plies,
            ..
        } = self.0[bucket].0.iter().find(|entry| entry.check == check)?;
        Some(Numbers {
            succeed,
            fail,
            plies,
        })
    }

    pub fn store(
        &mut self,
        key: u64,
        Numbers {
            succeed,
            fail,
            plies,
        }: Numbers,
        nodes: u64,
    ) {
        let (bucket, check) = self.locate(key);
        let entries = self.0[bucket].0.iter_mut();
        let entry = entries
            .min_by_key(|entry| (entry.check != check, entry.work))
            .expect("a bucket has entries");
        let earlier = if entry.check == check { entry.work } else { 0 };
        let work = earlier.max((nodes + 1).ilog2() as u8);
        *entry = Entry {
            check,
            plies,
            work,
            succeed,
            fail,
        };
    }
}
