//! A server, its clients and the wires between them, with time in the test's hands.

use std::{
    collections::{BTreeMap, VecDeque},
    ops::{Index, IndexMut},
    time::{Duration, Instant},
};

use gomoku_net::{
    protocol::{ToClient, ToRoom},
    *,
};
use rules::{Action, Game, Seat, TimeControl};
use text::{Describe, Lang};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct World {
    pub now: Instant,
    pub people: Vec<Person>,
    pub rooms: BTreeMap<Code, Room>,
    /// Why links fail, while they do.
    pub outage: Option<LinkError>,
    disk: BTreeMap<Code, String>,
    lobby: Lobby,
    peers: u64,
}

pub struct Person {
    pub client: Client,
    /// On their way to the server.
    pub up: VecDeque<String>,
    /// On their way to the client.
    pub down: VecDeque<LinkEvent>,
    /// Every message that the server has sent.
    pub received: Vec<String>,
    pub news: Vec<News>,
    /// The client gets no events and no ticks, as in a hidden tab.
    pub is_asleep: bool,
    /// The connection, as the server has it; without a code, to the lobby.
    wire: Option<(Peer, Option<Code>)>,
}

pub fn server() -> Server {
    "http://127.0.0.1:8080".parse().unwrap()
}

pub fn action(word: &str) -> Action {
    word.parse().unwrap()
}

pub fn timed(seconds: u16, increment: u16) -> Terms {
    let time = TimeControl::Increment { seconds, increment };
    Terms {
        time,
        ..Terms::default()
    }
}

impl World {
    pub fn new() -> Self {
        Self {
            now: Instant::now(),
            people: Vec::new(),
            rooms: BTreeMap::new(),
            outage: None,
            disk: BTreeMap::new(),
            lobby: Lobby::default(),
            peers: 0,
        }
    }

    /// Ann has made a room, and has the first seat.
    pub fn hosted(terms: Terms) -> Self {
        let (mut world, server, seat) = (Self::new(), server(), Some(Seat::First));
        world.add(
            Goal::Create {
                server,
                terms,
                seat,
            },
            "Ann",
        );
        world.settle();
        world
    }

    /// Bo has sat down too, they have played `actions`, and all news has been read.
    pub fn playing(terms: Terms, actions: &str) -> Self {
        let mut world = Self::hosted(terms);
        world.visit("Bo");
        world[GUEST].sit();
        world.settle();
        world.play(actions);
        world
            .people
            .iter_mut()
            .for_each(|person| person.news.clear());
        world
    }

    pub fn add(&mut self, goal: Goal, name: &str) -> usize {
        self.people.push(Person {
            client: Client::new(goal, name, self.now),
            up: VecDeque::new(),
            down: VecDeque::new(),
            received: Vec::new(),
            news: Vec::new(),
            is_asleep: false,
            wire: None,
        });
        self.people.len() - 1
    }

    /// Someone opens the host's invite.
    pub fn visit(&mut self, name: &str) -> usize {
        let invite = Invite::parse(&self[HOST].invite().unwrap().to_string(), None).unwrap();
        let visitor = self.add(
            Goal::Enter {
                invite,
                secret: None,
            },
            name,
        );
        self.settle();
        visitor
    }

    /// Someone opens another tab, with what their first one has stored.
    pub fn second_tab(&mut self, who: usize) -> usize {
        let stored = serde_json::to_string(&self[who].membership().unwrap()).unwrap();
        let tab = self.add(
            serde_json::from_str::<Membership>(&stored).unwrap().into(),
            "",
        );
        self.settle();
        tab
    }

    /// Each action is taken by whoever is to act.
    pub fn play(&mut self, actions: &str) {
        for word in actions.split_whitespace() {
            let seat = self.game().to_act();
            let holds = |person: &&mut Person| {
                person.client.seat() == seat && *person.client.status() == Status::InRoom
            };
            self.people
                .iter_mut()
                .find(holds)
                .unwrap()
                .client
                .act(action(word));
            self.settle();
            assert_eq!(self.game().actions().last(), Some(&action(word)));
        }
    }

