//! Counting what is held, and how fast things happen.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::time::Instant;

use crate::source::Source;

/// `burst` at once, then one `every` so often.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What is left of a [`Rate`].
pub struct Bucket {
    rate: Rate,
    full_at: Instant,
}

impl Bucket {
    pub fn new(rate: Rate) -> Self {
        let full_at = Instant::now();
        Self { rate, full_at }
    }

    pub fn take(&mut self) -> bool {
        let has_one = self.has_one();
        if has_one {
            self.full_at = self.full_at.max(Instant::now()) + self.rate.every;
        }
        has_one
    }

    fn has_one(&self) -> bool {
        self.full_at + self.rate.every <= Instant::now() + self.rate.every * self.rate.burst
    }
}

/// A [`Bucket`] for each source. Visitors with none are not limited.
pub struct Buckets {
    rate: Rate,
    buckets: Mutex<HashMap<Source, Bucket>>,
}

impl Buckets {
    pub fn new(rate: Rate) -> Self {
        let buckets = Mutex::default();
        Self { rate, buckets }
    }

    pub fn take(&self, source: Option<Source>) -> bool {
        let mut buckets = self.buckets.lock().unwrap();
        let new = || Bucket::new(self.rate);
        source.is_none_or(|source| buckets.entry(source).or_insert_with(new).take())
    }

    pub fn has_one(&self, source: Option<Source>) -> bool {
        let buckets = self.buckets.lock().unwrap();
        (source.and_then(|source| buckets.get(&source))).is_none_or(Bucket::has_one)
    }

    /// Forgets the sources that have been quiet.
    pub fn tidy(&self) {
        let now = Instant::now();
        (self.buckets.lock().unwrap()).retain(|_, bucket| bucket.full_at > now);
    }
}

/// How many of something may be held at once.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub in_all: usize,
    pub per_source: usize,
}

#[derive(Default)]
struct Held {
    in_all: usize,
    by_source: HashMap<Source, usize>,
}

/// Hands out [`Permit`]s up to a [`Capacity`]. Visitors with no source count only towards the whole.
pub struct Permits {
    capacity: Capacity,
    held: Arc<Mutex<Held>>,
}

/// Dropping it gives it back.
pub struct Permit {
    source: Option<Source>,
    held: Arc<Mutex<Held>>,
}

impl Permits {
    pub fn new(capacity: Capacity) -> Self {
        let held = Arc::default();
        Self { capacity, held }
    }

    pub fn held(&self) -> usize {
        self.held.lock().unwrap().in_all
    }

    pub fn take(&self, source: Option<Source>) -> Option<Permit> {
        let mut held = self.held.lock().unwrap();
        let own = source.and_then(|source| held.by_source.get(&source));
        if held.in_all >= self.capacity.in_all || own >= Some(&self.capacity.per_source) {
            return None;
        }
        held.in_all += 1;
        if let Some(source) = source {
            *held.by_source.entry(source).or_default() += 1;
        }
        let held = self.held.clone();
        Some(Permit { source, held })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut held = self.held.lock().unwrap();
        held.in_all -= 1;
        if let Some(source) = self.source
            && let Some(count @ 2..) = held.by_source.remove(&source)
        {
            held.by_source.insert(source, count - 1);
        }
    }
}
