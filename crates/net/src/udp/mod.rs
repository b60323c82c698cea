//! Direct play over UDP, with another of our programs or with a plain peer, which knows only
//! `join`, `move`, `over` and `exit`. Either way a client sees a room. See `docs/protocol.md`.

#[cfg(feature = "sockets")]
mod address;
mod channel;
mod datagram;
mod error;
mod keeper;
mod session;
#[cfg(feature = "sockets")]
pub(crate) mod socket;
mod stand_in;

pub use error::UdpError;
pub use session::Session;
