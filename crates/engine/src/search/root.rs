//! The root: which moves may be played at all, and iterative deepening over them.

use std::cmp::Reverse;

use super::{
    PLY,
    moves::candidates,
    node::Searcher,
    pruning::late_move_reduction,
    query::Query,
    score::{INFINITE, is_decisive, win_in},
    table::{Bound, Entry},
};
use crate::{
    board::{Cell, CellSet, Force, Position},
    network::Stance,
};

const MAX_DEPTH: u32 = 60;
/// Iterations after the end comes in sight, to find a shorter win or a longer defence.
const DECISIVE_ITERATIONS: u32 = 5;

/// Seeded favour for some moves over others, so that play varies.
#[derive(Clone, Copy, Default)]
pub struct Whim {
    pub seed: u64,
    /// The most that a move's score is raised.
    pub strength: i32,
}

/// The best move of the deepest search so far.
#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    pub score: i32,
    pub depth: u32,
}

/// How far iterative deepening has come.
#[derive(Default)]
pub struct Progress {
    /// The last iteration that was finished.
    pub depth: u32,
    is_winning: bool,
    /// The iterations since the end came in sight.
    decisive: u32,
}

impl Progress {
    /// Counts an iteration that these moves led, the best first.
    pub fn note(&mut self, leaders: &[RootMove]) {
        self.depth += 1;
        let is_decided = leaders.iter().all(|root| is_decisive(root.score));
        self.decisive = if is_decided { self.decisive + 1 } else { 0 };
        self.is_winning = leaders[0].score > 0;
    }

    pub fn is_enough(&self) -> bool {
        self.depth >= MAX_DEPTH
            || self.decisive > DECISIVE_ITERATIONS * if self.is_winning { 1 } else { 3 }
    }
}

pub struct RootMove {
    pub cell: Cell,
    pub favour: i32,
    /// From the last iteration in which it was the best so far.
    pub score: i32,
    /// The iteration in which that was.
    led_at: i32,
}

/// The legal moves of the most urgent kind. There are none only if every empty point is a foul.
pub fn root_moves(position: &Position) -> Vec<Cell> {
    root_moves_except(position, CellSet::EMPTY)
}

/// The same, as if some cells were fouls too.
pub fn root_moves_except(position: &Position, except: CellSet) -> Vec<Cell> {
    let us = position.to_move();
    let urgent = match position.has(!us, Force::Five) {
        true => position.blocks(),
        false => candidates(position, Stance::of(position)),
    };
    let choices = [
        position
            .cells(us, Force::Five)
            .first()
            .into_iter()
            .collect(),
        urgent,
        // The game is lost, but a block still makes the opponent show it.
        position.cells(!us, Force::Five),
        position.cells(!us, Force::Unstoppable),
        position.near(),
        CellSet::from_iter([position.size().center().into()]),
        position.vacant(),
    ];
    let mut allowed = choices
        .into_iter()
        .map(|cells| position.allowed(cells - except).collect::<Vec<_>>());
    allowed.find(|moves| !moves.is_empty()).unwrap_or_default()
}

impl Searcher<'_> {
    /// Searches `cells`, of which there must be one, ever deeper until the budget is spent.
    pub fn deepen(&mut self, cells: &[Cell], whim: Whim) -> Choice {
        let (mut moves, mut progress) = (self.order(cells, whim), Progress::default());
        // A forced move is searched only for a rough score.
        let last = (self.budget.max_depth).min(if moves.len() == 1 { 2 } else { u32::MAX });
        while progress.depth < last && !progress.is_enough() {
            self.search_aspiring(&mut moves, progress.depth as i32 + 1);
            if self.budget.is_spent() {
                break;
            }
            progress.note(&moves[..1]);
        }
        self.remember(&moves[0]);
        Choice {
            cell: moves[0].cell,
            score: moves[0].score,
            depth: progress.depth,
        }
    }

    /// The moves before any search, the most natural first.
    pub(super) fn order(&self, cells: &[Cell], whim: Whim) -> Vec<RootMove> {
        let mut rng = fastrand::Rng::with_seed(whim.seed);
        let mut moves: Vec<_> = (cells.iter())
            .map(|&cell| RootMove {
                cell,
                favour: rng.i32(0..=whim.strength),
                score: 0,
                led_at: 0,
            })
            .collect();
        let priors = self
            .evaluator
            .prior_table(&self.position, cells.iter().copied().collect());
        moves.sort_by_key(|root| Reverse(priors[root.cell] + root.favour));
        moves
    }

    /// Leaves the root's best move in the table, where a solver looks for guidance.
    pub(super) fn remember(&self, best: &RootMove) {
        let entry = Entry {
            best: best.cell,
            score: best.score,
            depth: 0,
            bound: Bound::Exact,
        };
        self.table.store(self.position.key(), 0, entry);
    }

    /// Aspiration windows: expects a score near the last, and widens the window when it is not.
    pub(super) fn search_aspiring(&mut self, moves: &mut [RootMove], depth: i32) {
        let expected = moves[0].score + moves[0].favour;
        let mut width = if depth < 4 || is_decisive(expected) {
            2 * INFINITE
        } else {
            48
        };
        let (mut alpha, mut beta) = (expected - width, expected + width);
        loop {
            let query = Query {
                alpha: alpha.max(-INFINITE),
                beta: beta.min(INFINITE),
                depth: depth * PLY,
                ply: 0,
                expects_cut: false,
            };
            let score = self.search_root(moves, query);
            width *= 2;
            match score {
                _ if self.budget.is_spent() => return,
                _ if score <= query.alpha => {
                    alpha = if is_decisive(score) {
                        -INFINITE
                    } else {
                        score - width
                    }
                }
                _ if score >= query.beta => {
                    beta = if is_decisive(score) {
                        INFINITE
                    } else {
                        score + width
                    }
                }
                _ => return,
            }
        }
    }

    fn makes_five(&self, cell: Cell) -> bool {
        self.position.force(self.position.to_move(), cell) == Force::Five
    }

    /// The score of a move at the root, searched in full.
    pub(super) fn score_first(&mut self, cell: Cell, query: Query) -> i32 {
        if self.makes_five(cell) {
            return win_in(1);
        }
        -self.after(cell, |searcher| {
            searcher.search(query.child(query.depth - PLY))
        })
    }

    /// Tries every move, and brings each that beats the ones before it to the front.
    fn search_root(&mut self, moves: &mut [RootMove], mut query: Query) -> i32 {
        let (mut best, depth) = (-INFINITE, query.depth - PLY);
        for index in 0..moves.len() {
            let RootMove {
                cell,
                favour,
                led_at,
                ..
            } = moves[index];
            // A whim never decides between wins, or between losses.
            let shift = |score: i32, by: i32| {
                if is_decisive(score) {
                    score
                } else {
                    score + by
                }
            };
            let own = Query {
                alpha: shift(query.alpha, -favour),
                beta: shift(query.beta, -favour),
                ..query
            };
            let led_lately = led_at > 0 && query.depth - led_at <= 2 * PLY;
            let reduction = if led_lately {
                0
            } else {
                late_move_reduction(query, index as i32 + 1)
            };
            let score = if index == 0 || self.makes_five(cell) {
                self.score_first(cell, own)
            } else {
                self.after(cell, |searcher| {
                    searcher.search_later_move(own, depth, reduction)
                })
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(shift(score, favour));
            if score > own.alpha {
                (moves[index].score, moves[index].led_at) = (score, query.depth);
                moves[..=index].rotate_right(1);
                query.alpha = shift(score, favour);
                if query.alpha >= query.beta {
                    break;
                }
            }
        }
        best
    }
}
