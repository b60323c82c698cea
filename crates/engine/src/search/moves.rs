//! Which moves are tried, and in what order.

use rules::Color;

use crate::{
    board::{Cell, CellSet, Force, PerCell, Position},
    eval::{Priors, Stance},
};

/// The moves worth a thought when there is no four to block. Fouls are among them.
pub fn candidates(position: &Position, stance: Stance) -> CellSet {
    match stance {
        Stance::Free => position.near(),
        Stance::Pressed => {
            position.three_defences() | position.cells_at_least(position.to_move(), Force::Four)
        }
    }
}

/// How moves have fared elsewhere in the tree, in the unit of priors.
#[derive(Default)]
pub struct History {
    /// By colour, then by whether the move is forcing.
    merit: [PerCell<[i16; 2]>; 2],
    /// By colour and the opponent's last move: what last refuted it.
    replies: [PerCell<Cell>; 2],
}

impl History {
    const LIMIT: i32 = 4096;

    pub fn merit(&self, position: &Position, cell: Cell) -> i32 {
        let us = position.to_move();
        i32::from(self.merit[us as usize][cell][kind(position, us, cell)]) * crate::p(0, 32) / 1024
    }

    pub fn reply(&self, position: &Position) -> Cell {
        self.replies[position.to_move() as usize][position.last_moves()[0]]
    }

    /// Rewards the move that cut the search off, at the cost of those tried before it.
    pub fn learn(&mut self, position: &Position, best: Cell, failed: &[Cell], plies: i32) {
        let us = position.to_move();
        let bonus = (plies * plies * 8 + plies * 40 + 20).min(Self::LIMIT / 3);
        for (cell, change) in failed
            .iter()
            .map(|&cell| (cell, -bonus))
            .chain([(best, bonus)])
        {
            let merit = &mut self.merit[us as usize][cell][kind(position, us, cell)];
            *merit += (change - i32::from(*merit) * bonus / Self::LIMIT) as i16;
        }
        self.replies[us as usize][position.last_moves()[0]] = best;
    }
}

fn kind(position: &Position, color: Color, cell: Cell) -> usize {
    usize::from(position.force(color, cell) != Force::Quiet)
}

/// Moves to be taken best first. Few are ever taken, so it never sorts.
#[derive(Default)]
pub struct MoveList {
    /// A move's promise, above the bits of its cell.
    moves: Vec<i32>,
}

impl MoveList {
    /// Holds those of `cells` whose promise is within `margin` of the best, and returns the best.
    pub fn fill(
        &mut self,
        cells: CellSet,
        priors: &Priors,
        margin: i32,
        bonus: impl Fn(Cell) -> i32,
    ) -> i32 {
        self.moves.clear();
        let mut best = i32::MIN / 2;
        for cell in cells {
            let promise = priors.of(cell) + bonus(cell);
            best = best.max(promise);
            self.moves.push(promise << Cell::BITS | cell.index() as i32);
        }
        let mut kept = 0;
        for index in 0..self.moves.len() {
            let packed = self.moves[index];
            self.moves[kept] = packed;
            kept += usize::from(packed >> Cell::BITS >= best - margin);
        }
        self.moves.truncate(kept);
        best
    }

    /// The best move left, with its promise.
    pub fn take(&mut self) -> Option<(Cell, i32)> {
        let best = self.moves.iter().copied().max()?;
        let index = self.moves.iter().position(|&packed| packed == best)?;
        self.moves.swap_remove(index);
        Some((Cell::from_bits(best as u64), best >> Cell::BITS))
    }
}
