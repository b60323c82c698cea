//! The puzzles that come with the game, and the sets in which they are offered.

use jiff::civil::{Date, date};
use rules::Rule;
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

use crate::{Goal, Grade, Lesson, Progress, Puzzle, Theme};

/// The mined puzzles, the easiest first, and the course's exercises.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub puzzles: Vec<Puzzle>,
    /// By lesson.
    course: Vec<Vec<Puzzle>>,
}

/// Puzzles that are solved one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Set {
    Daily(Date),
    Lesson(Lesson),
    Own,
    All,
    Grade(Grade),
    Theme(Theme),
}

impl Collection {
    /// Only a program that calls this holds the data.
    pub fn shipped() -> Self {
        let course = include_str!("../data/course.txt").split("# Lesson");
        Self {
            puzzles: read(include_str!("../data/puzzles.txt")),
            course: course.skip(1).map(read).collect(),
        }
    }

    pub fn exercises(&self, lesson: Lesson) -> &[Puzzle] {
        self.course.get(lesson as usize).map_or(&[], Vec::as_slice)
    }

    /// A win of the middle grade. None comes again until all have had their day.
    pub fn daily(&self, day: Date) -> Option<&Puzzle> {
        let suits = |p: &&Puzzle| p.grade() == Grade::MIDDLE && p.goal() == Goal::Win;
        let mut suitable = Vec::from_iter(self.puzzles.iter().filter(suits));
        // Ids are hashes, so this shuffles them.
        suitable.sort_by_key(|puzzle| puzzle.id);
        let days = day.duration_since(date(2000, 1, 1)).as_hours() / 24;
        Some(suitable[days.checked_rem_euclid(suitable.len() as i64)? as usize])
    }

    /// A set's puzzles in order. A rule narrows the mined ones.
    pub fn set<'a>(
        &'a self,
        set: Set,
        rule: Option<Rule>,
        progress: &'a Progress,
    ) -> Vec<&'a Puzzle> {
        let mined = self.puzzles.iter();
        let mined = mined.filter(|puzzle| rule.is_none_or(|rule| puzzle.position.rule() == rule));
        match set {
            Set::Daily(day) => Vec::from_iter(self.daily(day)),
            Set::Lesson(lesson) => self.exercises(lesson).iter().collect(),
            Set::Own => progress.own().iter().map(|own| &own.puzzle).collect(),
            Set::All => mined.collect(),
            Set::Grade(grade) => mined.filter(|puzzle| puzzle.grade() == grade).collect(),
            Set::Theme(theme) => mined.filter(|puzzle| puzzle.theme == theme).collect(),
        }
    }
}

/// The first line is a heading.
fn read(text: &str) -> Vec<Puzzle> {
    let lines = text.lines().skip(1).filter(|line| !line.is_empty());
    let puzzles: Result<_, _> = lines.map(str::parse).collect();
    puzzles.expect("the shipped puzzles are well formed")
}

impl Describe for Set {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Daily(_) => tr!(lang, "puzzles-daily"),
            Self::Lesson(lesson) => lesson.describe(lang),
            Self::Own => tr!(lang, "puzzles-own"),
            Self::All => tr!(lang, "puzzles-all"),
            Self::Grade(grade) => grade.describe(lang),
            Self::Theme(theme) => theme.describe(lang),
        }
    }
}
