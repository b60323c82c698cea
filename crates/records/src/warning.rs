//! What went wrong in a record that opened all the same.

use rules::{Color, Illegal};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

/// Something that was left out of an opened record, or that its reader should know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    /// A line stops before the move with this number, which the file gives as `written`.
    Cut {
        number: usize,
        written: String,
        fault: Fault,
        in_branch: bool,
    },
    /// A set-up stone was left out.
    SetupStone(Fault),
    /// This many further warnings are not listed.
    More(usize),
}

/// Why a move or a stone was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Illegal(Illegal),
    /// The file's words for it name no point on the board.
    NoPoint(String),
    /// It was this colour's turn.
    OutOfTurn(Color),
}

impl Describe for Warning {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Cut {
                number,
                written,
                fault,
                in_branch,
            } => {
                let id = if *in_branch {
                    "warning-cut-branch"
                } else {
                    "warning-cut"
                };
                let fault = fault.describe(lang);
                tr!(lang, id, number = number, written = written, fault = fault)
            }
            Self::SetupStone(fault) => tr!(lang, "warning-setup", fault = fault.describe(lang)),
            Self::More(count) => tr!(lang, "warning-more", count = count),
        }
    }
}

impl Describe for Fault {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(illegal) => illegal.describe(lang),
            Self::NoPoint(written) => tr!(lang, "fault-no-point", written = written),
            Self::OutOfTurn(color) => tr!(lang, "fault-out-of-turn", color = color.describe(lang)),
        }
    }
}
