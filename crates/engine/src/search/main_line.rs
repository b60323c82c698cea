//! The play that a search expects, read back from its hash table.

use rules::Point;

use super::node::Searcher;
use crate::board::{Cell, CellSet, Force};

/// Longer lines are mostly guesses, and crowd a board.
const LONGEST: usize = 25;

impl Searcher<'_> {
    /// The moves from `first` on, all of them legal.
    pub(super) fn main_line(&mut self, first: Cell) -> Vec<Point> {
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(cell) = next {
            let wins = self.position.force(self.position.to_move(), cell) == Force::Five;
            self.position.play(cell);
            line.push(cell.point());
            next = (!wins && line.len() < LONGEST)
                .then(|| self.expected_move())
                .flatten();
        }
        line.iter().for_each(|_| self.position.undo());
        line
    }

    /// The table holds no forced move, and no four of a win by fours.
    fn expected_move(&mut self) -> Option<Cell> {
        let us = self.position.to_move();
        if self.position.has(us, Force::Five) {
            return self.position.cells(us, Force::Five).first();
        } else if self.position.has(!us, Force::Five) {
            let fives = self.position.cells(!us, Force::Five);
            return self.position.allowed(fives).next();
        }
        let stored = self.table.probe(self.position.key(), 0);
        let stored = CellSet::from_iter(stored.map(|entry| entry.best));
        let known = (self.position.unstoppable_cell(us)).or(self.position.allowed(stored).next());
        known.or_else(|| self.find_fours().map(|win| win.first))
    }
}
