//! Hands each job to the crate that does it.

use std::{sync::atomic::AtomicBool, time::Duration};

use engine::{Engine, Limits, Solved};
use puzzles::{Collection, Judge};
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
            Job::Puzzles => Answer::Puzzles(Collection::shipped()),
            Job::Verdict(game, goal, nodes) => {
                Answer::Verdict(Judge::new(nodes, stop).verdict(&game, goal))
            }
            Job::Animation(game) => Answer::Animation(pictures::animation(&game)),
            Job::Move {
                game,
                level,
                seed,
                time_left,
            } => Answer::Move(
                self.engine
                    .choose_in_time(&game, level, seed, time_left, stop),
            ),
            Job::Hint(game) => Answer::Hint(self.engine.hint(&game, stop)),
            Job::Review(task) => Answer::Review(task.run(stop)),
            Job::Analyse { game, count, slice } => {
                let limits = within(60 << slice.min(3));
                Answer::Analyse(self.engine.survey(&game, count, limits, stop))
            }
            Job::Solve { game, method } => Answer::Solve(Solved {
                color: game.to_move(),
                method,
                solution: self.engine.solve(&game, method, within(5000), stop),
            }),
            Job::Defences(game) => {
                Answer::Defences(self.engine.defences(&game, within(3000), stop))
            }
            Job::Balance(game) => Answer::Balance(self.engine.balance(&game, within(2000), stop)),
        }
    }
}

fn within(milliseconds: u64) -> Limits {
    Limits::time(Duration::from_millis(milliseconds))
}
