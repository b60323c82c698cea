//! The messages between a client and a room, each one JSON text. See `docs/protocol.md`.

use rules::{Action, Seat};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    Address, Code, Name, Pin, Presence, Remark, Secret, Terms, Topic, View, code::random_below,
};

/// Both sides must speak the same one.
pub const VERSION: u16 = 1;
/// The longest message to a room.
pub const MAX_TO_ROOM_BYTES: usize = 2048;
/// The longest message to a client: a welcome with a full board and a full chat fits.
pub const MAX_TO_CLIENT_BYTES: usize = 128 * 1024;

/// Milliseconds on a room's own clock, which stands still while no keeper runs the room.
pub type RoomTime = u64;

/// From a client to a room or a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToRoom {
    /// The first message on every connection.
    Hello(Hello),
    /// A session numbers its requests upwards from 1, and each is carried out once at most.
    Request(u32, Request),
    /// Whether the player's tab is hidden. The page's script sends it, since the game is stopped.
    Hidden(bool),
    /// Asks for a [`ToClient::Pong`] with the same number.
    Ping(u32),
}

impl ToRoom {
    /// The error is what to tell the sender before closing its connection.
    pub fn parse(text: &str) -> Result<Self, Farewell> {
        /// All that the hellos of every version have in common.
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum AnyVersion {
            Hello { version: u16 },
        }

        if text.len() > MAX_TO_ROOM_BYTES {
            return Err(Farewell::Malformed);
        }
        match serde_json::from_str(text) {
            Ok(AnyVersion::Hello { version }) if version != VERSION => {
                Err(Farewell::Version(VERSION))
            }
            _ => serde_json::from_str(text).map_err(|_| Farewell::Malformed),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages serialise")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u16,
    pub secret: Secret,
    /// Tells the tabs that share a secret apart, and lasts through reconnecting.
    pub session: u32,
    /// Set by a session that has been here: it makes no room, and takes no seat from a newer one.
    #[serde(default)]
    pub resumes: bool,
    pub name: Name,
    pub intent: Intent,
}

impl Hello {
    /// Someone new, with a secret of their own.
    pub fn new(name: &str, intent: Intent) -> Self {
        Self {
            version: VERSION,
            secret: Secret::random(),
            session: Self::new_session(),
            resumes: false,
            name: Name::new(name),
            intent,
        }
    }

    pub(crate) fn new_session() -> u32 {
        random_below(u32::MAX)
    }
}

/// What a client has come for, unless its secret holds a seat already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// To make the room, and sit as its host; with no seat named, by lot.
    Create {
        terms: Terms,
        seat: Option<Seat>,
    },
    /// To be paired, in a lobby. In the room that the lobby named: to make it, or else to sit.
    Pair(Terms),
    /// To take the free seat.
    Sit,
    Watch,
}

/// Something that a person does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Act(Stamp, Action),
    Propose(Stamp, Topic),
    /// The proposal with this number.
    Accept(u32),
    /// Declines the proposal with this number, or withdraws it if it is one's own.
    Decline(u32),
    Say(Remark),
    Rename(Name),
    Sit,
    FreeSeat,
    AskPin,
    Redeem(Pin),
    Leave,
}

/// The position that a request was made in: the game's number in its room, how often that game
/// has been taken back, and how many actions it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 3]", into = "[u32; 3]")]
pub struct Stamp {
    pub game: u32,
    pub undos: u32,
    pub actions: u32,
}

impl From<[u32; 3]> for Stamp {
    fn from([game, undos, actions]: [u32; 3]) -> Self {
        Self {
            game,
            undos,
            actions,
        }
    }
}

impl From<Stamp> for [u32; 3] {
    fn from(stamp: Stamp) -> Self {
        [stamp.game, stamp.undos, stamp.actions]
    }
}

