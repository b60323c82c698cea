//! One room's two players, moving at random at a steady pace.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::{Duration, Instant},
};

use net::{Client, Goal, Status, Terms, Topic};
use rules::{Action, Point, TimeControl};
use tokio::{select, time};

use crate::player::Player;

pub const PACE: Duration = Duration::from_secs(3);
/// Games start with up to this many moves, so that rooms are of every size from the start.
const HEAD_START: usize = 40;

/// What all the tables have seen.
#[derive(Default)]
pub struct Tally {
    /// Those that have had their head start.
    pub tables: Cell<u32>,
    /// For each move, from the mover's call to the opponent's board.
    pub delays: RefCell<Vec<Duration>>,
    /// How often a player has lost the connection, and how many are not back yet.
    pub drops: Cell<u32>,
    pub away: Cell<u32>,
    pub lost: Cell<u32>,
    pub failures: Cell<u32>,
}

struct Table {
    players: [Player; 2],
    random: fastrand::Rng,
}

pub async fn play(number: u32, server: net::Server, tally: Rc<Tally>) {
    let mut table = Table::seat(number, server, &tally).await;
    for _ in 0..table.random.usize(..=HEAD_START) {
        table.play_move().await;
    }
    tally.tables.update(|tables| tables + 1);
    let mut due = Instant::now() + PACE.mul_f64(table.random.f64());
    loop {
        let _ = time::timeout_at(due.into(), table.until(|_| false)).await;
        let delay = table.play_move().await;
        tally.delays.borrow_mut().push(delay);
        // Turns that an outage took are skipped.
        while due <= Instant::now() {
            due += PACE;
        }
    }
}

impl Table {
    async fn seat(number: u32, server: net::Server, tally: &Rc<Tally>) -> Self {
        let (seconds, increment) = (600, 5);
        let terms = Terms {
            time: TimeControl::Increment { seconds, increment },
            ..Terms::default()
        };
        let create = Goal::Create {
            server,
            terms,
            seat: None,
        };
        let mut host = Player::new(create, tally.clone());
        host.enter().await;
        let (invite, secret) = (host.client.invite().unwrap(), None);
        let mut guest = Player::new(Goal::Enter { invite, secret }, tally.clone());
        guest.enter().await;
        guest.client.sit();
        let mut table = Self {
            players: [host, guest],
            random: fastrand::Rng::with_seed(number.into()),
        };
        (table.until_both(|client| client.view().unwrap().free_seat().is_none())).await;
        table
    }

    /// How long it took to reach the opponent. A finished game is first followed by a rematch.
    async fn play_move(&mut self) -> Duration {
        (self.until_both(|client| *client.status() == Status::InRoom && client.is_settled())).await;
        if self.players[0].client.game().unwrap().outcome().is_some() {
            for player in &mut self.players {
                player.client.propose(Topic::Rematch);
            }
            (self.until_both(|client| client.game().unwrap().actions().is_empty())).await;
        }
        let game = self.players[0].client.game().unwrap();
        let (lines, random) = (game.size().lines(), &mut self.random);
        let any = || Action::Place(Point::new(random.u8(..lines), random.u8(..lines)));
        let action = (std::iter::repeat_with(any).find(|&any| game.check(any).is_ok())).unwrap();
        let mover = usize::from(self.players[0].client.seat() != game.to_act());

        let start = Instant::now();
        self.players[mover].client.act(action);
        let has_it = |player: &Player| player.client.game().unwrap().actions().contains(&action);
        self.until(|players| has_it(&players[1 - mover])).await;
        start.elapsed()
    }

    async fn until_both(&mut self, holds: impl Fn(&Client) -> bool) {
        (self.until(|players| players.iter().all(|player| holds(&player.client)))).await;
    }

    async fn until(&mut self, holds: impl Fn(&[Player; 2]) -> bool) {
        while !holds(&self.players) {
            let [host, guest] = &mut self.players;
            select! {
                () = host.step() => {}
                () = guest.step() => {}
            }
        }
    }
}
