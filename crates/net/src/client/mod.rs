//! One person's side of a room, for the window, the page and the terminal alike.

mod connection;
mod mirror;
mod pulse;
mod vocabulary;

use std::{collections::VecDeque, net::SocketAddr, time::Duration};

use mirror::Mirror;
use pulse::Pulse;
use rules::{Action, Clocks, Game, Seat};
pub use vocabulary::{Failure, Goal, Membership, News, Status};
use web_time::Instant;

use crate::{
    Address, ChatLine, Code, Invite, Name, Order, Pin, Refusal, Remark, Server, Topic, View,
    protocol::{Hello, Intent, Request, ToRoom},
};

/// It does no I/O. Pass it the link's events, call [`tick`](Self::tick) at
/// [`next_wake`](Self::next_wake), and after any call drain [`poll_order`](Self::poll_order) and
/// [`poll_news`](Self::poll_news). What a person may not do comes back as [`News::Refused`].
///
/// Dropping it keeps the seat, as closing a tab does; [`leave`](Self::leave) does not.
#[derive(Debug)]
pub struct Client {
    goal: Goal,
    /// None in a lobby and over UDP.
    code: Option<Code>,
    hello: Hello,
    /// Whether the room has yet to hear the hello's name.
    is_renamed: bool,
    status: Status,
    link: connection::State,
    /// Attempts to connect since the last good one.
    attempts: u32,
    /// Whether this server has ever answered, so that it is worth waiting for.
    has_answered: bool,
    /// When to stop waiting for the opponent that a lobby promised.
    pair_again_at: Option<Instant>,
    pulse: Pulse,
    public_address: Option<Address>,
    host_addresses: Vec<SocketAddr>,
    mirror: Option<Mirror>,
    last_request: u32,
    orders: VecDeque<Order>,
    news: VecDeque<News>,
}

impl Client {
    pub fn new(goal: Goal, name: &str, now: Instant) -> Self {
        let (intent, code) = match goal {
            Goal::Create { terms, seat, .. } => {
                (Intent::Create { terms, seat }, Some(Code::random()))
            }
            Goal::Pair { terms, .. } => (Intent::Pair(terms), None),
            Goal::Enter { ref invite, .. } => (Intent::Watch, Some(invite.code)),
            Goal::HostUdp { terms, seat, .. } => (Intent::Create { terms, seat }, None),
            Goal::JoinUdp { .. } => (Intent::Sit, None),
        };
        let mut hello = Hello::new(name, intent);
        if let Goal::Enter {
            secret: Some(secret),
            ..
        } = goal
        {
            hello.secret = secret;
        }
        let mut client = Self {
            goal,
            code,
            hello,
            is_renamed: false,
            status: Status::Left,
            link: connection::State::Off,
            attempts: 0,
            has_answered: false,
            pair_again_at: None,
            pulse: Pulse::new(now),
            public_address: None,
            host_addresses: Vec::new(),
            mirror: None,
            last_request: 0,
            orders: VecDeque::new(),
            news: VecDeque::new(),
        };
        client.start(now);
        client
    }

    pub fn poll_order(&mut self) -> Option<Order> {
        self.orders.pop_front()
    }

    pub fn poll_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The room as it last confirmed itself: players, spectators, the proposal, the chat and the
    /// game's id. For the board and the clocks, ask [`game`](Self::game) and
    /// [`clocks`](Self::clocks).
    pub fn view(&self) -> Option<&View> {
        Some(&self.mirror.as_ref()?.view)
    }

    /// The game, with one's own actions that are still on their way.
    pub fn game(&self) -> Option<&Game> {
        Some(&self.mirror.as_ref()?.game)
    }

    /// Whether the room has answered all that was asked of it.
    pub fn is_settled(&self) -> bool {
        (self.mirror.as_ref()).is_none_or(|mirror| mirror.pending.is_empty())
    }

