//! A position whose patterns follow each move and its undoing.

use std::sync::LazyLock;

use rules::{Color, Direction, Game, Rule, Size, Variant};

use super::{
    Cell, CellSet, Force, Pattern, PerCell, Shape,
    lines::Lines,
    pattern::{PatternTable, Shapes},
    shape::{REACH, Window},
    spot::Spot,
};

/// A cell that a stone may have changed, and what it was before.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub cell: Cell,
    pub before: Spot,
    /// The cell's window along the line that it shares with the stone.
    window: u32,
    /// From the stone to the cell.
    steps: i8,
}

/// No stone changes more cells than this.
pub const MOST_CHANGES: usize = 64;

impl Change {
    /// The window before the stone and after it.
    #[inline]
    pub fn windows(self) -> [Window; 2] {
        let after = Window(self.window.into());
        [after.without(-i32::from(self.steps)), after]
    }
}

/// What it takes to lift a stone again.
#[derive(Clone)]
struct Placement {
    /// The stone's own cell comes first.
    changes: [Change; MOST_CHANGES],
    count: usize,
    /// A bit for each change that altered a force.
    forces_changed: u64,
    near_before: CellSet,
}

/// The cells of each force but the quiet one, for one colour.
#[derive(Clone, Default)]
struct Forces {
    cells: [CellSet; Force::ALL.len()],
    counts: [i16; Force::ALL.len()],
}

/// Stones, the side to move, and the pattern of every empty cell for both colours.
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    to_move: Color,
    pub(super) lines: Lines,
    pub(super) pattern_table: PatternTable,
    spots: PerCell<Spot>,
    forces: [Forces; 2],
    vacant: CellSet,
    near: CellSet,
    stones_key: u64,
    keys: &'static PerCell<[u64; 2]>,
    /// The bits of a window whose shapes its middle stone can change.
    influence: u64,
    /// Grows to the deepest line so far; the first `placed` are in use.
    placements: Vec<Placement>,
    placed: usize,
    /// The latest last. A pass is [`Cell::NOWHERE`].
    moves: Vec<Cell>,
}

static KEYS: LazyLock<PerCell<[u64; 2]>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(5);
    PerCell::from_fn(|_| [rng.u64(..), rng.u64(..)])
});

/// For each bit of [`Position::neighbours`], its direction and steps from the stone, and the
/// distance between the two cells.
const NEIGHBOURS: [(Direction, i8, i16); 64] = {
    let mut table = [(Direction::Row, 0, 0); 64];
    let mut bit = 0;
    while bit < 64 {
        let (direction, steps) = (
            Direction::ALL[bit / 32 * 2 + bit % 2],
            (bit % 32 / 2) as i32 - REACH,
        );
        table[bit] = (direction, steps as i8, Cell::distance(direction, steps));
        bit += 1;
    }
    table
};

impl Position {
    pub fn new(game: &Game) -> Self {
        let variant = game.variant();
        let mut position = Self {
            variant,
            to_move: game.to_move(),
            lines: Lines::new(variant),
            pattern_table: PatternTable::shared(),
            spots: PerCell::default(),
            forces: Default::default(),
            vacant: game.size().points().map(Cell::from).collect(),
            near: CellSet::EMPTY,
            // Positions of different variants can meet in one hash table.
            stones_key: fastrand::Rng::with_seed(
                (variant.rule() as u64) << 8 | u64::from(variant.size().lines()),
            )
            .u64(..),
            keys: &KEYS,
            // Where five or more win whatever is around them, the outermost points do not matter.
            influence: if variant.rule() == Rule::Freestyle {
                0x0f_fffc
            } else {
                u64::MAX
            },
            placements: Vec::new(),
            placed: 0,
            moves: vec![Cell::NOWHERE; 2],
        };
        for (point, color) in game.board().stones() {
            position.toggle_stone(point.into(), color);
            position.near |= *Cell::from(point).surroundings();
        }
        for cell in position.vacant {
            position.spots[cell] = position.read_spot(cell);
            position.move_between_forces(cell, Spot::default(), position.spots[cell]);
        }
        let played = game.moves().map(|(_, action)| action.point());
        (position.moves).extend(played.map(|point| point.map_or(Cell::NOWHERE, Cell::from)));
        position
    }

