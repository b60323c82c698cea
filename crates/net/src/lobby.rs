//! Quick pairing.

use crate::{
    Code, Farewell, Peer,
    protocol::{Hello, Intent, ToClient, ToRoom},
};

/// Those who wait at one `pair/KEY` URL. It only tells two of them a code to meet at, so the room
/// may well be on another server.
#[derive(Debug, Default)]
pub struct Lobby {
    waiting: Vec<Waiter>,
}

#[derive(Debug)]
struct Waiter {
    peer: Peer,
    hello: Hello,
    /// The game in a hidden tab is stopped, and would not come to the room.
    is_hidden: bool,
}

impl Lobby {
    /// The messages to send. After one that [is last](ToClient::is_last), the peer is forgotten.
    pub fn receive(&mut self, peer: Peer, message: ToRoom) -> Vec<(Peer, ToClient)> {
        let mut messages = Vec::new();
        let waiter = self.waiting.iter_mut().find(|waiter| waiter.peer == peer);
        match (waiter, message) {
            (None, ToRoom::Hello(hello)) if matches!(hello.intent, Intent::Pair(_)) => {
                let stale = (self.waiting).extract_if(.., |old| old.hello.secret == hello.secret);
                messages.extend(stale.map(|old| (old.peer, ToClient::Bye(Farewell::Replaced))));
                messages.push((peer, ToClient::Waiting));
                let is_hidden = false;
                self.waiting.push(Waiter {
                    peer,
                    hello,
                    is_hidden,
                });
            }
            (None, ToRoom::Hello(_)) => messages.push((peer, ToClient::Bye(Farewell::Malformed))),
            (Some(waiter), ToRoom::Hidden(is_hidden)) => waiter.is_hidden = is_hidden,
            (Some(_), ToRoom::Ping(_)) => messages.push((peer, ToClient::Waiting)),
            _ => {}
        }
        if let Some(pair) = self.match_for(peer) {
            let code = Code::random();
            self.waiting.retain(|waiter| !pair.contains(&waiter.peer));
            messages.extend(pair.map(|peer| (peer, ToClient::Meet(code))));
        }
        messages
    }

    /// A peer's connection has closed.
    pub fn disconnect(&mut self, peer: Peer) {
        self.waiting.retain(|waiter| waiter.peer != peer);
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn match_for(&self, peer: Peer) -> Option<[Peer; 2]> {
        let mut ready = self.waiting.iter().filter(|waiter| !waiter.is_hidden);
        let intent = ready.clone().find(|own| own.peer == peer)?.hello.intent;
        let other = ready.find(|other| other.peer != peer && other.hello.intent == intent)?;
        Some([other.peer, peer])
    }
}
