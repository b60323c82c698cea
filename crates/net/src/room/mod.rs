//! A room: who is connected, who holds the seats, and what the passing of time does.

mod requests;
mod saved;

use std::{collections::VecDeque, time::Duration};

use rules::Seat;
pub use saved::RestoreError;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{
    Farewell, Name, Presence, Refusal, Secret, View,
    code::random_below,
    protocol::{Change, HandOver, Hello, Intent, RoomTime, ToClient, ToRoom, Update, Welcome},
};

const MAX_WATCHERS: usize = 200;

/// A keeper's name for one connection. It never uses one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Peer(pub u64);

/// What a keeper must do after a call.
#[derive(Debug, Default)]
#[must_use]
pub struct Output {
    /// Whether [`Room::save`] must be on disk before these messages, or any later ones, go out.
    pub must_store: bool,
    /// In order. After one that [is last](ToClient::is_last), the peer is forgotten.
    pub messages: Vec<(Peer, ToClient)>,
}

/// All of a room's logic. Its keeper passes in what arrives and the time, and does as each
/// [`Output`] says.
#[derive(Debug)]
pub struct Room {
    view: View,
    /// By [`Seat::index`], like the view's players.
    keys: [Option<Key>; 2],
    /// Whether a lobby's pair made it.
    is_paired: bool,
    /// Those whose seat the host has freed, oldest first. They may only watch.
    unseated: VecDeque<Secret>,
    visitors: Vec<Visitor>,
    /// One moment, on the keeper's clock and on the room's.
    epoch: (Instant, RoomTime),
    now: RoomTime,
    output: Output,
}

/// What only the room knows about a seat.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Key {
    secret: Secret,
    session: u32,
    /// The session's last request.
    done: u32,
    /// With the wrong guesses so far.
    #[serde(skip)]
    hand_over: Option<(HandOver, u8)>,
}

/// A connection that has said hello.
#[derive(Debug)]
struct Visitor {
    peer: Peer,
    secret: Secret,
    session: u32,
    name: Name,
    seat: Option<Seat>,
    presence: Presence,
    done: u32,
}

impl Room {
    /// The room for a hello to a code that has none, with the sender's seat kept for them. Pass
    /// the same hello to [`receive`](Self::receive) next.
    pub fn create(hello: &Hello, now: Instant) -> Result<Self, Farewell> {
        let (terms, seat) = match hello.intent {
            Intent::Create { terms, seat } if !hello.resumes => (terms, seat),
            Intent::Pair(terms) if !hello.resumes => (terms, None),
            _ => return Err(Farewell::NoSuchRoom),
        };
        let seat = seat.unwrap_or_else(|| Seat::ALL[random_below(2) as usize]);
        let is_paired = matches!(hello.intent, Intent::Pair(_));
        let mut room = Self::new(View::new(terms), [None, None], is_paired, now);
        room.keys[seat.index()] = Some(Key::new(hello.secret, hello.session, 0));
        room.publish(Change::Sat(seat, hello.name.clone()));
        Ok(room)
    }

