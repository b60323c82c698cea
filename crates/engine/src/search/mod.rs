//! Alpha-beta search. Threads search the same tree, and help each other through the hash table.

mod balance;
mod main_line;
mod moves;
mod node;
mod pruning;
mod query;
mod root;
mod score;
mod survey;
mod table;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

pub use balance::Balance;
pub use moves::candidates;
use node::Searcher;
pub use root::{Whim, root_moves, root_moves_except};
use rules::Action;
pub use score::Score;
pub use survey::{Candidate, Ranking, Survey};
pub use table::Table;

use crate::{
    Limits,
    board::Position,
    budget::Budget,
    solve::{Fours, Scope},
};

/// Depth is counted in sixteenths of a ply.
const PLY: i32 = 16;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub action: Action,
    pub score: Score,
    /// The last iteration that was finished.
    pub depth: u32,
    /// The stones that all threads tried, those of the search of fours included.
    pub nodes: u64,
}

/// The best move in an unfinished game.
pub fn search(
    mut position: Position,
    table: &Table,
    threads: usize,
    whim: Whim,
    budget: &mut Budget,
) -> Analysis {
    let moves = root_moves(&position);
    if moves.is_empty() {
        return Analysis {
            action: Action::Pass,
            score: Score(0),
            depth: 0,
            nodes: 0,
        };
    }

    // The tree tries only some fours. Here they are all tried, and a win by them is certain.
    let mut fours = Fours::new(Scope::Everything, 10);
    let share = (budget.nodes_left() / 8).clamp(1, 4000);
    let win = budget.lend(share, |budget| {
        fours.find(&mut position, Fours::ANY_LENGTH, budget)
    });
    let win = win.map(|win| fours.shorten(&mut position, win, share, budget));
    let by_fours = win.map(|win| (win.first, score::win_in(win.plies.into())));
    if let Some((cell, score)) = by_fours
        && score >= score::win_in(5)
    {
        return Analysis {
            action: Action::Place(cell.point()),
            score: Score(score),
            depth: 0,
            nodes: budget.nodes(),
        };
    }

    let choice = with_searcher(position, table, threads, budget, |searcher| {
        searcher.deepen(&moves, whim)
    });
    let (cell, score) = (by_fours.filter(|&(_, score)| score >= choice.score))
        .unwrap_or((choice.cell, choice.score));
    Analysis {
        action: Action::Place(cell.point()),
        score: Score(score),
        depth: choice.depth,
        nodes: budget.nodes(),
    }
}

/// Has this thread do `work`, while the others fill the table with their search of the position.
pub fn with_searcher<T>(
    position: Position,
    table: &Table,
    threads: usize,
    budget: &mut Budget,
    work: impl FnOnce(&mut Searcher) -> T,
) -> T {
    let (done, moves) = (&AtomicBool::new(false), root_moves(&position));
    let assist = |seed| {
        let budget = Budget::new(Limits::default(), done);
        let mut searcher = Searcher::new(position.clone(), table, budget);
        // Each has a whim of its own, so that they do not all try the same moves in step.
        searcher.deepen(&moves, Whim { seed, strength: 16 });
        searcher.budget.nodes()
    };
    let lead = || {
        let mut searcher = Searcher::new(position.clone(), table, budget.clone());
        (work(&mut searcher), searcher.budget.nodes())
    };
    let (result, nodes) = if threads <= 1 || moves.is_empty() {
        lead()
    } else {
        thread::scope(|scope| {
            // Where the system refuses a thread, the search makes do with fewer.
            let spawn = |seed| {
                thread::Builder::new()
                    .spawn_scoped(scope, move || assist(seed))
                    .ok()
            };
            let assistants: Vec<_> = (1..threads as u64).filter_map(spawn).collect();
            let (result, nodes) = lead();
            done.store(true, Ordering::Relaxed);
            let joined = assistants
                .into_iter()
                .map(|thread| thread.join().expect("a search does not panic"));
            (result, nodes + joined.sum::<u64>())
        })
    };
    budget.charge(nodes - budget.nodes());
    result
}