    pub fn room(&self) -> &Room {
        &self.rooms[&self[HOST].invite().unwrap().code]
    }

    pub fn game(&self) -> &Game {
        &self.room().view().game
    }

    /// The room's actions, once it is checked that everyone who is in it shows the same.
    pub fn agreed(&self) -> String {
        let awake = self.people.iter().filter(|person| !person.is_asleep);
        let clients = awake.map(|person| &person.client);
        for client in clients.filter(|client| *client.status() == Status::InRoom) {
            assert_eq!(client.view(), Some(self.room().view()));
            assert_eq!(client.game(), Some(self.game()));
            assert!(client.is_settled());
        }
        let words = self.game().actions().iter().map(Action::to_string);
        Vec::from_iter(words).join(" ")
    }

    /// What someone has been told since this was last asked.
    pub fn told(&mut self, who: usize) -> Vec<String> {
        self.obey(who);
        let news = self.people[who].news.drain(..);
        news.map(|news| news.describe(Lang::En)).collect()
    }

    /// The seconds on both clocks, as someone sees them.
    pub fn seconds(&self, who: usize) -> [f32; 2] {
        let (clocks, game) = (
            self[who].clocks(self.now).unwrap(),
            self[who].game().unwrap(),
        );
        Seat::ALL.map(|seat| clocks.left(game, seat).unwrap().as_secs_f32())
    }

    /// Carries out a client's orders, and collects its news.
    pub fn obey(&mut self, who: usize) {
        while let Some(order) = self[who].poll_order() {
            if let Order::Send(text) = order {
                self.people[who].up.push_back(text);
                continue;
            }
            while self.carry_up(who) {}
            self.cut(who);
            self.people[who].down.clear();
            if let Order::Connect(Route::Socket(url)) = order {
                self.peers += 1;
                let code = url
                    .split_once("/rooms/")
                    .map(|(_, code)| code.parse().unwrap());
                let person = &mut self.people[who];
                person.wire = self.outage.is_none().then_some((Peer(self.peers), code));
                (person.down).push_back(
                    self.outage
                        .clone()
                        .map_or(LinkEvent::Opened, LinkEvent::Closed),
                );
            }
        }
        let person = &mut self.people[who];
        person
            .news
            .extend(std::iter::from_fn(|| person.client.poll_news()));
    }

    /// Delivers one message to the server, if there is one.
    pub fn carry_up(&mut self, who: usize) -> bool {
        let text = self.people[who].up.pop_front();
        let Some((text, (peer, code))) = text.zip(self.people[who].wire) else {
            return false;
        };
        match (ToRoom::parse(&text), code) {
            (Err(farewell), _) => self.post(vec![(peer, ToClient::Bye(farewell))]),
            (Ok(message), None) => {
                let messages = self.lobby.receive(peer, message);
                self.post(messages);
            }
            (Ok(message), Some(code)) => {
                if let (false, ToRoom::Hello(hello)) = (self.rooms.contains_key(&code), &message) {
                    match Room::create(hello, self.now) {
                        Ok(room) => drop(self.rooms.insert(code, room)),
                        Err(farewell) => self.post(vec![(peer, ToClient::Bye(farewell))]),
                    }
                }
                self.run(code, |room, now| room.receive(peer, message, now));
            }
        }
        true
    }

    /// Delivers one event to a client, if there is one.
    pub fn carry_down(&mut self, who: usize) -> bool {
        let person = &mut self.people[who];
        let Some(event) = person.down.pop_front_if(|_| !person.is_asleep) else {
            return false;
        };
        person.client.handle(event, self.now);
        self.obey(who);
        true
    }

