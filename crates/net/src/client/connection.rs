//! How a client gets into its room, and back in.

use std::time::Duration;

use web_time::Instant;

use super::{Client, Mirror, pulse::Beat};
use crate::{
    Code, Failure, Farewell, Goal, LinkError, LinkEvent, News, Order, Presence, Route, Status,
    View,
    code::random_below,
    protocol::{Request, ToClient, ToRoom, Welcome},
};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(5);
/// Attempts at a server that has not answered yet.
const ATTEMPTS: u32 = 3;
/// The same with a seat to resume, which is worth waiting out a restart for.
const ATTEMPTS_FOR_A_SEAT: u32 = 12;
/// How long the opponent that a lobby found may take to come.
const PARTNER_WAIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Off,
    RetryAt(Instant),
    Opening,
    Open,
}

impl Client {
    /// Takes an event of the link that was last ordered.
    pub fn handle(&mut self, event: LinkEvent, now: Instant) {
        match (self.link, event) {
            (State::Off | State::RetryAt(_), _) | (State::Open, LinkEvent::Opened) => {}
            (State::Opening, LinkEvent::Opened) => {
                self.link = State::Open;
                self.pulse.await_answer(now);
                self.send(&ToRoom::Hello(self.hello.clone()));
            }
            (_, LinkEvent::Hosting(addresses)) => {
                self.host_addresses.clone_from(&addresses);
                self.news.push_back(News::Hosting(addresses));
            }
            (_, LinkEvent::Stalled) => {
                self.link = State::Opening;
                self.pulse.stop(now);
                if self.status == Status::InRoom {
                    self.set_status(Status::Reconnecting);
                }
            }
            (_, LinkEvent::Message(text)) => match ToClient::parse(&text) {
                Some(message) => self.receive(message, now),
                None => self.fail(Failure::Garbled, now),
            },
            (_, LinkEvent::Closed(error)) if self.has_answered || error.may_pass() => {
                self.retry(Failure::Link(error), now);
            }
            (_, LinkEvent::Closed(error)) => self.fail(Failure::Link(error), now),
        }
    }

    /// When to call [`tick`](Self::tick). Calling it sooner does no harm.
    pub fn next_wake(&self) -> Option<Instant> {
        self.next_duty(self.is_at_rest())
    }

    fn next_duty(&self, is_at_rest: bool) -> Option<Instant> {
        match self.link {
            State::Off => None,
            State::RetryAt(time) => Some(time),
            // A UDP link watches over itself, and may wait for as long as the person likes.
            _ if self.server().is_none() => None,
            _ => {
                let pairing = self.pair_again_at.filter(|_| self.status == Status::InRoom);
                pairing
                    .into_iter()
                    .chain([self.pulse.due(is_at_rest)])
                    .min()
            }
        }
    }

    /// Call it after handling the events that have arrived.
    pub fn tick(&mut self, now: Instant) {
        // A caller that is awake anyway ends the rest: someone may be back at a machine that slept.
        if self.next_duty(false).is_none_or(|duty| now < duty) {
            return;
        }
        if let State::RetryAt(_) = self.link {
            return self.connect(now);
        }
        let is_due = |time: &mut Instant| *time <= now && self.status == Status::InRoom;
        if self.pair_again_at.take_if(is_due).is_some() && self.is_stood_up() {
            self.request(|_| Some(Request::Leave));
            return self.pair_again(now);
        }
        match (self.pulse.tick(now), self.link) {
            (Some(Beat::Ping(number)), State::Open) => self.send(&ToRoom::Ping(number)),
            (Some(Beat::Dead), State::Open) => self.retry(Failure::Link(LinkError::Dropped), now),
            (Some(Beat::Dead), _) => self.retry(Failure::Link(LinkError::Unreachable), now),
            _ => {}
        }
    }

    pub(super) fn start(&mut self, now: Instant) {
        self.attempts = 0;
        self.set_status(match self.goal {
            Goal::JoinUdp { .. } => Status::Waiting,
            _ => Status::Connecting,
        });
        self.connect(now);
    }

    pub(super) fn stop(&mut self, status: Status) {
        if std::mem::replace(&mut self.link, State::Off) != State::Off {
            self.orders.push_back(Order::Disconnect);
        }
        if let Some(mirror) = &mut self.mirror {
            mirror.forget(&mut self.news);
        }
        self.set_status(status);
    }

    fn connect(&mut self, now: Instant) {
        let route = match (self.goal.clone(), self.server().zip(self.code)) {
            (_, Some((server, code))) => Route::Socket(server.room_url(code)),
            (Goal::Pair { server, terms }, _) => Route::Socket(server.pair_url(&terms)),
            (Goal::HostUdp { address, .. }, _) => Route::HostUdp { address },
            (Goal::JoinUdp { address }, _) => Route::JoinUdp { address },
            (Goal::Create { .. } | Goal::Enter { .. }, None) => unreachable!("both have a code"),
        };
        self.link = State::Opening;
        self.attempts = self.attempts.saturating_add(1);
        self.pulse.await_answer(now);
        self.orders.push_back(Order::Connect(route));
    }

