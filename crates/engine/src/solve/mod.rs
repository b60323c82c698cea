//! Proofs of forced wins. Unlike the search, a solver tries every defence.

mod fours;
mod numbers;
mod threats;

use std::{cell::OnceCell, sync::atomic::AtomicBool};

pub(crate) use fours::{Fours, Scope, Win};
use rules::{Game, Point};
use threats::Threats;

use crate::{
    Limits,
    board::{Cell, Force, Position},
    budget::Budget,
    search::{Table, Whim, root_moves, search},
};

/// The attacker's means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Fours alone (VCF).
    Fours,
    /// Fours, threes, any other move that threatens to win by fours (VCT), and the quiet moves that
    /// a search suggests.
    Threats,
}

/// What a solver found for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Both sides' moves in a win against every defence. It ends on the five, or on a four whose
    /// only block is a foul.
    Win(Vec<Point>),
    /// The method has nothing more to try.
    NoWin,
    /// A limit or the stop flag came first.
    Unfinished,
}

/// Most wins are found within these nodes, before a large table could be cleared.
const QUICK_FOURS: u64 = 20_000;
const QUICK_THREATS: u64 = 200_000;
/// For the search that guides a harder proof.
const GUIDE_NODES: u64 = 1_500_000;
/// For finding a shorter win by fours, once there is one.
const SHORTENING_NODES: u64 = 2_000;

pub(crate) fn solve(
    game: &Game,
    method: Method,
    limits: Limits,
    memory: usize,
    stop: &AtomicBool,
) -> Solution {
    if game.outcome().is_some() {
        return Solution::NoWin;
    }
    let mut budget = Budget::new(limits, stop);
    let mut solver = Solver {
        game,
        memory,
        position: Position::new(game),
        fours: Fours::new(Scope::Everything, 12),
        line: Vec::new(),
    };
    match solver.run(method, &mut budget) {
        Some(()) => Solution::Win(solver.line),
        None if budget.is_spent() => Solution::Unfinished,
        None => Solution::NoWin,
    }
}

/// Finds a win, and plays it out.
struct Solver<'a> {
    game: &'a Game,
    memory: usize,
    position: Position,
    fours: Fours,
    line: Vec<Point>,
}

impl Solver<'_> {
    fn run(&mut self, method: Method, budget: &mut Budget) -> Option<()> {
        let mut win = budget.lend(QUICK_FOURS, |budget| self.find_fours(budget));
        if win.is_none() {
            match method {
                Method::Fours => {
                    self.fours = Fours::new(
                        Scope::Everything,
                        (self.memory / size_of::<u64>()).ilog2().min(20),
                    )
                }
                Method::Threats => self.play_threats(budget)?,
            }
            if self.position.to_move() != self.game.to_move() && !self.give_way() {
                return Some(());
            }
            win = self.find_fours(budget);
        }
        let win = self
            .fours
            .shorten(&mut self.position, win?, SHORTENING_NODES, budget);
        self.finish(win, budget)
    }

    fn find_fours(&mut self, budget: &mut Budget) -> Option<Win> {
        self.fours
            .find(&mut self.position, Fours::ANY_LENGTH, budget)
    }

    /// Proves a win by threats, and plays it up to where fours finish it.
    fn play_threats(&mut self, budget: &mut Budget) -> Option<()> {
        let (unguided, guide) = (Table::new(0), OnceCell::new());
        let quick = budget.lend(QUICK_THREATS, |budget| {
            self.prove(&unguided, self.memory.min(2 << 20), budget)
        });
        let mut proof = quick.or_else(|| {
            let guide = (!budget.is_spent())
                .then(|| guide.get_or_init(|| Table::new((self.memory / 4).min(8 << 20))))?;
            budget.lend(GUIDE_NODES, |budget| {
                search(self.game, guide, 1, Whim::default(), budget)
            });
            self.prove(guide, self.memory / 4 * 3, budget)
        })?;
        while let Some(cell) = proof.best_move(&mut self.position, budget) {
            self.play(cell);
        }
        (!budget.is_spent()).then_some(())
    }

    /// Tries the likely attacks, and all the others only if those fail.
    fn prove<'t>(
        &mut self,
        guide: &'t Table,
        memory: usize,
        budget: &mut Budget,
    ) -> Option<Threats<'t>> {
        [Scope::Chains, Scope::Everything]
            .into_iter()
            .find_map(|scope| {
                let mut threats = (!budget.is_spent())
                    .then(|| Threats::new(&self.position, scope, guide, memory))?;
                threats.prove(&mut self.position, budget).then_some(threats)
            })
    }

    /// Plays out a win by fours.
    fn finish(&mut self, mut win: Win, budget: &mut Budget) -> Option<()> {
        loop {
            self.play(win.first);
            if win.plies == 1 || !self.give_way() {
                return Some(());
            }
            win = self.fours.find(&mut self.position, win.plies - 2, budget)?;
        }
    }

    /// Plays a lost defender's most natural move. False if a foul forbids the block of a four.
    fn give_way(&mut self) -> bool {
        let (position, attacker) = (&self.position, self.game.to_move());
        let cell = match position.has(attacker, Force::Five) {
            true => position
                .allowed(position.cells(attacker, Force::Five))
                .next(),
            false => root_moves(position).first().copied(),
        };
        cell.map(|cell| self.play(cell)).is_some()
    }

    fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.line.push(cell.point());
    }
}
