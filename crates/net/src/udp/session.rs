//! One side of a direct game, between a client and a socket.

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use web_time::Instant;

use super::{
    UdpError,
    channel::{Channel, Overflow},
    datagram::Datagram,
    keeper::{Keeper, OTHER, OWN},
    stand_in::StandIn,
};
use crate::{
    FORFEIT_AFTER, LinkError, LinkEvent,
    protocol::{Hello, ToRoom},
};

/// A join can be lost, and a plain host never says that it was not. So it is repeated, ever more
/// slowly, until the host is first heard from, and never after.
const FIRST_REJOIN: Duration = Duration::from_millis(250);
const SLOWEST_REJOIN: Duration = Duration::from_secs(2);
/// Silence after which one of our programs counts as disconnected. A plain peer may be thinking.
const SILENCE: Duration = Duration::from_secs(8);
/// How long the last messages may take to be acknowledged: less than a dropped link waits.
const LINGER: Duration = Duration::from_millis(900);
/// Nobody acknowledges an exit, so one of our programs is sent several.
const EXITS: usize = 5;

/// It does no I/O. Pass it what the client sends and what the socket receives, call
/// [`tick`](Self::tick) at [`next_wake`](Self::next_wake), and after any call drain
/// [`poll_event`](Self::poll_event) and [`poll_datagram`](Self::poll_datagram).
pub struct Session {
    /// The other side's. Datagrams from any other change nothing.
    address: Option<SocketAddr>,
    other: Other,
    is_host: bool,
    /// There is one unless the host is another of our programs, or has not been heard from.
    keeper: Option<Keeper>,
    /// When to stop lingering, once the client has gone.
    closes_at: Option<Instant>,
    events: VecDeque<LinkEvent>,
    datagrams: VecDeque<(SocketAddr, Datagram)>,
}

enum Other {
    /// No guest has joined the room of this hello.
    Awaited(Hello),
    /// The host has not been heard from.
    Called {
        again: Instant,
        pause: Duration,
    },
    Plain(StandIn),
    Ours {
        channel: Channel,
        heard: Instant,
        is_silent: bool,
    },
    Gone,
}

impl Other {
    fn ours(now: Instant) -> Self {
        Self::Ours {
            channel: Channel::new(now),
            heard: now,
            is_silent: false,
        }
    }
}

impl Session {
    /// None unless the client's first message is a hello that makes a room.
    pub fn host(first_message: &str, now: Instant) -> Option<Self> {
        let Ok(ToRoom::Hello(hello)) = ToRoom::parse(first_message) else {
            return None;
        };
        let keeper = Keeper::new(&hello, now).ok()?;
        let mut session = Self::new(None, Other::Awaited(hello), Some(keeper));
        session.send(first_message, now);
        Some(session)
    }

    pub fn guest(host: SocketAddr, now: Instant) -> Self {
        let (again, pause) = (now, FIRST_REJOIN);
        let mut session = Self::new(Some(host), Other::Called { again, pause }, None);
        session.tick(now);
        session
    }

    fn new(address: Option<SocketAddr>, other: Other, keeper: Option<Keeper>) -> Self {
        Self {
            address,
            other,
            is_host: keeper.is_some(),
            keeper,
            closes_at: None,
            events: VecDeque::new(),
            datagrams: VecDeque::new(),
        }
    }

    pub fn poll_event(&mut self) -> Option<LinkEvent> {
        self.events.pop_front()
    }

    pub fn poll_datagram(&mut self) -> Option<(SocketAddr, String)> {
        let (address, datagram) = self.datagrams.pop_front()?;
        Some((address, datagram.to_string()))
    }

    /// Whether nothing more will be queued.
    pub fn is_over(&self) -> bool {
        matches!(self.other, Other::Gone)
    }

    /// Takes one of the client's messages.
    pub fn send(&mut self, text: &str, now: Instant) {
        match &mut self.keeper {
            Some(keeper) => keeper.read(OWN, text, now),
            None => self.transmit(text, now),
        }
        self.tick(now);
    }

    pub fn receive(&mut self, from: SocketAddr, bytes: &[u8], now: Instant) {
        match Datagram::parse(bytes) {
            Some(datagram) if self.address.is_none_or(|peer| peer == from) => {
                self.meet(from, &datagram, now);
                self.take(datagram, now);
            }
            Some(Datagram::Join { is_plain: false }) if self.is_host => {
                self.datagrams.push_back((from, Datagram::Busy));
            }
            _ => {}
        }
        self.tick(now);
    }

    /// The system reports that nothing listens at the other side's address.
    pub fn refused(&mut self, now: Instant) {
        match (&self.other, self.address) {
            (Other::Called { .. }, Some(host)) => self.end(UdpError::Refused(host).into()),
            _ => self.see_off(now),
        }
    }

    /// The client has gone. The other side is told so once it has all that was sent.
    pub fn close(&mut self, now: Instant) {
        self.closes_at.get_or_insert(now + LINGER);
        self.tick(now);
    }

