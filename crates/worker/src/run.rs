//! Hands each job to the crate that does it.

use std::sync::atomic::AtomicBool;

use engine::Engine;
use records::backup;

use crate::{Answer, Job};

/// Runs jobs, and keeps what the engine has learnt between them.
#[derive(Default)]
pub struct Worker {
    engine: Engine,
}

impl Worker {
    /// Setting `stop` cuts a search short. The other jobs are brief, and run to their end.
    pub fn run(&mut self, job: Job, stop: &AtomicBool) -> Answer {
        match job {
            Job::Read {
                name,
                bytes,
                assume,
            } => Answer::Read(records::read(name.as_deref(), &bytes, assume)),
            Job::Write { records, format } => Answer::Write(records::write(&records, format)),
            Job::Backup(entries) => Answer::Backup(backup::write(entries)),
            Job::Restore { bytes, stored } => Answer::Restore(
                backup::read(&bytes).map(|entries| backup::merge(&stored, &entries)),
            ),
            Job::Diagram { game, numbers } => Answer::Diagram(pictures::diagram(&game, numbers)),
            Job::Animation(game) => Answer::Animation(pictures::animation(&game)),
            Job::Move { game, level, seed } => {
                Answer::Move(self.engine.choose(&game, level, seed, stop))
            }
            Job::Hint(game) => Answer::Hint(self.engine.hint(&game, stop)),
        }
    }
}
