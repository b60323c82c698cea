//! One person's way through one puzzle.

use engine::{Made, spell};
use rules::{Action, Color, Game, Illegal, Point};
use text::{Describe, Lang, tr};

use crate::{Goal, Judge, Miss, Plan, Puzzle, Verdict, idea::idea};

/// A puzzle that is being solved.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    /// From the last position in which it was the person's turn.
    plan: Plan,
    stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The person is to move.
    Open(Turn, Help),
    /// Their move waits for its verdict.
    Judging,
    /// The first verdict settled nothing, so it waits for one that takes longer.
    Checking,
    /// It does not solve the puzzle, and stays on the board until it is taken back.
    Missed(Miss),
    /// The solution is on show.
    Revealed,
    Solved,
}

/// How the person came to be on move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// At the start, or after taking a move back.
    Fresh,
    Onward,
    /// Their move spoilt nothing, but brought the end no nearer.
    Delayed,
    /// Their move beats the best reply that was found, but was not proved against every one.
    Unsure,
}

/// The hints that were given for this move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Idea,
    Point,
}

const FRESH: Stage = Stage::Open(Turn::Fresh, Help::None);

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            game: puzzle.position.clone(),
            plan: puzzle.plan.clone(),
            stage: FRESH,
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The person's colour.
    pub fn color(&self) -> Color {
        self.puzzle.position.to_move()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open(..))
    }

    /// Whether it is at its first move, with no hint.
    pub fn is_untouched(&self) -> bool {
        self.stage == FRESH && self.game.actions().is_empty()
    }

    /// Puts down the person's stone in an open attempt, which then waits to [`hear`](Self::hear) a
    /// verdict. If none is returned, a [`Judge`](crate::Judge) must give it.
    pub fn play(&mut self, point: Point) -> Result<Option<Verdict>, Illegal> {
        if !self.is_open() {
            return Err(Illegal::GameOver);
        }
        self.game.play(Action::Place(point))?;
        self.stage = Stage::Judging;
        // A defence that the judge suggests along the way may itself only put the threat off.
        let is_whole = self.puzzle.goal() == Goal::Win || self.game.actions().len() == 1;
        Ok(
            Verdict::at_end(&self.game).or_else(|| match &self.plan.line[..] {
                [planned, rest @ ..] if is_whole && *planned == point => Some(Verdict::along(rest)),
                _ => None,
            }),
        )
    }

    /// The nodes for the [`Judge`], while a move waits for a verdict.
    pub fn nodes(&self) -> Option<u64> {
        match self.stage {
            Stage::Judging => Some(Judge::NODES),
            Stage::Checking => Some(Judge::MORE_NODES),
            _ => None,
        }
    }

    /// Takes the verdict on the move that waits for one, and plays the opponent's reply. After a
    /// first verdict that settles nothing, the move waits again with more [`nodes`](Self::nodes).
    pub fn hear(&mut self, verdict: Verdict) {
        if self.nodes().is_none() {
            return;
        }
        self.stage = match verdict {
            Verdict::Solved => Stage::Solved,
            Verdict::Missed(Miss::Unproved(_)) if self.stage == Stage::Judging => Stage::Checking,
            Verdict::Missed(miss) => Stage::Missed(miss),
            Verdict::GoesOn {
                reply,
                plan,
                is_proved,
            } => match self.game.play(Action::Place(reply)) {
                Ok(()) => {
                    let turn = match (is_proved, plan.line.len() < self.plan.line.len()) {
                        (true, true) => Turn::Onward,
                        (true, false) => Turn::Delayed,
                        (false, _) => Turn::Unsure,
                    };
                    self.plan = plan;
                    Stage::Open(turn, Help::None)
                }
                // Only a stored line that was tampered with has an illegal reply.
                Err(_) => Stage::Missed(Miss::Unproved(Vec::new())),
            },
        };
    }

    /// Takes back a move that missed or still waits. At any other stage, starts again.
    pub fn retry(&mut self) {
        if !self.take_back() {
            *self = Self::new(self.puzzle.clone());
        }
    }

    fn take_back(&mut self) -> bool {
        let is_pending = matches!(
            self.stage,
            Stage::Judging | Stage::Checking | Stage::Missed(_)
        );
        if is_pending {
            self.game.undo();
            self.stage = FRESH;
        }
        is_pending
    }

    /// Gives the next hint: first the idea, then the point.
    pub fn hint(&mut self) {
        self.take_back();
        if let Stage::Open(_, help) = &mut self.stage {
            *help = match help {
                Help::None => Help::Idea,
                Help::Idea | Help::Point => Help::Point,
            };
        }
    }

    /// Shows how the puzzle goes on from the last good position.
    pub fn reveal(&mut self) {
        self.take_back();
        if self.is_open() {
            self.stage = Stage::Revealed;
        }
    }

    /// The point that the last hint gives away.
    pub fn hinted_point(&self) -> Option<Point> {
        let is_given = matches!(self.stage, Stage::Open(_, Help::Point));
        self.plan.line.first().copied().filter(|_| is_given)
    }

    /// The stones to show as numbered ghosts: a refutation, the solution, or a threat.
    pub fn ghosts(&self) -> Vec<(Point, Color)> {
        let us = self.color();
        let (line, colors) = match &self.stage {
            Stage::Missed(miss) => (miss.line(), [!us, us]),
            Stage::Revealed => (&self.plan.line[..], [us, !us]),
            Stage::Open(_, Help::Idea) => (&self.plan.threat[..], [!us, us]),
            _ => return Vec::new(),
        };
        (line.iter().copied().zip(colors.into_iter().cycle())).collect()
    }

    /// Whether it ended on a four that Black may not block.
    pub fn is_trap_sprung(&self) -> bool {
        self.stage == Stage::Solved
            && self.puzzle.goal() == Goal::Win
            && self.game.outcome().is_none()
    }

    /// A few words for how things stand.
    pub fn headline(&self, lang: Lang) -> String {
        let id = match (&self.stage, self.puzzle.goal()) {
            (Stage::Open(Turn::Fresh, _), Goal::Win) => "attempt-win",
            (Stage::Open(Turn::Fresh, _), Goal::Hold) => "attempt-hold",
            (Stage::Open(Turn::Onward, _), _) => "attempt-onward",
            (Stage::Open(Turn::Delayed, _), Goal::Win) => "attempt-slow",
            (Stage::Open(Turn::Delayed, _), Goal::Hold) => "attempt-put-off",
            (Stage::Open(Turn::Unsure, _), _) => "attempt-unsure",
            (Stage::Judging, _) => "status-thinking",
            (Stage::Checking, _) => "attempt-checking",
            (Stage::Missed(Miss::Foul), _) => "attempt-foul",
            (Stage::Missed(Miss::Loses(_)), _) => "attempt-loses",
            (Stage::Missed(Miss::Escapes(_)), _) => "attempt-escapes",
            (Stage::Missed(Miss::Unproved(_)), _) => "attempt-unproved",
            (Stage::Revealed, _) => "attempt-revealed",
            (Stage::Solved, _) => "attempt-solved",
        };
        tr!(lang, id, color = self.color().describe(lang))
    }

    /// The sentence under the headline.
    pub fn comment(&self, lang: Lang) -> String {
        let goal = self.puzzle.goal();
        let last = self.game.actions().last().and_then(|action| action.point());
        let next = self.plan.line.first().copied();
        let (id, points) = match (&self.stage, goal) {
            (Stage::Open(_, Help::Point), _) => ("comment-point", Vec::from_iter(next)),
            (Stage::Open(_, Help::Idea), Goal::Hold) => ("idea-defence", self.plan.threat.clone()),
            (Stage::Open(_, Help::Idea), Goal::Win) => {
                let words = next.map(|point| idea(&Made::by(&self.game, point), lang));
                return words.unwrap_or_default();
            }
            (Stage::Open(Turn::Fresh, _), Goal::Win) => ("comment-win", Vec::new()),
            (Stage::Open(Turn::Fresh, _), Goal::Hold) => ("comment-hold", Vec::new()),
            (Stage::Open(Turn::Onward, _), _) => ("comment-onward", Vec::from_iter(last)),
            (Stage::Open(Turn::Delayed, _), Goal::Win) => ("comment-slow", Vec::from_iter(last)),
            (Stage::Open(Turn::Delayed, _), Goal::Hold) => {
                ("comment-put-off", Vec::from_iter(last))
            }
            (Stage::Open(Turn::Unsure, _), _) => ("comment-unsure", Vec::from_iter(last)),
            (Stage::Judging, _) => ("comment-judging", Vec::from_iter(last)),
            (Stage::Checking, _) => ("comment-checking", Vec::from_iter(last)),
            (Stage::Missed(Miss::Escapes(line) | Miss::Unproved(line)), _) if line.is_empty() => {
                ("comment-no-reply", Vec::new())
            }
            (Stage::Missed(Miss::Loses(line)), _) => ("comment-loses", line.clone()),
            (Stage::Missed(Miss::Escapes(line)), _) => ("comment-escapes", line.clone()),
            (Stage::Missed(Miss::Unproved(line)), _) => ("comment-unproved", line.clone()),
            (Stage::Revealed, Goal::Win) => ("comment-revealed", self.plan.line.clone()),
            (Stage::Revealed, Goal::Hold) => ("comment-revealed-hold", Vec::from_iter(next)),
            (Stage::Solved, Goal::Hold) => ("comment-held", Vec::new()),
            (Stage::Solved, _) if self.is_trap_sprung() => ("comment-trapped", Vec::new()),
            (Stage::Solved | Stage::Missed(Miss::Foul), _) => {
                let reason = self.game.outcome().map(|outcome| &outcome.reason);
                return reason.map_or_else(String::new, |reason| reason.describe(lang));
            }
        };
        tr!(
            lang,
            id,
            opponent = (!self.color()).describe(lang),
            points = spell(&points)
        )
    }
}
