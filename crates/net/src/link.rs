//! Between a client and the link that carries its messages, whole and in order.

use std::{fmt, net::SocketAddr};

use serde::{Deserialize, Serialize};

use crate::udp::UdpError;

/// What a client wants of its link.
#[derive(Clone, PartialEq, Eq)]
pub enum Order {
    /// Opens a link in place of any other, whose events must no longer arrive.
    Connect(Route),
    Send(String),
    /// The client has done with the room. Closes the link, once what was sent has left.
    Disconnect,
}

/// Without the message, which may hold a secret.
impl fmt::Debug for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Connect(route) => write!(f, "Connect({route:?})"),
            Self::Send(message) => write!(f, "Send({} bytes)", message.len()),
            Self::Disconnect => f.write_str("Disconnect"),
        }
    }
}

/// Where a link leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// A `ws` or `wss` URL.
    Socket(String),
    /// To a room that the link itself keeps, for a guest who comes to `address`.
    HostUdp { address: String },
    /// To whoever hosts at `address`. It opens once they have been heard from.
    JoinUdp { address: String },
}

/// What a link tells its client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkEvent {
    /// The addresses that a UDP host can give its guest.
    Hosting(Vec<SocketAddr>),
    Opened,
    /// A UDP host has fallen silent. The link opens again if it is heard from.
    Stalled,
    Message(String),
    /// The link's last event, whether or not it ever opened.
    Closed(LinkError),
}

/// Why a link closed, or never opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkError {
    #[error("nothing answers at the address")]
    Unreachable,
    #[error("a web server answers, but it has no rooms")]
    NoServer,
    #[error("the server does not accept this page's origin")]
    Forbidden,
    #[error("the server is too busy")]
    Busy,
    #[error("no secure connection could be made")]
    Tls,
    #[error("a secure page cannot use a server without TLS")]
    Insecure,
    #[error("the connection was lost")]
    Dropped,
    #[error("a browser has no UDP")]
    NoUdp,
    #[error(transparent)]
    Udp(#[from] UdpError),
}

impl LinkError {
    /// Whether trying again may help.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable | Self::Busy | Self::Dropped)
    }
}
