//! From findings to how each position stands. Here positions and moves are numbered by the moves
//! before them, so that move `n` leads from position `n` to `n + 1`.

mod doubts;
mod marks;

pub use doubts::{Doubt, Need};
use engine::{Score, ThreatKind};
use rules::{Action, Color, FoulKind, Game, Reason, Taken};

use crate::{
    Chances,
    finding::{Effort, Finding, Proof},
    motif::Motif,
};

/// The game's moves alone. An opening is kept only if it has no swaps, for the points it rules out.
pub fn bare(game: &Game) -> Game {
    if game.variant().opening().swaps() {
        return game.without_opening();
    }
    let mut bare = game.clone();
    bare.rewind(game.moves().count());
    bare
}

/// How a position stands, in the light of the moves that followed.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub chances: Chances,
    /// Whose win the solver has proved, or the search has seen to its end.
    pub winner: Option<Color>,
}

impl Standing {
    fn proved(winner: Color) -> Self {
        Self {
            chances: Chances::Proved(winner),
            winner: Some(winner),
        }
    }

    fn estimated(mover: Color, score: Score) -> Self {
        Self {
            chances: Chances::estimate(mover, score.chances()),
            winner: (score.is_win().then_some(mover)).or(score.is_loss().then_some(!mover)),
        }
    }

    /// The one that a colour would rather have.
    fn or_better(self, other: Self, color: Color) -> Self {
        let worth = |standing: Self| {
            let end = standing
                .winner
                .map_or(0, |winner| if winner == color { 1 } else { -1 });
            (end, standing.chances.of(color))
        };
        if worth(other) > worth(self) {
            other
        } else {
            self
        }
    }
}

pub struct Judge<'a> {
    pub game: &'a Game,
    pub bare: Game,
    pub findings: &'a [Option<Finding>],
    /// Each with its place among the game's actions.
    moves: Vec<(usize, Taken)>,
    /// The moves before this one belong to an opening in which a swap could follow.
    first_judged: usize,
    /// The choice of colour with which such an opening ended, and its place among the actions.
    choice: Option<(usize, Taken)>,
    standings: Vec<Option<Standing>>,
}

impl<'a> Judge<'a> {
    pub fn new(game: &'a Game, findings: &'a [Option<Finding>]) -> Self {
        let history: Vec<_> = game.history().enumerate().collect();
        let opening = &history[..swapping_actions(game)];
        let is_over = opening.len() < history.len() || game.step().is_none();
        let is_move = |(_, taken): &&(usize, Taken)| taken.action.is_move();
        let is_choice = |(_, taken): &(usize, Taken)| matches!(taken.action, Action::Take(_));
        let mut judge = Self {
            game,
            bare: bare(game),
            findings,
            moves: history.iter().filter(is_move).copied().collect(),
            first_judged: opening.iter().filter(is_move).count(),
            choice: opening
                .last()
                .copied()
                .filter(|last| is_over && is_choice(last)),
            standings: vec![None; findings.len()],
        };
        for (position, proved) in judge.proved_winners().into_iter().enumerate().rev() {
            judge.standings[position] = judge.weigh(position, proved);
        }
        judge
    }

    fn weigh(&self, position: usize, proved: Option<Color>) -> Option<Standing> {
        if let Some(outcome) = self.bare.outcome().filter(|_| position == self.last()) {
            let drawn = Standing {
                chances: Chances::Drawn,
                winner: None,
            };
            return Some(outcome.winner.map_or(drawn, Standing::proved));
        }
        let (finding, mover) = (self.finding(position)?, self.mover(position));
        if let Some(winner) = proved {
            return Some(Standing::proved(winner));
        }
        let score = match finding.alternatives(Effort::Quick) {
            Some(found) => (found.holding.first()).map_or(Score::LOST, |&(_, score)| score),
            None => finding.score,
        };
        let own = Standing::estimated(mover, score);
        // The side to move can do at least as well as it did.
        Some(match self.standing(position + 1) {
            Some(next) if next.chances == Chances::Drawn => {
                own.or_better(Standing::estimated(mover, Score::EVEN), mover)
            }
            Some(next) => own.or_better(next, mover),
            None => own,
        })
    }

