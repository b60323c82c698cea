//! Marks and summaries in words.

use engine::{Threat, ThreatKind};
use rules::{Action, Point};
use text::{Describe, FluentArgs, Lang, tr};

use crate::{Chances, Mark, MarkKind, Summary, mark::Cause, motif::Motif, summary::Story};

impl Describe for MarkKind {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("mark-{}", self.name()))
    }
}

impl Describe for Mark {
    fn describe(&self, lang: Lang) -> String {
        let arguments = self.arguments(lang);
        let say = |id: &str| lang.message(id, Some(&arguments));
        let is_losing = self.kind == MarkKind::LosingMove;
        let advice = match self.cause {
            _ if self.better.is_empty() => None,
            Cause::Hastened(_) | Cause::WorseColor(_) => None,
            Cause::Missed(_) => is_losing.then_some("advice-turned"),
            Cause::Unblocked(_) | Cause::WrongBlock(_) => {
                self.was_desperate.then_some("advice-bad")
            }
            _ if self.was_desperate => Some("advice-toughest"),
            _ if is_losing => Some("advice-last-chance"),
            _ => Some("advice-better"),
        };
        let fault = say(&format!("fault-{}", self.cause.name()));
        match advice {
            Some(advice) => tr!(
                lang,
                "fault-and-advice",
                fault = fault,
                advice = say(advice)
            ),
            None => fault,
        }
    }
}

impl Mark {
    /// Such as "Move 23, Black h8: Mistake".
    pub fn heading(&self, lang: Lang) -> String {
        let id = if self.action.is_move() {
            "mark-heading"
        } else {
            "mark-heading-choice"
        };
        let mut arguments = self.arguments(lang);
        arguments.set("action", self.action.describe(lang));
        arguments.set("kind", self.kind.describe(lang));
        lang.message(id, Some(&arguments))
    }

    /// The line, with whether it is a forced win. None if it has no stones.
    pub fn line_in_words(&self, lang: Lang) -> Option<String> {
        let &(_, first) = self.line.stones.first()?;
        let (id, color) = match (self.is_proved, self.missed_win()) {
            (true, Some(_)) => ("line-proved", self.color),
            (true, None) => ("line-proved", !self.color),
            (false, _) => ("line-expected", first),
        };
        let (color, line) = (color.describe(lang), self.line.to_string());
        Some(tr!(lang, id, color = color, line = line))
    }

    /// Of the two messages, the first is for a loss that is proved, and the second for an estimate.
    fn as_summary(&self, [proved, likely]: [&str; 2], lang: Lang) -> String {
        let mut arguments = self.arguments(lang);
        let why = lang.message(&format!("summary-{}", self.cause.name()), Some(&arguments));
        let id = match self.cause {
            Cause::Foul(_) | Cause::Missed(_) | Cause::WorseColor(_) => return why,
            _ if self.is_proved => proved,
            _ => likely,
        };
        arguments.set("why", why);
        lang.message(id, Some(&arguments))
    }

    /// All that any message about the mark may name.
    fn arguments(&self, lang: Lang) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        arguments.set("number", self.number);
        arguments.set("player", self.seat.describe(lang));
        arguments.set("color", self.color.describe(lang));
        arguments.set("opponent", (!self.color).describe(lang));
        // A point, or `pass`, for which the messages have words of their own.
        arguments.set("move", self.action.to_string());
        arguments.set("better", either(&self.better, lang));
        if let Some(&(point, _)) = self.line.stones.first() {
            arguments.set("point", point.to_string());
        }
        match &self.cause {
            Cause::Foul(foul) => arguments.set("foul", foul.describe(lang)),
            Cause::Missed(motif) | Cause::Allowed(motif) => {
                if let Motif::OpenFour(three) = motif {
                    arguments.set("where", whereabouts(three, lang));
                }
                let win = lang.message(&format!("win-{}", motif.name()), Some(&arguments));
                arguments.set("win", win);
            }
            Cause::Unblocked(threat) | Cause::Hastened(threat) | Cause::WrongBlock(threat) => {
                arguments.set("threat", self.threat_in_words(threat, lang));
            }
            Cause::Worsened { before, after } => {
                arguments.set("before", before.percent(self.color));
                arguments.set("after", after.percent(self.color));
            }
            Cause::WorseColor(chances) => arguments.set("after", chances.percent(self.color)),
            Cause::SeemsLost => {}
        }
        arguments
    }

    fn threat_in_words(&self, threat: &Threat, lang: Lang) -> String {
        let id = match threat.kind {
            ThreatKind::Four => "threat-four",
            ThreatKind::OpenThree => "threat-three",
        };
        let color = (!self.color).describe(lang);
        tr!(lang, id, color = color, where = whereabouts(&threat.stones, lang))
    }
}

