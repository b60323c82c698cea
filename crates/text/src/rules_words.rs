//! Words for the vocabulary of the rules.

use std::time::Duration;

use rules::{
    Action, Color, FoulKind, Game, Illegal, NamedOpening, Opening, Outcome, Reason, Refusal, Rule,
    Seat, Step, Taken, TimeControl, Variant, VariantError, Zone,
};

use crate::{Describe, Lang, tr};

impl Describe for Color {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("color-{}", self.name()))
    }
}

impl Describe for Rule {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("rule-{self}"))
    }
}

impl Describe for Variant {
    fn describe(&self, lang: Lang) -> String {
        let (rule, size) = (self.rule().describe(lang), self.size().lines());
        let board = tr!(lang, "variant", rule = rule, size = size);
        match self.opening() {
            Opening::Free => board,
            opening => format!("{board} · {}", opening.describe(lang)),
        }
    }
}

impl Describe for Seat {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("seat-{}", self.name()))
    }
}

/// What a player with no name is called: by colour, unless the opening can swap the colours.
pub fn seat_name(game: &Game, seat: Seat, lang: Lang) -> String {
    if game.variant().opening().swaps() {
        seat.describe(lang)
    } else {
        game.color_of(seat).describe(lang)
    }
}

impl Describe for Opening {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("opening-{self}"))
    }
}

impl Describe for NamedOpening {
    fn describe(&self, lang: Lang) -> String {
        let name = tr!(lang, &format!("named-{}", self.code()));
        tr!(lang, "named-opening", name = name, code = self.code())
    }
}

impl Describe for TimeControl {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Unlimited => tr!(lang, "clock-unlimited"),
            Self::Increment { seconds, increment } if seconds % 60 == 0 => {
                tr!(
                    lang,
                    "clock-minutes",
                    minutes = seconds / 60,
                    increment = increment
                )
            }
            Self::Increment { seconds, increment } => {
                tr!(
                    lang,
                    "clock-seconds",
                    seconds = seconds,
                    increment = increment
                )
            }
            Self::PerMove { seconds } => tr!(lang, "clock-per-move", seconds = seconds),
        }
    }
}

/// The rule, size and opening, then the clock and Renju's name for the first stones, if any.
pub fn terms(game: &Game, time: TimeControl, lang: Lang) -> String {
    let parts = [
        Some(game.variant().describe(lang)),
        (time != TimeControl::Unlimited).then(|| time.describe(lang)),
        NamedOpening::of(game).map(|named| named.describe(lang)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// What a clock's face reads. It rounds up, so that 0:00 means that the time is gone.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Where a stone must go, such as "within the central 5 × 5".
impl Describe for Zone {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Anywhere => tr!(lang, "zone-anywhere"),
            Self::Within(1) => tr!(lang, "zone-center"),
            Self::Within(lines) => tr!(lang, "zone-within", lines = lines),
            Self::Outside(lines) => tr!(lang, "zone-outside", lines = lines),
        }
    }
}

/// What the seat to act must do now, for someone who has never heard of the opening.
pub fn instruction(game: &Game, lang: Lang) -> Option<String> {
    let count = game.offer_count().unwrap_or_default();
    let (number, color) = (game.moves().count() + 1, game.to_move().name());
    Some(match game.step()? {
        Step::Place(zone) => {
            let place = tr!(
                lang,
                "step-place",
                number = number,
                color = color,
                zone = zone.describe(lang)
            );
            if game.variant().opening().swaps() && zone != Zone::Within(1) {
                tr!(lang, "step-place-evenly", place = place)
            } else {
                place
            }
        }
        Step::Choose(Some(Action::AddTwo)) => tr!(lang, "step-choose-or-add"),
        Step::Choose(Some(_)) => tr!(lang, "step-choose-or-offer"),
        Step::Choose(None) if count > 0 => tr!(lang, "step-choose-counted", count = count),
        Step::Choose(None) => tr!(lang, "step-choose", color = color),
        Step::Count => tr!(lang, "step-count"),
        Step::Offer if count == 1 => tr!(lang, "step-offer-one"),
        Step::Offer => tr!(
            lang,
            "step-offer",
            number = game.offers().len() + 1,
            count = count
        ),
        Step::Keep if count == 1 => tr!(lang, "step-keep-one"),
        Step::Keep => tr!(lang, "step-keep"),
    })
}

/// An action as a button or a move list names it, such as "Take Black".
impl Describe for Action {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Place(point) => point.to_string(),
            Self::Pass => tr!(lang, "action-pass"),
            Self::Take(color) => tr!(lang, "action-take", color = color.name()),
            Self::AddTwo => tr!(lang, "action-add-two"),
            Self::Count(count) => tr!(lang, "action-count", count = count),
            Self::Offer(point) => tr!(lang, "action-offer", point = point.to_string()),
            Self::Resign(_) => tr!(lang, "action-resign"),
            Self::Timeout(_) => tr!(lang, "action-timeout"),
            Self::Forfeit(_) => tr!(lang, "action-forfeit"),
            Self::Draw => tr!(lang, "action-draw"),
        }
    }
}

