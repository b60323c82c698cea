//! Proofs of forced wins. Unlike the search, a solver tries every defence.

mod fours;
mod numbers;
mod threats;

use std::sync::atomic::AtomicBool;

pub(crate) use fours::{Fours, Scope, Win};
use rules::{Color, Game, Point};
use threats::Threats;

use crate::{
    Limits,
    board::{Cell, Force, Position},
    budget::Budget,
};

/// The attacker's means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Fours alone (VCF).
    Fours,
    /// Fours, threes, and any other move that threatens to win by fours (VCT).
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

/// What is spent on looking for a shorter win by fours, once there is one.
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
    let (mut position, mut budget) = (Position::new(game), Budget::new(limits, stop));
    let mut solver = Solver {
        attacker: game.to_move(),
        fours: Fours::new(Scope::Everything, 12),
        line: Vec::new(),
    };
    match solver.run(&mut position, method, memory, &mut budget) {
        Some(()) => Solution::Win(solver.line),
        None if budget.is_spent() => Solution::Unfinished,
        None => Solution::NoWin,
    }
}

struct Solver {
    attacker: Color,
    fours: Fours,
    line: Vec<Point>,
}

impl Solver {
    fn run(
        &mut self,
        position: &mut Position,
        method: Method,
        memory: usize,
        budget: &mut Budget,
    ) -> Option<()> {
        // Most wins by fours are found before a large table could be cleared.
        let mut win = budget.lend(20_000, |budget| {
            self.fours.find(position, Fours::ANY_LENGTH, budget)
        });
        if win.is_none() && method == Method::Fours {
            self.fours = Fours::new(
                Scope::Everything,
                (memory / size_of::<u64>()).ilog2().min(20),
            );
            win = self.fours.find(position, Fours::ANY_LENGTH, budget);
        } else if win.is_none() {
            let mut threats = [Scope::Chains, Scope::Everything]
                .into_iter()
                .find_map(|scope| {
                    let mut threats = (!budget.is_spent())
                        .then(|| Threats::new(position, self.attacker, scope, memory))?;
                    threats.prove(position, budget).then_some(threats)
                })?;
            while let Some(cell) = threats.best_move(position, budget) {
                self.play(position, cell);
            }
            if position.to_move() != self.attacker && !self.give_way(position) {
                return Some(());
            }
            win = self.fours.find(position, Fours::ANY_LENGTH, budget);
        }
        let win = self.fours.shorten(position, win?, SHORTENING_NODES, budget);
        self.finish(position, win, budget)
    }

    /// Plays out a win by fours.
    fn finish(&mut self, position: &mut Position, mut win: Win, budget: &mut Budget) -> Option<()> {
        loop {
            self.play(position, win.first);
            if win.plies == 1 || !self.give_way(position) {
                return Some(());
            }
            win = self.fours.find(position, win.plies - 2, budget)?;
        }
    }

    /// Plays a lost defender's most natural move. False if a foul forbids it.
    fn give_way(&mut self, position: &mut Position) -> bool {
        let threats =
            [Force::Five, Force::Unstoppable].map(|force| position.cells(self.attacker, force));
        let urgent = threats.into_iter().find(|cells| !cells.is_empty());
        let cell = position.allowed(urgent.unwrap_or(position.vacant())).next();
        cell.map(|cell| self.play(position, cell)).is_some()
    }

    fn play(&mut self, position: &mut Position, cell: Cell) {
        position.play(cell);
        self.line.push(cell.point());
    }
}
