//! Wins by continuous fours (VCF). Every win that it reports is proved.

use rules::Rule;

use crate::{
    board::{Cell, CellSet, Force, Position},
    budget::Budget,
};

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Only a four that prepares another and follows from the last: quick, and misses little.
    Chains,
    /// All of them, so that finding no win means that there is none.
    Everything,
}

/// A win for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub first: Cell,
    /// Both sides' stones, up to and including the five.
    pub plies: u8,
}

/// A depth-first search of fours and their forced blocks.
pub struct Fours {
    scope: Scope,
    /// Keys of positions with no win. The lowest byte holds within how many plies.
    failures: Vec<u64>,
    /// While a threat is examined: the cells where one more defending stone might break the win.
    zone: Option<CellSet>,
}

impl Fours {
    /// More stones than 15 × 15 holds.
    pub const ANY_LENGTH: u8 = u8::MAX;

    /// A solver that remembers `2^bits` failures.
    pub fn new(scope: Scope, bits: u32) -> Self {
        Self {
            scope,
            failures: vec![0; 1 << bits],
            zone: None,
        }
    }

    /// Any win within `plies` for the side to move.
    #[inline]
    pub fn find(&mut self, position: &mut Position, plies: u8, budget: &mut Budget) -> Option<Win> {
        if !position.has_at_least(position.to_move(), self.weakest_four(position)) {
            return None;
        }
        self.attack(position, plies, &CellSet::ALL, budget)
    }

    /// Shortens a win for as long as that succeeds within `nodes`.
    pub fn shorten(
        &mut self,
        position: &mut Position,
        mut win: Win,
        nodes: u64,
        budget: &mut Budget,
    ) -> Win {
        budget.lend(nodes, |budget| {
            while let Some(shorter) = self.find(position, win.plies.saturating_sub(2), budget) {
                win = shorter;
            }
            win
        })
    }

    /// If the opponent would win after a pass: the only cells where a move might prevent that.
    pub fn threat(
        &mut self,
        position: &mut Position,
        plies: u8,
        budget: &mut Budget,
    ) -> Option<CellSet> {
        self.zone = Some(CellSet::EMPTY);
        let win = position.after_pass(|position| self.find(position, plies, budget));
        win.and(self.zone.take())
            .map(|zone| zone & position.vacant())
    }

    fn weakest_four(&self, position: &Position) -> Force {
        let can_trap = position.rule().has_fouls(!position.to_move());
        if self.scope == Scope::Everything || can_trap {
            Force::Four
        } else {
            Force::FourAndMore
        }
    }

    /// Tries the fours in `region`.
    fn attack(
        &mut self,
        position: &mut Position,
        plies: u8,
        region: &CellSet,
        budget: &mut Budget,
    ) -> Option<Win> {
        let us = position.to_move();
        if position.has(us, Force::Five) {
            let first = position.cells(us, Force::Five).first()?;
            return (plies >= 1).then_some(Win { first, plies: 1 });
        } else if plies < 3 {
            return None;
        }
        let must_block = position.has(!us, Force::Five);
        // With long lines in Caro, a four can be false, which only playing it shows.
        let trusts_patterns = !must_block && position.rule() != Rule::LongCaro;
        if trusts_patterns && let Some(first) = position.unstoppable_cell(us) {
            self.mark_attack(position, first, || position.spoilers(us, first));
            return Some(Win { first, plies: 3 });
        }
        let (cells, weakest) = match must_block {
            true => (position.blocks(), Force::Four),
            false if position.rule().has_fouls(!us) => (CellSet::ALL, Force::Four),
            false => (*region, self.weakest_four(position)),
        };
        let (key, slot) = (
            position.key(),
            (position.key() >> 8) as usize & (self.failures.len() - 1),
        );
        if !position.has_at_least(us, weakest)
            || (self.failures[slot] ^ key) >> 8 == 0 && self.failures[slot] as u8 >= plies
        {
            return None;
        }
        for &force in Force::ALL[weakest as usize..Force::Five as usize]
            .iter()
            .rev()
        {
            if !position.has(us, force) {
                continue;
            }
            for first in position.cells(us, force) & cells {
                if !(must_block || self.is_worth_trying(position, first, region))
                    || position.is_foul(us, first)
                {
                    continue;
                } else if !budget.spend() {
                    return None;
                }
                if let Some(rest) = position.after(first, |position| {
                    self.defend(position, first, plies - 1, budget)
                }) {
                    self.mark_attack(position, first, || CellSet::from_iter([first]));
                    return Some(Win {
                        first,
                        plies: rest + 1,
                    });
                }
            }
        }
        if !budget.is_spent() {
            self.failures[slot] = key & !0xff | u64::from(plies);
        }
        None
    }

    /// A bare four leads nowhere by itself, unless its block is a foul.
    fn is_worth_trying(&self, position: &Position, four: Cell, region: &CellSet) -> bool {
        let us = position.to_move();
        self.scope == Scope::Everything
            || position.force(us, four) > Force::Four && region.contains(four)
            || (position.block_of(us, four)).is_some_and(|block| position.may_be_foul(!us, block))
    }

    /// The plies that the defender lasts after a four, if every block loses.
    fn defend(
        &mut self,
        position: &mut Position,
        four: Cell,
        plies: u8,
        budget: &mut Budget,
    ) -> Option<u8> {
        let attacker = !position.to_move();
        // With long lines in Caro, a stone just outside the window can close what looked like a four.
        if !position.has(attacker, Force::Five) {
            return None;
        }
        let blocks = position.blocks();
        let region = if self.scope == Scope::Chains {
            four.star()
        } else {
            &CellSet::ALL
        };
        let mut longest = 1;
        for block in blocks {
            budget.spend();
            let win = position.after(block, |position| {
                self.attack(position, plies - 1, region, budget)
            })?;
            longest = longest.max(win.plies);
        }
        if let Some(zone) = &mut self.zone {
            *zone |= if position.fives_can_be_closed() {
                *four.star()
            } else if blocks.is_empty() && position.count(attacker, Force::Five) == 1 {
                // The block is a foul, and a stone far away can make a foul legal.
                CellSet::ALL
            } else {
                position.cells(attacker, Force::Five)
            };
        }
        Some(longest + 1)
    }

    /// Adds to the zone what a winning attack on `cell` needs, and the defender's fours.
    fn mark_attack(&mut self, position: &Position, cell: Cell, needed: impl FnOnce() -> CellSet) {
        let us = position.to_move();
        if let Some(zone) = &mut self.zone {
            *zone |= match position.may_be_foul(us, cell) {
                // It is legal only because a three is false, which a stone far away can change.
                true => CellSet::ALL,
                false => needed() | position.cells_at_least(!us, Force::Four),
            };
        }
    }
}
