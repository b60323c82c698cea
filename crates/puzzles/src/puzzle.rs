//! A position, and the way through it.

use rules::{Color, Game, Point, Setup};
use serde::{Deserialize, Serialize};

use crate::{Goal, Grade, Id, Theme, difficulty};

/// A task for the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: Id,
    pub theme: Theme,
    pub difficulty: u8,
    /// Stones that are set up, and no moves.
    pub position: Game,
    pub plan: Plan,
}

/// One proved way on from a position. Any other is accepted too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Both sides' moves in a win, or the one move of a defence.
    pub line: Vec<Point>,
    /// For a defence: how the opponent would win, moving first.
    pub threat: Vec<Point>,
}

impl Plan {
    pub fn winning(line: Vec<Point>) -> Self {
        let threat = Vec::new();
        Self { line, threat }
    }

    pub fn holding(point: Point, threat: Vec<Point>) -> Self {
        let line = vec![point];
        Self { line, threat }
    }
}

impl Puzzle {
    /// The puzzle of a proved win, whose line has both sides' moves.
    pub fn win(position: &Game, line: Vec<Point>) -> Self {
        let position = set_up(position, position.to_move());
        let (theme, difficulty) = (
            Theme::of_win(&position, &line),
            difficulty(&position, &line),
        );
        Self::new(theme, difficulty, &position, Plan::winning(line))
    }

    pub fn new(theme: Theme, difficulty: u8, position: &Game, plan: Plan) -> Self {
        Self {
            id: Id::of(position),
            theme,
            difficulty,
            position: set_up(position, position.to_move()),
            plan,
        }
    }

    pub fn goal(&self) -> Goal {
        self.theme.goal()
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.difficulty)
    }
}

/// A game's stones without their history, and with either colour to move.
pub fn set_up(game: &Game, to_move: Color) -> Game {
    let setup = Setup {
        variant: game.variant().without_opening(),
        stones: game.board().stones().collect(),
        to_move,
    };
    Game::from_setup(setup).expect("the stones come from a board")
}
