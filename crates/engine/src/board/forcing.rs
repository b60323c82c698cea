//! What the patterns force: fouls, immediate wins, and the only answers to a four or a three.

use rules::{Color, Direction, Rule};

use super::{Cell, CellSet, Force, Position, Shape};

impl Position {
    /// Whether a stone of `color` on the empty `cell` is a foul.
    #[inline]
    pub fn is_foul(&self, color: Color, cell: Cell) -> bool {
        self.may_be_foul(color, cell) && self.lines.clone().is_foul(cell)
    }

    #[inline]
    pub fn may_be_foul(&self, color: Color, cell: Cell) -> bool {
        self.rule().has_fouls(color) && self.pattern(color, cell).may_be_foul()
    }

    /// Those of `cells` that the side to move may play.
    pub fn allowed(&self, cells: CellSet) -> impl Iterator<Item = Cell> {
        ((cells & self.vacant()).into_iter()).filter(|&cell| !self.is_foul(self.to_move(), cell))
    }

    /// The same, of empty cells, as a set.
    #[inline]
    pub fn without_fouls(&self, cells: CellSet) -> CellSet {
        match self.rule().has_fouls(self.to_move()) {
            true => self.allowed(cells).collect(),
            false => cells,
        }
    }

    /// Whether a stone beyond the end of a five can spoil it.
    pub fn fives_can_be_closed(&self) -> bool {
        matches!(self.rule(), Rule::Caro | Rule::LongCaro)
    }

    /// Where `color` may make an open four or two fours.
    #[inline]
    pub fn unstoppable_cell(&self, color: Color) -> Option<Cell> {
        if !self.has(color, Force::Unstoppable) {
            return None;
        }
        (self.cells(color, Force::Unstoppable).into_iter()).find(|&cell| !self.is_foul(color, cell))
    }

    /// The moves that stop every five which the opponent can make next. There must be one to stop.
    pub fn blocks(&self) -> CellSet {
        let them = !self.to_move();
        let fives = self.cells(them, Force::Five);
        if self.fives_can_be_closed() {
            self.spoilers_of_all(them, fives)
        } else if self.count(them, Force::Five) > 1 {
            CellSet::EMPTY
        } else {
            self.without_fouls(fives)
        }
    }

    /// The cells that stop every open four and double four which the opponent can make next.
    /// Fouls are among them.
    pub fn three_defences(&self) -> CellSet {
        let them = !self.to_move();
        self.spoilers_of_all(them, self.cells(them, Force::Unstoppable))
    }

    fn spoilers_of_all(&self, color: Color, cells: CellSet) -> CellSet {
        (cells.into_iter().filter(|&cell| !self.is_foul(color, cell)))
            .fold(self.vacant(), |common, cell| {
                common & self.spoilers(color, cell)
            })
    }

    /// Where an opposing stone weakens the five or the fours that `color` would make on `cell`.
    pub fn spoilers(&self, color: Color, cell: Cell) -> CellSet {
        let (shapes, force) = (self.packed_shapes(color, cell), self.force(color, cell));
        let mut spoilers = CellSet::from_iter([cell]);
        for direction in Direction::ALL
            .into_iter()
            .filter(|&d| shapes.get(d) >= Shape::Four)
        {
            for (spoiler, left) in self.line_spoilers(color, cell, direction) {
                if self.pattern_table.get(shapes.with(direction, left)).force() < force {
                    spoilers.insert(spoiler);
                }
            }
        }
        spoilers
    }

    /// The other cells along one line where an opposing stone weakens the shape that `color` would
    /// make on `cell`, each with the shape that is left.
    pub fn line_spoilers(
        &self,
        color: Color,
        cell: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = (Cell, Shape)> {
        let (window, shape) = (
            self.lines.window(cell, direction),
            self.packed_shapes(color, cell).get(direction),
        );
        window.vacant_steps().filter_map(move |steps| {
            let left = self.lines.table.shape(window.with(steps, !color), color);
            (left < shape).then(|| (cell.step(direction, steps), left))
        })
    }

    /// Where a four that `color` can make on `cell`, along one line, would become five.
    pub fn fifth_cells(
        &self,
        color: Color,
        cell: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = Cell> {
        self.lines.growth(cell, direction, color, Shape::Five)
    }

    /// Where the opponent must block the four that `color` can make on `cell`.
    pub fn block_of(&self, color: Color, cell: Cell) -> Option<Cell> {
        let shapes = self.packed_shapes(color, cell);
        let direction = Direction::ALL
            .into_iter()
            .find(|&d| shapes.get(d) >= Shape::Four)?;
        self.fifth_cells(color, cell, direction).next()
    }
}
