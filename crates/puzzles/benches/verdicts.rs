//! How long the judge takes over moves that are not the stored ones, and what it says of them.

use std::{collections::BTreeMap, sync::atomic::AtomicBool, time::Instant};

use engine::Made;
use gomoku_puzzles::{Attempt, Collection, Judge, Miss, Stage, Turn};

fn main() {
    let (stop, mut rng) = (AtomicBool::new(false), fastrand::Rng::with_seed(0));
    let (mut times, mut kinds) = (Vec::new(), BTreeMap::<_, u32>::new());
    for puzzle in Collection::shipped().puzzles.into_iter().step_by(10) {
        // People try threats.
        let game = &puzzle.position;
        let tempting = game.size().points().filter(|&point| {
            game.board().is_vacant(point)
                && point != puzzle.plan.line[0]
                && Made::by(game, point) != Made::Quiet
        });
        let Some(point) = rng.choice(Vec::from_iter(tempting)) else {
            continue;
        };
        let (goal, mut attempt) = (puzzle.goal(), Attempt::new(puzzle));
        attempt.play(point).expect("the point is vacant");
        let start = Instant::now();
        let mut looks = 0;
        while let Some(nodes) = attempt.nodes() {
            attempt.hear(Judge::new(nodes, &stop).verdict(attempt.game(), goal));
            looks += 1;
        }
        let kind = match attempt.stage() {
            Stage::Open(Turn::Unsure, _) => "accepted for now",
            Stage::Missed(Miss::Unproved(_)) => "unsettled",
            Stage::Missed(_) => "refuted",
            _ => "accepted",
        };
        times.push(start.elapsed());
        *kinds.entry((looks, kind)).or_default() += 1;
    }
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!("by looks taken: {kinds:?}; median {median:.0?}, slowest {slowest:.0?}");
}
