//! Where threads leave events for the game.

use std::{
    collections::VecDeque,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use crate::{Event, Wake};

/// Once set, it withdraws the events that were posted with it.
pub type StopFlag = Arc<AtomicBool>;

type Queue = VecDeque<(Event, StopFlag)>;

#[derive(Clone)]
pub struct Inbox {
    queue: Arc<Mutex<Queue>>,
    wake: Arc<Wake>,
}

impl Inbox {
    pub fn new(wake: Wake) -> Self {
        Self {
            queue: Arc::default(),
            wake: Arc::new(wake),
        }
    }

    pub fn post(&self, event: Event) {
        self.post_unless(StopFlag::default(), event);
    }

    pub fn post_unless(&self, stop: StopFlag, event: Event) {
        self.queue().push_back((event, stop));
        (self.wake)();
    }

    pub fn take(&self) -> Option<Event> {
        let mut queue = self.queue();
        std::iter::from_fn(|| queue.pop_front())
            .find_map(|(event, stop)| (!stop.load(Ordering::Relaxed)).then_some(event))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
