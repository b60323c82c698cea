//! Clocks, forfeits, hidden tabs and outages.

use std::time::Duration;

use gomoku_net::{LinkError, LinkEvent, Order, Presence, Status, Terms, protocol::ToRoom};
use rules::Seat;

use crate::world::{GUEST, HOST, World, action, timed};

#[test]
fn nothing_is_lost_before_both_have_moved() {
    let mut world = World::playing(timed(10, 0), "h8");
    world.vanish(HOST);
    world.wait(1000.0);
    assert_eq!(world.seconds(GUEST), [10.0, 10.0]);
    assert_eq!(world.told(GUEST), ["Ann is disconnected."]);
}

#[test]
fn a_flag_falls_on_time() {
    let mut world = World::playing(timed(10, 0), "h8 i9");
    world.wait(9.5);
    assert_eq!(
        (world.seconds(GUEST), world.agreed()),
        ([0.5, 10.0], "h8 i9".into())
    );
    world.wait(0.5);
    assert_eq!(world.agreed(), "h8 i9 first-times-out");
}

#[test]
fn a_move_that_arrives_after_the_flag_fell_does_not_count() {
    let mut world = World::playing(timed(10, 0), "h8 i9");
    world[HOST].act(action("j10"));
    world.now += Duration::from_secs(11);
    world.settle();
    assert_eq!(world.agreed(), "h8 i9 first-times-out");
}

#[test]
fn someone_who_does_not_return_forfeits_at_the_stated_time() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world.vanish(GUEST);
    assert_eq!(
        world.told(HOST),
        ["Bo is disconnected, and forfeits unless back within 2 minutes."]
    );
    world.wait(119.0);
    assert_eq!(
        world[HOST].forfeit_in(Seat::Second, world.now),
        Some(Duration::from_secs(1))
    );
    world.wait(1.0);
    assert_eq!(world.agreed(), "h8 i9 second-forfeits");
}

#[test]
fn absence_is_not_counted_while_both_are_gone() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world.vanish(GUEST);
    world.wait(20.0);
    world.vanish(HOST);
    world.wait(1000.0);
    let back = world.second_tab(HOST);
    assert_eq!(
        world[back].forfeit_in(Seat::Second, world.now),
        Some(Duration::from_secs(100))
    );
}

#[test]
fn a_hidden_tab_keeps_its_seat_and_wakes_to_the_right_time() {
    let mut world = World::playing(timed(600, 0), "h8 i9");
    world.inject(GUEST, &ToRoom::Hidden(true).to_json());
    world.people[GUEST].is_asleep = true;
    world.wait(10.0);
    world.play("j10");
    world.wait(300.0);
    assert_eq!(world.told(HOST), ["Bo is away.", "Black j10"]);
    world.people[GUEST].is_asleep = false;
    world.settle();
    assert_eq!(world.seconds(GUEST), [590.0, 300.0]);
    world.wait(30.0);
    assert_eq!(world.told(GUEST), ["Black j10"]);
}

#[test]
fn a_tab_that_stays_hidden_forfeits_only_on_its_own_turn() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world.inject(GUEST, &ToRoom::Hidden(true).to_json());
    world.people[GUEST].is_asleep = true;
    world.wait(1000.0);
    world.play("j10");
    world.wait(899.0);
    assert_eq!(world.told(HOST), ["Bo is away.", "Black j10"]);
    world.wait(2.0);
    assert_eq!(world.told(HOST)[0], "White has left the game");
}

#[test]
fn a_welcome_that_waited_in_a_hidden_tab_does_not_skew_the_clocks() {
    let mut world = World::playing(timed(600, 0), "h8 i9");
    let tab = world.add(world[GUEST].membership().unwrap().into(), "");
    world.obey(tab);
    world.carry_down(tab);
    world.people[tab].is_asleep = true;
    world.wait(100.0);
    world.people[tab].is_asleep = false;
    world.wait(0.0);
    assert_eq!(world.seconds(tab), [500.0, 600.0]);
}