    /// None for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.mirror.as_ref()?.seat
    }

    /// Whether to offer a spectator the free seat.
    pub fn may_sit(&self) -> bool {
        self.mirror().is_ok_and(|mirror| {
            mirror.seat.is_none() && mirror.view.free_seat().is_some() && !mirror.is_unseated
        })
    }

    /// Whether the person said this themselves.
    pub fn is_own(&self, line: &ChatLine) -> bool {
        let own = (self.view().zip(self.seat())).and_then(|(view, seat)| view.player(seat));
        own.is_some_and(|own| own.is_host == line.by_host)
    }

    /// The clocks of [`game`](Self::game). They stand still while the room is out of reach.
    pub fn clocks(&self, now: Instant) -> Option<Clocks> {
        let mirror = self.mirror.as_ref()?;
        let mut clocks = mirror.view.clocks_at(self.pulse.room_time(now));
        clocks.follow(&mirror.game);
        Some(clocks)
    }

    /// How long an absent player has left to come back, while that is being counted.
    pub fn forfeit_in(&self, seat: Seat, now: Instant) -> Option<Duration> {
        Some(self.pulse.time_until(self.view()?.forfeit_time(seat)?, now))
    }

    /// The hand-over code that was asked for, and how long it still holds.
    pub fn pin(&self, now: Instant) -> Option<(Pin, Duration)> {
        let hand_over = self.mirror.as_ref()?.hand_over?;
        let left = self.pulse.time_until(hand_over.until, now);
        (!left.is_zero()).then_some((hand_over.pin, left))
    }

    /// The invite to pass on, with the server's public address if it has told one.
    pub fn invite(&self) -> Option<Invite> {
        let mut invite = self.membership()?.invite;
        if let Some(public) = &self.public_address {
            let Server { address, page } = &mut invite.server;
            if page == address || page.is_local_only() {
                *page = public.clone();
            }
            *address = public.clone();
        }
        Some(invite)
    }

    /// What a UDP host's guest can type to join; empty for anyone else.
    pub fn host_addresses(&self) -> &[SocketAddr] {
        &self.host_addresses
    }

    /// There is one from the start, except in a lobby and over UDP. Store it whenever it differs:
    /// the code changes if it proves taken.
    pub fn membership(&self) -> Option<Membership> {
        let (server, code) = (self.server()?.clone(), self.code?);
        let (invite, secret) = (Invite { server, code }, self.hello.secret);
        Some(Membership { invite, secret })
    }

    /// Whether [`act`](Self::act) would take an action.
    pub fn check_action(&self, action: Action) -> Result<(), Refusal> {
        (self.prepare(|view| Some(Request::Act(view.stamp(), action)))).map(drop)
    }

    /// Whether [`propose`](Self::propose) would ask.
    pub fn check_proposal(&self, topic: Topic) -> Result<(), Refusal> {
        (self.prepare(|view| Some(Request::Propose(view.stamp(), topic)))).map(drop)
    }

    /// Takes a turn, or resigns. It shows at once, and is taken back if the room refuses it.
    pub fn act(&mut self, action: Action) {
        self.request(|view| Some(Request::Act(view.stamp(), action)));
    }

    pub fn propose(&mut self, topic: Topic) {
        self.request(|view| Some(Request::Propose(view.stamp(), topic)));
    }

    pub fn accept(&mut self) {
        self.request(|view| Some(Request::Accept(view.proposal?.number)));
    }

    /// Declines the open proposal, or withdraws one's own.
    pub fn decline(&mut self) {
        self.request(|view| Some(Request::Decline(view.proposal?.number)));
    }

    /// Players speak, and everyone reads.
    pub fn chat(&mut self, text: &str) {
        let remark = Remark::new(text);
        if text.trim().chars().count() > Remark::MAX_CHARS {
            self.news.push_back(News::Refused(Refusal::TooLong));
        } else if !remark.is_empty() {
            self.request(|_| Some(Request::Say(remark)));
        }
    }

    pub fn rename(&mut self, name: &str) {
        let name = Name::new(name);
        if name != self.hello.name {
            (self.hello.name, self.is_renamed) = (name, true);
            self.send_name();
        }
    }

    /// Takes the free seat.
    pub fn sit(&mut self) {
        self.request(|_| Some(Request::Sit));
    }

    /// As the host, before play, makes the guest a spectator.
    pub fn free_seat(&mut self) {
        self.request(|_| Some(Request::FreeSeat));
    }

    /// Asks for a code that moves the seat to another browser. It comes as [`News::Pin`].
    pub fn ask_pin(&mut self) {
        self.request(|_| Some(Request::AskPin));
    }

    /// As a spectator, takes the seat whose player got this code.
    pub fn redeem(&mut self, pin: Pin) {
        self.request(|_| Some(Request::Redeem(pin)));
    }

    /// Takes the seat back from another tab, or tries again after a failure.
    pub fn resume(&mut self, now: Instant) {
        if matches!(self.status, Status::TakenOver | Status::Failed(_)) {
            self.hello.session = Hello::new_session();
            if std::mem::take(&mut self.hello.resumes) && self.server().is_some() {
                self.hello.intent = Intent::Watch;
            }
            self.start(now);
        }
    }

    /// Goes for good. This forfeits a game under way, without waiting to hear so: to keep the
    /// finished game, resign first.
    pub fn leave(&mut self) {
        if self.status == Status::InRoom {
            self.request(|_| Some(Request::Leave));
        }
        self.stop(Status::Left);
    }

    fn server(&self) -> Option<&Server> {
        match &self.goal {
            Goal::Create { server, .. } | Goal::Pair { server, .. } => Some(server),
            Goal::Enter { invite, .. } => Some(&invite.server),
            Goal::HostUdp { .. } | Goal::JoinUdp { .. } => None,
        }
    }

    fn mirror(&self) -> Result<&Mirror, Refusal> {
        let is_in = self.status.is_in_room();
        (self.mirror.as_ref().filter(|_| is_in)).ok_or(Refusal::NotInRoom)
    }

    fn prepare(&self, make: impl FnOnce(&View) -> Option<Request>) -> Result<Request, Refusal> {
        self.mirror()?.prepare(make)
    }

    fn request(&mut self, make: impl FnOnce(&View) -> Option<Request>) {
        match (self.prepare(make), &mut self.mirror) {
            (Ok(request), Some(mirror)) => {
                self.last_request += 1;
                mirror.expect(self.last_request, request.clone(), &mut self.news);
                if self.status == Status::InRoom {
                    self.send(&ToRoom::Request(self.last_request, request));
                }
            }
            (refused, _) => self.news.extend(refused.err().map(News::Refused)),
        }
    }

    fn send_name(&mut self) {
        if self.status == Status::InRoom && std::mem::take(&mut self.is_renamed) {
            let name = self.hello.name.clone();
            self.request(|_| Some(Request::Rename(name)));
        }
    }

    fn send(&mut self, message: &ToRoom) {
        self.orders.push_back(Order::Send(message.to_json()));
    }
}
