//! Settling a record's rule and size from what its file states, shows and leaves open.

use rules::{Opening, Rule, Setup, Size, Variant};
use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

use crate::{Assumed, Record, Warning, builder::Builder, error::excerpt};

/// The rule and size to take where a file states none. Where these are `None` too, the reader
/// guesses: Freestyle, or Renju for a RenLib library or a game with a pass; and 15×15, or the
/// next usual size that holds every point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assume {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
}

/// What the caller asks of a reader.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request {
    pub assume: Assume,
    /// Whether its rule also replaces one that the file states.
    pub insists: bool,
}

/// What a file tells of its variant.
#[derive(Default)]
pub(crate) struct Evidence {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub suggests_renju: bool,
    /// The fewest lines that hold every point.
    pub reach: u8,
}

pub(crate) struct Settled {
    pub variant: Variant,
    assumed: Assumed,
    warnings: Vec<Warning>,
}

impl Request {
    pub fn settle(self, file: Evidence) -> Settled {
        let Self { assume, insists } = self;
        let mut warnings = Vec::new();
        let stated_rule =
            (file.rule).filter(|&rule| !insists || assume.rule.is_none_or(|r| r == rule));
        let wanted = stated_rule.or(assume.rule);
        if let (true, Some(stated), Some(asked)) = (insists, file.size, assume.size)
            && stated != asked
        {
            warnings.push(Warning::SizeStated(stated));
        }
        let size = file.size.or(assume.size).unwrap_or_else(|| {
            let lines = [15, 19, 20, 22]
                .into_iter()
                .find(|&lines| lines >= file.reach);
            let size = Variant::nearest(wanted.unwrap_or_default(), lines.unwrap_or(15)).size();
            warnings.extend((size != Size::STANDARD).then_some(Warning::Enlarged(size)));
            size
        });
        let guess = (Variant::new(Rule::Renju, size).ok())
            .filter(|_| file.suggests_renju)
            .unwrap_or(Variant::nearest(Rule::default(), size.lines()));
        let variant = wanted.map_or(Ok(guess), |rule| Variant::new(rule, size));
        let assumed = Assumed {
            rule: stated_rule.is_none() || variant.is_err(),
            size: file.size.is_none(),
        };
        let variant = variant.unwrap_or_else(|error| {
            warnings.push(Warning::Variant(error));
            guess
        });
        Settled {
            variant,
            assumed,
            warnings,
        }
    }
}

impl Settled {
    pub fn start_empty(self) -> Builder {
        let setup = self.variant.into();
        self.start(setup)
    }

    /// [`start`](Self::start) with the opening that a file names, if the game can have it.
    pub fn start_opening(mut self, mut setup: Setup, name: Option<&str>) -> Builder {
        if let Some(name) = name.filter(|name| !name.is_empty()) {
            let fits = |&opening: &Opening| opening == Opening::Free || setup.is_empty_board();
            let opening = name.parse().ok().filter(fits);
            match opening.and_then(|opening| setup.variant.with_opening(opening).ok()) {
                Some(variant) => setup.variant = variant,
                None => self.warnings.push(Warning::Opening(excerpt(name))),
            }
        }
        self.start(setup)
    }

    fn start(self, setup: Setup) -> Builder {
        let mut builder = Builder::new(setup);
        builder.record.assumed = self.assumed;
        for warning in self.warnings {
            builder.warn(warning);
        }
        builder
    }
}

impl Record {
    /// Whether its rule is only the default guess, which a file should not state as a fact.
    pub(crate) fn rule_is_unknown(&self) -> bool {
        self.assumed.rule && self.setup.variant.rule() == Rule::default()
    }
}

impl Assumed {
    /// A sentence such as "The record states no rule, so Freestyle is assumed."
    pub fn describe(self, variant: Variant, lang: Lang) -> Option<String> {
        let id = match (self.rule, self.size) {
            (true, true) => "assumed-both",
            (true, false) => "assumed-rule",
            (false, true) => "assumed-size",
            (false, false) => return None,
        };
        let (rule, size) = (variant.rule().describe(lang), variant.size().lines());
        Some(tr!(lang, id, rule = rule, size = size))
    }
}
