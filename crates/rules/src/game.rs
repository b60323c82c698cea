//! A set-up and the actions taken from it.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Board, Color, Foul, Illegal, Outcome, Point, Reason, Rule, Seat, Setup, Size, Variant,
    foul_at, winning_line,
};

/// A legal game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Setup, Vec<Action>)", try_from = "(Setup, Vec<Action>)")]
pub struct Game {
    setup: Setup,
    actions: Vec<Action>,
    board: Board,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(variant: Variant) -> Self {
        Self {
            setup: variant.into(),
            actions: Vec::new(),
            board: Board::new(variant.size()),
            outcome: None,
        }
    }

    /// A game from any position. One that holds a five, or no empty point, is already over.
    pub fn from_setup(setup: Setup) -> Result<Self, Illegal> {
        let mut game = Self::new(setup.variant);
        for &(point, color) in &setup.stones {
            game.check(Action::Place(point))?;
            game.board.set(point, Some(color));
        }
        game.outcome = (setup.stones.iter())
            .find_map(|&(point, _)| game.five_through(point))
            .or_else(|| game.full_board());
        game.setup = setup;
        Ok(game)
    }

    /// The game after all of `actions`.
    pub fn replay(
        setup: Setup,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<Self, Illegal> {
        let mut game = Self::from_setup(setup)?;
        for action in actions {
            game.play(action)?;
        }
        Ok(game)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn variant(&self) -> Variant {
        self.setup.variant
    }

    pub fn rule(&self) -> Rule {
        self.variant().rule()
    }

    pub fn size(&self) -> Size {
        self.variant().size()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The stones and passes in order, each with the colour that played it.
    pub fn moves(&self) -> impl Iterator<Item = (Color, Action)> {
        let colors = [self.setup.to_move, !self.setup.to_move];
        let moves = self.actions.iter().filter(|action| action.is_move());
        colors.into_iter().cycle().zip(moves.copied())
    }

    /// Every action in order, each with the seat that took it.
    pub fn history(&self) -> impl Iterator<Item = (Seat, Action)> {
        let moves = (self.moves()).map(|(color, action)| (self.seat_of(color), action));
        moves.chain(match self.actions.last() {
            Some(&resignation @ Action::Resign(seat)) => Some((seat, resignation)),
            _ => None,
        })
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The stones that a board points out: the five or the foul that ended the game, or else the
    /// last move's.
    pub fn marked_stones(&self) -> Vec<Point> {
        let deciding = self.outcome().map(|outcome| outcome.reason.stones());
        let last = self.moves().last().and_then(|(_, action)| action.point());
        (deciding.filter(|stones| !stones.is_empty())).unwrap_or(Vec::from_iter(last))
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Color {
        let last_move = self.actions.iter().rposition(|action| action.is_move());
        match last_move.map(|index| index % 2) {
            Some(0) => !self.setup.to_move,
            _ => self.setup.to_move,
        }
    }

    /// The seat that must act, while the game goes on.
    pub fn to_act(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.seat_of(self.to_move()))
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        match color {
            Color::Black => Seat::First,
            Color::White => Seat::Second,
        }
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        if self.seat_of(Color::Black) == seat {
            Color::Black
        } else {
            Color::White
        }
    }

    /// The foul that the side to move would commit on `point`.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let has_fouls = self.rule().has_fouls(self.to_move());
        has_fouls.then(|| foul_at(&self.board, point))?
    }

    /// Black's forbidden points in an unfinished Renju game, whoever is to move.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        let has_fouls = self.rule() == Rule::Renju && self.outcome.is_none();
        (self.size().points()).filter(move |&p| has_fouls && foul_at(&self.board, p).is_some())
    }

    /// Whether [`play`](Self::play) would take the action. A foul is legal, and loses.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        match action {
            _ if self.outcome.is_some() => Err(Illegal::GameOver),
            Action::Place(point) if !self.size().contains(point) => Err(Illegal::OffBoard(point)),
            Action::Place(point) if !self.board.is_vacant(point) => Err(Illegal::Occupied(point)),
            Action::Pass if !self.rule().allows_passing() => Err(Illegal::NoPassing),
            _ => Ok(()),
        }
    }

    /// Takes an action and judges it. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.check(action)?;
        self.outcome = match action {
            Action::Place(point) => self.place(point),
            Action::Pass => (self.actions.last() == Some(&Action::Pass)).then_some(Outcome {
                winner: None,
                reason: Reason::TwoPasses,
            }),
            Action::Resign(seat) => Some(Outcome {
                winner: Some(!self.color_of(seat)),
                reason: Reason::Resignation,
            }),
        };
        self.actions.push(action);
        Ok(())
    }

    /// Takes back the last action, and any result with it.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        if let Some(point) = action.point() {
            self.board.set(point, None);
        }
        self.outcome = None;
        Some(action)
    }

    fn place(&mut self, point: Point) -> Option<Outcome> {
        let foul = self.foul_at(point).map(|foul| Outcome {
            winner: Some(Color::White),
            reason: Reason::Foul(foul),
        });
        self.board.set(point, Some(self.to_move()));
        (foul.or_else(|| self.five_through(point))).or_else(|| self.full_board())
    }

    fn five_through(&self, point: Point) -> Option<Outcome> {
        winning_line(&self.board, self.rule(), point).map(|stones| Outcome {
            winner: self.board.get(point),
            reason: Reason::Five(stones),
        })
    }

    fn full_board(&self) -> Option<Outcome> {
        self.board.is_full().then_some(Outcome {
            winner: None,
            reason: Reason::FullBoard,
        })
    }
}

impl From<Game> for (Setup, Vec<Action>) {
    fn from(game: Game) -> Self {
        (game.setup, game.actions)
    }
}

impl TryFrom<(Setup, Vec<Action>)> for Game {
    type Error = Illegal;

    fn try_from((setup, actions): (Setup, Vec<Action>)) -> Result<Self, Illegal> {
        Self::replay(setup, actions)
    }
}