/// The announcement, such as "Black h8".
impl Describe for Taken {
    fn describe(&self, lang: Lang) -> String {
        let (color, player) = (self.color.describe(lang), self.seat.describe(lang));
        match self.action {
            Action::Place(p) => tr!(lang, "move-place", color = color, point = p.to_string()),
            Action::Pass => tr!(lang, "move-pass", color = color),
            Action::Take(taken) => tr!(lang, "move-take", player = player, color = taken.name()),
            Action::AddTwo => tr!(lang, "move-add-two", player = player),
            Action::Count(count) => tr!(lang, "move-count", player = player, count = count),
            Action::Offer(p) => tr!(lang, "move-offer", color = color, point = p.to_string()),
            Action::Resign(_) => tr!(lang, "move-resign", color = color),
            Action::Timeout(_) => tr!(lang, "move-timeout", color = color),
            Action::Forfeit(_) => tr!(lang, "move-forfeit", color = color),
            Action::Draw => tr!(lang, "move-draw"),
        }
    }
}

impl Describe for FoulKind {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("foul-{}", self.name()))
    }
}

/// "Black wins", "White wins" or "Draw".
impl Describe for Outcome {
    fn describe(&self, lang: Lang) -> String {
        let winner = self.winner.map_or("draw", Color::name);
        tr!(lang, &format!("result-{winner}"))
    }
}

/// The result and its reason, as they are announced.
pub fn ending(outcome: &Outcome, lang: Lang) -> String {
    let (result, reason) = (outcome.describe(lang), outcome.reason.describe(lang));
    tr!(lang, "game-ended", result = result, reason = reason)
}

impl Describe for Reason {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Foul(foul) => tr!(lang, "reason-foul", foul = foul.kind.describe(lang)),
            _ => tr!(lang, &format!("reason-{}", self.name())),
        }
    }
}

impl Describe for Illegal {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::OffBoard(point) => tr!(lang, "illegal-off-board", point = point.to_string()),
            Self::Occupied(point) => tr!(lang, "illegal-occupied", point = point.to_string()),
            Self::NoPassing => tr!(lang, "illegal-no-passing"),
            Self::GameOver => tr!(lang, "illegal-game-over"),
            Self::OutOfZone(point, zone) => tr!(
                lang,
                "illegal-out-of-zone",
                point = point.to_string(),
                zone = zone.describe(lang)
            ),
            Self::OutOfStep(Step::Place(_)) => tr!(lang, "illegal-step-place"),
            Self::OutOfStep(Step::Choose(_)) => tr!(lang, "illegal-step-choose"),
            Self::OutOfStep(Step::Count) => tr!(lang, "illegal-step-count"),
            Self::OutOfStep(Step::Offer) => tr!(lang, "illegal-step-offer"),
            Self::OutOfStep(Step::Keep) => tr!(lang, "illegal-step-keep"),
            Self::NoOpening => tr!(lang, "illegal-no-opening"),
            Self::AlreadyOffered(point) => {
                tr!(lang, "illegal-already-offered", point = point.to_string())
            }
            Self::Symmetric(point, twin) => tr!(
                lang,
                "illegal-symmetric",
                point = point.to_string(),
                twin = twin.to_string()
            ),
            Self::NotOffered(point) => tr!(lang, "illegal-not-offered", point = point.to_string()),
        }
    }
}

impl Describe for Refusal {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::NotYourTurn => tr!(lang, "illegal-not-your-turn"),
            Self::Illegal(illegal) => illegal.describe(lang),
            Self::Forbidden(point, foul) => {
                let (point, foul) = (point.to_string(), foul.describe(lang));
                tr!(lang, "illegal-forbidden", point = point, foul = foul)
            }
        }
    }
}

impl Describe for VariantError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::UnknownRule(name) => tr!(lang, "variant-unknown-rule", name = name),
            Self::UnknownOpening(name) => tr!(lang, "variant-unknown-opening", name = name),
            Self::OpeningNotAllowed(opening @ (Opening::Pro | Opening::LongPro)) => tr!(
                lang,
                "variant-opening-needs-odd",
                opening = opening.describe(lang)
            ),
            Self::OpeningNotAllowed(opening) => tr!(
                lang,
                "variant-opening-needs-renju",
                opening = opening.describe(lang)
            ),
            Self::SizeOutOfRange(size) => tr!(lang, "variant-size-range", size = size),
            Self::SizeNotAllowed(rule, size) => {
                let (rule, size) = (rule.describe(lang), size.lines());
                tr!(lang, "variant-size-not-allowed", rule = rule, size = size)
            }
        }
    }
}
