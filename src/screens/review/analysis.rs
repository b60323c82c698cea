//! What the engine makes of the position on show, and what to ask it next.

use std::time::Duration;

use bevy::prelude::*;
use engine::{Balance, Candidate, Defences, Method, Solved, Survey};
use rules::{Game, Point};
use text::{Describe, Lang};
use worker::{Answer, Job};

use crate::Announcement;

/// How long the engine thinks about one position before it waits to be asked for more.
pub const THINKING_TIME: Duration = Duration::from_secs(20);
const BEST_MOVES: usize = 4;

pub fn plugin(app: &mut App) {
    app.insert_resource(Analysis::of(Game::new(default())));
}

#[derive(Resource)]
pub struct Analysis {
    game: Game,
    pub survey: Option<Survey>,
    slices: u32,
    time_left: Duration,
    /// The tool in use, which holds the survey up, and what it has found.
    pub tool: Option<(Tool, Option<Finding>)>,
    /// The move that a finger chose in the panel, to see its line.
    pub tapped: Option<Point>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Solve(Method),
    Defences,
    Balance,
}

pub enum Finding {
    Solved(Solved),
    Defences(Defences),
    Balance(Balance),
}

impl Describe for Finding {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Solved(solved) => solved.describe(lang),
            Self::Defences(defences) => defences.describe(lang),
            Self::Balance(balance) => balance.describe(lang),
        }
    }
}

impl Analysis {
    fn of(game: Game) -> Self {
        Self {
            game,
            survey: None,
            slices: 0,
            time_left: THINKING_TIME,
            tool: None,
            tapped: None,
        }
    }

    pub fn turn_to(&mut self, game: &Game) {
        if self.game != *game {
            *self = Self::of(game.clone());
        }
    }

    pub fn candidates(&self) -> &[Candidate] {
        (self.survey.as_ref()).map_or(&[], |survey| &survey.candidates)
    }

    /// Whether more time could still change the survey.
    pub fn is_open(&self) -> bool {
        self.game.outcome().is_none() && !self.survey.as_ref().is_some_and(|s| s.is_final)
    }

    pub fn is_resting(&self) -> bool {
        self.is_open() && self.time_left.is_zero()
    }

    pub fn think_on(&mut self) {
        self.time_left = THINKING_TIME;
    }

    /// Takes a tool up, or puts it down if it is in use.
    pub fn toggle(&mut self, tool: Tool) {
        let is_in_use = self.tool.take().is_some_and(|(used, _)| used == tool);
        self.tool = (!is_in_use).then_some((tool, None));
    }

    pub fn next_job(&self) -> Option<Job> {
        let game = self.game.clone();
        match self.tool {
            Some((_, Some(_))) => None,
            Some((Tool::Solve(method), _)) => Some(Job::Solve { game, method }),
            Some((Tool::Defences, _)) => Some(Job::Defences(game)),
            Some((Tool::Balance, _)) => Some(Job::Balance(game)),
            None => (self.is_open() && !self.is_resting()).then_some(Job::Analyse {
                game,
                count: BEST_MOVES,
                slice: self.slices,
            }),
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }

    /// Takes in the answer to the next job. A tool's finding is worth telling.
    pub fn take(&mut self, answer: Answer, lang: Lang) -> Option<Announcement> {
        let finding = match answer {
            Answer::Analyse(survey) => {
                self.slices += 1;
                self.survey = survey.filter(|survey| survey.depth > 0 || survey.is_final);
                return None;
            }
            Answer::Solve(solved) => Finding::Solved(solved),
            Answer::Defences(defences) => Finding::Defences(defences),
            Answer::Balance(balance) => Finding::Balance(balance),
            _ => return None,
        };
        let (_, found) = self.tool.as_mut()?;
        Some(Announcement(found.insert(finding).describe(lang)))
    }
}
