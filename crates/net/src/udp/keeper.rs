//! A room for two: the client on this side, and whoever speaks for the other.

use std::collections::VecDeque;

use web_time::Instant;

use crate::{
    Farewell, Output, Peer, Room,
    protocol::{Hello, Request, ToClient, ToRoom},
};

pub const OWN: Peer = Peer(0);
pub const OTHER: Peer = Peer(1);

pub struct Keeper {
    pub room: Room,
    /// What the room has said, and to whom.
    pub messages: VecDeque<(Peer, ToClient)>,
    /// The other side's last, with which it is let back in after a silence.
    hello: Option<Hello>,
}

impl Keeper {
    /// The room that a hello asks for, which its sender has yet to enter.
    pub fn new(hello: &Hello, now: Instant) -> Result<Self, Farewell> {
        Ok(Self {
            room: Room::create(hello, now)?,
            messages: VecDeque::new(),
            hello: None,
        })
    }

    pub fn run(&mut self, step: impl FnOnce(&mut Room) -> Output) {
        self.messages.extend(step(&mut self.room).messages);
    }

    pub fn read(&mut self, peer: Peer, text: &str, now: Instant) {
        match ToRoom::parse(text) {
            Ok(message) => self.receive(peer, message, now),
            Err(farewell) => self.messages.push_back((peer, ToClient::Bye(farewell))),
        }
    }

    pub fn receive(&mut self, peer: Peer, message: ToRoom, now: Instant) {
        if let (OTHER, ToRoom::Hello(hello)) = (peer, &message) {
            // A guest that has not heard from us for a while begins again.
            self.lose_other(now);
            self.hello = Some(hello.clone());
        }
        self.run(|room| room.receive(peer, message, now));
    }

    pub fn lose_other(&mut self, now: Instant) {
        self.run(|room| room.disconnect(OTHER, now));
    }

    pub fn regain_other(&mut self, now: Instant) {
        if let Some(mut hello) = self.hello.take() {
            hello.resumes = true;
            self.receive(OTHER, ToRoom::Hello(hello), now);
        }
    }

    /// The other side has gone for good, whether or not it told the room.
    pub fn see_other_off(&mut self, now: Instant) {
        self.receive(OTHER, ToRoom::Request(u32::MAX, Request::Leave), now);
    }
}
