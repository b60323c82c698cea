//! Which moves are tried, and in what order.

use rules::Color;

use super::{query::Query, score::MAX_PLY};
use crate::{
    board::{Cell, CellSet, Force, PerCell, Position},
    network::Stance,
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

/// How moves have fared elsewhere in the tree.
pub struct History {
    /// By colour and cell, then by whether the move is forcing.
    merit: [PerCell<[i16; 2]>; 2],
    /// By colour and the opponent's last move: what last refuted it.
    replies: [PerCell<Cell>; 2],
    /// By ply: the move that last cut the search off.
    killers: [Cell; MAX_PLY],
}

impl History {
    const LIMIT: i32 = 4096;

    pub fn new() -> Self {
        Self {
            merit: Default::default(),
            replies: Default::default(),
            killers: [Cell::NOWHERE; _],
        }
    }

    /// What to add to each move's prior.
    pub fn merits(&self, position: &Position, ply: usize) -> impl Fn(Cell) -> i32 {
        let us = position.to_move();
        let (killer, reply) = (
            self.killers[ply],
            self.replies[us as usize][position.last_moves()[0]],
        );
        move |cell| {
            let merit = i32::from(self.merit[us as usize][cell][kind(position, us, cell)]);
            ((merit * 12) >> 8) + 22 * i32::from(cell == killer) + 65 * i32::from(cell == reply)
        }
    }

    /// Rewards the move that cut the search off, at the cost of those tried before it.
    pub fn learn(&mut self, position: &Position, query: Query, best: Cell, failed: &[Cell]) {
        let (us, plies) = (position.to_move(), query.plies());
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
        self.killers[query.ply] = best;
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
    /// The promise of the first that was taken.
    top: Option<i32>,
}

impl MoveList {
    pub fn clear(&mut self) {
        self.moves.clear();
        self.top = None;
    }

    #[inline(always)]
    pub fn add(&mut self, cell: Cell, promise: i32) {
        self.moves.push(promise << Cell::BITS | cell.index() as i32);
    }

    /// The best move left, and how much less promising it is than the first.
    pub fn take(&mut self) -> Option<(Cell, i32)> {
        let best = self
            .moves
            .iter()
            .fold(i32::MIN, |best, &packed| best.max(packed));
        let index = self.moves.iter().position(|&packed| packed == best)?;
        self.moves.swap_remove(index);
        let promise = best >> Cell::BITS;
        Some((
            Cell::from_bits(best as u64),
            *self.top.get_or_insert(promise) - promise,
        ))
    }
}
