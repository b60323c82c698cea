//! The words for rooms, the same on a screen and in a terminal.

use text::{Describe, Lang, tr};

use crate::{
    ChatLine, FORFEIT_AFTER, Failure, Farewell, InviteError, LinkError, Name, News, Player,
    Presence, Refusal, Remark, Status, Terms, Topic, protocol::VERSION,
};

impl Describe for Terms {
    fn describe(&self, lang: Lang) -> String {
        format!(
            "{} · {}",
            self.variant.describe(lang),
            self.time.describe(lang)
        )
    }
}

fn name_or_role(name: &Name, is_host: bool, lang: Lang) -> String {
    match (name.is_empty(), is_host) {
        (false, _) => name.to_string(),
        (true, true) => tr!(lang, "net-host"),
        (true, false) => tr!(lang, "net-guest"),
    }
}

/// The name, or "Host" or "Guest" for someone who gave none.
impl Describe for Player {
    fn describe(&self, lang: Lang) -> String {
        name_or_role(&self.name, self.is_host, lang)
    }
}

impl Describe for ChatLine {
    fn describe(&self, lang: Lang) -> String {
        let name = name_or_role(&self.name, self.by_host, lang);
        tr!(lang, "net-chat-line", name = name, text = &*self.text)
    }
}

impl Presence {
    fn name(self) -> &'static str {
        match self {
            Self::Here => "here",
            Self::Hidden => "hidden",
            Self::Gone | Self::CutOff => "gone",
            Self::Left => "left",
        }
    }
}

/// A word to put beside a name.
impl Describe for Presence {
    fn describe(&self, lang: Lang) -> String {
        tr!(lang, &format!("net-presence-{}", self.name()))
    }
}

impl Describe for Status {
    fn describe(&self, lang: Lang) -> String {
        let id = match self {
            Self::Connecting => "net-connecting",
            Self::Pairing => "net-pairing",
            Self::Waiting => "net-waiting",
            Self::InRoom => "net-connected",
            Self::Reconnecting => "net-reconnecting",
            Self::TakenOver => "net-taken-over",
            Self::Left => "net-left",
            Self::Failed(failure) => return failure.describe(lang),
        };
        tr!(lang, id)
    }
}

impl Describe for News {
    fn describe(&self, lang: Lang) -> String {
        let about = |id: &str, player: &Player| tr!(lang, id, name = player.describe(lang));
        let proposal = |verb, player, topic: &Topic| {
            let topic = match topic {
                Topic::Undo => "undo",
                Topic::Draw => "draw",
                Topic::Rematch => "rematch",
            };
            about(&format!("net-{verb}-{topic}"), player)
        };
        match self {
            Self::Status(status) => status.describe(lang),
            Self::Seated(Some(seat)) => tr!(lang, &format!("net-seated-{}", seat.name())),
            Self::Seated(None) => tr!(lang, "net-watching"),
            Self::NewBoard => tr!(lang, "new-board"),
            Self::Resumed(moves) => tr!(lang, "net-resumed", moves = moves),
            Self::Acted(taken) => taken.describe(lang),
            Self::TakenBack(moves) => tr!(lang, "net-taken-back", moves = moves),
            Self::Over(outcome) => text::ending(outcome, lang),
            Self::Refused(refusal) => refusal.describe(lang),
            Self::Proposed(player, topic) => proposal("proposes", player, topic),
            Self::Declined(player, topic) => proposal("declines", player, topic),
            Self::Withdrawn(player, _) => about("net-withdraws", player),
            Self::Sat(player) => about("net-sat", player),
            Self::Unseated(player) => about("net-unseated", player),
            Self::Presence(player, true) => {
                let (name, minutes) = (player.describe(lang), FORFEIT_AFTER.as_secs() / 60);
                tr!(lang, "net-may-forfeit", name = name, minutes = minutes)
            }
            Self::Presence(player, false) => {
                about(&format!("net-is-{}", player.presence.name()), player)
            }
            Self::Chat(line) => line.describe(lang),
            Self::Pin(pin) => tr!(lang, "net-pin", pin = pin.to_string()),
            Self::MovesOnly => Refusal::MovesOnly.describe(lang),
            Self::PlainTerms => tr!(lang, "udp-plain-terms"),
            Self::Hosting(addresses) => {
                let is_local = addresses.iter().all(|address| address.ip().is_loopback());
                let id = if is_local {
                    "udp-hosting-locally"
                } else {
                    "udp-hosting"
                };
                let all = (addresses.iter().map(ToString::to_string))
                    .reduce(|one, other| tr!(lang, "udp-or", one = one, other = other));
                tr!(lang, id, addresses = all.unwrap_or_default())
            }
        }
    }
}

impl Describe for Refusal {
    fn describe(&self, lang: Lang) -> String {
        let id = match self {
            Self::Game(refusal) => return refusal.describe(lang),
            Self::TooLong => return tr!(lang, "net-too-long", limit = Remark::MAX_CHARS),
            Self::NotInRoom => "net-not-in-room",
            Self::NotSeated => "net-not-seated",
            Self::NoFreeSeat => "net-no-free-seat",
            Self::Unseated => "net-seat-was-freed",
            Self::NoOpponent => "net-no-opponent",
            Self::NotAllowed => "net-not-allowed",
            Self::Stale => "net-stale",
            Self::ProposalOpen => "net-proposal-open",
            Self::NothingToUndo => "net-nothing-to-undo",
            Self::NotOver => "net-not-over",
            Self::PlayHasBegun => "net-play-has-begun",
            Self::WrongPin => "net-wrong-pin",
            Self::MovesOnly => "net-moves-only",
            Self::Backlog => "net-backlog",
        };
        tr!(lang, id)
    }
}

impl Describe for Failure {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Link(error) => error.describe(lang),
            Self::Dismissed(farewell) => farewell.describe(lang),
            Self::Garbled => tr!(lang, "net-garbled"),
        }
    }
}

impl Describe for Farewell {
    fn describe(&self, lang: Lang) -> String {
        let id = match *self {
            Self::Version(theirs) if theirs > VERSION => "net-outdated",
            Self::Version(_) => "net-other-outdated",
            Self::NoSuchRoom => "net-no-such-room",
            Self::RoomDamaged => "net-room-damaged",
            Self::RoomFull => "net-room-full",
            Self::ServerFull | Self::CodeTaken | Self::TooFast => "net-busy",
            Self::TakenOver => "net-taken-over",
            Self::HandedOver => "net-handed-over",
            Self::Malformed => "net-garbled",
            Self::Replaced | Self::Stopping => "net-dropped",
        };
        tr!(lang, id)
    }
}

impl Describe for LinkError {
    fn describe(&self, lang: Lang) -> String {
        let id = match self {
            Self::Udp(error) => return error.describe(lang),
            Self::Unreachable => "net-unreachable",
            Self::NoServer => "net-no-server",
            Self::Forbidden => "net-forbidden",
            Self::Busy => "net-busy",
            Self::Tls => "net-tls",
            Self::Insecure => "net-insecure",
            Self::Dropped => "net-dropped",
            Self::NoUdp => "net-no-udp",
        };
        tr!(lang, id)
    }
}

impl Describe for InviteError {
    fn describe(&self, lang: Lang) -> String {
        let id = match self {
            Self::BadCode => "net-bad-code",
            Self::BadPin => "net-bad-pin",
            Self::BadAddress => "net-bad-address",
            Self::NoCode => "net-no-code",
            Self::NoServer => "net-code-needs-server",
        };
        tr!(lang, id)
    }
}
