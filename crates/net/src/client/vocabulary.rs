//! What an interface gives a client, and what it hears back.

use std::net::SocketAddr;

use rules::{Outcome, Seat, Taken};
use serde::{Deserialize, Serialize};

use crate::{
    Address, ChatLine, Farewell, Invite, LinkError, Pin, Player, Refusal, Secret, Server, Terms,
    Topic,
};

/// What a client sets out to do. Where no seat is named, it is drawn by lot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Create {
        server: Server,
        terms: Terms,
        seat: Option<Seat>,
    },
    Pair {
        server: Server,
        terms: Terms,
    },
    /// Resumes the seat that the secret holds, or else watches.
    Enter {
        invite: Invite,
        secret: Option<Secret>,
    },
    HostUdp {
        address: String,
        terms: Terms,
        seat: Option<Seat>,
    },
    JoinUdp {
        address: String,
    },
}

/// What an interface stores so that a reload, or a second tab, resumes the seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    pub invite: Invite,
    pub secret: Secret,
}

impl Membership {
    /// Whether an invite names this room: by the address that it was entered at, or by the server's
    /// `public` one, which its own invites have.
    pub fn is_named_by(&self, invite: &Invite, public: &Address) -> bool {
        let addresses = [&self.invite.server.address, public];
        self.invite.code == invite.code && addresses.contains(&&invite.server.address)
    }
}

impl From<Membership> for Goal {
    fn from(Membership { invite, secret }: Membership) -> Self {
        let secret = Some(secret);
        Self::Enter { invite, secret }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    /// In a lobby, until someone wants the same game.
    Pairing,
    /// For a first word from a UDP host, which may never come.
    Waiting,
    InRoom,
    /// The room is still shown, and what is done meanwhile is sent afterwards.
    Reconnecting,
    /// By another tab, until [`Client::resume`](crate::Client::resume).
    TakenOver,
    Left,
    Failed(Failure),
}

impl Status {
    /// Whether the room takes this client's requests, now or once it has reconnected.
    pub fn is_in_room(&self) -> bool {
        matches!(self, Self::InRoom | Self::Reconnecting)
    }
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Link(LinkError),
    #[error(transparent)]
    Dismissed(Farewell),
    #[error("the other side's messages make no sense")]
    Garbled,
}

/// Something to tell the person, once. Each has its words through [`text::Describe`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Status(Status),
    /// The person has this seat now, or watches.
    Seated(Option<Seat>),
    /// An empty board has become playable.
    NewBoard,
    /// The board shows a game that has this many moves already.
    Resumed(usize),
    /// Anyone's action; one's own comes at once.
    Acted(Taken),
    /// Actions were undone, or one's own was refused. This many moves are left.
    TakenBack(usize),
    /// The room has confirmed the result: the time to store the game under its id.
    Over(Outcome),
    Refused(Refusal),
    /// By anyone else, like the next five.
    Proposed(Player, Topic),
    Declined(Player, Topic),
    Withdrawn(Player, Topic),
    Sat(Player),
    Unseated(Player),
    /// The player's presence has changed. The flag says whether they stand to forfeit.
    Presence(Player, bool),
    /// By anyone, oneself included.
    Chat(ChatLine),
    /// The hand-over code that was asked for.
    Pin(Pin),
    /// The other side is a plain UDP peer.
    MovesOnly,
    /// A plain guest's only game has replaced the one that the host chose.
    PlainTerms,
    /// A UDP host waits for a guest at these addresses.
    Hosting(Vec<SocketAddr>),
}
