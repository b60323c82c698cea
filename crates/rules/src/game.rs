//! A set-up and the actions taken from it.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Board, Color, Foul, Illegal, Outcome, Point, Reason, Refusal, Rule, Seat, Setup, Size,
    Step, Taken, Variant, foul_at, procedure::Procedure, winning_line,
};

/// A legal game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Setup, Vec<Action>)", try_from = "(Setup, Vec<Action>)")]
pub struct Game {
    setup: Setup,
    actions: Vec<Action>,
    /// For each action, the seat that the game was waiting for.
    waiters: Vec<Seat>,
    board: Board,
    to_move: Color,
    procedure: Procedure,
    /// The procedure as it was before each action of the opening.
    earlier: Vec<Procedure>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(variant: Variant) -> Self {
        Self {
            setup: variant.into(),
            actions: Vec::new(),
            waiters: Vec::new(),
            board: Board::new(variant.size()),
            to_move: Color::Black,
            procedure: Procedure::new(variant.opening()),
            earlier: Vec::new(),
            outcome: None,
        }
    }

    /// A game from any position. One that holds a five, or no empty point, is already over.
    /// Only an empty board has an opening.
    pub fn from_setup(mut setup: Setup) -> Result<Self, Illegal> {
        if !setup.is_empty_board() {
            setup.variant = setup.variant.without_opening();
        }
        let mut game = Self::new(setup.variant);
        game.to_move = setup.to_move;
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

    /// Every action in order, with who took it.
    pub fn history(&self) -> impl Iterator<Item = Taken> {
        let mut stone_colors = self.moves().map(|(color, _)| color);
        (self.waiters.iter().zip(&self.actions).enumerate()).map(move |(i, (&waiter, &action))| {
            let seat = action.loser().unwrap_or(waiter);
            let stone = action.is_move().then(|| stone_colors.next()).flatten();
            let held = || {
                self.earlier
                    .get(i)
                    .unwrap_or(&self.procedure)
                    .color_of(seat)
            };
            let color = stone.unwrap_or_else(held);
            Taken {
                seat,
                color,
                action,
            }
        })
    }

    /// How many actions come before the last one that any of these seats took.
    pub fn before_last_action(&self, by: impl Fn(Seat) -> bool) -> Option<usize> {
        let own = self.history().enumerate().filter(|(_, t)| by(t.seat));
        own.last().map(|(count, _)| count)
    }

    /// Whether both seats have acted, which is when clocks start and absence can lose.
    pub fn is_under_way(&self) -> bool {
        self.actions_before_under_way().is_some()
    }

    pub(crate) fn actions_before_under_way(&self) -> Option<usize> {
        let first = self.waiters.first()?;
        Some(self.waiters.iter().position(|seat| seat != first)? + 1)
    }

    pub(crate) fn waiters(&self) -> &[Seat] {
        &self.waiters
    }

    /// The same position as if the opening had been free, so with Black in the first seat: the
    /// stones and passes alone.
    pub fn without_opening(&self) -> Self {
        let mut setup = self.setup.clone();
        setup.variant = setup.variant.without_opening();
        let moves = self.moves().map(|(_, action)| action);
        Self::replay(setup, moves).expect("an opening only narrows what is legal")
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
        self.to_move
    }

    /// The seat that must act, while the game goes on. In an opening it need not be the one that
    /// holds the next stone's colour.
    pub fn to_act(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.waiter())
    }

    /// What the opening asks for now. None in normal play, and when the game is over.
    pub fn step(&self) -> Option<Step> {
        let (_, step) = self.procedure.next()?;
        self.outcome.is_none().then_some(step)
    }

    /// Whether the seat to act took the last action too, as happens only around an opening.
    pub fn continues_turn(&self) -> bool {
        (self.to_act()).is_some_and(|seat| self.waiters.last() == Some(&seat))
    }

    /// The fifth moves that are on offer.
    pub fn offers(&self) -> &[Point] {
        &self.procedure.offers
    }

    /// How many fifth moves are to be offered, once that is named.
    pub fn offer_count(&self) -> Option<u8> {
        Some(self.procedure.count).filter(|&count| count > 0)
    }

    /// Whether the seat to act picks a point, and not one of an opening's choices.
    pub fn wants_point(&self) -> bool {
        self.step().is_none_or(|step| step.choices().is_empty())
    }

    /// What picking a point means now: a stone, or an offer.
    pub fn action_at(&self, point: Point) -> Action {
        match self.step() {
            Some(Step::Offer) => Action::Offer(point),
            _ => Action::Place(point),
        }
    }

    /// All that the seat to act may do, fouls included, short of ending the game away from the
    /// board.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let choices = self.step().map_or(vec![Action::Pass], Step::choices);
        (self.size().points().map(|point| self.action_at(point)))
            .chain(choices)
            .filter(|&action| self.check(action).is_ok())
    }

    /// The seat that holds a colour, until an opening swaps them.
    pub fn seat_of(&self, color: Color) -> Seat {
        self.procedure.seat_of(color)
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        self.procedure.color_of(seat)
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
        match (action, action.target()) {
            _ if self.outcome.is_some() => Err(Illegal::GameOver),
            _ if action.is_ending() => Ok(()),
            (_, Some(point)) if !self.size().contains(point) => Err(Illegal::OffBoard(point)),
            (_, Some(point)) if !self.board.is_vacant(point) => Err(Illegal::Occupied(point)),
            (Action::Pass, _) if !self.rule().allows_passing() => Err(Illegal::NoPassing),
            _ => self.procedure.check(&self.board, action),
        }
    }

    /// Like [`check`](Self::check), but a foul is refused too.
    pub fn check_no_foul(&self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        let foul = (action.point()).and_then(|point| Some((point, self.foul_at(point)?.kind)));
        foul.map_or(Ok(()), |(point, kind)| Err(Refusal::Forbidden(point, kind)))
    }

    /// Takes an action and judges it. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.check(action)?;
        let winner = action.loser().map(|seat| !self.color_of(seat));
        let ended = |reason| Some(Outcome { winner, reason });
        self.outcome = match action {
            Action::Place(point) => self.place(point),
            Action::Pass if self.actions.last() == Some(&Action::Pass) => ended(Reason::TwoPasses),
            Action::Resign(_) => ended(Reason::Resignation),
            Action::Timeout(_) => ended(Reason::Time),
            Action::Forfeit(_) => ended(Reason::Forfeit),
            Action::Draw => ended(Reason::Agreement),
            _ => None,
        };
        self.waiters.push(self.waiter());
        self.actions.push(action);
        if self.procedure.next().is_some() && !action.is_ending() {
            self.earlier.push(self.procedure.clone());
            self.procedure.take(action);
        }
        if action.is_move() {
            self.to_move = !self.to_move;
        }
        Ok(())
    }

    /// Takes back the last action, and any result with it.
    pub fn undo(&mut self) -> Option<Action> {
        let action = self.actions.pop()?;
        self.waiters.pop();
        if self.earlier.len() > self.actions.len() {
            self.procedure = self.earlier.pop()?;
        }
        if let Some(point) = action.point() {
            self.board.set(point, None);
        }
        if action.is_move() {
            self.to_move = !self.to_move;
        }
        self.outcome = None;
        Some(action)
    }

    /// Takes back actions until `count` are left.
    pub fn rewind(&mut self, count: usize) {
        while self.actions.len() > count {
            self.undo();
        }
    }

    fn waiter(&self) -> Seat {
        let holder = self.procedure.next().map(|(holder, _)| holder);
        self.seat_of(holder.unwrap_or(self.to_move))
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