    fn receive(&mut self, message: ToClient, now: Instant) {
        self.pulse.heard(now);
        let is_in_lobby = self.server().is_some() && self.code.is_none();
        match (message, &mut self.mirror) {
            (ToClient::Welcome(welcome), _) => self.enter(*welcome, now),
            (ToClient::Update(update), Some(mirror)) => {
                self.pulse.observe(update.at, now);
                if mirror.update(update, &mut self.news).is_none() {
                    self.retry(Failure::Garbled, now);
                }
            }
            (ToClient::Answer(number, refusal), Some(mirror)) => {
                mirror.answer(number, refusal, &mut self.news);
            }
            (ToClient::HandOver(hand_over), Some(mirror))
                if mirror.hand_over != Some(hand_over) =>
            {
                mirror.hand_over = Some(hand_over);
                self.news.push_back(News::Pin(hand_over.pin));
            }
            (ToClient::Waiting, _) if is_in_lobby => {
                (self.has_answered, self.attempts) = (true, 0);
                self.set_status(Status::Pairing);
            }
            (ToClient::Meet(code), _) if is_in_lobby => {
                self.code = Some(code);
                self.connect(now);
            }
            (ToClient::PublicAddress(address), _) => self.public_address = Some(address),
            (ToClient::Pong(number, at), _) => self.pulse.pong(number, at, now),
            (ToClient::Bye(farewell), _) => self.take_leave(farewell, now),
            _ => {}
        }
    }

    fn enter(&mut self, welcome: Welcome, now: Instant) {
        if matches!(self.goal, Goal::Pair { .. }) && self.mirror.is_none() {
            self.pair_again_at = Some(now + PARTNER_WAIT);
        }
        (self.has_answered, self.attempts, self.hello.resumes) = (true, 0, true);
        self.pulse.set(welcome.at, now);
        self.set_status(Status::InRoom);
        if let Some(mirror) = &mut self.mirror {
            mirror.welcome(welcome, &mut self.news);
            for (number, request) in mirror.pending.clone() {
                self.send(&ToRoom::Request(number, request));
            }
        } else {
            self.mirror = Some(Mirror::new(welcome, &mut self.news));
        }
        self.send_name();
    }

    fn take_leave(&mut self, farewell: Farewell, now: Instant) {
        let failure = Failure::Dismissed(farewell);
        match (farewell, &self.goal) {
            (Farewell::CodeTaken, Goal::Create { .. }) if self.attempts < ATTEMPTS_FOR_A_SEAT => {
                self.code = Some(Code::random());
                self.connect(now);
            }
            (Farewell::CodeTaken, Goal::Pair { .. }) => self.pair_again(now),
            (Farewell::TakenOver, _) => {
                self.pulse.stop(now);
                self.stop(Status::TakenOver);
            }
            (Farewell::Replaced | Farewell::TooFast | Farewell::Stopping, _) => {
                self.retry(failure, now)
            }
            (Farewell::ServerFull, _) if self.hello.resumes || self.has_come_back() => {
                self.retry(failure, now)
            }
            _ => self.fail(failure, now),
        }
    }

    /// Connects again after a while, unless that is hopeless.
    fn retry(&mut self, failure: Failure, now: Instant) {
        let allowed = match self.goal {
            Goal::HostUdp { .. } | Goal::JoinUdp { .. } => 0,
            _ if self.has_answered => u32::MAX,
            _ if self.has_come_back() => ATTEMPTS_FOR_A_SEAT,
            _ => ATTEMPTS,
        };
        if self.attempts >= allowed {
            return self.fail(failure, now);
        }
        let longest = (FIRST_RETRY * (1 << self.attempts.min(8))).min(SLOWEST_RETRY);
        // By lot, so that a restarted server's clients do not all come at once.
        let wait = longest * (50 + random_below(51)) / 100;
        self.pulse.stop(now);
        // The link is left until the next replaces it: a page's holds the seat if its tab is hidden.
        self.link = State::RetryAt(now + wait);
        if matches!(self.status, Status::InRoom | Status::Pairing) {
            self.set_status(Status::Reconnecting);
        }
    }

    fn fail(&mut self, failure: Failure, now: Instant) {
        self.pulse.stop(now);
        self.stop(Status::Failed(failure));
    }

    /// Whether it set out with a stored secret, and so may have a seat to lose.
    fn has_come_back(&self) -> bool {
        matches!(self.goal, Goal::Enter { secret, .. } if secret.is_some())
    }

    /// Whether no answer is awaited, and no time runs out that a dead link would hide.
    fn is_at_rest(&self) -> bool {
        match self.status {
            Status::InRoom => {
                self.is_settled() && self.view().and_then(View::next_ending).is_none()
            }
            Status::Pairing => self.code.is_none(),
            _ => false,
        }
    }

    fn is_stood_up(&self) -> bool {
        self.view().zip(self.seat()).is_some_and(|(view, seat)| {
            !view.has_play_begun() && matches!(view.presence(!seat), None | Some(Presence::Left))
        })
    }

    fn pair_again(&mut self, now: Instant) {
        (self.code, self.mirror, self.hello.resumes) = (None, None, false);
        self.set_status(Status::Pairing);
        self.connect(now);
    }

    fn set_status(&mut self, status: Status) {
        if self.status != status {
            self.status = status.clone();
            self.news.push_back(News::Status(status));
        }
    }
}
