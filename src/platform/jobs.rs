//! Work that is too slow for a frame, and finding its answer again.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::{ecs::system::SystemParam, prelude::*};
use host::Lane;
use worker::{Answer, Job};

use super::{HostEvent, Platform};

/// Names one job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(u64);

impl Platform {
    pub fn ask(&self, lane: Lane, job: Job) -> Ticket {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let ticket = COUNT.fetch_add(1, Ordering::Relaxed);
        self.start(lane, ticket, job);
        Ticket(ticket)
    }
}

#[derive(SystemParam)]
pub struct Answers<'w, 's>(MessageReader<'w, 's, HostEvent>);

impl Answers<'_, '_> {
    /// The jobs that have ended, each with its answer or the cause of its failure.
    pub fn read(&mut self) -> impl Iterator<Item = (Ticket, Result<&Answer, &str>)> {
        self.0.read().filter_map(|event| match &**event {
            host::Event::Answered { ticket, answer } => Some((Ticket(*ticket), Ok(answer))),
            host::Event::JobFailed { ticket, cause } => Some((Ticket(*ticket), Err(&**cause))),
            _ => None,
        })
    }
}
