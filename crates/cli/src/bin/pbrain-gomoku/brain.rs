//! The board as the manager has described it, and the answer to each command.

use std::{sync::atomic::AtomicBool, time::Instant};

use engine::{Analysis, Config, Engine, Limits};
use rules::{Action, Color, Game, Point, Setup, Size, Variant};

use crate::{
    Refusal,
    command::{Command, Owner, Square},
    limits::Allowance,
    swap2,
};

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

    fn analyse(&mut self, game: &Game, limits: Limits) -> Result<Analysis, Refusal> {
        let config = self.allowance.config()?;
        self.engine.take_if(|(old, _)| *old != config);
        let (_, engine) = self
            .engine
            .get_or_insert_with(|| (config, Engine::new(config)));
        engine
            .analyse(game, limits, &AtomicBool::new(false))
            .ok_or(Refusal::GameOver)
    }

    /// Moves in a position, which then becomes the board.
    fn reply(&mut self, stones: Stones) -> Result<String, Refusal> {
        let game = game_of(self.variant()?, &stones).ok_or(Refusal::GameOver)?;
        let analysis = self.analyse(&game, self.allowance.limits())?;
        self.play(stones, &game, analysis.action)
    }

    fn play(&mut self, mut stones: Stones, game: &Game, action: Action) -> Result<String, Refusal> {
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

    /// Places the first three stones, or takes the better colour after three or five.
    fn swap2(&mut self, squares: Vec<Square>) -> Result<String, Refusal> {
        let (variant, limits) = (self.variant()?, self.allowance.limits());
        let (as_black, as_white) = (
            [Owner::Brain, Owner::Opponent],
            [Owner::Opponent, Owner::Brain],
        );
        let held = |brain: &Self, squares: &[Square], owners: [Owner; 2]| {
            brain.add(
                Vec::new(),
                squares.iter().copied().zip(owners.into_iter().cycle()),
            )
        };
        match squares.len() {
            0 => {
                let points = swap2::even_opening(variant, limits, |game, limits| {
                    self.analyse(game, limits)
                })?;
                let squares = points.map(|point| Square::of(point, variant.size()));
                self.stones = held(self, &squares, as_black)?;
                Ok(squares.map(|square| square.to_string()).join(" "))
            }
            3 | 5 => {
                let stones = held(self, &squares, as_white)?;
                let game = game_of(variant, &stones).ok_or(Refusal::GameOver)?;
                let analysis = self.analyse(&game, limits)?;
                if analysis.score.chances() >= 0.5 {
                    return self.play(stones, &game, analysis.action);
                }
                self.stones = held(self, &squares, as_black)?;
                Ok("SWAP".to_owned())
            }
            count => Err(Refusal::Swap2Stones(count)),
        }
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
