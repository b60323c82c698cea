//! Getting into a room, and who holds a seat.

use gomoku_net::{
    Failure, Farewell, Goal, Invite, LinkError, LinkEvent, News, Pin, Presence, Status, Terms,
    protocol::{ToClient, ToRoom},
};
use rules::{Action, Seat};
use text::{Describe, Lang};

use crate::world::{GUEST, HOST, World, action, server, timed};

fn dismissed(farewell: Farewell) -> Status {
    Status::Failed(Failure::Dismissed(farewell))
}

fn pair(world: &mut World, terms: Terms) -> usize {
    let server = server();
    world.add(Goal::Pair { server, terms }, "")
}

fn ask_pin(world: &mut World) -> Pin {
    world[GUEST].ask_pin();
    world.settle();
    world[GUEST].pin(world.now).unwrap().0
}

#[test]
fn of_two_who_ask_for_the_seat_one_gets_it() {
    let mut world = World::hosted(Terms::default());
    let visitors = ["Bo", "Cy"].map(|name| world.visit(name));
    assert_eq!(world.room().view().watchers, 2);
    visitors.iter().for_each(|&who| world[who].sit());
    world.settle();
    assert_eq!(
        visitors.map(|who| world[who].seat()),
        [Some(Seat::Second), None]
    );
    assert_eq!(
        world.told(visitors[1]).last().unwrap(),
        "Both seats are taken."
    );
}

#[test]
fn the_host_frees_the_seat_only_before_play() {
    let mut world = World::playing(Terms::default(), "h8");
    world[GUEST].free_seat();
    world[HOST].free_seat();
    world.settle();
    assert_eq!(
        world.told(GUEST),
        ["That is not for you to do.", "You are watching."]
    );
    let next = world.visit("Cy");
    world[next].sit();
    world.settle();
    world.play("i9");
    world[HOST].free_seat();
    assert_eq!(
        world.told(HOST).last().unwrap(),
        "A seat can be freed only before play begins."
    );
    assert_eq!(world.agreed(), "h8 i9");
}

#[test]
fn a_guest_whose_seat_was_freed_can_only_watch() {
    let mut world = World::playing(Terms::default(), "");
    world[HOST].free_seat();
    world.settle();
    assert!(!world[GUEST].may_sit());
    world.restart(1.0);
    world.wait(6.0);
    let (reloaded, friend) = (world.second_tab(GUEST), world.visit("Cy"));
    for who in [GUEST, reloaded] {
        world[who].sit();
        world.settle();
        assert!(world.told(who).last().unwrap().contains("freed your seat"));
        assert!(!world[who].may_sit());
    }
    assert!(world[friend].may_sit());
    world[friend].sit();
    world.settle();
    assert_eq!(world[friend].seat(), Some(Seat::Second));
}

#[test]
fn a_guest_who_left_before_play_may_sit_again() {
    let mut world = World::playing(Terms::default(), "");
    world[GUEST].leave();
    world.settle();
    let back = world.second_tab(GUEST);
    world[back].sit();
    world.settle();
    assert_eq!(world[back].seat(), Some(Seat::Second));
}

#[test]
fn a_seat_has_one_name_in_chinese() {
    for seat in Seat::ALL {
        let words = News::Seated(Some(seat)).describe(Lang::Zh);
        assert_eq!(words, format!("你是{}。", seat.describe(Lang::Zh)));
    }
}

#[test]
fn a_guest_who_leaves_before_play_takes_their_stone_along() {
    let (mut world, server, seat) = (World::new(), server(), Some(Seat::Second));
    world.add(
        Goal::Create {
            server,
            terms: Terms::default(),
            seat,
        },
        "Ann",
    );
    world.settle();
    world.visit("Bo");
    world[GUEST].sit();
    world.settle();
    world.play("h8");
    world[GUEST].leave();
    world.settle();
    assert_eq!(
        (world.agreed(), world.room().view().free_seat()),
        ("".into(), Some(Seat::First))
    );
}

#[test]
fn leaving_a_game_under_way_forfeits_it() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world[GUEST].leave();
    world.settle();
    assert_eq!(world.agreed(), "h8 i9 second-forfeits");
    assert_eq!(world.told(HOST).last().unwrap(), "Bo has left.");
    assert_eq!(world[GUEST].next_wake(), None);
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_can_take_it_back() {
    let mut world = World::playing(Terms::default(), "h8");
    let tab = world.second_tab(GUEST);
    assert_eq!(*world[GUEST].status(), Status::TakenOver);
    world[tab].act(action("i9"));
    world.wait(60.0);
    assert_eq!(world.told(HOST), ["White i9"]);
    let now = world.now;
    world[GUEST].resume(now);
    world.settle();
    assert_eq!(*world[tab].status(), Status::TakenOver);
    world.play("j10 k11");
    assert_eq!(world.agreed(), "h8 i9 j10 k11");
    assert_eq!(
        &*world.room().view().player(Seat::Second).unwrap().name,
        "Bo"
    );
}

