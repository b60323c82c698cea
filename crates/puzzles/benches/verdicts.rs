//! How long the judge takes over moves that are not the stored ones, and what it says of them.

use std::{collections::BTreeMap, sync::atomic::AtomicBool, time::Instant};

use gomoku_puzzles::{Attempt, Collection, Idea, Judge, Miss, Verdict};

fn main() {
    let (stop, mut rng) = (AtomicBool::new(false), fastrand::Rng::with_seed(0));
    let (mut times, mut kinds) = (Vec::new(), BTreeMap::<_, u32>::new());
    for puzzle in Collection::shipped().puzzles.into_iter().step_by(10) {
        // People try threats.
        let game = &puzzle.position;
        let tempting = game.size().points().filter(|&point| {
            game.board().is_vacant(point)
                && point != puzzle.plan.line[0]
                && Idea::of(game, point) != Idea::Quiet
        });
        let Some(point) = rng.choice(Vec::from_iter(tempting)) else {
            continue;
        };
        let (goal, mut attempt) = (puzzle.goal(), Attempt::new(puzzle));
        attempt.play(point).expect("the point is vacant");
        let start = Instant::now();
        let kind = match Judge::new(Judge::NODES, &stop).verdict(attempt.game(), goal) {
            Verdict::Solved
            | Verdict::GoesOn {
                is_proved: true, ..
            } => "accepted",
            Verdict::Missed(Miss::Foul | Miss::Loses(_) | Miss::Escapes(_)) => "refuted",
            Verdict::GoesOn { .. } | Verdict::Missed(Miss::Unproved(_)) => "unsettled",
        };
        times.push(start.elapsed());
        *kinds.entry(kind).or_default() += 1;
    }
    times.sort();
    let [median, slowest] = [times[times.len() / 2], times[times.len() - 1]];
    println!("{kinds:?}; median {median:.0?}, slowest {slowest:.0?}");
}
