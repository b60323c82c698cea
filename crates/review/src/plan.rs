//! What to examine next: the end of the game, the losing move, the rest of the game, and then the
//! other doubtful moves, the worst first, for as long as the nodes last.

use crate::{
    Task,
    judge::{Doubt, Judge, Need},
    task::Aim,
};

/// The most positions in one task.
const SKIMMED_AT_ONCE: usize = 8;
/// The part of the progress that the quick looks make.
const SKIMMING: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub task: Option<Task>,
    pub progress: f32,
    /// Whether the losing move is found, or it is known that there is none.
    pub is_loss_explained: bool,
}

impl Plan {
    pub fn of(judge: &Judge) -> Self {
        let is_unseen = |&position: &usize| judge.standing(position).is_none();
        let unseen: Vec<_> = (0..=judge.last()).rev().filter(is_unseen).collect();
        let spent = judge.spent();

        let main_need = judge.main_doubt().and_then(|doubt| doubt.need);
        let other_need = || {
            let doubts = judge.doubts().into_iter().chain(judge.doubt_about_choice());
            let open = doubts.filter(|doubt| doubt.need.is_some() && spent < 1.0);
            open.max_by(|one: &Doubt, other| one.cost.total_cmp(&other.cost))?
                .need
        };
        let task = (main_need.and_then(|need| meet(judge, need)))
            .or_else(|| skim(judge, &unseen))
            .or_else(|| meet(judge, other_need()?));

        let seen = 1.0 - unseen.len() as f32 / (judge.last() + 1) as f32;
        let progress = SKIMMING * seen + (0.99 - SKIMMING) * spent.min(1.0);
        let since = judge.lost_since().unwrap_or(judge.last());
        Self {
            progress: if task.is_some() { progress } else { 1.0 },
            is_loss_explained: main_need.is_none()
                && unseen.first().is_none_or(|&unseen| unseen + 1 < since),
            task,
        }
    }
}

/// Takes up the last run of `unseen`, which is in falling order.
fn skim(judge: &Judge, unseen: &[usize]) -> Option<Task> {
    let run = unseen
        .chunk_by(|&later, &earlier| later == earlier + 1)
        .next()?;
    Some(task(
        judge,
        run[0],
        Aim::Skim(run.len().min(SKIMMED_AT_ONCE)),
    ))
}

fn meet(judge: &Judge, need: Need) -> Option<Task> {
    let (Need::Assess(position, effort) | Need::Improve(position, effort)) = need;
    let finding = judge.finding(position)?.clone();
    let aim = match need {
        Need::Assess(..) => Aim::Assess(finding, effort),
        Need::Improve(..) => Aim::Improve(finding, effort, judge.played(position)),
    };
    Some(task(judge, position, aim))
}

fn task(judge: &Judge, position: usize, aim: Aim) -> Task {
    let mut game = Box::new(judge.bare.clone());
    game.rewind(position);
    Task { game, aim }
}