    /// Delivers all of a client's messages, and none of the answers.
    pub fn send(&mut self, who: usize) {
        self.obey(who);
        while self.carry_up(who) {}
    }

    /// Sends what no client of ours would.
    pub fn inject(&mut self, who: usize, text: &str) {
        self.people[who].up.push_back(text.into());
        self.send(who);
    }

    pub fn settle(&mut self) {
        let everyone = 0..self.people.len();
        loop {
            everyone.clone().for_each(|who| self.obey(who));
            let carried = everyone
                .clone()
                .filter(|&who| self.carry_up(who) | self.carry_down(who));
            if carried.count() == 0 {
                break;
            }
        }
    }

    /// Breaks a connection. What was on its way is lost, and both ends notice.
    pub fn cut(&mut self, who: usize) {
        let wire = self.people[who].wire.take();
        let person = &mut self.people[who];
        person.up.clear();
        person.down = [LinkEvent::Closed(LinkError::Dropped)].into();
        match wire {
            Some((peer, Some(code))) => self.run(code, |room, now| room.disconnect(peer, now)),
            Some((peer, None)) => self.lobby.disconnect(peer),
            None => {}
        }
    }

    /// Breaks a connection, and neither end notices.
    pub fn cut_silently(&mut self, who: usize) {
        self.people[who].wire = None;
    }

    /// Closes someone's tab.
    pub fn vanish(&mut self, who: usize) {
        self.cut(who);
        self.people[who].is_asleep = true;
        self.settle();
    }

    /// Kills the server, leaving only its disk, and starts it again after a while.
    pub fn restart(&mut self, down_for: f32) {
        self.rooms.clear();
        (0..self.people.len()).for_each(|who| self.cut(who));
        self.outage = Some(LinkError::Unreachable);
        self.wait(down_for);
        self.outage = None;
        let restore =
            |(&code, saved): (_, &String)| (code, Room::restore(saved, self.now).unwrap());
        self.rooms = self.disk.iter().map(restore).collect();
    }

    /// Lets time pass. Rooms and clients are ticked only when they have asked to be.
    pub fn wait(&mut self, seconds: f32) {
        let end = self.now + Duration::from_secs_f32(seconds);
        loop {
            self.settle();
            let awake = self.people.iter().filter(|person| !person.is_asleep);
            let wakes = awake.filter_map(|person| person.client.next_wake());
            let next = wakes
                .chain(self.rooms.values().filter_map(Room::next_deadline))
                .min();
            match next.filter(|&next| next <= end) {
                Some(next) => self.jump_to(next),
                None => return self.now = end,
            }
        }
    }

    /// Moves the time on, and delivers nothing.
    pub fn jump_to(&mut self, time: Instant) {
        self.now = self.now.max(time);
        for code in Vec::from_iter(self.rooms.keys().copied()) {
            self.run(code, Room::tick);
        }
        for person in self.people.iter_mut().filter(|person| !person.is_asleep) {
            person.client.tick(self.now);
        }
    }

    fn run(&mut self, code: Code, call: impl FnOnce(&mut Room, Instant) -> Output) {
        if let Some(room) = self.rooms.get_mut(&code) {
            let output = call(room, self.now);
            if output.must_store {
                self.disk.insert(code, room.save());
            }
            self.post(output.messages);
        }
    }

    fn post(&mut self, messages: Vec<(Peer, ToClient)>) {
        for (peer, message) in messages {
            let has_peer = |person: &&mut Person| person.wire.is_some_and(|wire| wire.0 == peer);
            if let Some(person) = self.people.iter_mut().find(has_peer) {
                person.received.push(message.to_json());
                person.down.push_back(LinkEvent::Message(message.to_json()));
            }
        }
    }
}

impl Index<usize> for World {
    type Output = Client;

    fn index(&self, who: usize) -> &Client {
        &self.people[who].client
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, who: usize) -> &mut Client {
        &mut self.people[who].client
    }
}