    fn read_spot(&self, cell: Cell) -> Spot {
        (Direction::ALL.into_iter()).fold(Spot::default(), |spot, direction| {
            let window = self.lines.window(cell, direction);
            let shapes = Color::ALL.map(|color| self.lines.table.shape(window, color));
            spot.with(direction, shapes, self.pattern_table)
        })
    }

    pub fn rule(&self) -> Rule {
        self.variant.rule()
    }

    pub fn size(&self) -> Size {
        self.variant.size()
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// A hash of the variant, the stones and the side to move.
    pub fn key(&self) -> u64 {
        self.stones_key ^ (self.to_move as u64).wrapping_neg()
    }

    /// The key once the side to move has played `cell`.
    pub fn key_after(&self, cell: Cell) -> u64 {
        !self.key() ^ self.keys[cell][self.to_move as usize]
    }

    pub fn vacant(&self) -> CellSet {
        self.vacant
    }

    /// The empty cells close to a stone.
    pub fn near(&self) -> CellSet {
        self.near & self.vacant
    }

    /// The last move and the one before it; [`Cell::NOWHERE`] for a pass or no move.
    pub fn last_moves(&self) -> [Cell; 2] {
        let &[before, last] = self.moves.last_chunk().expect("two passes come first");
        [last, before]
    }

    pub fn pattern(&self, color: Color, cell: Cell) -> Pattern {
        self.spots[cell].pattern(color)
    }

    /// Black's and White's.
    #[inline]
    pub fn patterns(&self, cell: Cell) -> [Pattern; 2] {
        self.spots[cell].patterns()
    }

    pub fn force(&self, color: Color, cell: Cell) -> Force {
        self.pattern(color, cell).force()
    }

    #[inline]
    pub fn window(&self, cell: Cell, direction: Direction) -> Window {
        self.lines.window(cell, direction)
    }

    /// What a stone on `cell` would make in each direction.
    pub fn shapes(&self, color: Color, cell: Cell) -> [Shape; 4] {
        self.packed_shapes(color, cell).all()
    }

    pub(super) fn packed_shapes(&self, color: Color, cell: Cell) -> Shapes {
        self.spots[cell].shapes(color)
    }

    /// How many cells have exactly a force, which must not be the quiet one.
    pub fn count(&self, color: Color, force: Force) -> i16 {
        self.forces[color as usize].counts[force as usize]
    }

    pub fn has(&self, color: Color, force: Force) -> bool {
        self.count(color, force) > 0
    }

    pub fn has_at_least(&self, color: Color, force: Force) -> bool {
        let counts = &self.forces[color as usize].counts[force as usize..];
        counts.iter().fold(0, |any, count| any | count) > 0
    }

    /// The cells of exactly a force, which must not be the quiet one.
    pub fn cells(&self, color: Color, force: Force) -> CellSet {
        self.forces[color as usize].cells[force as usize]
    }

    pub fn cells_at_least(&self, color: Color, force: Force) -> CellSet {
        let sets = &self.forces[color as usize].cells[force as usize..];
        sets.iter().fold(CellSet::EMPTY, |all, &set| all | set)
    }

    /// The cells whose patterns the last stone may have changed.
    pub fn changes(&self) -> &[Change] {
        let placement = &self.placements[self.placed - 1];
        &placement.changes[..placement.count]
    }

    /// Puts a stone of the side to move on an empty cell.
    pub fn play(&mut self, cell: Cell) {
        self.toggle_stone(cell, self.to_move);
        self.to_move = !self.to_move;
        self.moves.push(cell);
        if self.placed == self.placements.len() {
            self.grow_placements();
        }
        let lines = Direction::ALL.map(|direction| self.lines.through(cell, direction));
        let mut neighbours = self.neighbours(lines);
        let placement = &mut self.placements[self.placed];
        placement.near_before = self.near;
        self.near |= *cell.surroundings();
        let before = std::mem::take(&mut self.spots[cell]);
        placement.changes[0] = Change {
            cell,
            before,
            ..Change::default()
        };
        let (mut count, mut forces_changed) = (1, 1);
        let (shape_table, pattern_table) = (self.lines.table, self.pattern_table);
        while neighbours != 0 {
            let (direction, steps, distance) = NEIGHBOURS[neighbours.trailing_zeros() as usize];
            neighbours &= neighbours - 1;
            let (cell, (word, place)) = (cell.shifted(distance), lines[direction as usize]);
            let window = Window(word >> (2 * (place + i32::from(steps))));
            let shapes = Color::ALL.map(|color| shape_table.shape(window, color));
            let before = self.spots[cell];
            let after = before.with(direction, shapes, pattern_table);
            self.spots[cell] = after;
            placement.changes[count % MOST_CHANGES] = Change {
                cell,
                before,
                window: window.0 as u32,
                steps,
            };
            forces_changed |= u64::from(after.differs_in_force(before)) << count;
            count += 1;
        }
        (placement.count, placement.forces_changed) = (count, forces_changed);
        self.placed += 1;
        self.for_changed_forces(|position, cell, before, after| {
            position.move_between_forces(cell, before, after)
        });
    }

    /// Lifts the last stone.
    pub fn undo(&mut self) {
        self.for_changed_forces(|position, cell, before, after| {
            position.move_between_forces(cell, after, before)
        });
        self.placed -= 1;
        let placement = &self.placements[self.placed];
        for change in &placement.changes[..placement.count] {
            self.spots[change.cell] = change.before;
        }
        self.near = placement.near_before;
        self.moves.pop();
        self.to_move = !self.to_move;
        self.toggle_stone(placement.changes[0].cell, self.to_move);
    }

    /// Looks at the position after a move.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.undo();
        seen
    }

