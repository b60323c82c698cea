//! Games, as our own client plays them.

use net::{Failure, Farewell, Goal, Invite, Presence, Status, Terms};
use rules::{Action, Seat, TimeControl};

use crate::support::{Player, Server, eventually};

pub const FIVE: &str = "h8 a1 h9 a2 h10 a3 h11 a4 h12";

pub fn timed(seconds: u16) -> Terms {
    let time = TimeControl::PerMove { seconds };
    Terms {
        time,
        ..Terms::default()
    }
}

#[test]
fn two_play_a_game_and_a_third_watches() {
    let server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), Terms::default());
    let mut watcher = Player::visiting(pair[0].invite());
    watcher.until_in_room();
    Player::play(&mut pair, FIVE);
    watcher.until(|client| client.game().unwrap().outcome().is_some());
    assert_eq!(watcher.moves(), FIVE);
    assert_eq!(server.health()["connections"], 3);
}

#[test]
fn quick_pairing_matches_those_who_want_the_same_game() {
    let server = Server::start(&[]);
    let mut other = Player::new(Goal::Pair {
        server: server.at(),
        terms: timed(30),
    });
    other.until_status(Status::Pairing);
    Player::play(&mut Player::paired(server.at(), Terms::default()), FIVE);
    other.until_status(Status::Pairing);
    drop(other);
    eventually(|| server.health()["open"] == 0);
}

#[test]
fn a_seat_is_resumed_from_a_room_that_had_left_memory() {
    let server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), Terms::default());
    Player::play(&mut pair, "h8 a1");
    let [mut host, guest] = pair;
    let seats = [&host, &guest].map(|player| player.client.membership().unwrap());
    drop(guest);
    host.until(|host| {
        host.view().unwrap().player(Seat::Second).unwrap().presence == Presence::Gone
    });
    drop(host);
    eventually(|| server.health()["open"] == 0);

    let mut pair = seats.map(|seat| Player::new(seat.into()));
    pair.iter_mut().for_each(Player::until_in_room);
    Player::play(&mut pair, "h9 a2");
    assert_eq!(pair[1].moves(), "h8 a1 h9 a2");
}

#[test]
fn a_clock_runs_out_with_nobody_there() {
    let server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), timed(2));
    Player::play(&mut pair, "h8 a1");
    let invite = pair[0].invite();
    drop(pair);
    eventually(|| server.health()["open"] == 0);
    let mut watcher = Player::visiting(invite);
    watcher.until_in_room();
    let actions = watcher.client.game().unwrap().actions();
    assert_eq!(actions.last(), Some(&Action::Timeout(Seat::First)));
}

#[test]
fn a_wrong_code_is_told_so_and_leaves_nothing_behind() {
    let server = Server::start(&[]);
    let mut lost = Player::visiting(Invite::parse("K7MQ2X", Some(&server.at())).unwrap());
    lost.until_status(Status::Failed(Failure::Dismissed(Farewell::NoSuchRoom)));
    eventually(|| server.health()["open"] == 0);
    assert_eq!(server.health()["rooms"], 0);
}

#[test]
fn an_invite_has_the_public_address_or_says_that_it_is_local() {
    let invite = |flags: &[&str]| {
        let server = Server::start(flags);
        let mut host = Player::hosting(server.at(), Terms::default());
        host.until_in_room();
        host.client.invite().unwrap()
    };
    assert!(invite(&[]).is_local_only());
    let public = invite(&["--public-url", "https://example.org/five"]);
    let link = format!("https://example.org/five/#room={}", public.code);
    assert_eq!(public.to_string(), link);
}
