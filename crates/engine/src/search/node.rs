//! The search below the root: principal variation search, one technique after another.

use std::{array, sync::LazyLock};

use super::{
    PLY,
    moves::{History, MoveList, candidates},
    score::{DECISIVE, INFINITE, MAX_PLY, is_decisive, win_in},
    table::{Bound, Entry, Table},
};
use crate::{
    board::{Cell, CellSet, Force, Position},
    budget::Budget,
    eval::{Evaluator, PRIOR_UNIT, Stance},
    p,
    solve::{Fours, Scope},
};

/// The longest win by fours that is looked for inside the tree.
const FOURS_PLIES: u8 = 25;

/// Sixteen times the natural logarithm.
static LOG: LazyLock<[i32; 64]> =
    LazyLock::new(|| array::from_fn(|n| (16.0 * (n.max(1) as f32).ln()).round() as i32));

/// The depth that the move in place `count` loses, with `plies` to go.
pub fn late_move_reduction(plies: i32, count: i32) -> i32 {
    LOG[plies.min(63) as usize] * LOG[count.min(63) as usize] / p(25, 40)
}

/// What a node is asked: is the score within `alpha..beta`, looking `depth` ahead?
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: i32,
    pub beta: i32,
    /// In sixteenths of a ply.
    pub depth: i32,
    pub ply: usize,
    /// Whether the first move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Query {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the position after a move.
    pub fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            expects_cut,
        }
    }

    /// Asks of the position after a move only whether the move beats `alpha`.
    pub fn scout(self, depth: i32, expects_cut: bool) -> Self {
        Self {
            alpha: -self.alpha - 1,
            expects_cut,
            ..self.child(depth)
        }
    }
}

/// What is known of a node before its moves are tried.
struct Outlook {
    value: i32,
    /// Whether the side to move stands better than two plies ago.
    improving: bool,
    /// Whether it loses by force unless it answers.
    threatened: bool,
    moves: CellSet,
    /// The move from the hash table, or [`Cell::NOWHERE`].
    first: Cell,
    /// Extra depth for that move.
    extension: i32,
}

/// What is kept for each ply of the line being searched.
#[derive(Default)]
struct Frame {
    value: i32,
    killer: Cell,
    list: MoveList,
    tried: Vec<Cell>,
}

/// One thread's search.
pub struct Searcher<'a> {
    pub position: Position,
    pub evaluator: Evaluator,
    pub budget: Budget<'a>,
    pub table: &'a Table,
    fours: Fours,
    history: History,
    frames: Vec<Frame>,
}

impl<'a> Searcher<'a> {
    pub fn new(position: Position, table: &'a Table, budget: Budget<'a>) -> Self {
        Self {
            evaluator: Evaluator::new(&position),
            position,
            budget,
            table,
            fours: Fours::new(Scope::Chains, 12),
            history: History::default(),
            frames: (0..=MAX_PLY).map(|_| Frame::default()).collect(),
        }
    }

