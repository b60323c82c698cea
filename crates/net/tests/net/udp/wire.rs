//! Clients with their sessions, on a seeded network in simulated time.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::{Duration, Instant},
};

use fastrand::Rng;
use gomoku_net::{
    Client, Failure, Goal, LinkError, LinkEvent, News, Order, Route, Status, Terms,
    udp::{Session, UdpError},
};
use rules::{Game, Seat};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const STRANGER: usize = 2;

fn address(end: usize) -> SocketAddr {
    SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), end as u16)
}

pub fn failed(error: UdpError) -> Status {
    Status::Failed(Failure::Link(LinkError::Udp(error)))
}

/// An address, at which one of our programs may run.
#[derive(Default)]
pub struct End {
    client: Option<Client>,
    session: Option<Session>,
    pub news: Vec<News>,
    /// Every datagram that has arrived.
    pub heard: Vec<String>,
    /// Whether what it sends is all lost.
    pub is_cut_off: bool,
}

pub struct Wire {
    pub ends: [End; 3],
    pub now: Instant,
    pub rng: Rng,
    /// Whether 30% of datagrams are lost, 20% come twice, and each takes up to 0.4 s.
    pub is_bad: bool,
    /// Each with its arrival, sender and receiver.
    flights: Vec<(Instant, usize, usize, String)>,
}

impl Wire {
    pub fn new(seed: u64) -> Self {
        Self {
            ends: Default::default(),
            now: Instant::now(),
            rng: Rng::with_seed(seed),
            is_bad: false,
            flights: Vec::new(),
        }
    }

    pub fn host(&mut self, terms: Terms, seat: Seat) {
        let (address, seat) = (String::new(), Some(seat));
        let goal = Goal::HostUdp {
            address,
            terms,
            seat,
        };
        self.ends[HOST].client = Some(Client::new(goal, "Ann", self.now));
        self.pump();
    }

    pub fn join(&mut self, end: usize) {
        let address = String::new();
        self.ends[end].client = Some(Client::new(Goal::JoinUdp { address }, "小明", self.now));
        self.pump();
    }

    pub fn client(&self, end: usize) -> &Client {
        self.ends[end].client.as_ref().unwrap()
    }

    pub fn game(&self, end: usize) -> &Game {
        self.client(end).game().unwrap()
    }

    pub fn with(&mut self, end: usize, deed: impl FnOnce(&mut Client)) {
        deed(self.ends[end].client.as_mut().unwrap());
        self.pump();
    }

    /// Hands over a datagram that no session made.
    pub fn inject(&mut self, from: usize, to: usize, bytes: impl AsRef<[u8]>) {
        if let Some(session) = &mut self.ends[to].session {
            session.receive(address(from), bytes.as_ref(), self.now);
        }
        self.pump();
    }

    pub fn pass(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.step(end) {}
    }

    /// Runs until something holds, which must be within a simulated minute.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let end = self.now + Duration::from_secs(60);
        while !holds(self) {
            assert!(
                self.step(end),
                "{:#?}",
                self.ends.each_ref().map(|end| &end.news)
            );
        }
    }

    /// Runs until both players see the same room, and wait for no answer.
    #[track_caller]
    pub fn settle(&mut self) {
        self.until(|wire| {
            let [host, guest] = [HOST, GUEST].map(|end| wire.client(end));
            let revision = |client: &Client| client.view().map(|view| view.revision);
            guest.status() == &Status::InRoom
                && guest.is_settled()
                && revision(host) == revision(guest)
        });
        assert_eq!(self.game(HOST), self.game(GUEST));
    }

    /// Goes to the next thing that happens; false if that is after `end`. A session is woken only
    /// when it has asked to be.
    fn step(&mut self, end: Instant) -> bool {
        let wakes = (self.ends.iter()).filter_map(|end| end.session.as_ref()?.next_wake());
        let next = wakes
            .chain(self.flights.iter().map(|flight| flight.0))
            .min();
        let now = next.unwrap_or(end).clamp(self.now, end);
        self.now = now;
        let arrived: Vec<_> = self.flights.extract_if(.., |f| f.0 <= now).collect();
        for (_, from, to, text) in arrived {
            self.inject(from, to, &text);
            self.ends[to].heard.push(text);
        }
        for session in self.ends.iter_mut().filter_map(|end| end.session.as_mut()) {
            if session.next_wake().is_some_and(|wake| wake <= now) {
                session.tick(now);
            }
        }
        self.pump();
        now < end
    }

    fn pump(&mut self) {
        for (from, end) in self.ends.iter_mut().enumerate() {
            end.pump(self.now);
            while let Some((to, text)) = end.session.as_mut().and_then(Session::poll_datagram) {
                assert!(text.len() <= 1024);
                let copies = match self.rng.u8(..100) {
                    _ if end.is_cut_off => 0,
                    0..30 if self.is_bad => 0,
                    30..50 if self.is_bad => 2,
                    _ => 1,
                };
                for _ in 0..copies {
                    let delay = self.rng.u64(1..=if self.is_bad { 400 } else { 1 });
                    let arrival = self.now + Duration::from_millis(delay);
                    (self.flights).push((arrival, from, to.port().into(), text.clone()));
                }
            }
        }
    }
}

impl End {
    /// Does what a link does, until the client and the session have nothing for each other.
    fn pump(&mut self, now: Instant) {
        let Some(client) = &mut self.client else {
            return;
        };
        loop {
            if let Some(event) = self.session.as_mut().and_then(Session::poll_event) {
                client.handle(event, now);
                continue;
            }
            match (client.poll_order(), &mut self.session) {
                (None, _) => break,
                (Some(Order::Connect(Route::JoinUdp { .. })), slot) => {
                    *slot = Some(Session::guest(address(HOST), now));
                }
                (Some(Order::Connect(_)), _) => client.handle(LinkEvent::Opened, now),
                (Some(Order::Send(text)), Some(session)) => session.send(&text, now),
                (Some(Order::Send(hello)), slot) => *slot = Session::host(&hello, now),
                (Some(Order::Disconnect), session) => session.as_mut().unwrap().close(now),
            }
        }
        self.news.extend(std::iter::from_fn(|| client.poll_news()));
    }
}
