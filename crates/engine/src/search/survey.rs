//! The best few moves with their main lines, in a search that can be taken up again.

use std::cmp::Reverse;

use rules::{Action, Color, Game, Point, Step};
use serde::{Deserialize, Serialize};

use super::{
    Score, Whim,
    moves::History,
    node::Searcher,
    root::{Progress, RootMove, root_moves},
};
use crate::board::{Cell, CellSet, Position};

/// A move with what the search expects of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    /// A stone, or in an opening perhaps an offer.
    pub action: Action,
    /// For the colour of the stone.
    pub score: Score,
    /// The best play of both sides, from this move on.
    pub line: Vec<Point>,
}

/// What the search makes of a position. All of it is an estimate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The colour of the next stone, for which the scores count.
    pub color: Color,
    pub score: Score,
    /// The best first. There are none while an opening asks for something other than a point.
    pub candidates: Vec<Candidate>,
    /// The last iteration that was finished. At 0, nothing is known yet.
    pub depth: u32,
    /// Whether searching on would change nothing.
    pub is_final: bool,
}

/// The cells that may be picked now, and are no fouls. While an opening asks for something else,
/// those of the bare position.
pub fn open_cells(game: &Game, position: &Position) -> CellSet {
    let picked = game.legal_actions().filter_map(Action::target);
    let picked: CellSet = picked.map(Cell::from).collect();
    let cells = if picked.is_empty() {
        CellSet::ALL
    } else {
        picked
    };
    position.allowed(cells).collect()
}

/// A search for the best few moves, as far as it has come.
pub struct Ranking {
    game: Game,
    count: usize,
    except: CellSet,
    moves: Vec<RootMove>,
    /// Whether no move is left out that the bare position allows.
    is_whole: bool,
    history: History,
    progress: Progress,
    /// The leaders of the iteration under way, so far.
    pending: Vec<Candidate>,
    leaders: Vec<Candidate>,
}

impl Ranking {
    pub fn new(game: &Game, count: usize, except: CellSet) -> Self {
        Self {
            game: game.clone(),
            count,
            except,
            moves: Vec::new(),
            is_whole: except.is_empty() && game.step().is_none(),
            history: History::new(),
            progress: Progress::default(),
            pending: Vec::new(),
            leaders: Vec::new(),
        }
    }

    pub fn is_for(&self, game: &Game, count: usize, except: CellSet) -> bool {
        (&self.game, self.count, self.except) == (game, count, except)
    }

    fn cells(&self, position: &Position) -> Vec<Cell> {
        let (open, usual) = (open_cells(&self.game, position), root_moves(position));
        let usual = CellSet::from_iter(usual) & open;
        let is_narrowed = usual.is_empty() || self.is_keeping();
        let cells = if is_narrowed { open } else { usual };
        (cells - self.except).into_iter().collect()
    }

    /// Whether White picks Black's stone, and so wants the worst.
    fn is_keeping(&self) -> bool {
        self.game.step() == Some(Step::Keep)
    }

    fn width(&self) -> usize {
        match self.is_keeping() {
            true => self.moves.len(),
            false => self.count.max(1).min(self.moves.len()),
        }
    }

    /// Searches on until the budget is spent, or there is no more to learn.
    pub fn deepen(&mut self, searcher: &mut Searcher) {
        if self.moves.is_empty() {
            self.moves = searcher.order(&self.cells(&searcher.position), Whim::default());
        }
        std::mem::swap(&mut self.history, &mut searcher.history);
        while !self.is_final() && self.progress.depth < searcher.budget.max_depth {
            let rest = &mut self.moves[self.pending.len()..];
            searcher.search_aspiring(rest, self.progress.depth as i32 + 1);
            if searcher.budget.is_spent() {
                break;
            }
            self.pending.push(searcher.candidate(&self.game, &rest[0]));
            if self.pending.len() == self.width() {
                self.finish_iteration(searcher);
            }
        }
        std::mem::swap(&mut self.history, &mut searcher.history);
    }

    fn finish_iteration(&mut self, searcher: &Searcher) {
        self.leaders = std::mem::take(&mut self.pending);
        self.leaders.sort_by_key(|leader| Reverse(leader.score));
        let leaders = &mut self.moves[..self.leaders.len()];
        leaders.sort_by_key(|root| Reverse(root.score));
        self.progress.note(leaders);
        if self.is_whole {
            searcher.remember(&leaders[0]);
        }
    }

    fn is_final(&self) -> bool {
        self.moves.is_empty() || self.progress.is_enough()
    }

    pub fn survey(&self) -> Survey {
        let mut candidates = self.leaders.clone();
        if self.is_keeping() {
            candidates.reverse();
        }
        let score = candidates.first().map_or(Score(0), |best| best.score);
        candidates.retain(|candidate| self.game.check(candidate.action).is_ok());
        candidates.truncate(self.count);
        Survey {
            color: self.game.to_move(),
            score,
            candidates,
            depth: self.progress.depth,
            is_final: self.is_final(),
        }
    }
}

impl Searcher<'_> {
    pub(super) fn candidate(&mut self, game: &Game, root: &RootMove) -> Candidate {
        Candidate {
            action: game.action_at(root.cell.point()),
            score: Score(root.score),
            line: self.main_line(root.cell),
        }
    }
}
