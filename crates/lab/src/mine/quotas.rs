//! How many puzzles of each theme and grade are wanted under one rule.

use std::fmt;

use puzzles::{Puzzle, Theme};
use rules::Rule;

/// By theme, and then by grade.
const WANTED: [(Theme, [u32; 5]); 9] = [
    (Theme::Five, [14, 0, 0, 0, 0]),
    (Theme::OpenFour, [20, 0, 0, 0, 0]),
    (Theme::FourThree, [0, 26, 0, 0, 0]),
    (Theme::TwoThrees, [0, 14, 0, 0, 0]),
    (Theme::Fours, [0, 14, 30, 8, 0]),
    (Theme::Threats, [0, 0, 30, 40, 36]),
    (Theme::Defence, [12, 14, 14, 12, 6]),
    (Theme::ForceFoul, [8, 16, 16, 10, 6]),
    (Theme::AvoidFoul, [0, 14, 14, 10, 6]),
];

pub struct Quotas(Vec<Quota>);

struct Quota {
    theme: Theme,
    grade: u8,
    wanted: u32,
    found: u32,
}

impl Quotas {
    pub fn of(rule: Rule) -> Self {
        let applies =
            |theme| rule == Rule::Renju || !matches!(theme, Theme::ForceFoul | Theme::AvoidFoul);
        let themes = WANTED.into_iter().filter(|&(theme, _)| applies(theme));
        let quotas = themes.flat_map(|(theme, grades)| {
            (1..).zip(grades).map(move |(grade, wanted)| Quota {
                theme,
                grade,
                wanted,
                found: 0,
            })
        });
        Self(quotas.filter(|quota| quota.wanted > 0).collect())
    }

    /// How much of the quota that a puzzle falls under is still open, in percent. None if it is met.
    pub fn need(&self, puzzle: &Puzzle) -> Option<u32> {
        let quota = self.open().find(|quota| quota.covers(puzzle))?;
        Some(100 - 100 * quota.found / quota.wanted)
    }

    pub fn wants(&self, theme: Theme) -> bool {
        self.open().any(|quota| quota.theme == theme)
    }

    pub fn are_met(&self) -> bool {
        self.open().next().is_none()
    }

    pub fn count(&mut self, puzzle: &Puzzle) {
        (self.0.iter_mut().filter(|quota| quota.covers(puzzle))).for_each(|quota| quota.found += 1);
    }

    fn open(&self) -> impl Iterator<Item = &Quota> {
        self.0.iter().filter(|quota| quota.found < quota.wanted)
    }
}

impl Quota {
    fn covers(&self, puzzle: &Puzzle) -> bool {
        (self.theme, self.grade) == (puzzle.theme, puzzle.grade().number())
    }
}

impl fmt::Display for Quotas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let found: u32 = self.0.iter().map(|quota| quota.found).sum();
        write!(f, "{found} puzzles")?;
        self.open().try_for_each(|quota| {
            let (theme, lack) = (quota.theme.name(), quota.wanted - quota.found);
            write!(f, "; {theme} {} lacks {lack}", quota.grade)
        })
    }
}
