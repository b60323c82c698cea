//! Rooms and clients, wired together in memory, and the sockets on loopback.

mod absence;
mod addresses;
mod chaos;
mod messages;
mod playing;
mod seats;
#[cfg(feature = "sockets")]
mod sockets;
mod udp;
mod world;
