//! Wins by continuous threats (VCT), found by depth-first proof-number search.
//!
//! A threat is any move after which the attacker would win by fours if the defender passed. The
//! defender tries every move that could change that, counter-fours included, so a win is proved.

use rules::Color;

use super::fours::{Fours, Scope};
use crate::{
    board::{Cell, CellSet, Force, Position, Shape},
    budget::Budget,
    eval::{self, Evaluator},
};

const INFINITE: u32 = 1 << 30;
/// The longest win by fours that ends a proof or makes a move a threat.
const FOURS_PLIES: u8 = 41;

/// How much work seems to be left at a node, for each of the two results.
#[derive(Clone, Copy, Default)]
struct Numbers {
    /// To show that the side to move gets its way.
    succeed: u32,
    /// To show that it does not.
    fail: u32,
    /// Once the attacker's win is proved, its length.
    plies: u16,
}

impl Numbers {
    const fn settled(mover_succeeds: bool, plies: u16) -> Self {
        let (succeed, fail) = if mover_succeeds {
            (0, INFINITE)
        } else {
            (INFINITE, 0)
        };
        Self {
            succeed,
            fail,
            plies,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    numbers: Numbers,
    /// The nodes spent below it. The cheapest entry of a bucket gives way.
    work: u32,
}

/// What a look at one position shows.
enum Expansion {
    Settled(Numbers),
    Moves(CellSet),
}

/// The search for one attacker's win.
pub struct Threats {
    attacker: Color,
    table: Vec<[Entry; 4]>,
    fours: Fours,
    evaluator: Evaluator,
}

impl Threats {
    pub fn new(position: &Position, attacker: Color, memory: usize) -> Self {
        Self {
            attacker,
            table: vec![Default::default(); (memory / size_of::<[Entry; 4]>()).max(1)],
            fours: Fours::new(Scope::Chains, 15),
            evaluator: Evaluator::new(position),
        }
    }

    /// Whether the attacker wins. False also when the budget runs out.
    pub fn prove(&mut self, position: &mut Position, budget: &mut Budget) -> bool {
        let numbers = self.visit(position, INFINITE, INFINITE, budget);
        self.is_proof(numbers, position.to_move())
    }

    /// In a proved position, the quickest attack or the longest defence. None once fours finish it.
    pub fn best_move(&mut self, position: &mut Position, budget: &mut Budget) -> Option<Cell> {
        // This fills in again whatever the table has lost.
        self.prove(position, budget);
        let Expansion::Moves(moves) = self.expand(position, budget) else {
            return None;
        };
        let us = position.to_move();
        let proved = position.allowed(moves).filter_map(|cell| {
            let numbers = self.probe(position.key_after(cell))?;
            self.is_proof(numbers, !us).then_some((cell, numbers.plies))
        });
        let best = match us == self.attacker {
            true => proved.min_by_key(|&(_, plies)| plies),
            // A four that only puts off the end is no defence worth showing.
            false => {
                proved.max_by_key(|&(cell, plies)| (position.force(us, cell) < Force::Four, plies))
            }
        };
        best.map(|(cell, _)| cell)
    }

    fn is_proof(&self, numbers: Numbers, to_move: Color) -> bool {
        0 == if to_move == self.attacker {
            numbers.succeed
        } else {
            numbers.fail
        }
    }

    /// Works on a position until one of its numbers reaches its limit.
    fn visit(
        &mut self,
        position: &mut Position,
        succeed_limit: u32,
        fail_limit: u32,
        budget: &mut Budget,
    ) -> Numbers {
        let began = budget.nodes();
        budget.spend();
        let numbers = match self.expand(position, budget) {
            // A search of fours that was cut short shows nothing.
            _ if budget.is_spent() => {
                return Numbers {
                    succeed: 1,
                    fail: 1,
                    plies: 0,
                };
            }
            Expansion::Settled(numbers) => numbers,
            Expansion::Moves(moves) => {
                let mut children = self.children(position, moves);
                loop {
                    let (numbers, best, runner_up) = self.combine(position, &children);
                    if numbers.succeed >= succeed_limit
                        || numbers.fail >= fail_limit
                        || budget.is_spent()
                    {
                        break numbers;
                    }
                    let (cell, child) = children[best];
                    // Staying a little past the runner-up saves switching back and forth.
                    let child_fail = succeed_limit.min(runner_up + runner_up / 2 + 1);
                    let child_succeed = fail_limit - numbers.fail + child.succeed;
                    children[best].1 = position.after(cell, |position| {
                        self.visit(position, child_succeed, child_fail, budget)
                    });
                }
            }
        };
        self.store(position.key(), numbers, budget.nodes() - began);
        numbers
    }

    fn expand(&mut self, position: &mut Position, budget: &mut Budget) -> Expansion {
        let us = position.to_move();
        if let Some(win) = self.fours.find(position, FOURS_PLIES, budget) {
            Expansion::Settled(Numbers::settled(true, win.plies.into()))
        } else if position.has(!us, Force::Five) {
            Expansion::Moves(position.blocks())
        } else if position.unstoppable_cell(!us).is_some() && us == self.attacker {
            Expansion::Moves(position.three_defences() | position.cells_at_least(us, Force::Four))
        } else if us == self.attacker {
            let builds = |&cell: &Cell| {
                position
                    .shapes(us, cell)
                    .iter()
                    .any(|&shape| shape >= Shape::OpenTwo)
            };
            Expansion::Moves(position.near().into_iter().filter(builds).collect())
        } else {
            match self.fours.threat(position, FOURS_PLIES, budget) {
                Some(zone) => Expansion::Moves(zone),
                None => Expansion::Settled(Numbers::settled(true, 0)),
            }
        }
    }

    /// The moves with what is known of them, or else a guess from how natural each looks.
    fn children(&self, position: &Position, moves: CellSet) -> Vec<(Cell, Numbers)> {
        let priors = self.evaluator.priors(position);
        let moves: Vec<_> = position
            .allowed(moves)
            .map(|cell| (cell, priors.of(cell)))
            .collect();
        let best = moves.iter().map(|&(_, prior)| prior).max().unwrap_or(0);
        let guess = |cell, prior: i32| {
            let surprise = ((best - prior) / eval::PRIOR_UNIT) as u32;
            let is_quiet = position.force(position.to_move(), cell) == Force::Quiet;
            let fail = match position.to_move() == self.attacker {
                true => 2 + surprise * surprise / 2 + 4 * u32::from(is_quiet),
                false => 1 + surprise,
            };
            Numbers {
                succeed: 1,
                fail,
                plies: 0,
            }
        };
        (moves.into_iter())
            .map(|(cell, prior)| {
                (
                    cell,
                    self.probe(position.key_after(cell))
                        .unwrap_or_else(|| guess(cell, prior)),
                )
            })
            .collect()
    }

    /// A node's numbers, its most promising child, and the promise of the next best.
    fn combine(&self, position: &Position, children: &[(Cell, Numbers)]) -> (Numbers, usize, u32) {
        let (mut best, mut succeed, mut runner_up) = (0, INFINITE, INFINITE);
        let (mut sum, mut longest) = (0_u32, 1);
        for (index, (_, child)) in children.iter().enumerate() {
            if child.fail < succeed {
                (best, succeed, runner_up) = (index, child.fail, succeed);
            } else {
                runner_up = runner_up.min(child.fail);
            }
            sum = (sum + child.succeed).min(INFINITE - 1);
            longest = longest.max(child.plies);
        }
        let _ = position;
        let numbers = match (succeed, sum) {
            (0, _) => Numbers::settled(true, children[best].1.plies + 1),
            (_, 0) => Numbers::settled(false, longest + 1),
            _ => Numbers {
                succeed,
                fail: sum,
                plies: 0,
            },
        };
        (numbers, best, runner_up)
    }

    fn bucket(&self, key: u64) -> usize {
        (((key >> 32) * self.table.len() as u64) >> 32) as usize
    }

    fn probe(&self, key: u64) -> Option<Numbers> {
        let entry = self.table[self.bucket(key)]
            .iter()
            .find(|entry| entry.key == key)?;
        Some(entry.numbers)
    }

    fn store(&mut self, key: u64, numbers: Numbers, work: u64) {
        let bucket = self.bucket(key);
        let entries = self.table[bucket].iter_mut();
        let entry = entries
            .min_by_key(|entry| (entry.key != key, entry.work))
            .expect("a bucket has entries");
        let earlier = if entry.key == key { entry.work } else { 0 };
        let work = earlier.saturating_add(work.try_into().unwrap_or(u32::MAX));
        *entry = Entry { key, numbers, work };
    }
}
