//! Messages that arrive whole, once and in order, over datagrams that need not.

use std::{
    collections::{BTreeMap, VecDeque},
    mem,
    time::Duration,
};

use web_time::Instant;

use super::datagram::{Datagram, Piece};
use crate::protocol::MAX_TO_CLIENT_BYTES;

/// How many pieces may be on their way at once.
const WINDOW: u32 = 32;
const RESEND: Duration = Duration::from_millis(150);
/// Something is sent this often, so that silence means that the peer is gone.
const HEARTBEAT: Duration = Duration::from_millis(500);
/// The most pieces that wait to be acknowledged.
const BACKLOG: usize = 4096;

/// The peer has sent a message that is too long, or has let too much wait.
#[derive(Debug)]
pub struct Overflow;

pub struct Channel {
    /// The pieces that are not acknowledged, each with when it is to be sent.
    outbox: VecDeque<(Piece, Instant)>,
    next_to_send: u32,
    /// Pieces that overtook the one that is expected.
    early: BTreeMap<u32, Piece>,
    expected: u32,
    /// The start of a message.
    partial: String,
    next_ack: Instant,
}

impl Channel {
    pub fn new(now: Instant) -> Self {
        Self {
            outbox: VecDeque::new(),
            next_to_send: 0,
            early: BTreeMap::new(),
            expected: 0,
            partial: String::new(),
            next_ack: now,
        }
    }

    pub fn send(&mut self, message: &str, now: Instant) -> Result<(), Overflow> {
        if self.outbox.len() > BACKLOG {
            return Err(Overflow);
        }
        let mut rest = message;
        loop {
            let text;
            (text, rest) = rest.split_at(rest.floor_char_boundary(Piece::CAPACITY));
            let piece = Piece {
                number: self.next_to_send,
                ends_message: rest.is_empty(),
                text: text.into(),
            };
            self.outbox.push_back((piece, now));
            self.next_to_send += 1;
            if rest.is_empty() {
                return Ok(());
            }
        }
    }

    /// The messages that this piece completes.
    pub fn receive(&mut self, piece: Piece, now: Instant) -> Result<Vec<String>, Overflow> {
        // A repeat is answered too, since it means that an acknowledgement was lost.
        self.next_ack = now;
        if (piece.number.checked_sub(self.expected)).is_some_and(|ahead| ahead < WINDOW) {
            self.early.entry(piece.number).or_insert(piece);
        }
        let mut messages = Vec::new();
        while let Some(piece) = self.early.remove(&self.expected) {
            self.expected += 1;
            self.partial += &piece.text;
            if self.partial.len() > MAX_TO_CLIENT_BYTES {
                return Err(Overflow);
            }
            messages.extend(piece.ends_message.then(|| mem::take(&mut self.partial)));
        }
        Ok(messages)
    }

    pub fn acknowledge(&mut self, next: u32) {
        if next <= self.next_to_send {
            self.outbox.retain(|(piece, _)| piece.number >= next);
        }
    }

    /// Whether the peer has all that was sent.
    pub fn is_flushed(&self) -> bool {
        self.outbox.is_empty()
    }

    pub fn next_due(&self) -> Instant {
        let window = self.outbox.iter().take(WINDOW as usize);
        window.fold(self.next_ack, |first, &(_, time)| first.min(time))
    }

    /// What is to be sent now, for the first time or again.
    pub fn due(&mut self, now: Instant) -> Vec<Datagram> {
        let mut due = Vec::new();
        if now >= self.next_ack {
            self.next_ack = now + HEARTBEAT;
            due.push(Datagram::Ack(self.expected));
        }
        for (piece, time) in self.outbox.iter_mut().take(WINDOW as usize) {
            if now >= *time {
                *time = now + RESEND;
                due.push(Datagram::Piece(piece.clone()));
            }
        }
        due
    }
}