/// From a room, a lobby or their keeper to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToClient {
    /// A room's answer to a hello: all that there is to know.
    Welcome(Box<Welcome>),
    Update(Update),
    /// The answer to the request with this number, unless an update has acknowledged it.
    Answer(u32, Option<Refusal>),
    /// The hand-over code that the player asked for.
    HandOver(HandOver),
    /// A lobby's answer to a hello, and to a ping.
    Waiting,
    /// A lobby has found an opponent, who is told the same code. The keeper then closes.
    Meet(Code),
    /// The address that invites should use, from a server that knows a better one.
    PublicAddress(Address),
    Pong(u32, RoomTime),
    /// The keeper closes the connection after it.
    Bye(Farewell),
}

impl ToClient {
    pub fn parse(text: &str) -> Option<Self> {
        (text.len() <= MAX_TO_CLIENT_BYTES).then(|| serde_json::from_str(text).ok())?
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("messages serialise")
    }

    /// Whether the keeper is to close the connection once this is sent.
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Bye(_) | Self::Meet(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub view: View,
    pub at: RoomTime,
    /// The receiver's seat.
    pub seat: Option<Seat>,
    /// The last of this session's requests that the room has dealt with.
    pub done: u32,
    pub hand_over: Option<HandOver>,
}

/// One change to the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    /// One more than the view's revision before it.
    pub revision: u64,
    pub at: RoomTime,
    pub change: Change,
    /// The receiver's seat after it.
    pub seat: Option<Seat>,
    /// As in [`Welcome`].
    pub done: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Acted(Action),
    Proposed(Seat, Topic),
    /// This seat has declined or withdrawn the proposal.
    Declined(Seat),
    /// The game goes back to this many actions.
    Undone(u32),
    /// The players change seats for a game with this id.
    Rematch(Uuid),
    Said(Seat, Remark),
    Sat(Seat, Name),
    Renamed(Seat, Name),
    Freed(Seat),
    Presence(Seat, Presence),
    Watchers(u16),
    /// The other side is a plain UDP peer.
    MovesOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandOver {
    pub pin: Pin,
    pub until: RoomTime,
}

/// Why a request was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    #[error("not in a room")]
    NotInRoom,
    #[error("a spectator cannot do that")]
    NotSeated,
    #[error("no seat is free")]
    NoFreeSeat,
    #[error("the host has freed this person's seat")]
    Unseated,
    #[error("the other seat is empty")]
    NoOpponent,
    #[error("that is not for this player to do")]
    NotAllowed,
    #[error("the game or the proposal has moved on")]
    Stale,
    #[error("a proposal is open already")]
    ProposalOpen,
    #[error("the player has no action to take back")]
    NothingToUndo,
    #[error("the game is not over")]
    NotOver,
    #[error("play has begun")]
    PlayHasBegun,
    #[error("the hand-over code is wrong or has expired")]
    WrongPin,
    #[error("the other program knows only moves")]
    MovesOnly,
    #[error("the line of chat is too long")]
    TooLong,
    #[error("too many requests wait for an answer")]
    Backlog,
    #[error(transparent)]
    #[serde(untagged)]
    Game(#[from] rules::Refusal),
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    /// The version that the room speaks. Every version writes this alike.
    #[error("the room speaks version {0}")]
    Version(u16),
    #[error("there is no such room, or it has expired")]
    NoSuchRoom,
    #[error("the stored room cannot be read")]
    RoomDamaged,
    /// The client draws another.
    #[error("another room has the code")]
    CodeTaken,
    #[error("the room has no place for another spectator")]
    RoomFull,
    #[error("the server takes no more rooms or connections")]
    ServerFull,
    #[error("another tab has taken the seat over")]
    TakenOver,
    #[error("the seat was handed over to another browser")]
    HandedOver,
    #[error("the message was not understood")]
    Malformed,
    /// The client reconnects after this and the next two.
    #[error("the same session has connected again")]
    Replaced,
    #[error("too many messages")]
    TooFast,
    #[error("the server is stopping")]
    Stopping,
}
