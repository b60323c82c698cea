//! What a person can type during a game.

use std::path::PathBuf;

use rules::{Action, Point, Size};
use text::{Describe, Lang, tr};

pub enum Order {
    Act(Action),
    Resign,
    Undo,
    Redo,
    Hint,
    Save(PathBuf),
    Help,
    Quit,
}

pub enum Mistake {
    Malformed,
    /// What was typed has the form of a point.
    OffBoard(String, Size),
    NoFileName,
}

impl Order {
    pub fn parse(line: &str, size: Size) -> Result<Self, Mistake> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let plain = |text: &str| {
            text.replace('。', ".")
                .chars()
                .map(records::narrow)
                .collect::<String>()
        };
        if matches!(&*plain(word), "save" | "保存") {
            return file_name(rest).map(Self::Save).ok_or(Mistake::NoFileName);
        }
        Ok(match &*plain(line) {
            "pass" | "停一手" => Self::Act(Action::Pass),
            "resign" | "认输" => Self::Resign,
            "undo" | "悔棋" => Self::Undo,
            "redo" | "重做" => Self::Redo,
            "hint" | "提示" => Self::Hint,
            "help" | "?" | "帮助" => Self::Help,
            "quit" | "exit" | "退出" => Self::Quit,
            name => Self::Act(Action::Place(point(name, size)?)),
        })
    }
}

/// `h8`, or `row.column` from 1 at the top left.
fn point(name: &str, size: Size) -> Result<Point, Mistake> {
    let is_number = |text: &str| {
        let digits = text.trim().strip_prefix('-').unwrap_or(text.trim());
        !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit())
    };
    let index = |number: &str| number.trim().parse::<u32>().ok()?.checked_sub(1);
    let after_letter = name.strip_prefix(|letter: char| letter.is_ascii_alphabetic());
    let point = match name.split_once('.') {
        Some((row, column)) if is_number(row) && is_number(column) => {
            (index(column).zip(index(row))).and_then(|(x, row)| size.point_from_top(x, row))
        }
        None if after_letter.is_some_and(is_number) => name.replace(' ', "").parse().ok(),
        _ => return Err(Mistake::Malformed),
    };
    (point.filter(|&point| size.contains(point)))
        .ok_or_else(|| Mistake::OffBoard(name.into(), size))
}

/// A path as a shell would take it: perhaps quoted, perhaps starting at `~`.
fn file_name(typed: &str) -> Option<PathBuf> {
    let name = Some(typed.trim().trim_matches(['"', '\''])).filter(|name| !name.is_empty())?;
    let at_home = name.strip_prefix("~/").zip(std::env::home_dir());
    Some(at_home.map_or(name.into(), |(rest, home)| home.join(rest)))
}

impl Describe for Mistake {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Malformed => tr!(lang, "play-malformed"),
            Self::OffBoard(name, size) => {
                let corner = Point::new(size.lines() - 1, size.lines() - 1).to_string();
                tr!(
                    lang,
                    "play-off-board",
                    point = name,
                    corner = corner,
                    size = size.lines()
                )
            }
            Self::NoFileName => tr!(lang, "play-no-file-name"),
        }
    }
}
