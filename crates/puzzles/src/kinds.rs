//! The ways in which puzzles are sorted.

use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

/// What a puzzle asks of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Win,
    /// Stop the opponent's win by fours, and allow no other forced win.
    Hold,
}

/// What a puzzle's main line is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Five,
    /// An open four, or two fours at once.
    OpenFour,
    FourThree,
    TwoThrees,
    Fours,
    Threats,
    Defence,
    /// White's last four can be blocked only by a foul.
    ForceFoul,
    /// The move that would win for Black under another rule is a foul.
    AvoidFoul,
}

impl Theme {
    pub const ALL: [Self; 9] = [
        Self::Five,
        Self::OpenFour,
        Self::FourThree,
        Self::TwoThrees,
        Self::Fours,
        Self::Threats,
        Self::Defence,
        Self::ForceFoul,
        Self::AvoidFoul,
    ];

    /// The name in the collection's file and in message ids.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::FourThree => "four-three",
            Self::TwoThrees => "two-threes",
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Defence => "defence",
            Self::ForceFoul => "force-foul",
            Self::AvoidFoul => "avoid-foul",
        }
    }

    pub const fn goal(self) -> Goal {
        match self {
            Self::Defence => Goal::Hold,
            _ => Goal::Win,
        }
    }
}

impl Describe for Theme {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("theme-{}", self.name()))
    }
}

/// A band of [`difficulty`](crate::difficulty), from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const MIDDLE: Self = Self(3);

    pub const fn of(difficulty: u8) -> Self {
        Self(match difficulty {
            0..=2 => 1,
            3..=4 => 2,
            5..=7 => 3,
            8..=11 => 4,
            _ => 5,
        })
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

impl Describe for Grade {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("grade-{}", self.0))
    }
}

/// A part of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    Five,
    OpenFour,
    OpenThree,
    FourThree,
    Fours,
    Fouls,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: [Self; 6] = [
        Self::Five,
        Self::OpenFour,
        Self::OpenThree,
        Self::FourThree,
        Self::Fours,
        Self::Fouls,
    ];

    pub const fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The few sentences that teach it.
    pub fn explanation(self, lang: Lang) -> String {
        tr!(lang, &format!("lesson-{}-about", self.number()))
    }

    /// What one of its exercises asks for, counted from 0.
    pub fn task(self, exercise: usize, lang: Lang) -> String {
        tr!(
            lang,
            &format!("lesson-{}-task-{}", self.number(), exercise + 1)
        )
    }
}

impl Describe for Lesson {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("lesson-{}", self.number()))
    }
}
