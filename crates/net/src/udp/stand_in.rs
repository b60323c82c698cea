//! Sits in a room for a plain peer, and translates between the two.

use rules::{Action, Color, Game, Point, Seat};
use web_time::Instant;

use super::{
    datagram::Datagram,
    keeper::{Keeper, OTHER, OWN},
};
use crate::{
    Peer, Terms,
    protocol::{Hello, Intent, Request, ToRoom},
};

/// The only game that a plain peer plays: the default one, with Black for the host.
fn plain_game() -> Intent {
    let (terms, seat) = (Terms::default(), Some(Seat::First));
    Intent::Create { terms, seat }
}

#[derive(Default)]
pub struct StandIn {
    /// The peer's move, until our client is there to see it played.
    held: Option<Point>,
    requests: u32,
    /// How many of the game's actions have been looked at for the peer.
    relayed: usize,
}

impl StandIn {
    /// Takes the free seat. A room for any other game is replaced first.
    pub fn as_guest(keeper: &mut Keeper, host: &Hello, now: Instant) -> Self {
        let (terms, seat) = (keeper.room.view().terms(), keeper.room.seat_of(OWN));
        if (Intent::Create { terms, seat }) == plain_game() {
            keeper.run(|room| room.allow_only_moves(now));
        } else {
            let player = seat.and_then(|seat| keeper.room.view().player(seat));
            let mut hello = host.clone();
            hello.name = player.map(|player| player.name.clone()).unwrap_or_default();
            *keeper = plain_room(OWN, hello, now);
        }
        keeper.receive(OTHER, ToRoom::Hello(Hello::new("", Intent::Sit)), now);
        Self::default()
    }

    /// Makes the room, in which our client is to sit.
    pub fn as_host(now: Instant) -> (Self, Keeper) {
        let hello = Hello::new("", plain_game());
        (Self::default(), plain_room(OTHER, hello, now))
    }

    pub fn hear(&mut self, point: Point) {
        self.held.get_or_insert(point);
    }

    /// Puts the peer's move to the room, which judges it, and gives what the peer must be sent.
    /// Nothing is given twice, since the peer would take a repeated move for a new stone.
    pub fn translate(&mut self, keeper: &mut Keeper, now: Instant) -> Vec<Datagram> {
        let Some(own) = keeper.room.seat_of(OWN) else {
            return Vec::new();
        };
        if let Some(point) = self.held.take() {
            self.requests += 1;
            let request = Request::Act(keeper.room.view().stamp(), Action::Place(point));
            keeper.receive(OTHER, ToRoom::Request(self.requests, request), now);
        }
        let game = &keeper.room.view().game;
        let mut datagrams = Vec::new();
        for taken in game.history().skip(self.relayed).filter(|t| t.seat == own) {
            datagrams.extend(taken.action.point().map(Datagram::Move));
            // Leaving is told by `exit` alone.
            if taken.action != Action::Forfeit(own) && game.actions().last() == Some(&taken.action)
            {
                datagrams.extend(over(game));
            }
        }
        self.relayed = game.actions().len();
        datagrams
    }
}

fn plain_room(host: Peer, mut hello: Hello, now: Instant) -> Keeper {
    hello.intent = plain_game();
    let mut keeper = Keeper::new(&hello, now).expect("the hello asks for a room");
    keeper.run(|room| room.allow_only_moves(now));
    keeper.receive(host, ToRoom::Hello(hello), now);
    keeper
}

/// In the protocol's own words, which the peer shows as they are.
fn over(game: &Game) -> Option<Datagram> {
    let words = match game.outcome()?.winner {
        Some(Color::Black) => "黑方你赢了",
        Some(Color::White) => "白方你赢了",
        None => "和棋",
    };
    Some(Datagram::Over(words.into()))
}
