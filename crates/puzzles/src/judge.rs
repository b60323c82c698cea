//! Whether a move solves a puzzle, by the engine's solver.

use std::sync::atomic::AtomicBool;

use engine::{Config, Engine, Limits, Method, Solution, has_four};
use rules::{Game, Point, Reason};
use serde::{Deserialize, Serialize};

use crate::{Goal, Plan, set_up};

/// What comes of a person's move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Solved,
    /// The opponent replies, and the puzzle can still be solved.
    GoesOn {
        reply: Point,
        plan: Plan,
        /// If not, the solver ran out of nodes on some of the other replies.
        is_proved: bool,
    },
    Missed(Miss),
}

/// Why a move is not accepted. Each line begins with the opponent's reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    Foul,
    /// The opponent's win is proved.
    Loses(Vec<Point>),
    /// It is proved that no win by threats is left.
    Escapes(Vec<Point>),
    /// Nothing was proved either way, so the move may be good.
    Unproved(Vec<Point>),
}

impl Miss {
    pub fn line(&self) -> &[Point] {
        match self {
            Self::Foul => &[],
            Self::Loses(line) | Self::Escapes(line) | Self::Unproved(line) => line,
        }
    }
}

impl Verdict {
    /// For a move that ended the game.
    pub(crate) fn at_end(game: &Game) -> Option<Self> {
        Some(match game.outcome()?.reason {
            Reason::Five(_) => Self::Solved,
            Reason::Foul(_) => Self::Missed(Miss::Foul),
            _ => Self::Missed(Miss::Escapes(Vec::new())),
        })
    }

    /// For a move after which this is the rest of a proved line.
    pub(crate) fn along(rest: &[Point]) -> Self {
        (rest.split_first()).map_or(Self::Solved, |(&reply, line)| Self::GoesOn {
            reply,
            plan: Plan::winning(line.to_vec()),
            is_proved: true,
        })
    }
}

/// Gives verdicts. It counts nodes and not time, so they are the same on every device.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    /// For each proof. A verdict takes up to about twice as many.
    nodes: u64,
    stop: &'a AtomicBool,
}

impl<'a> Judge<'a> {
    /// What the game allows at first.
    pub const NODES: u64 = 400_000;
    /// What it allows for a move that would otherwise be turned back unsettled.
    pub const MORE_NODES: u64 = 8 * Self::NODES;
    /// A browser never gives memory back, so the table does not grow past this.
    const MEMORY: usize = 32 << 20;
    /// Enough to see that a four cannot be blocked.
    const GLANCE: u64 = 100;

    pub fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        Self { nodes, stop }
    }

    /// The verdict on a game's last move.
    pub fn verdict(self, game: &Game, goal: Goal) -> Verdict {
        let mut engine = Engine::new(Config {
            threads: 1,
            memory: (32 * self.nodes as usize).min(Self::MEMORY),
        });
        Verdict::at_end(game).unwrap_or_else(|| match goal {
            Goal::Win => self.attack(&mut engine, game),
            Goal::Hold => self.defence(&mut engine, game),
        })
    }

    fn attack(self, engine: &mut Engine, game: &Game) -> Verdict {
        let us = !game.to_move();
        if let Solution::Win(line) = engine.prove(game, us, Limits::nodes(Self::GLANCE), self.stop)
            && line.len() <= 2
        {
            return Verdict::along(&line);
        } else if let Solution::Win(line) = self.by_fours(engine, game) {
            return Verdict::Missed(Miss::Loses(line));
        }
        let Some((reply, after)) = self.reply(engine, game) else {
            return Verdict::Missed(Miss::Unproved(Vec::new()));
        };
        let miss = match engine.prove(&after, us, self.share(1), self.stop) {
            Solution::Win(line) => {
                let proof = engine.prove(game, us, self.share(1), self.stop);
                return Verdict::GoesOn {
                    reply,
                    plan: Plan::winning(line),
                    is_proved: matches!(proof, Solution::Win(_)),
                };
            }
            Solution::NoWin => Miss::Escapes,
            Solution::Unfinished => Miss::Unproved,
        };
        Verdict::Missed(match engine.prove(game, !us, self.share(4), self.stop) {
            Solution::Win(line) => Miss::Loses(line),
            _ => miss(vec![reply]),
        })
    }

    fn defence(self, engine: &mut Engine, game: &Game) -> Verdict {
        let by_fours = self.by_fours(engine, game);
        let reply = self.reply(engine, game);
        if let Solution::Win(line) = engine.prove(game, game.to_move(), self.share(1), self.stop) {
            return Verdict::Missed(Miss::Loses(line));
        }
        let unproved = Miss::Unproved(Vec::from_iter(reply.as_ref().map(|reply| reply.0)));
        let (Solution::NoWin, Some((reply, after))) = (by_fours, reply) else {
            return Verdict::Missed(unproved);
        };
        // While a four waits to be blocked, the opponent has no win whatever they threaten.
        let win_by_fours = |color| match self.by_fours(engine, &set_up(&after, color)) {
            Solution::Win(line) => Some(line),
            _ => None,
        };
        let them = game.to_move();
        let is_put_off = has_four(game, !them) && win_by_fours(!them).is_none();
        let Some(threat) = is_put_off.then(|| win_by_fours(them)).flatten() else {
            return Verdict::Solved;
        };
        let defences = engine.defences(&after, self.share(1), self.stop);
        match defences.points.first() {
            Some(&point) => Verdict::GoesOn {
                reply,
                plan: Plan::holding(point, threat),
                is_proved: true,
            },
            None => Verdict::Missed(unproved),
        }
    }

    /// The opponent's toughest move, and the position after it.
    fn reply(self, engine: &mut Engine, game: &Game) -> Option<(Point, Game)> {
        let reply = engine.toughest_defence(game, self.share(3), self.stop)?;
        let mut after = game.clone();
        after.play(reply).ok()?;
        Some((reply.point()?, after))
    }

    fn by_fours(self, engine: &Engine, game: &Game) -> Solution {
        engine.solve(game, Method::Fours, self.share(4), self.stop)
    }

    fn share(self, parts: u64) -> Limits {
        Limits::nodes(self.nodes / parts)
    }
}
