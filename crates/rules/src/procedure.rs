//! How far a game has come through its opening.

use crate::{
    Action, Board, Color, Illegal, Opening, Point, Seat, Step, Symmetry,
    opening::{Script, script_after},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Procedure {
    /// The steps that are left.
    script: Script,
    /// The seat that holds Black, for now.
    black: Seat,
    /// How many fifth moves are to be offered.
    pub count: u8,
    pub offers: Vec<Point>,
}

impl Procedure {
    pub fn new(opening: Opening) -> Self {
        Self {
            script: opening.script(),
            black: Seat::First,
            count: 0,
            offers: Vec::new(),
        }
    }

    /// The next step, and the colour whose holder takes it.
    pub fn next(&self) -> Option<(Color, Step)> {
        self.script.first().copied()
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => self.black,
            Color::White => !self.black,
        }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black {
            Color::Black
        } else {
            Color::White
        }
    }

    /// Whether the opening allows an action. Its point, if it has one, is known to be vacant.
    pub fn check(&self, board: &Board, action: Action) -> Result<(), Illegal> {
        let Some((_, step)) = self.next() else {
            return action.is_move().then_some(()).ok_or(Illegal::NoOpening);
        };
        match (step, action) {
            (Step::Place(zone), Action::Place(point)) if zone.contains(board.size(), point) => {
                Ok(())
            }
            (Step::Place(zone), Action::Place(point)) => Err(Illegal::OutOfZone(point, zone)),
            (Step::Offer, Action::Offer(point)) => match self.twin_of(board, point) {
                Some(twin) if twin == point => Err(Illegal::AlreadyOffered(point)),
                Some(twin) => Err(Illegal::Symmetric(point, twin)),
                None => Ok(()),
            },
            (Step::Keep, Action::Place(point)) if self.offers.contains(&point) => Ok(()),
            (Step::Keep, Action::Place(point)) => Err(Illegal::NotOffered(point)),
            _ if step.choices().contains(&action) => Ok(()),
            _ => Err(Illegal::OutOfStep(step)),
        }
    }

    /// Moves on past an action that [`check`](Self::check) allowed.
    pub fn take(&mut self, action: Action) {
        let Some((holder, step)) = self.next() else {
            return;
        };
        match action {
            Action::Take(color) if color != holder => self.black = !self.black,
            Action::Count(count) => self.count = count,
            Action::Offer(point) => self.offers.push(point),
            Action::Place(_) => self.offers.clear(),
            _ => {}
        }
        self.script = match step {
            Step::Choose(Some(other)) if other == action => script_after(other),
            Step::Offer if self.offers.len() < self.count.into() => self.script,
            _ => &self.script[1..],
        };
    }

    /// The offer that would make the same shape as a stone on `point`.
    fn twin_of(&self, board: &Board, point: Point) -> Option<Point> {
        Symmetry::twins(board, point).find(|twin| self.offers.contains(twin))
    }
}
