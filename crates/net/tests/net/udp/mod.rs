mod ours;
mod plain;
#[cfg(feature = "sockets")]
mod sockets;
mod wire;
