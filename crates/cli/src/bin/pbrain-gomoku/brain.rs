//! The board as the manager has described it, and the answer to each command.

use std::{sync::atomic::AtomicBool, time::Instant};

use engine::{Config, Engine};
use rules::{Action, Color, Game, Point, Setup, Size, Variant};

use crate::{
    Refusal,
    command::{Command, Owner, Square},
    limits::Allowance,
    swap2,
};

static UNSTOPPED: AtomicBool = AtomicBool::new(false);

/// Stones in the order in which they came.
type Stones = Vec<(Point, Owner)>;

/// A refused command changes nothing.
#[derive(Default)]
pub struct Brain {
    size: Option<Size>,
    stones: Stones,
    allowance: Allowance,
    engine: Option<(Config, Engine)>,
}

impl Brain {
    pub fn obey(&mut self, command: Command) -> Result<Option<String>, Refusal> {
        let began = Instant::now();
        let answer = match command {
            Command::Info(Some((setting, value))) => {
                self.allowance.set(setting, value);
                return Ok(None);
            }
            Command::Info(None) | Command::End => return Ok(None),
            Command::About => format!(r#"name="Gomoku", version="{}""#, env!("CARGO_PKG_VERSION")),
            Command::Start(lines) => self.start(Size::new(lines)?),
            Command::Restart => self.start(self.size()?),
            Command::Begin => self.reply(self.stones.clone())?,
            Command::Turn(square) => {
                self.reply(self.add(self.stones.clone(), [(square, Owner::Opponent)])?)?
            }
            Command::Board(stones) => self.reply(self.add(Vec::new(), stones)?)?,
            Command::Swap2Board(squares) => self.swap2(squares)?,
            Command::Takeback(square) => {
                let point = square.point(self.size()?)?;
                let index = self.stones.iter().position(|&(stone, _)| stone == point);
                self.stones.remove(index.ok_or(Refusal::Vacant(square))?);
                "OK".to_owned()
            }
        };
        self.allowance.spend(began.elapsed());
        Ok(Some(answer))
    }

    fn start(&mut self, size: Size) -> String {
        (self.size, self.stones, self.engine) = (Some(size), Vec::new(), None);
        self.allowance.reset_clock();
        "OK".to_owned()
    }

    fn size(&self) -> Result<Size, Refusal> {
        self.size.ok_or(Refusal::NotStarted)
    }

    fn variant(&self) -> Result<Variant, Refusal> {
        Ok(Variant::new(self.allowance.rule()?, self.size()?)?)
    }

    fn add(
        &self,
        mut stones: Stones,
        more: impl IntoIterator<Item = (Square, Owner)>,
    ) -> Result<Stones, Refusal> {
        for (square, owner) in more {
            let point = square.point(self.size()?)?;
            if stones.iter().any(|&(stone, _)| stone == point) {
                return Err(Refusal::Occupied(square));
            }
            stones.push((point, owner));
        }
        Ok(stones)
    }

    fn engine(&mut self) -> Result<&mut Engine, Refusal> {
        let config = self.allowance.config()?;
        self.engine.take_if(|(old, _)| *old != config);
        let (_, engine) = self
            .engine
            .get_or_insert_with(|| (config, Engine::new(config)));
        Ok(engine)
    }

    /// Moves in a position, which then becomes the board.
    fn reply(&mut self, mut stones: Stones) -> Result<String, Refusal> {
        let game = game_of(self.variant()?, &stones).ok_or(Refusal::GameOver)?;
        let limits = self.allowance.limits();
        let analysis = self.engine()?.analyse(&game, limits, &UNSTOPPED);
        let action = analysis.ok_or(Refusal::GameOver)?.action;
        // The protocol has no pass, so where only fouls are left, one is played.
        let foul = || {
            game.size()
                .points()
                .find(|&point| game.board().is_vacant(point))
        };
        let point = action.point().or_else(foul).ok_or(Refusal::GameOver)?;
        stones.push((point, Owner::Brain));
        self.stones = stones;
        Ok(Square::of(point, game.size()).to_string())
    }

    /// Plays a turn of Swap2. The answer is its stones, or `SWAP` if it only takes Black.
    fn swap2(&mut self, squares: Vec<Square>) -> Result<String, Refusal> {
        let given = self.add(
            Vec::new(),
            squares.iter().map(|&square| (square, Owner::Opponent)),
        )?;
        let given = Vec::from_iter(given.into_iter().map(|(point, _)| point));
        let mut game = swap2::game_of(self.variant()?, &given)?;
        let seat = game.to_act().ok_or(Refusal::GameOver)?;
        let (limits, engine) = (self.allowance.limits(), self.engine()?);
        while game.to_act() == Some(seat)
            && let Some(action) = engine.act(&game, limits, fastrand::u64(..), &UNSTOPPED)
        {
            game.play(action).expect("the engine's actions are legal");
        }
        let owner = |color| match game.seat_of(color) == seat {
            true => Owner::Brain,
            false => Owner::Opponent,
        };
        let stones = game
            .moves()
            .filter_map(|(color, action)| Some((action.point()?, owner(color))));
        self.stones = stones.collect();
        let added = self.stones[given.len()..].iter();
        let added =
            Vec::from_iter(added.map(|&(point, _)| Square::of(point, game.size()).to_string()));
        Ok(if added.is_empty() {
            "SWAP".to_owned()
        } else {
            added.join(" ")
        })
    }
}

/// The game with the brain to move. None if its stones cannot stand.
fn game_of(variant: Variant, stones: &[(Point, Owner)]) -> Option<Game> {
    // Only Renju tells the colours apart, and there the stones come in order.
    let black = stones.first().map_or(Owner::Brain, |&(_, owner)| owner);
    let color = |owner| {
        if owner == black {
            Color::Black
        } else {
            Color::White
        }
    };
    let playing_last = |count: usize| {
        let (earlier, latest) = stones.split_at(stones.len() - count);
        let setup = Setup {
            variant,
            stones: Vec::from_iter(earlier.iter().map(|&(point, owner)| (point, color(owner)))),
            to_move: color(Owner::Brain),
        };
        Game::replay(setup, latest.iter().map(|&(point, _)| Action::Place(point))).ok()
    };
    // The engine looks first near the latest moves, so those are played and not set up. But stones
    // come in any order, and the last two may be the ones that spoil a five.
    let alternates = matches!(stones, [.., (_, Owner::Brain), (_, Owner::Opponent)]);
    let played = alternates.then(|| playing_last(2)).flatten();
    (played.filter(|game| game.outcome().is_none())).or_else(|| playing_last(0))
}
