//! What time it is in the room, and whether the link still lives.

use std::time::Duration;

use web_time::Instant;

use crate::protocol::RoomTime;

/// Silence after which the room is pinged.
const QUIET: Duration = Duration::from_secs(5);
/// The same while nothing is awaited or counted down, since each ping wakes a window to draw. A
/// dead link is still replaced well before the room's `FORFEIT_AFTER`.
const QUIET_AT_REST: Duration = Duration::from_secs(60);
/// How long a connection, or an answer, may take.
const PATIENCE: Duration = Duration::from_secs(8);
/// A tick that is later than this was not called: the tab was hidden, or the machine slept.
const LATE: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Pulse {
    start: Instant,
    /// The room's time less ours, in milliseconds. A message can only be late, and by minutes if
    /// it waited in a hidden tab, so the one that makes this greatest is the most truthful.
    lead: i64,
    /// The room's time when the link was lost.
    stopped: Option<RoomTime>,
    due: Instant,
    is_awaiting: bool,
    /// The last ping's number and time.
    ping: (u32, Instant),
}

pub(super) enum Beat {
    Ping(u32),
    Dead,
}

impl Pulse {
    pub fn new(now: Instant) -> Self {
        Self {
            start: now,
            lead: 0,
            stopped: Some(0),
            due: now,
            is_awaiting: false,
            ping: (0, now),
        }
    }

    pub fn due(&self, is_at_rest: bool) -> Instant {
        match is_at_rest && !self.is_awaiting {
            true => self.due + (QUIET_AT_REST - QUIET),
            false => self.due,
        }
    }

    /// Something must be heard soon.
    pub fn await_answer(&mut self, now: Instant) {
        (self.due, self.is_awaiting) = (now + PATIENCE, true);
    }

    pub fn heard(&mut self, now: Instant) {
        // After a pause or a rest, what is heard may be old: the ping that is overdue still has to go.
        if now <= self.due + LATE {
            self.due = now + QUIET;
        }
        self.is_awaiting = false;
    }

    pub fn tick(&mut self, now: Instant) -> Option<Beat> {
        if now < self.due {
            return None;
        }
        if self.is_awaiting && now <= self.due + LATE {
            return Some(Beat::Dead);
        }
        self.await_answer(now);
        self.ping = (self.ping.0.wrapping_add(1), now);
        Some(Beat::Ping(self.ping.0))
    }

    /// Starts anew from a welcome, since a restored room's clock has stood still.
    pub fn set(&mut self, at: RoomTime, now: Instant) {
        (self.lead, self.stopped) = (self.lead_if(at, now), None);
    }

    pub fn observe(&mut self, at: RoomTime, now: Instant) {
        self.lead = self.lead.max(self.lead_if(at, now));
    }

    /// A pong was sent after its ping, which bounds the lead from above when our clock runs fast.
    pub fn pong(&mut self, number: u32, at: RoomTime, now: Instant) {
        if number == self.ping.0 {
            self.lead = self.lead.min(self.lead_if(at, self.ping.1));
        }
        self.observe(at, now);
    }

    pub fn stop(&mut self, now: Instant) {
        self.stopped = Some(self.room_time(now));
    }

    pub fn room_time(&self, now: Instant) -> RoomTime {
        let running = self.millis(now).saturating_add(self.lead).max(0);
        self.stopped.unwrap_or(running as RoomTime)
    }

    pub fn time_until(&self, at: RoomTime, now: Instant) -> Duration {
        Duration::from_millis(at.saturating_sub(self.room_time(now)))
    }

    fn lead_if(&self, at: RoomTime, now: Instant) -> i64 {
        (at as i64).saturating_sub(self.millis(now))
    }

    fn millis(&self, now: Instant) -> i64 {
        now.saturating_duration_since(self.start).as_millis() as i64
    }
}