    pub fn next_wake(&self) -> Option<Instant> {
        let other = match &self.other {
            Other::Gone => return None,
            Other::Called { again, .. } => Some(*again),
            // That is soon enough to notice a silence too.
            Other::Ours { channel, .. } => Some(channel.next_due()),
            Other::Awaited(_) | Other::Plain(_) => None,
        };
        let room = (self.keeper.as_ref()).and_then(|keeper| keeper.room.next_deadline());
        [other, room, self.closes_at].into_iter().flatten().min()
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(keeper) = &mut self.keeper {
            keeper.run(|room| room.tick(now));
        }
        let mut due = match (&mut self.other, &mut self.keeper) {
            (Other::Called { again, pause }, _) if now >= *again => {
                (*again, *pause) = (now + *pause, (*pause * 2).min(SLOWEST_REJOIN));
                vec![Datagram::Join { is_plain: false }]
            }
            (Other::Plain(stand_in), Some(keeper)) => stand_in.translate(keeper, now),
            _ => Vec::new(),
        };
        self.listen_for_silence(now);
        self.deliver(now);
        if let Other::Ours { channel, .. } = &mut self.other {
            due = channel.due(now);
        }
        self.post(due);
        self.finish_closing(now);
    }

    /// Learns from the other side's first word whether it is plain.
    fn meet(&mut self, from: SocketAddr, datagram: &Datagram, now: Instant) {
        self.other = match (&self.other, &mut self.keeper, datagram) {
            (Other::Awaited(host), Some(keeper), Datagram::Join { is_plain: true }) => {
                Other::Plain(StandIn::as_guest(keeper, host, now))
            }
            (Other::Awaited(_), _, Datagram::Join { .. })
            | (Other::Called { .. }, _, Datagram::Ack(_) | Datagram::Piece(_)) => Other::ours(now),
            (Other::Called { .. }, slot, Datagram::Move(_)) => {
                let (stand_in, keeper) = StandIn::as_host(now);
                *slot = Some(keeper);
                Other::Plain(stand_in)
            }
            _ => return,
        };
        self.address = Some(from);
        if !self.is_host {
            self.events.push_back(LinkEvent::Opened);
        }
    }

    fn take(&mut self, datagram: Datagram, now: Instant) {
        match (&mut self.other, datagram) {
            (Other::Awaited(_), _) => {}
            (_, Datagram::Exit) => self.see_off(now),
            (Other::Called { .. }, Datagram::Busy) => self.end(UdpError::Busy.into()),
            (Other::Plain(stand_in), Datagram::Move(point)) => stand_in.hear(point),
            (Other::Ours { channel, .. }, Datagram::Ack(next)) => {
                channel.acknowledge(next);
                self.hear(Vec::new(), now);
            }
            (Other::Ours { channel, .. }, Datagram::Piece(piece)) => {
                match channel.receive(piece, now) {
                    Ok(messages) => self.hear(messages, now),
                    Err(Overflow) => self.end(LinkError::Dropped),
                }
            }
            // Among these is `over`: only the board says who has won.
            _ => {}
        }
    }

    /// One of our programs has shown that it is there.
    fn hear(&mut self, messages: Vec<String>, now: Instant) {
        if let Other::Ours {
            heard, is_silent, ..
        } = &mut self.other
        {
            *heard = now;
            match (std::mem::take(is_silent), &mut self.keeper) {
                (true, Some(keeper)) => keeper.regain_other(now),
                (true, None) => self.events.push_back(LinkEvent::Opened),
                (false, _) => {}
            }
        }
        for text in messages {
            match &mut self.keeper {
                Some(keeper) => keeper.read(OTHER, &text, now),
                None => self.events.push_back(LinkEvent::Message(text)),
            }
        }
    }

    fn listen_for_silence(&mut self, now: Instant) {
        let Other::Ours {
            heard, is_silent, ..
        } = &mut self.other
        else {
            return;
        };
        if *is_silent {
            if now > *heard + FORFEIT_AFTER {
                self.deliver(now);
                self.end(UdpError::PeerSilent.into());
            }
        } else if now >= *heard + SILENCE {
            // The wait counts from here, as the room's does, even if this machine has slept.
            (*heard, *is_silent) = (now, true);
            match &mut self.keeper {
                Some(keeper) => keeper.lose_other(now),
                None => self.events.push_back(LinkEvent::Stalled),
            }
        }
    }

    /// Passes on what the room has said.
    fn deliver(&mut self, now: Instant) {
        while let Some((peer, message)) = self.keeper.as_mut().and_then(|k| k.messages.pop_front())
        {
            match peer {
                OWN => self.events.push_back(LinkEvent::Message(message.to_json())),
                _ => self.transmit(&message.to_json(), now),
            }
        }
    }

    fn transmit(&mut self, text: &str, now: Instant) {
        if let Other::Ours { channel, .. } = &mut self.other
            && channel.send(text, now).is_err()
        {
            self.end(LinkError::Dropped);
        }
    }

    fn post(&mut self, datagrams: Vec<Datagram>) {
        if let Some(address) = self.address {
            let addressed = datagrams.into_iter().map(|datagram| (address, datagram));
            self.datagrams.extend(addressed);
        }
    }

    fn finish_closing(&mut self, now: Instant) {
        let exits = match (&self.other, self.closes_at) {
            (Other::Gone, _) | (_, None) => return,
            (Other::Ours { channel, .. }, Some(at)) if !channel.is_flushed() && now < at => return,
            (Other::Ours { .. }, _) => EXITS,
            _ => 1,
        };
        self.post(vec![Datagram::Exit; exits]);
        (self.other, self.keeper) = (Other::Gone, None);
    }

    fn see_off(&mut self, now: Instant) {
        if let Some(keeper) = &mut self.keeper {
            keeper.see_other_off(now);
        }
        self.deliver(now);
        self.end(UdpError::PeerLeft.into());
    }

    fn end(&mut self, error: LinkError) {
        if !self.is_over() {
            self.events.push_back(LinkEvent::Closed(error));
            (self.other, self.keeper) = (Other::Gone, None);
        }
    }
}