    /// Looks at the position as if the side to move had passed.
    pub fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.pass();
        let seen = look(self);
        self.undo_pass();
        seen
    }

    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
        self.moves.push(Cell::NOWHERE);
    }

    pub fn undo_pass(&mut self) {
        self.to_move = !self.to_move;
        self.moves.pop();
    }

    /// The empty cells on the four lines as one word, so that one loop visits them all.
    fn neighbours(&self, lines: [(u64, i32); 4]) -> u64 {
        let [a, b, c, d] =
            lines.map(|(word, place)| Window(word >> (2 * place)).vacancies() & self.influence);
        a | b << 1 | c << 32 | d << 33
    }

    #[cold]
    fn grow_placements(&mut self) {
        self.placements.push(Placement {
            changes: [Change::default(); _],
            count: 0,
            forces_changed: 0,
            near_before: CellSet::EMPTY,
        });
    }

    #[inline]
    fn toggle_stone(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.vacant.toggle(cell);
        self.stones_key ^= self.keys[cell][color as usize];
    }

    /// Visits each cell whose force the last stone changed, with its spot before and after.
    #[inline]
    fn for_changed_forces(&mut self, visit: impl Fn(&mut Self, Cell, Spot, Spot)) {
        let mut changed = self.placements[self.placed - 1].forces_changed;
        while changed != 0 {
            let Change { cell, before, .. } =
                self.placements[self.placed - 1].changes[changed.trailing_zeros() as usize];
            changed &= changed - 1;
            visit(self, cell, before, self.spots[cell]);
        }
    }

    #[inline]
    fn move_between_forces(&mut self, cell: Cell, from: Spot, to: Spot) {
        for (color, forces) in Color::ALL.into_iter().zip(&mut self.forces) {
            for (spot, change) in [(from, -1), (to, 1)] {
                let force = spot.pattern(color).force() as usize;
                forces.cells[force].toggle(cell);
                forces.counts[force] += change;
            }
        }
    }
}