#[test]
fn a_tab_that_was_offline_does_not_take_the_seat_back_by_itself() {
    let mut world = World::playing(Terms::default(), "h8");
    world.vanish(GUEST);
    let tab = world.second_tab(GUEST);
    world.restart(1.0);
    world.people[GUEST].is_asleep = false;
    world.wait(10.0);
    assert_eq!(
        [world[GUEST].status(), world[tab].status()],
        [&Status::TakenOver, &Status::InRoom]
    );
}

#[test]
fn a_code_moves_the_seat_once_and_retires_the_old_secret() {
    let mut world = World::playing(Terms::default(), "h8");
    let pin = ask_pin(&mut world);
    let [phone, late] = ["", ""].map(|name| world.visit(name));
    for who in [phone, late] {
        world[who].redeem(pin);
        world.settle();
    }
    assert_eq!(*world[GUEST].status(), dismissed(Farewell::HandedOver));
    world.restart(1.0);
    world.wait(6.0);
    let old = world.second_tab(GUEST);
    assert_eq!(
        [phone, late, old].map(|who| world[who].seat()),
        [Some(Seat::Second), None, None]
    );
}

#[test]
fn a_code_expires_and_cannot_be_guessed_at_for_long() {
    for (seconds, guesses, works) in [(599.0, 4, true), (601.0, 0, false), (0.0, 5, false)] {
        let mut world = World::playing(Terms::default(), "h8");
        let pin = ask_pin(&mut world);
        let wrong = ["000000", "111111"].map(|text| text.parse().unwrap());
        world.wait(seconds);
        for _ in 0..guesses {
            let guesser = world.visit("");
            world[guesser].redeem(wrong[usize::from(wrong[0] == pin)]);
        }
        let phone = world.visit("");
        world[phone].redeem(pin);
        world.settle();
        assert_eq!(
            world[phone].seat().is_some(),
            works,
            "{seconds} s, {guesses} guesses"
        );
    }
}

/// A keeper puts a room away once it is empty and has no deadline, and the code would go with it.
#[test]
fn an_empty_room_is_kept_at_hand_for_as_long_as_a_code_holds() {
    let mut world = World::playing(Terms::default(), "h8");
    ask_pin(&mut world);
    [HOST, GUEST].into_iter().for_each(|who| world.vanish(who));
    world.wait(599.0);
    assert!(world.room().next_deadline().is_some());
    world.wait(1.0);
    assert_eq!(world.room().next_deadline(), None);
}

#[test]
fn someone_who_comes_back_waits_out_a_full_server() {
    let mut world = World::playing(Terms::default(), "h8");
    let tab = world.add(world[GUEST].membership().unwrap().into(), "");
    world.obey(tab);
    let bye = ToClient::Bye(Farewell::ServerFull).to_json();
    world.people[tab].down = [LinkEvent::Message(bye)].into();
    world.wait(1.0);
    assert_eq!(world[tab].seat(), Some(Seat::Second));
}

#[test]
fn secrets_reach_no_other_client_and_no_debug_print() {
    let mut world = World::playing(Terms::default(), "h8");
    let pin = format!("\"{}\"", ask_pin(&mut world));
    world.visit("Cy");
    let membership = world[GUEST].membership().unwrap();
    let secret = serde_json::to_string(&membership.secret)
        .unwrap()
        .replace('"', "");
    assert!(world.room().save().contains(&secret));
    let (tab, now) = (world.add(membership.into(), ""), world.now);
    world[tab].handle(LinkEvent::Opened, now);
    let received = world.people.iter().map(|person| person.received.concat());
    let printed = format!(
        "{:?} {:?} {}",
        world.room(),
        world[tab],
        world[GUEST].invite().unwrap()
    );
    for (who, text) in received.chain([printed]).enumerate() {
        assert!(!text.contains(&secret), "{text}");
        assert_eq!(text.contains(&pin), who == GUEST);
    }
}

