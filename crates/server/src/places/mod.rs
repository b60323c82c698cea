//! The rooms and lobbies that are in use. Each is a task, which the first visitor starts.

mod lobby;
mod room;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use net::{
    Code, Farewell, Peer,
    protocol::{Hello, ToClient, ToRoom},
};
use tokio::sync::mpsc;

use crate::{limits::BACKLOG, server::Server, source::Source};

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Place {
    Room(Code),
    /// By the key of the game that people want.
    Lobby(String),
}

#[derive(Default)]
pub struct Places {
    /// The limit on each socket's messages bounds these queues.
    inboxes: Mutex<HashMap<Place, mpsc::UnboundedSender<Mail>>>,
    peers: AtomicU64,
}

impl Places {
    pub fn count(&self) -> usize {
        self.inboxes.lock().unwrap().len()
    }

    pub fn rooms(&self) -> Vec<Code> {
        let inboxes = self.inboxes.lock().unwrap();
        let codes = inboxes.keys().filter_map(|place| match place {
            Place::Room(code) => Some(*code),
            Place::Lobby(_) => None,
        });
        codes.collect()
    }
}

enum Event {
    Came(Hello, Option<Source>),
    Said(ToRoom),
    Went,
}

/// A visitor's event. The first comes with the way back to them.
type Mail = Box<(Peer, Event, Option<mpsc::Sender<String>>)>;

/// A socket's side of a place. Dropping it leaves.
pub struct Visit {
    peer: Peer,
    inbox: mpsc::UnboundedSender<Mail>,
    replies: mpsc::Receiver<String>,
}

pub fn visit(server: &Arc<Server>, place: Place, hello: Hello, source: Option<Source>) -> Visit {
    let mut inboxes = server.places.inboxes.lock().unwrap();
    let inbox = inboxes.entry(place);
    let inbox = inbox.or_insert_with_key(|place| open(server.clone(), place.clone()));
    let (outbox, replies) = mpsc::channel(BACKLOG);
    let visit = Visit {
        peer: Peer(server.places.peers.fetch_add(1, Relaxed)),
        inbox: inbox.clone(),
        replies,
    };
    visit.post(Event::Came(hello, source), Some(outbox));
    visit
}

fn open(server: Arc<Server>, place: Place) -> mpsc::UnboundedSender<Mail> {
    let (sender, inbox) = mpsc::unbounded_channel();
    let desk = Desk {
        server,
        place: place.clone(),
        inbox,
        outboxes: BTreeMap::new(),
        laggards: Vec::new(),
    };
    match place {
        Place::Room(code) => tokio::spawn(room::keep(desk, code)),
        Place::Lobby(key) => tokio::spawn(lobby::keep(desk, key)),
    };
    sender
}

impl Visit {
    pub fn say(&self, message: ToRoom) {
        self.post(Event::Said(message), None);
    }

    /// The next message, or `None` once the place has done with this visitor.
    pub async fn hear(&mut self) -> Option<String> {
        self.replies.recv().await
    }

    fn post(&self, event: Event, outbox: Option<mpsc::Sender<String>>) {
        let _ = self.inbox.send(Box::new((self.peer, event, outbox)));
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.post(Event::Went, None);
    }
}

/// A place's side of its visitors. Dropping it closes their sockets, and the place.
struct Desk {
    server: Arc<Server>,
    place: Place,
    inbox: mpsc::UnboundedReceiver<Mail>,
    outboxes: BTreeMap<Peer, mpsc::Sender<String>>,
    /// Those who were dropped for not reading, until the place has heard so.
    laggards: Vec<Peer>,
}

impl Desk {
    fn is_deserted(&self) -> bool {
        self.outboxes.is_empty() && self.laggards.is_empty() && self.inbox.is_empty()
    }

    /// `None` for an event of someone who has been dismissed.
    async fn next(&mut self) -> Option<(Peer, Event)> {
        if let Some(peer) = self.laggards.pop() {
            return Some((peer, Event::Went));
        }
        let (peer, event, outbox) = *self.inbox.recv().await?;
        self.outboxes.extend(outbox.map(|outbox| (peer, outbox)));
        let is_known = match event {
            Event::Went => self.outboxes.remove(&peer).is_some(),
            _ => self.outboxes.contains_key(&peer),
        };
        is_known.then_some((peer, event))
    }

    /// It never waits, so nobody's reading holds the others up.
    fn deliver(&mut self, messages: impl IntoIterator<Item = (Peer, ToClient)>) {
        for (peer, message) in messages {
            let Some(outbox) = self.outboxes.get(&peer) else {
                continue;
            };
            let is_behind = outbox.try_send(message.to_json()).is_err();
            if is_behind {
                self.laggards.push(peer);
            }
            if is_behind || message.is_last() {
                self.outboxes.remove(&peer);
            }
        }
    }

    fn dismiss(&mut self, peer: Peer, farewell: Farewell) {
        self.deliver([(peer, ToClient::Bye(farewell))]);
    }

    /// Dismisses everyone, those whose hello is still unread included.
    async fn turn_away(&mut self, farewell: Farewell) {
        while !self.inbox.is_empty() {
            self.next().await;
        }
        for peer in Vec::from_iter(self.outboxes.keys().copied()) {
            self.dismiss(peer, farewell);
        }
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let mut inboxes = self.server.places.inboxes.lock().unwrap();
        inboxes.remove(&self.place);
    }
}