#[test]
fn a_pause_while_a_ping_is_out_is_not_taken_for_a_dead_link() {
    let mut world = World::playing(Terms::default(), "h8");
    world.jump_to(world[GUEST].next_wake().unwrap());
    world.send(GUEST);
    world.jump_to(world.now + Duration::from_secs(300));
    assert_eq!(*world[GUEST].status(), Status::InRoom);
}

#[test]
fn a_dead_link_is_noticed_and_replaced() {
    let mut world = World::playing(Terms::default(), "h8");
    world.cut_silently(GUEST);
    world[GUEST].act(action("i9"));
    world.wait(14.0);
    assert_eq!(world.agreed(), "h8 i9");
    assert_eq!(
        world.told(GUEST),
        [
            "White i9",
            "The connection was lost. Reconnecting…",
            "Connected."
        ]
    );
    assert_eq!(world.told(HOST), ["White i9"]);
}

/// Each time that a client asks to be ticked, and each message to it, has a window draw.
#[test]
fn an_idle_room_wakes_a_client_once_a_minute_to_ping() {
    for actions in ["", "h8 i9"] {
        let mut world = World::playing(Terms::default(), actions);
        let (end, before) = (
            world.now + Duration::from_secs(3600),
            world.people[GUEST].received.len(),
        );
        let mut ticks = 0;
        while let Some(wake) = world[GUEST].next_wake().filter(|&wake| wake <= end) {
            world.jump_to(wake);
            world.settle();
            ticks += 1;
        }
        assert_eq!(
            (ticks, world.people[GUEST].received.len() - before),
            (60, 60)
        );
    }
}

#[test]
fn a_move_after_a_rest_finds_a_dead_link_out_in_eight_seconds() {
    let mut world = World::playing(Terms::default(), "h8");
    world.wait(30.0);
    world.cut_silently(GUEST);
    world[GUEST].act(action("i9"));
    world.wait(8.0);
    assert_eq!(*world[GUEST].status(), Status::Reconnecting);
}

#[test]
fn someone_who_only_waits_loses_neither_the_game_nor_much_time_to_a_dead_link() {
    for (terms, seconds) in [(Terms::default(), 69.0), (timed(600, 0), 14.0)] {
        let mut world = World::playing(terms, "h8 i9");
        // The server knows at once, and starts counting towards a forfeit.
        world.cut(GUEST);
        world.people[GUEST].down.clear();
        world.play("j10");
        world.wait(seconds);
        assert_eq!(world[GUEST].game().unwrap().actions().len(), 3);
        assert_eq!(world.agreed(), "h8 i9 j10");
    }
}

/// The page's link holds the seat from a drop until it is closed.
#[test]
fn a_lost_link_is_closed_only_when_the_client_gives_up() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    let (now, guest) = (world.now, &mut world[GUEST]);
    guest.handle(LinkEvent::Closed(LinkError::Dropped), now);
    assert_eq!(guest.poll_order(), None);
    guest.leave();
    assert_eq!(guest.poll_order(), Some(Order::Disconnect));
}

#[test]
fn nobody_loses_time_for_an_outage() {
    let mut world = World::playing(timed(60, 0), "h8 i9");
    world.wait(10.0);
    world.play("j10");
    world.people[GUEST].is_asleep = true;
    world.restart(3600.0);
    world.wait(90.0);
    let guest = world.room().view().player(Seat::Second).unwrap();
    assert_eq!(
        (guest.presence, world.seconds(HOST)),
        (Presence::CutOff, [50.0, 60.0])
    );
    let back = world.second_tab(GUEST);
    world.wait(5.0);
    assert_eq!(world.seconds(back), [50.0, 55.0]);
}

#[test]
fn someone_who_never_returns_after_an_outage_forfeits() {
    let mut world = World::playing(timed(60, 0), "h8 i9 j10");
    world.vanish(GUEST);
    world.wait(50.0);
    world.restart(600.0);
    world.wait(119.0);
    assert_eq!(world.agreed(), "h8 i9 j10");
    world.wait(7.0);
    assert_eq!(world.agreed(), "h8 i9 j10 second-forfeits");
}
