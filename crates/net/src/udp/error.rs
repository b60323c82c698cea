//! Why direct play ends, or never begins.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use text::{Describe, Lang, tr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum UdpError {
    #[error("{0:?} is not an address")]
    BadAddress(String),
    #[error("no machine is called {0}")]
    UnknownName(String),
    #[error("{0} is not an address of this machine")]
    NotOwnAddress(SocketAddr),
    #[error("port {0} is in use")]
    PortInUse(u16),
    #[error("port {0} needs more rights")]
    PortDenied(u16),
    /// With the system's own words.
    #[error("{0} cannot be used: {1}")]
    Unusable(SocketAddr, String),
    #[error("nothing listens at {0}")]
    Refused(SocketAddr),
    #[error("the host has a guest already")]
    Busy,
    #[error("the peer has left")]
    PeerLeft,
    #[error("the peer has fallen silent")]
    PeerSilent,
}

impl Describe for UdpError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::BadAddress(typed) => tr!(lang, "udp-bad-address", address = typed),
            Self::UnknownName(name) => tr!(lang, "udp-unknown-name", name = name),
            Self::NotOwnAddress(at) => tr!(lang, "udp-not-own", address = at.ip().to_string()),
            Self::PortInUse(port) => tr!(lang, "udp-port-in-use", port = port),
            Self::PortDenied(port) => tr!(lang, "udp-port-denied", port = port),
            Self::Unusable(at, cause) => {
                tr!(
                    lang,
                    "udp-unusable",
                    address = at.to_string(),
                    cause = cause
                )
            }
            Self::Refused(at) => tr!(lang, "udp-refused", address = at.to_string()),
            Self::Busy => tr!(lang, "udp-busy"),
            Self::PeerLeft => tr!(lang, "udp-peer-left"),
            Self::PeerSilent => tr!(lang, "udp-peer-silent"),
        }
    }
}