    fn new(view: View, keys: [Option<Key>; 2], is_paired: bool, now: Instant) -> Self {
        Self {
            epoch: (now, view.at),
            now: view.at,
            view,
            keys,
            is_paired,
            unseated: VecDeque::new(),
            visitors: Vec::new(),
            output: Output::default(),
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// None for a spectator.
    pub fn seat_of(&self, peer: Peer) -> Option<Seat> {
        self.visitors[self.index_of(peer)?].seat
    }

    /// Whether nobody is connected.
    pub fn is_empty(&self) -> bool {
        self.visitors.is_empty()
    }

    /// When to call [`tick`](Self::tick). Ask again after every other call. While there is one,
    /// the room must stay in memory: a running clock and a hand-over code are not stored.
    pub fn next_deadline(&self) -> Option<Instant> {
        let codes = self.keys.iter().flatten().filter_map(|key| key.hand_over);
        let expiries = (codes.map(|(open, _)| open.until)).filter(|&until| until > self.now);
        let ending = self.view.next_ending().map(|(at, _)| at);
        let at = expiries.chain(ending).min()?;
        Some(self.epoch.0 + Duration::from_millis(at - self.epoch.1))
    }

    /// Ends the game if a clock or an absence has run out.
    pub fn tick(&mut self, now: Instant) -> Output {
        self.step(now, |_| ())
    }

    /// Takes a peer's message. Until its hello, a peer's messages are ignored.
    pub fn receive(&mut self, peer: Peer, message: ToRoom, now: Instant) -> Output {
        self.step(now, |room| match (room.index_of(peer), message) {
            (None, ToRoom::Hello(hello)) => {
                if let Err(farewell) = room.admit(peer, hello) {
                    room.send(peer, ToClient::Bye(farewell));
                }
            }
            (None, _) | (_, ToRoom::Hello(_)) => {}
            (Some(index), ToRoom::Request(number, request)) => room.answer(index, number, request),
            (Some(index), ToRoom::Hidden(is_hidden)) => {
                let presence = if is_hidden {
                    Presence::Hidden
                } else {
                    Presence::Here
                };
                room.visitors[index].presence = presence;
            }
            (Some(_), ToRoom::Ping(number)) => room.send(peer, ToClient::Pong(number, room.now)),
        })
    }

    /// A peer's connection has closed.
    pub fn disconnect(&mut self, peer: Peer, now: Instant) -> Output {
        self.step(now, |room| {
            room.visitors.retain(|visitor| visitor.peer != peer)
        })
    }

    /// The other side has turned out to be a plain UDP peer.
    pub fn allow_only_moves(&mut self, now: Instant) -> Output {
        self.step(now, |room| room.publish(Change::MovesOnly))
    }

    fn step(&mut self, now: Instant, work: impl FnOnce(&mut Self)) -> Output {
        let elapsed = now.saturating_duration_since(self.epoch.0).as_millis() as u64;
        self.now = self.now.max(self.epoch.1 + elapsed);
        if let Some((_, ending)) = self.view.next_ending().filter(|&(at, _)| at <= self.now) {
            self.publish(Change::Acted(ending));
        }
        work(self);
        self.take_attendance();
        std::mem::take(&mut self.output)
    }

    fn admit(&mut self, peer: Peer, hello: Hello) -> Result<(), Farewell> {
        let held = self.seat_held_by(hello.secret);
        let key = held.and_then(|seat| self.keys[seat.index()].as_ref());
        let own_key = key.filter(|key| key.session == hello.session);
        let (done, hand_over) = own_key.map_or((0, None), |key| (key.done, key.hand_over));
        let is_new_session = own_key.is_none();
        let free = self.free_seat_for(hello.secret).ok();
        let seat = match (held, hello.intent) {
            (Some(_), _) if hello.resumes && is_new_session => return Err(Farewell::TakenOver),
            (Some(seat), _) => Some(seat),
            (None, Intent::Sit) if !hello.resumes => Some(free.ok_or(Farewell::RoomFull)?),
            (None, Intent::Pair(terms)) if !hello.resumes => {
                let is_awaited = self.is_paired && terms == self.view.terms();
                Some(free.filter(|_| is_awaited).ok_or(Farewell::CodeTaken)?)
            }
            (None, Intent::Create { .. }) if !hello.resumes => return Err(Farewell::CodeTaken),
            (None, _) if self.watchers() >= MAX_WATCHERS => return Err(Farewell::RoomFull),
            (None, _) => None,
        };
        let is_same = |old: &Visitor| (old.secret, old.session) == (hello.secret, hello.session);
        self.dismiss(is_same, Farewell::Replaced);
        let visitor = Visitor {
            peer,
            secret: hello.secret,
            session: hello.session,
            name: hello.name,
            seat,
            presence: Presence::Here,
            done,
        };
        if let Some(seat) = seat.filter(|_| is_new_session) {
            self.dismiss(|old| old.seat == Some(seat), Farewell::TakenOver);
            self.give_seat(seat, visitor.key(), visitor.name.clone());
        }
        self.visitors.push(visitor);
        let welcome = Welcome {
            view: self.view.clone(),
            at: self.now,
            seat,
            done,
            hand_over: hand_over.map(|(hand_over, _)| hand_over),
        };
        self.send(peer, ToClient::Welcome(Box::new(welcome)));
        Ok(())
    }

    /// Someone who takes a seat over keeps its name.
    fn give_seat(&mut self, seat: Seat, key: Key, name: Name) {
        self.output.must_store = true;
        if self.keys[seat.index()].replace(key).is_none() {
            self.publish(Change::Sat(seat, name));
        }
    }

    fn dismiss(&mut self, is_meant: impl Fn(&Visitor) -> bool, farewell: Farewell) {
        let dismissed = self.visitors.extract_if(.., |visitor| is_meant(visitor));
        let byes = dismissed.map(|visitor| (visitor.peer, ToClient::Bye(farewell)));
        self.output.messages.extend(byes);
    }

    /// Brings the view up to date with who is connected.
    fn take_attendance(&mut self) {
        for seat in Seat::ALL {
            let Some(shown) = self.view.presence(seat) else {
                continue;
            };
            let visitor = (self.visitors.iter()).find(|visitor| visitor.seat == Some(seat));
            let absence = if shown.is_connected() {
                Presence::Gone
            } else {
                shown
            };
            let presence = visitor.map_or(absence, |visitor| visitor.presence);
            if presence != shown {
                self.publish(Change::Presence(seat, presence));
            }
        }
        let watchers = self.watchers() as u16;
        if watchers != self.view.watchers {
            self.publish(Change::Watchers(watchers));
        }
    }

    /// Changes the view, and tells everyone.
    fn publish(&mut self, change: Change) {
        let applied = self.view.apply(self.now, &change);
        debug_assert!(applied.is_some(), "{change:?} was not checked");
        self.output.must_store |= match change {
            Change::Presence(_, presence) => presence == Presence::Left,
            Change::Watchers(_) => false,
            _ => true,
        };
        for visitor in &self.visitors {
            let update = Update {
                revision: self.view.revision,
                at: self.now,
                change: change.clone(),
                seat: visitor.seat,
                done: visitor.done,
            };
            (self.output.messages).push((visitor.peer, ToClient::Update(update)));
        }
    }

    fn send(&mut self, peer: Peer, message: ToClient) {
        self.output.messages.push((peer, message));
    }

    fn index_of(&self, peer: Peer) -> Option<usize> {
        (self.visitors.iter()).position(|visitor| visitor.peer == peer)
    }

    /// Whose secret this is.
    pub fn seat_held_by(&self, secret: Secret) -> Option<Seat> {
        let key = |seat: Seat| self.keys[seat.index()].as_ref();
        (Seat::ALL.into_iter()).find(|&seat| key(seat).is_some_and(|key| key.secret == secret))
    }

    fn free_seat_for(&self, secret: Secret) -> Result<Seat, Refusal> {
        if self.unseated.contains(&secret) {
            return Err(Refusal::Unseated);
        }
        self.view.free_seat().ok_or(Refusal::NoFreeSeat)
    }

    fn watchers(&self) -> usize {
        let seats = self.visitors.iter().map(|visitor| visitor.seat);
        seats.filter(Option::is_none).count()
    }
}

impl Key {
    fn new(secret: Secret, session: u32, done: u32) -> Self {
        Self {
            secret,
            session,
            done,
            hand_over: None,
        }
    }
}

impl Visitor {
    fn key(&self) -> Key {
        Key::new(self.secret, self.session, self.done)
    }
}
