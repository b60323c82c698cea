//! What outlives the process, and what happens when the disk fails.

use std::{thread, time::Duration, time::Instant};

use net::{Failure, Farewell, Status, Terms};
use rules::Seat;

use crate::{
    play::{FIVE, timed},
    support::{Player, Server, eventually, get},
};

#[test]
fn a_game_survives_a_kill_after_every_move() {
    let mut server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), Terms::default());
    for action in FIVE.split(' ') {
        Player::play(&mut pair, action);
        server.restart();
        let mut witness = Player::visiting(pair[0].invite());
        witness.until_in_room();
        assert_eq!(witness.moves(), pair[0].moves());
    }
    assert_eq!(pair[1].moves(), FIVE);
}

#[test]
fn nobody_loses_time_for_an_outage() {
    const ALLOWED: Duration = Duration::from_secs(6);
    let mut server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), timed(ALLOWED.as_secs() as u16));
    Player::play(&mut pair, "h8 a1");
    server.kill();
    pair[0].until_status(Status::Reconnecting);
    thread::sleep(ALLOWED);
    server.restart();
    pair[0].until_in_room();
    let (client, now) = (&pair[0].client, Instant::now());
    let left = (client.clocks(now).unwrap()).left(client.game().unwrap(), Seat::First);
    assert!(left > Some(ALLOWED / 2), "{left:?}");
    Player::play(&mut pair, "h9");
}

#[test]
fn a_move_that_cannot_be_stored_is_not_acknowledged_until_it_can() {
    let server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), Terms::default());
    Player::play(&mut pair, "h8 a1");
    // The server cannot write while this lasts.
    let database = server.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    pair[0].client.act("h9".parse().unwrap());
    for player in &mut pair {
        player.until_status(Status::Reconnecting);
        assert_eq!(player.moves(), "h8 a1");
    }
    assert!(get(&server.address, "/health", "Accept: */*").starts_with("HTTP/1.0 503"));
    assert!(server.log().contains("the database failed"));

    drop(database);
    eventually(|| {
        pair.iter_mut().for_each(Player::work);
        pair.iter().all(|player| player.moves() == "h8 a1 h9")
    });
    assert_eq!(server.health()["status"], "ok");
}

#[test]
fn old_rooms_expire_and_unplayed_ones_sooner() {
    let mut server = Server::start(&[]);
    let unplayed = Player::pair(server.at(), Terms::default())[0].invite();
    let mut pair = Player::pair(server.at(), Terms::default());
    Player::play(&mut pair, "h8 a1");
    let mut rooms_after = |days: u32| {
        server.kill();
        let ageing = "UPDATE rooms SET expires = expires - ? * 86400";
        server.database().execute(ageing, [days]).unwrap();
        server.restart();
        // The database answers in order, so this comes after the expiry.
        let mut visitor = Player::visiting(unplayed.clone());
        visitor.until(|client| *client.status() != Status::Connecting);
        let rooms = server.health()["rooms"].as_u64().unwrap();
        (rooms, visitor.client.status().clone())
    };
    let gone = Status::Failed(Failure::Dismissed(Farewell::NoSuchRoom));
    assert_eq!(rooms_after(1), (2, Status::InRoom));
    assert_eq!(rooms_after(2), (1, gone.clone()));
    assert_eq!(rooms_after(10), (1, gone.clone()));
    assert_eq!(rooms_after(2), (0, gone));
}

#[test]
fn a_damaged_room_ends_for_good_and_is_kept_and_harms_no_other() {
    for damage in [
        r#"replace(state, '"secret"', '"session"')"#,
        "CAST(x'ff' || state AS TEXT)",
    ] {
        let mut server = Server::start(&[]);
        let [mut host, _guest] = Player::pair(server.at(), Terms::default());
        let secret = serde_json::json!(host.client.membership().unwrap().secret);
        let mut visitor = Player::visiting(host.invite());
        server.kill();
        let damage = format!("UPDATE rooms SET state = {damage}");
        server.database().execute_batch(&damage).unwrap();
        server.restart();
        for player in [&mut host, &mut visitor] {
            player.until_status(Status::Failed(Failure::Dismissed(Farewell::RoomDamaged)));
        }
        Player::play(&mut Player::pair(server.at(), Terms::default()), "h8 a1");
        assert_eq!(server.health()["rooms"], 2);

        let (secret, log) = (secret.as_str().unwrap(), server.log());
        assert!(log.contains("could not be restored") && !log.contains(secret));
        assert!(!log.contains("the database failed"), "{log}");
    }
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_database() {
    use std::os::unix::fs::PermissionsExt;

    let server = Server::start(&[]);
    let _pair = Player::pair(server.at(), Terms::default());
    for name in ["rooms.sqlite", "rooms.sqlite-wal", "rooms.sqlite-shm"] {
        let mode = server.data().join(name).metadata().unwrap().permissions();
        assert_eq!(mode.mode() & 0o777, 0o600, "{name}");
    }
}
