//! What went wrong in a record that opened all the same.

use rules::{Color, Illegal, Opening, Size, VariantError};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

use crate::{ReadError, Verdict};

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
    /// The file cannot be read past some place.
    Broken(ReadError),
    /// The rule that was stated or asked for does not go with the board, so another is assumed.
    Variant(VariantError),
    /// The opening of this name is unknown or does not go with the game, which is taken as free.
    Opening(String),
    /// The file names this opening and leaves out its choices, so the game is taken as free.
    NoChoices(Opening),
    /// This is no time control, so the game has none.
    Clock(String),
    /// The file states this size, so the one that was asked for is not used.
    SizeStated(Size),
    /// The file states no size, and its points need this one, larger than the usual.
    Enlarged(Size),
    /// The file states this result, and the stones give another.
    ResultDiffers(Verdict),
    /// The file holds marks where characters were lost before it came here.
    DamagedText,
    /// This many further warnings are not listed.
    More(usize),
}

/// Why a move or a stone was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Illegal(Illegal),
    /// The file's words for it name no point on the board.
    NoPoint(String),
    /// The file's words for it name no choice in an opening.
    NoChoice,
    /// It was this colour's turn.
    OutOfTurn(Color),
    /// Stones are added or lifted after the first move.
    LateSetup,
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
            Self::Broken(error) => tr!(lang, "warning-broken", error = error.describe(lang)),
            Self::Variant(error) => tr!(lang, "warning-variant", error = error.describe(lang)),
            Self::Opening(name) => tr!(lang, "warning-opening", name = name),
            Self::NoChoices(opening) => {
                tr!(lang, "warning-no-choices", opening = opening.describe(lang))
            }
            Self::Clock(written) => tr!(lang, "warning-clock", written = written),
            Self::SizeStated(size) => tr!(lang, "warning-size-stated", size = size.lines()),
            Self::Enlarged(size) => tr!(lang, "warning-enlarged", size = size.lines()),
            Self::ResultDiffers(verdict) => {
                tr!(lang, "warning-result", result = verdict.describe(lang))
            }
            Self::DamagedText => tr!(lang, "warning-damaged-text"),
            Self::More(count) => tr!(lang, "warning-more", count = count),
        }
    }
}

impl Describe for Fault {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(illegal) => illegal.describe(lang),
            Self::NoPoint(written) => tr!(lang, "fault-no-point", written = written),
            Self::NoChoice => tr!(lang, "fault-no-choice"),
            Self::LateSetup => tr!(lang, "fault-late-setup"),
            Self::OutOfTurn(color) => tr!(lang, "fault-out-of-turn", color = color.describe(lang)),
        }
    }
}