    /// Whose win is proved in each position, there or by a proof that covers the moves since.
    fn proved_winners(&self) -> Vec<Option<Color>> {
        let mut inherited = None;
        let winner_at = |position| {
            let proof = self
                .finding(position)
                .and_then(|found| found.proof.as_ref());
            let winner = proof.map(|proof| proof.winner).or(inherited);
            let played = self
                .moves
                .get(position)
                .map(|(_, taken)| taken.action.point());
            let is_followed =
                proof.is_some_and(|proof| played == Some(proof.line.first().copied()));
            inherited = winner.filter(|&winner| is_followed || winner != self.mover(position));
            winner
        };
        (0..=self.last()).map(winner_at).collect()
    }

    /// The foul with which a move ended the game.
    fn foul(&self, position: usize) -> Option<FoulKind> {
        match &self.bare.outcome()?.reason {
            Reason::Foul(foul) if position + 1 == self.last() => Some(foul.kind),
            _ => None,
        }
    }

    pub fn last(&self) -> usize {
        self.moves.len()
    }

    pub fn mover(&self, position: usize) -> Color {
        let first = self.game.setup().to_move;
        if position.is_multiple_of(2) {
            first
        } else {
            !first
        }
    }

    pub fn played(&self, position: usize) -> Action {
        self.moves[position].1.action
    }

    pub fn finding(&self, position: usize) -> Option<&'a Finding> {
        self.findings.get(position)?.as_ref()
    }

    pub fn standing(&self, position: usize) -> Option<Standing> {
        *self.standings.get(position)?
    }

    /// The forced win of the side to move: the solver's, or the game's move and a proof after it.
    fn win(&self, position: usize) -> Option<Proof> {
        let mover = self.mover(position);
        let proof = |position| {
            self.finding(position)?
                .proof
                .clone()
                .filter(|proof| proof.winner == mover)
        };
        proof(position).or_else(|| {
            let (mut proof, (_, taken)) = (proof(position + 1)?, self.moves.get(position)?);
            proof.line.insert(0, taken.action.point()?);
            let faced = self
                .finding(position)
                .and_then(|found| found.threats.first());
            proof.motif = match faced.map(|threat| threat.kind) {
                Some(ThreatKind::Four) => Motif::Block,
                _ => Motif::Attack,
            };
            Some(proof)
        })
    }

    pub fn chances_by_action(&self) -> Vec<Option<Chances>> {
        let positions = self.game.actions().iter().scan(0, |moves, action| {
            *moves += usize::from(action.is_move());
            Some(*moves)
        });
        // Proofs are of free play, so they say nothing certain while the opening has steps left.
        let first_free = match swapping_actions(self.game) {
            _ if self.game.variant().opening().swaps() && stopped_in_opening(self.game) => {
                usize::MAX
            }
            actions => actions,
        };
        let chances = |(actions, position)| {
            Some(match self.standing(position)?.chances {
                Chances::Proved(winner) if actions < first_free => Chances::estimate(winner, 1.0),
                chances => chances,
            })
        };
        let positions = [0].into_iter().chain(positions);
        positions.enumerate().map(chances).collect()
    }

    /// Who is lost on the board at the end, unless the result went the other way.
    pub fn loser(&self) -> Option<Color> {
        let winner = self.standing(self.last())?.winner?;
        let agrees = (self.game.outcome()).is_none_or(|outcome| outcome.winner == Some(winner));
        agrees.then_some(!winner)
    }

    /// The first of the positions at the end that are all lost for the loser.
    pub fn lost_since(&self) -> Option<usize> {
        let winner = Some(!self.loser()?);
        let is_lost = |&position: &usize| {
            self.standing(position)
                .is_some_and(|at| at.winner == winner)
        };
        (self.first_judged..=self.last())
            .rev()
            .take_while(is_lost)
            .last()
    }

    pub fn losing_move(&self) -> Option<usize> {
        let position = self.lost_since()?.checked_sub(1)?;
        (position >= self.first_judged && self.standing(position).is_some()).then_some(position)
    }
}

/// How many of the game's actions belong to an opening with swaps.
fn swapping_actions(game: &Game) -> usize {
    if !game.variant().opening().swaps() {
        return 0;
    }
    let mut replay = Game::new(game.variant());
    let opening = (game.actions().iter())
        .take_while(|&&action| replay.step().is_some() && replay.play(action).is_ok());
    opening.count()
}

pub fn stopped_in_opening(game: &Game) -> bool {
    let mut game = game.clone();
    game.rewind(
        game.actions()
            .iter()
            .filter(|action| !action.is_ending())
            .count(),
    );
    game.step().is_some()
}