    /// Looks at the position after a move.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.table.prefetch(self.position.key_after(cell));
        self.position.play(cell);
        self.evaluator.push(&self.position);
        let seen = look(self);
        self.evaluator.pop();
        self.position.undo();
        seen
    }

    /// The score for the side to move. It means nothing once the budget is spent.
    pub fn search(&mut self, mut query: Query) -> i32 {
        let (us, ply) = (self.position.to_move(), query.ply);
        if !self.budget.spend() || ply >= MAX_PLY {
            return 0;
        }

        // Fives, and fours that must be blocked or cannot be.
        if self.position.has(us, Force::Five) {
            return win_in(ply + 1);
        } else if self.position.has(!us, Force::Five) {
            return self.block(query);
        } else if self.position.unstoppable_cell(us).is_some() {
            return win_in(ply + 3);
        } else if self.wins_by_double_three() {
            return win_in(ply + 5);
        }

        // Mate distance pruning.
        if query.alpha >= win_in(ply + 3) {
            return win_in(ply + 3);
        } else if query.beta <= -win_in(ply + 4) {
            return -win_in(ply + 4);
        }

        // At the leaves, only fours are searched.
        let stance = Stance::of(&self.position);
        let mut value = self.evaluator.value(&self.position, stance);
        self.frames[ply].value = value;
        if query.depth <= 0 && (stance == Stance::Free || query.depth <= -p(1, 0)) {
            return if value >= query.beta {
                value
            } else {
                self.win_by_fours(ply).unwrap_or(value)
            };
        }

        // The hash table.
        let entry = self.table.probe(self.position.key(), ply);
        if let Some(entry) = entry
            && !query.is_principal()
            && entry.decides(query.beta)
            && (entry.depth >= query.depth
                || entry.score >= DECISIVE.max(query.beta) && p(2, 1) == 1)
        {
            return entry.score;
        }
        if entry.is_none()
            && let Some(score) = self.win_by_fours(ply)
        {
            return score;
        }
        let improving = ply < 2 || value > self.frames[ply - 2].value;
        if let Some(entry) = entry
            && !is_decisive(entry.score)
            && entry.decides(value)
        {
            value = entry.score;
        }

        let plies = (query.depth + PLY - 1) / PLY;
        let may_prune = !query.is_principal() && !is_decisive(query.beta);
        // Razoring: too far behind to catch up in the depth that is left.
        if may_prune && value + p(3, 100) + p(4, 50) * plies * plies < query.alpha {
            return value;
        }
        // Reverse futility: too far ahead to be caught.
        let margin = p(5, 70) * plies - p(6, 40) * i32::from(improving) + p(7, 60) * stance as i32;
        if may_prune && value - margin >= query.beta {
            return (value + query.beta) / 2;
        }

        // Against a threat to win by fours, only the moves that touch it count.
        let zone = match stance {
            Stance::Free if plies >= p(8, 2) || self.position.has(!us, Force::FourThree) => self
                .fours
                .threat(&mut self.position, FOURS_PLIES, &mut self.budget),
            _ => None,
        };
        let threatened = stance == Stance::Pressed || zone.is_some();

        // Null move: still ahead after passing.
        if may_prune
            && !threatened
            && plies >= p(9, 3)
            && value >= query.beta + p(10, 50)
            && self.position.last_moves()[0] != Cell::NOWHERE
        {
            self.position.pass();
            let score = -self.search(query.child(query.depth * 2 / 3 - p(11, 48)));
            self.position.undo_pass();
            if score >= query.beta {
                return if is_decisive(score) {
                    query.beta
                } else {
                    score
                };
            }
        }

        let moves = candidates(&self.position, stance) & zone.unwrap_or(CellSet::ALL);
        let first = entry
            .map(|entry| entry.best)
            .filter(|&cell| moves.contains(cell));
        // Internal iterative reduction: a node that nothing is known of is less likely to matter.
        if first.is_none() && plies >= 4 && (query.is_principal() || query.expects_cut) {
            query.depth -= p(12, 16);
        }
        let first = first.unwrap_or(Cell::NOWHERE);
        let mut outlook = Outlook {
            value,
            improving,
            threatened,
            moves,
            first,
            extension: 0,
        };

        // Singular extension: look deeper at a move that is much better than all others.
        if let Some(entry) = entry
            && first != Cell::NOWHERE
            && plies >= p(13, 7)
            && entry.bound != Bound::AtMost
            && entry.depth >= query.depth - 3 * PLY
            && !is_decisive(entry.score)
        {
            let beta = entry.score - p(14, 6) * plies;
            let others = Outlook {
                moves: moves - CellSet::from_iter([first]),
                first: Cell::NOWHERE,
                ..outlook
            };
            let (score, _) = self.try_moves(
                Query {
                    alpha: beta - 1,
                    beta,
                    depth: query.depth / 2,
                    ..query
                },
                &others,
            );
            if score < beta {
                outlook.extension = p(15, 12);
            } else if beta >= query.beta {
                return beta;
            }
        }

        let (score, best) = self.try_moves(query, &outlook);
        if !self.budget.is_spent() {
            let bound = match score {
                _ if score >= query.beta => Bound::AtLeast,
                _ if score > query.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            self.table.store(
                self.position.key(),
                ply,
                Entry {
                    best,
                    score,
                    depth: query.depth,
                    bound,
                },
            );
        }
        score
    }

    /// Answers a four, at no cost in depth.
    fn block(&mut self, query: Query) -> i32 {
        self.frames[query.ply].value = query
            .ply
            .checked_sub(1)
            .map_or(0, |ply| -self.frames[ply].value);
        (self.position.blocks().into_iter())
            .map(|cell| -self.after(cell, |searcher| searcher.search(query.child(query.depth))))
            .max()
            .unwrap_or(-win_in(query.ply + 2))
    }

    fn wins_by_double_three(&self) -> bool {
        let (position, us) = (&self.position, self.position.to_move());
        position.has(us, Force::DoubleThree)
            && !position.has_at_least(!us, Force::Four)
            && !position.rule().has_fouls(us)
    }

    fn win_by_fours(&mut self, ply: usize) -> Option<i32> {
        let win = self
            .fours
            .find(&mut self.position, FOURS_PLIES, &mut self.budget)?;
        Some(win_in(ply + usize::from(win.plies)))
    }

    /// The best score, and the move that raised `alpha` to it.
    fn try_moves(&mut self, mut query: Query, outlook: &Outlook) -> (i32, Cell) {
        let (us, ply) = (self.position.to_move(), query.ply);
        let plies = ((query.depth + PLY - 1) / PLY).max(1);
        let is_principal = query.is_principal();
        let depth = query.depth - if outlook.threatened { p(16, 8) } else { PLY };
        let enough_moves = (p(17, 4) + plies * p(18, 2) + plies * plies / p(19, 4))
            * (4 + i32::from(outlook.improving))
            / 4;
        let (mut best_score, mut best) = (-INFINITE, Cell::NOWHERE);
        let (mut top, mut count) = (None, 0);
        self.frames[ply].tried.clear();
        loop {
            // The move from the table often cuts off before the others are rated.
            let (cell, surprise) = if count == 0 && top.is_none() && outlook.first != Cell::NOWHERE
            {
                (outlook.first, 0)
            } else {
                let top = *top.get_or_insert_with(|| self.rate_moves(outlook, ply, plies));
                let Some((cell, promise)) = self.frames[ply].list.take() else {
                    break;
                };
                (cell, top - promise)
            };
            count += 1;
            let force = self.position.force(us, cell);

            if outlook.threatened {
                // A four that stops nothing and prepares nothing only puts off the answer.
                if force == Force::Four
                    && plies < p(20, 5)
                    && count > 1
                    && self.position.force(!us, cell) < Force::Four
                {
                    continue;
                }
            } else if best_score > -DECISIVE {
                // Move count pruning.
                if count > enough_moves {
                    break;
                }
                // Futility: a quiet move will not make up the difference.
                if !is_principal
                    && force == Force::Quiet
                    && outlook.value + p(21, 60) + p(22, 70) * plies - surprise * p(23, 16) / 64
                        <= query.alpha
                {
                    continue;
                }
            } else if count > enough_moves * p(24, 2) + 4 {
                break;
            }
            if self.position.is_foul(us, cell) {
                continue;
            }

            // Late move reductions, greater for a move that looks unnatural.
            let is_first = self.frames[ply].tried.is_empty();
            let mut reduction = late_move_reduction(plies, count)
                + surprise * p(26, 5) / PRIOR_UNIT
                + p(27, 12) * i32::from(query.expects_cut)
                - p(28, 12) * i32::from(is_principal);
            if outlook.threatened && force != Force::Four {
                reduction = reduction * p(29, 8) / 16;
            }
            let reduced = (depth - reduction).max(p(30, 1)).min(depth);
            let score = self.after(cell, |searcher| match is_first {
                true => -searcher.search(query.child(depth + outlook.extension)),
                false => searcher.search_later_move(query, reduced, depth),
            });
            if self.budget.is_spent() {
                return (0, Cell::NOWHERE);
            }

            best_score = best_score.max(score);
            if score > query.alpha {
                (query.alpha, best) = (score, cell);
                if score >= query.beta {
                    self.history
                        .learn(&self.position, cell, &self.frames[ply].tried, plies);
                    self.frames[ply].killer = cell;
                    break;
                }
            }
            self.frames[ply].tried.push(cell);
        }
        match best_score {
            _ if best_score > -INFINITE => (best_score, best),
            _ if outlook.threatened => (-win_in(ply + 4), best),
            _ => (0, best),
        }
    }

    /// The score of the move just played, which must first beat `alpha` in a cheaper search.
    pub fn search_later_move(&mut self, query: Query, reduced: i32, depth: i32) -> i32 {
        let mut score = -self.search(query.scout(reduced, reduced < depth || !query.expects_cut));
        if score > query.alpha && reduced < depth && score < DECISIVE {
            score = -self.search(query.scout(depth, !query.expects_cut));
        }
        if score > query.alpha && score < query.beta {
            score = -self.search(query.child(depth));
        }
        score
    }

    /// Fills the ply's list with the moves after the first, and returns the greatest promise.
    fn rate_moves(&mut self, outlook: &Outlook, ply: usize, plies: i32) -> i32 {
        let (position, frame) = (&self.position, &mut self.frames[ply]);
        let (killer, reply) = (frame.killer, self.history.reply(position));
        let margin = if outlook.threatened {
            INFINITE
        } else {
            p(31, 220) + p(32, 30) * plies
        };
        let (kb, rb) = (p(33, 64), p(34, 48));
        let moves = outlook.moves - CellSet::from_iter([outlook.first]);
        frame
            .list
            .fill(moves, &self.evaluator.priors(position), margin, |cell| {
                self.history.merit(position, cell)
                    + kb * i32::from(cell == killer)
                    + rb * i32::from(cell == reply)
            })
    }
}
