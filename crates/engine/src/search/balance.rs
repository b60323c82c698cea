//! The move that leaves the game most even.

use rules::{Color, Game};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

use super::{
    Candidate, PLY, Whim, node::Searcher, query::Query, root::root_moves, score::INFINITE,
    survey::open_cells,
};
use crate::{board::Force, network::Stance};

/// So many moves stay in the running to the end.
const FINALISTS: usize = 4;
const MAX_DEPTH: u32 = 24;

/// The move that leaves the chances most even.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    /// The colour of the next stone, for which the score counts.
    pub color: Color,
    /// None if no point can be picked, or the limits allowed no search at all.
    pub candidate: Option<Candidate>,
}

impl Describe for Balance {
    fn describe(&self, lang: Lang) -> String {
        let Some(Candidate { score, line, .. }) = &self.candidate else {
            return tr!(lang, "balance-none");
        };
        let percent = (100.0 * score.chances()).round() as u8;
        let id = match percent {
            40..=60 => "balance-even",
            _ => "balance-uneven",
        };
        let (point, color) = (line[0].to_string(), self.color.describe(lang));
        tr!(lang, id, point = point, color = color, percent = percent)
    }
}

impl Searcher<'_> {
    /// Scores every move, and then the more even half again and again, each time more deeply.
    /// A whim misreads each move by up to half its strength, either way.
    pub fn balance(&mut self, game: &Game, whim: Whim) -> Option<Candidate> {
        let position = &self.position;
        let is_pressed = position.has(!position.to_move(), Force::Five)
            || Stance::of(position) == Stance::Pressed;
        let cells = match is_pressed && game.step().is_none() {
            true => root_moves(position),
            false => open_cells(game, position).into_iter().collect(),
        };
        let mut moves = self.order(&cells, whim);
        let mut evenest = None;
        for depth in (2..=self.budget.max_depth.min(MAX_DEPTH)).step_by(2) {
            let query = Query {
                alpha: -INFINITE,
                beta: INFINITE,
                depth: depth as i32 * PLY,
                ply: 0,
                expects_cut: false,
            };
            for root in &mut moves {
                root.score = self.score_first(root.cell, query);
            }
            if self.budget.is_spent() {
                break;
            }
            moves.sort_by_key(|root| (root.score + root.favour - whim.strength / 2).abs());
            moves.truncate((moves.len() / 2).max(FINALISTS));
            evenest = Some(self.candidate(game, moves.first()?));
        }
        evenest.filter(|candidate| game.check(candidate.action).is_ok())
    }
}
