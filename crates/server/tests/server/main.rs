//! The real program, through real sockets on loopback.

mod limits;
mod page;
mod play;
mod proxy;
mod running;
mod storage;
mod support;
