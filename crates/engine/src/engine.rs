//! The engine as its users see it.

use std::{num::NonZero, sync::atomic::AtomicBool, thread, time::Duration};

use fastrand::Rng;
use rules::{Action, Game};

use crate::{
    Analysis, Hint, Level, Limits, Method, Solution,
    board::Position,
    budget::Budget,
    glance::glance,
    search::{Table, Whim, search},
    solve::solve,
};

const MEBIBYTE: usize = 1 << 20;

/// What the engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Config {
    /// For a search at full strength. Solvers and the lower levels use one.
    pub threads: usize,
    /// Bytes for hash tables, of which the solver has half. Nothing is taken until it is needed.
    pub memory: usize,
}

impl Default for Config {
    /// Leaves a core for the window. A browser, which reports no cores, gets one thread.
    fn default() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = (cores - 1).clamp(1, 8);
        Self {
            threads,
            memory: (16 + 16 * threads) * MEBIBYTE,
        }
    }
}

/// A computer player and analyst. It remembers its searches, so keep one for a whole game.
///
/// Setting `stop` makes any method return at once, with the best that it has.
pub struct Engine {
    config: Config,
    table: Option<Table>,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Config::default())
    }
}

impl Engine {
    pub fn new(config: Config) -> Self {
        Self {
            config,
            table: None,
        }
    }

    /// Builds the pattern tables of a game's rule now, which the first move or proof would do.
    pub fn warm_up(&self, game: &Game) {
        Position::new(game);
    }

    /// The move of a level: legal, and no foul. None only if the game is over.
    ///
    /// Below the top level, the same game and seed give the same move on any device that is fast
    /// enough to finish within [`Level::time_limit`].
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        stop: &AtomicBool,
    ) -> Option<Action> {
        game.to_act()?;
        let style = level.style();
        // The rest of the time is for a busy device, and for carrying the answer back.
        let time = Some(level.time_limit() * 3 / 4);
        let budget = &mut Budget::new(
            Limits {
                time,
                nodes: style.nodes,
                depth: None,
            },
            stop,
        );
        // A caller may keep one seed for a whole game.
        let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.actions().len() as u64);
        if rng.u8(..100) < style.glances {
            return Some(glance(game, style.oversights, &mut rng));
        }
        let whim = Whim {
            seed: rng.u64(..),
            strength: style.whim,
        };
        let analysis = match style.nodes {
            // A fresh table, so that neither earlier moves nor the device's memory change the play.
            Some(nodes) => search(game, &Table::new(4 * nodes as usize), 1, whim, budget),
            None => self.search_fully(game, whim, budget),
        };
        Some(analysis.action)
    }

    /// The best move at full strength, within limits. None only if the game is over.
    pub fn analyse(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Analysis> {
        game.to_act()?;
        Some(self.search_fully(game, Whim::default(), &mut Budget::new(limits, stop)))
    }

    /// A good move and its reason, in under half a second. None only if the game is over.
    pub fn hint(&mut self, game: &Game, stop: &AtomicBool) -> Option<Hint> {
        let time = |milliseconds| Limits::time(Duration::from_millis(milliseconds));
        let action = self.analyse(game, time(280), stop)?;
        // The search's own wins are no proofs, so only the solver's are called forced.
        if action.score.chances() > 0.75
            && let Solution::Win(line) = solve(
                game,
                Method::Threats,
                time(120),
                self.solver_memory().min(2 * MEBIBYTE),
                stop,
            )
        {
            return Some(Hint::explain(game, Action::Place(line[0]), true));
        }
        Some(Hint::explain(game, action.action, false))
    }

    /// Looks for a proof that the side to move wins by force.
    pub fn solve(
        &self,
        game: &Game,
        method: Method,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Solution {
        solve(game, method, limits, self.solver_memory(), stop)
    }

    fn solver_memory(&self) -> usize {
        (self.config.memory / 2).max(1024)
    }

    fn search_fully(&mut self, game: &Game, whim: Whim, budget: &mut Budget) -> Analysis {
        let table = self
            .table
            .get_or_insert_with(|| Table::new(self.config.memory / 2));
        table.grow_older();
        search(game, table, self.config.threads, whim, budget)
    }
}