#[test]
fn a_code_that_is_taken_is_drawn_again() {
    let mut world = World::hosted(Terms::default());
    let other = world.add(world[HOST].goal().clone(), "Bo");
    let taken = world[other].invite().unwrap().code;
    let (_, room) = world.rooms.pop_first().unwrap();
    world.rooms.insert(taken, room);
    world.settle();
    assert_ne!(world[other].invite().unwrap().code, taken);
    assert_eq!(
        (world[other].seat(), world.rooms.len()),
        (Some(Seat::First), 2)
    );
}

#[test]
fn a_name_given_while_connecting_arrives() {
    let (mut world, server, seat) = (World::new(), server(), Some(Seat::First));
    world.add(
        Goal::Create {
            server,
            terms: Terms::default(),
            seat,
        },
        "",
    );
    world.obey(HOST);
    world.carry_down(HOST);
    world[HOST].rename("Ann");
    world.settle();
    assert_eq!(
        &*world.room().view().player(Seat::First).unwrap().name,
        "Ann"
    );
}

#[test]
fn pairing_matches_those_who_want_the_same_game() {
    let mut world = World::new();
    let [first, other] = [60, 90].map(|seconds| pair(&mut world, timed(seconds, 0)));
    world.wait(100.0);
    assert_eq!(
        world.told(first),
        [
            "Connecting…",
            "Looking for someone who wants the same game…"
        ]
    );
    let second = pair(&mut world, timed(60, 0));
    world.wait(100.0);
    assert_eq!(world[first].seat(), Some(!world[second].seat().unwrap()));
    assert_eq!(*world[other].status(), Status::Pairing);
    let seat = world[first].seat().unwrap();
    world[first].act(Action::Resign(seat));
    world.settle();
    assert!(world[second].game().unwrap().outcome().is_some());
}

#[test]
fn pairing_goes_on_when_the_partner_comes_too_late_or_is_hidden() {
    let mut world = World::new();
    let late = pair(&mut world, Terms::default());
    world.settle();
    world.people[late].is_asleep = true;
    let punctual = pair(&mut world, Terms::default());
    world.wait(20.0);
    assert_eq!(*world[punctual].status(), Status::Pairing);
    world.inject(punctual, &ToRoom::Hidden(true).to_json());
    world.people[late].is_asleep = false;
    world.wait(20.0);
    assert_eq!(*world[late].status(), Status::Pairing);
    world.inject(punctual, &ToRoom::Hidden(false).to_json());
    world.wait(20.0);
    let players = &world.room().view().players;
    assert_eq!(
        players.each_ref().map(|p| p.as_ref().map(|p| p.presence)),
        [Some(Presence::Here); 2]
    );
}

#[test]
fn a_way_that_leads_nowhere_says_why() {
    let invite = Invite::parse("K7MQ2X", Some(&server())).unwrap();
    for (outage, seconds, status) in [
        (None, 0.0, dismissed(Farewell::NoSuchRoom)),
        (
            Some(LinkError::NoServer),
            0.0,
            Status::Failed(Failure::Link(LinkError::NoServer)),
        ),
        (Some(LinkError::Unreachable), 0.0, Status::Connecting),
        (
            Some(LinkError::Unreachable),
            2.0,
            Status::Failed(Failure::Link(LinkError::Unreachable)),
        ),
    ] {
        let (mut world, invite) = (World::new(), invite.clone());
        world.outage = outage;
        world.add(
            Goal::Enter {
                invite,
                secret: None,
            },
            "",
        );
        world.wait(seconds);
        assert_eq!(*world[HOST].status(), status);
    }
}

#[test]
fn a_room_that_has_expired_is_not_made_again_by_its_host() {
    let mut world = World::hosted(Terms::default());
    world.cut(HOST);
    world.rooms.clear();
    world.wait(1.0);
    assert_eq!(*world[HOST].status(), dismissed(Farewell::NoSuchRoom));
}

#[test]
fn an_invite_uses_the_address_that_the_server_tells() {
    let mut world = World::hosted(Terms::default());
    assert!(world[HOST].invite().unwrap().is_local_only());
    let (public, now) = (
        ToClient::PublicAddress("192.168.1.5:8080".parse().unwrap()),
        world.now,
    );
    world[HOST].handle(LinkEvent::Message(public.to_json()), now);
    let invite = world[HOST].invite().unwrap();
    assert_eq!(
        invite.to_string(),
        format!("http://192.168.1.5:8080/#room={}", invite.code)
    );
    assert_eq!(world[HOST].membership().unwrap().invite.server, server());
}
