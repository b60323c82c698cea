//! Time controls, and how much time each seat has left. Whoever keeps the clocks says how much
//! time has passed, so they pause by not being told.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Action, Game, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeControl {
    #[default]
    Unlimited,
    /// `seconds` for the game, and `increment` more after each turn.
    Increment { seconds: u16, increment: u16 },
    /// `seconds` for each action.
    PerMove { seconds: u16 },
}

impl TimeControl {
    /// The controls that people choose from, the quickest of each kind first.
    pub const OFFERED: [Self; 10] = [
        Self::Unlimited,
        Self::minutes(1, 1),
        Self::minutes(3, 2),
        Self::minutes(5, 3),
        Self::minutes(10, 5),
        Self::minutes(30, 30),
        Self::PerMove { seconds: 10 },
        Self::PerMove { seconds: 30 },
        Self::PerMove { seconds: 60 },
        Self::PerMove { seconds: 180 },
    ];

    const fn minutes(minutes: u16, increment: u16) -> Self {
        let seconds = minutes * 60;
        Self::Increment { seconds, increment }
    }
}

/// The clocks of one game. They keep the time that each action took, so undo restores them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    control: TimeControl,
    /// Milliseconds for each action; empty without a control.
    spent: Vec<u32>,
    /// What the action to come has taken so far. It is exact, since frames are short and many.
    thinking: Duration,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self {
            control,
            ..Self::default()
        }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The seat whose clock runs. None does until both have acted.
    pub fn running(&self, game: &Game) -> Option<Seat> {
        let is_timed = self.control != TimeControl::Unlimited;
        game.to_act().filter(|_| is_timed && game.is_under_way())
    }

    /// Takes time off the clock that runs, if one does.
    pub fn advance(&mut self, game: &Game, elapsed: Duration) {
        if let Some(left) = self.running(game).and_then(|seat| self.left(game, seat)) {
            self.thinking += elapsed.min(left);
        }
    }

    /// Catches up with a game that has gained or lost actions. Call it after every change.
    /// Clocks that join a game under way start full.
    pub fn follow(&mut self, game: &Game) {
        let count = game.actions().len();
        if let TimeControl::Increment { increment, .. } = self.control
            && self.spent.is_empty()
        {
            // Each turn so far took just what it earned.
            let earned = |i| u32::from(earns_increment(game, i)) * u32::from(increment) * 1000;
            self.spent = (0..count).map(earned).collect();
        } else if self.control != TimeControl::Unlimited && count != self.spent.len() {
            let thinking = std::mem::take(&mut self.thinking);
            self.spent.push(thinking.as_millis() as u32);
            self.spent.resize(count, 0);
        }
    }

    /// None without a control.
    pub fn left(&self, game: &Game, seat: Seat) -> Option<Duration> {
        let (allowed, spent) = match self.control {
            TimeControl::Unlimited => return None,
            TimeControl::PerMove { seconds } => (seconds.into(), 0),
            TimeControl::Increment { seconds, increment } => {
                let (turns, spent) = self.turns_and_time(game, seat);
                (u64::from(seconds) + turns * u64::from(increment), spent)
            }
        };
        let left = Duration::from_millis((allowed * 1000).saturating_sub(spent));
        Some(if game.actions().last() == Some(&Action::Timeout(seat)) {
            Duration::ZERO
        } else if game.to_act() == Some(seat) {
            left.saturating_sub(self.thinking)
        } else {
            left
        })
    }

    /// The seat that has run out of time, and so must play [`Timeout`](Action::Timeout).
    pub fn fallen(&self, game: &Game) -> Option<Seat> {
        (self.running(game)).filter(|&seat| self.left(game, seat) == Some(Duration::ZERO))
    }

    /// The turns that a seat has finished since the clocks started, and the time that it has spent.
    fn turns_and_time(&self, game: &Game, seat: Seat) -> (u64, u64) {
        let (waiters, start) = (game.waiters(), game.actions_before_under_way());
        let own = (start.unwrap_or(usize::MAX)..waiters.len()).filter(|&i| waiters[i] == seat);
        own.fold((0, 0), |(turns, time), i| {
            let spent = self.spent.get(i).copied().unwrap_or_default();
            (
                turns + u64::from(earns_increment(game, i)),
                time + u64::from(spent),
            )
        })
    }
}

/// Whether the action at an index passed the turn while the clocks ran.
fn earns_increment(game: &Game, index: usize) -> bool {
    let waiters = game.waiters();
    let next = waiters.get(index + 1).copied().or(game.to_act());
    (game.actions_before_under_way()).is_some_and(|start| index >= start)
        && next == Some(!waiters[index])
}
