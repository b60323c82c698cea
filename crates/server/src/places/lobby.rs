//! Keeping a lobby.

use net::{
    Farewell, Lobby,
    protocol::{Intent, ToRoom},
};

use super::{Desk, Event};

pub async fn keep(mut desk: Desk, key: String) {
    let mut lobby = Lobby::default();
    while !desk.is_deserted() {
        let Some((peer, event)) = desk.next().await else {
            continue;
        };
        match event {
            Event::Came(hello, _) => match hello.intent {
                Intent::Pair(terms) if terms.key() == key => {
                    desk.deliver(lobby.receive(peer, ToRoom::Hello(hello)));
                }
                _ => desk.dismiss(peer, Farewell::Malformed),
            },
            Event::Said(message) => desk.deliver(lobby.receive(peer, message)),
            Event::Went => lobby.disconnect(peer),
        }
    }
}