impl Cause {
    /// The name in message ids.
    fn name(&self) -> &'static str {
        match self {
            Self::Foul(_) => "foul",
            Self::Missed(_) => "missed",
            Self::Unblocked(_) => "unblocked",
            Self::Hastened(_) => "hastened",
            Self::WrongBlock(_) => "wrong-block",
            Self::Allowed(_) => "allowed",
            Self::SeemsLost => "seems-lost",
            Self::Worsened { .. } => "worsened",
            Self::WorseColor(Chances::Proved(_)) => "lost-color",
            Self::WorseColor(_) => "worse-color",
        }
    }
}

/// Such as "g9 or k9".
fn either(actions: &[Action], lang: Lang) -> String {
    let mut actions = actions.to_vec();
    actions.sort_by_key(|action| action.point());
    let mut names: Vec<_> = actions.iter().map(|action| action.describe(lang)).collect();
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => last,
        false => tr!(
            lang,
            "either",
            others = names.join(&tr!(lang, "either-comma")),
            last = last
        ),
    }
}

/// Such as "on row 9", for stones in order along a line.
fn whereabouts(stones: &[Point], lang: Lang) -> String {
    match *stones {
        [from, .., to] if from.y == to.y => tr!(lang, "on-row", row = from.row_name()),
        [from, .., to] if from.x == to.x => {
            tr!(lang, "on-column", column = from.column_name().to_string())
        }
        [from, .., to] => tr!(
            lang,
            "on-diagonal",
            from = from.to_string(),
            to = to.to_string()
        ),
        _ => String::new(),
    }
}

impl Describe for Summary {
    fn describe(&self, lang: Lang) -> String {
        match &self.0 {
            Story::Decided(mark) if mark.was_desperate => {
                mark.as_summary(["summary-ended", "summary-probably-ended"], lang)
            }
            Story::Decided(mark) => {
                mark.as_summary(["summary-lost", "summary-probably-lost"], lang)
            }
            Story::Tipped(mark) if matches!(mark.cause, Cause::WorseColor(_)) => {
                let id = format!("summary-{}-position", mark.cause.name());
                lang.message(&id, Some(&mark.arguments(lang)))
            }
            Story::Tipped(mark) => mark.as_summary(
                ["summary-lost-position", "summary-probably-lost-position"],
                lang,
            ),
            Story::LostFromTheStart(loser, chances) => {
                let id = match chances {
                    Chances::Proved(_) => "summary-lost-at-start",
                    _ => "summary-seems-lost-at-start",
                };
                tr!(lang, id, color = loser.describe(lang))
            }
            &Story::LostAway(loser, reason, chances) => {
                let ending = tr!(
                    lang,
                    &format!("summary-{reason}"),
                    color = loser.describe(lang)
                );
                match chances {
                    Chances::Proved(_) => tr!(lang, "summary-left-a-win", ending = ending),
                    _ => tr!(
                        lang,
                        "summary-left",
                        ending = ending,
                        percent = chances.percent(loser)
                    ),
                }
            }
            Story::Drawn(Some(mark)) => {
                lang.message("summary-drawn-missed", Some(&mark.arguments(lang)))
            }
            Story::DrawnEarly(winner) => {
                tr!(lang, "summary-drawn-early", color = winner.describe(lang))
            }
            Story::Drawn(None) => tr!(lang, "summary-drawn"),
            Story::InOpening => tr!(lang, "summary-in-opening"),
            Story::Open(chances) => tr!(lang, "summary-open", chances = chances.describe(lang)),
        }
    }
}
