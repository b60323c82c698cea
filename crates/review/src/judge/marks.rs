//! What to say of a move that was wrong.

use engine::{Threat, ThreatKind};
use rules::{Action, Point};

use super::Judge;
use crate::{Line, Mark, MarkKind, finding::DESPERATE, mark::Cause, motif::Motif};

/// Of a line that is only expected, so many stones are shown.
const ESTIMATED_STONES: usize = 7;

impl Judge<'_> {
    pub fn marks(&self) -> Vec<Mark> {
        let settled = self
            .doubts()
            .into_iter()
            .filter(|doubt| doubt.need.is_none());
        let mut marks: Vec<_> = settled
            .filter_map(|doubt| self.mark(doubt.position))
            .collect();
        if let Some(doubt) = self.main_doubt()
            && let Some(mut mark) = self.mark(doubt.position)
        {
            // While an earlier move may yet prove to be the one, only what is certain is said.
            if doubt.need.is_none() {
                mark.kind = MarkKind::LosingMove;
            }
            marks.extend((doubt.need.is_none() || mark.is_proved).then_some(mark));
        }
        marks.extend(self.mark_choice());
        marks.sort_by_key(|mark| mark.index);
        marks
    }

    fn mark(&self, position: usize) -> Option<Mark> {
        let (index, taken) = self.moves[position];
        let chances = self.standing(position)?.chances;
        let mark = |kind, better: &[Point], (line, is_proved), cause| Mark {
            index,
            number: position + 1,
            seat: taken.seat,
            color: taken.color,
            action: taken.action,
            kind,
            better: better.iter().copied().map(Action::Place).collect(),
            line,
            is_proved,
            cause,
            was_desperate: chances.of(taken.color) < DESPERATE,
        };
        if let Some(win) = self.win(position).filter(|_| self.foul(position).is_none()) {
            let (line, cause) = (
                Line::new(index, taken.color, &win.line),
                Cause::Missed(win.motif),
            );
            return Some(mark(
                MarkKind::MissedWin,
                win.line.get(..1)?,
                (line, true),
                cause,
            ));
        }
        let (better, cause) = self.diagnose(position)?;
        let sequel = self.sequel(position + 1, index + 1);
        Some(mark(MarkKind::Mistake, &better, sequel, cause))
    }

    /// The better moves, and the plainest true account of the one that was played.
    fn diagnose(&self, position: usize) -> Option<(Vec<Point>, Cause)> {
        let (finding, mover) = (self.finding(position)?, self.mover(position));
        let (before, after) = (self.standing(position)?, self.standing(position + 1)?);
        let holding = finding.alternatives.iter().flat_map(|found| &found.holding);
        let better: Vec<_> = holding.map(|&(point, _)| point).collect();
        if let Some(foul) = self.foul(position) {
            let winning = self
                .win(position)
                .map(|win| win.line.into_iter().take(1).collect());
            return Some((winning.unwrap_or(better), Cause::Foul(foul)));
        } else if before.winner == Some(!mover) {
            let threat = self.hastened(position)?;
            return Some((threat.answers.clone(), Cause::Hastened(threat.clone())));
        }
        let Some(win) = self.win(position + 1) else {
            let cause = match after.winner {
                Some(winner) if winner != mover => Cause::SeemsLost,
                _ => Cause::Worsened {
                    before: before.chances,
                    after: after.chances,
                },
            };
            return Some((better, cause));
        };
        if let Some(threat) = finding.threats.first() {
            let is_block = |point: &Point| threat.answers.contains(point);
            let blocks: Vec<_> = better.iter().copied().filter(is_block).collect();
            match self.played(position).point() {
                _ if blocks.is_empty() => {}
                Some(point) if is_block(&point) => {
                    return Some((blocks, Cause::WrongBlock(threat.clone())));
                }
                _ if self.unblocked(position).is_some() => {
                    return Some((blocks, Cause::Unblocked(threat.clone())));
                }
                _ => {}
            }
        }
        Some((better, Cause::Allowed(win.motif)))
    }

    /// The four or three that a move ignored, if the opponent now wins with it at once.
    pub(super) fn unblocked(&self, position: usize) -> Option<&Threat> {
        let threat = self.finding(position)?.threats.first()?;
        let wins_with_it = match self.win(position + 1)?.motif {
            Motif::Five => threat.kind == ThreatKind::Four,
            Motif::OpenFour(three) => threat.stones == three,
            Motif::TwoFours => threat.kind == ThreatKind::OpenThree,
            _ => false,
        };
        let played = self.played(position).point();
        let is_ignored = threat.answers.iter().all(|&answer| Some(answer) != played);
        (wins_with_it && is_ignored).then_some(threat)
    }

    /// In a lost position, the same if a block would have lasted longer.
    pub(super) fn hastened(&self, position: usize) -> Option<&Threat> {
        let (finding, threat) = (self.finding(position)?, self.unblocked(position)?);
        let could_last = finding
            .score
            .plies_to_five()
            .map_or(usize::MAX, |plies| plies.unsigned_abs() as usize);
        let is_alone = finding.threats.len() == 1 || threat.kind == ThreatKind::Four;
        let is_blockable = is_alone && !threat.answers.is_empty();
        let lasts = 1 + self.win(position + 1)?.line.len();
        (is_blockable && could_last > lasts).then_some(threat)
    }

    /// How play goes on from a position that `from` actions lead to, and whether that is proved.
    fn sequel(&self, position: usize, from: usize) -> (Line, bool) {
        let line = |points: &[Point]| Line::new(from, self.mover(position), points);
        let Some(finding) = self.finding(position) else {
            return (
                line(&[]),
                self.standing(position)
                    .is_some_and(|end| end.winner.is_some()),
            );
        };
        match self.win(position).or(finding.proof.clone()) {
            Some(proof) => (line(&proof.line), true),
            None if finding.score.is_win() => (line(&finding.line), false),
            // The search missed a win that the game went on to show.
            None if (self.standing(position + 1))
                .is_some_and(|next| next.winner == Some(self.mover(position))) =>
            {
                let played = (position..self.last()).map_while(|at| self.played(at).point());
                (
                    line(&played.take(ESTIMATED_STONES).collect::<Vec<_>>()),
                    false,
                )
            }
            None => (
                line(&finding.line[..finding.line.len().min(ESTIMATED_STONES)]),
                false,
            ),
        }
    }

    fn mark_choice(&self) -> Option<Mark> {
        let position = self
            .doubt_about_choice()
            .filter(|doubt| doubt.need.is_none())?
            .position;
        let (index, taken) = self.choice?;
        let color = self.game.color_of(taken.seat);
        let (line, is_proved) = self.sequel(position, index + 1);
        let has_lost = self.loser() == Some(color) && self.lost_since() == Some(position);
        Some(Mark {
            index,
            number: position,
            seat: taken.seat,
            color,
            action: taken.action,
            kind: if has_lost {
                MarkKind::LosingMove
            } else {
                MarkKind::Mistake
            },
            better: vec![Action::Take(!color)],
            line,
            is_proved,
            was_desperate: false,
            cause: Cause::WorseColor(self.standing(position)?.chances),
        })
    }
}
