//! Games, proposals and chat, and what crosses on the wire.

use gomoku_net::{News, Refusal, Terms, Topic};
use rules::{Action, Color, Opening, Rule, Seat, Variant};

use crate::world::{GUEST, HOST, World, action, timed};

const FOUR_EACH: &str = "h8 a1 i8 a2 j8 a3 k8 a4";

fn with(rule: Rule, opening: Opening) -> Terms {
    let variant = Variant::nearest(rule, 15).with_opening(opening).unwrap();
    Terms {
        variant,
        ..Terms::default()
    }
}

#[test]
fn each_step_of_a_game_is_told_once() {
    let mut world = World::hosted(Terms::default());
    world.visit("Bo");
    world[GUEST].sit();
    world.settle();
    world.play("h8 i9");
    world[HOST].act(Action::Resign(Seat::First));
    world.settle();
    let game = [
        "Black h8",
        "White i9",
        "Black resigns",
        "White wins. By resignation.",
    ];
    let host = [
        "You are the first player.",
        "New board",
        "Bo is at the table.",
    ];
    let guest = [
        "You are watching.",
        "New board",
        "Ann is at the table.",
        "You are the second player.",
    ];
    let start = ["Connecting…", "Connected."];
    assert_eq!(world.told(HOST), [&start[..], &host, &game].concat());
    assert_eq!(world.told(GUEST), [&start[..], &guest, &game].concat());
}

#[test]
fn ones_own_stone_shows_at_once_but_the_result_waits_for_the_room() {
    let mut world = World::playing(Terms::default(), FOUR_EACH);
    let before = world.people[HOST].received.len();
    world[HOST].act(action("l8"));
    assert_eq!(world[HOST].game().unwrap().actions().len(), 9);
    assert_eq!(world.told(HOST), ["Black l8"]);
    assert!(world.people[HOST].up.iter().map(String::len).sum::<usize>() < 50);
    world.settle();
    assert_eq!(world.told(HOST), ["Black wins. Five in a row."]);
    assert!(world.people[HOST].received[before..].concat().len() < 100);
}

#[test]
fn the_room_refuses_what_a_seat_may_not_do() {
    let mut world = World::playing(with(Rule::Renju, Opening::Free), "g8 a1 h8 a3 i9 a5 i10 a7");
    let watcher = world.visit("Cy");
    let attempts = [
        (HOST, "i8", r#"{"forbidden":["i8","double-three"]}"#),
        (HOST, "h8", r#"{"illegal":{"Occupied":"h8"}}"#),
        (HOST, "draw", r#""not-allowed""#),
        (HOST, "second-resigns", r#""not-allowed""#),
        (HOST, "second-times-out", r#""not-allowed""#),
        (HOST, "first-forfeits", r#""not-allowed""#),
        (GUEST, "b2", r#""not-your-turn""#),
        (watcher, "b2", r#""not-seated""#),
        (watcher, "first-resigns", r#""not-seated""#),
    ];
    for (number, (who, word, refusal)) in (100..).zip(attempts) {
        let foreseen = world[who].check_action(action(word)).unwrap_err();
        assert_eq!(serde_json::to_string(&foreseen).unwrap(), refusal);
        assert_eq!(serde_json::from_str::<Refusal>(refusal).unwrap(), foreseen);
        world.inject(
            who,
            &format!(r#"{{"request":[{number},{{"act":[[1,0,8],"{word}"]}}]}}"#),
        );
        let answer = format!(r#"{{"answer":[{number},{refusal}]}}"#);
        assert_eq!(world.people[who].received.last(), Some(&answer));
    }
    assert_eq!(world.game().actions().len(), 8);
}

#[test]
fn an_opening_is_played_ahead_of_the_room_and_a_swap_changes_who_wins() {
    let mut world = World::playing(with(Rule::Standard, Opening::Swap2), "");
    for word in ["h8", "a1", "i8", "b1"] {
        world[HOST].act(action(word));
    }
    assert_eq!(world.told(HOST).last().unwrap(), "It is not your turn.");
    world.settle();
    world.play("take-black a2 j8 a3 k8 a4 l8");
    assert_eq!(world.agreed(), "h8 a1 i8 take-black a2 j8 a3 k8 a4 l8");
    assert_eq!(
        Some(world.game().seat_of(Color::Black)),
        world[GUEST].seat()
    );
}

#[test]
fn a_resignation_and_a_move_may_cross_either_way() {
    for (first, actions, mover_hears) in [
        (HOST, "h8 i9 j10 second-resigns", "White resigns"),
        (GUEST, "h8 i9 second-resigns", "Taken back to move 2."),
    ] {
        let mut world = World::playing(Terms::default(), "h8 i9");
        world[HOST].act(action("j10"));
        world[GUEST].act(Action::Resign(Seat::Second));
        world.send(first);
        world.settle();
        assert_eq!(world.agreed(), actions);
        assert_eq!(world.told(HOST)[..2], ["Black j10", mover_hears]);
        assert_eq!(
            world
                .told(GUEST)
                .iter()
                .filter(|told| *told == "White resigns")
                .count(),
            1
        );
    }
}

#[test]
fn undo_goes_back_to_the_askers_last_action_and_restores_the_clocks() {
    let mut world = World::playing(timed(60, 2), "h8 i9 a1 a2");
    let before = world.seconds(HOST);
    for word in ["j10", "k11"] {
        world.wait(7.0);
        world.play(word);
    }
    assert_eq!(world.seconds(GUEST), [57.0, 57.0]);
    world[HOST].propose(Topic::Undo);
    world.settle();
    world[HOST].accept();
    assert_eq!(
        world[HOST].poll_news(),
        Some(News::Refused(Refusal::NotAllowed))
    );
    world[GUEST].accept();
    world.settle();
    assert_eq!(
        (world.agreed(), world.seconds(HOST)),
        ("h8 i9 a1 a2".into(), before)
    );
}

#[test]
fn of_two_undo_requests_that_cross_one_stands() {
    let mut world = World::playing(Terms::default(), "h8 i9 j10");
    world[HOST].propose(Topic::Undo);
    world[GUEST].propose(Topic::Undo);
    world.settle();
    let told = [
        "Ann asks to take back their last move.",
        "A request is still waiting for its answer.",
    ];
    assert_eq!(world.told(GUEST), told);
    world[GUEST].accept();
    world.settle();
    assert_eq!(world.agreed(), "h8 i9");
}

#[test]
fn a_move_that_crosses_an_undo_is_not_played_in_the_new_position() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world[HOST].propose(Topic::Undo);
    world.settle();
    world[GUEST].accept();
    world[HOST].act(action("j10"));
    world.send(GUEST);
    world.settle();
    assert_eq!(world.agreed(), "");
}

#[test]
fn a_draw_offer_outlasts_ones_own_move_and_two_offers_agree() {
    let mut world = World::playing(Terms::default(), "h8 i9");
    world[HOST].propose(Topic::Draw);
    world.play("j10");
    assert!(world.room().view().proposal.is_some());
    world.play("k11");
    assert!(world.told(HOST).contains(&"Bo declines the tie.".into()));
    world[HOST].propose(Topic::Draw);
    world[GUEST].propose(Topic::Draw);
    world.settle();
    assert_eq!(world.agreed(), "h8 i9 j10 k11 draw");
}

#[test]
fn a_rematch_is_a_new_game_with_the_seats_swapped() {
    let mut world = World::playing(timed(60, 0), "h8 i9");
    let first_id = world.room().view().game_id;
    world.wait(5.0);
    world[HOST].act(Action::Resign(Seat::First));
    assert_eq!(
        world[HOST].check_proposal(Topic::Rematch),
        Err(Refusal::NotOver)
    );
    world.settle();
    assert!(world[HOST].check_proposal(Topic::Undo).is_err());
    world[HOST].propose(Topic::Rematch);
    world.settle();
    world.told(GUEST);
    world[GUEST].accept();
    world.settle();
    assert_eq!(
        world.told(GUEST),
        ["You are the first player.", "New board"]
    );
    assert_ne!(world.room().view().game_id, first_id);
    assert_eq!(world.seconds(HOST), [60.0, 60.0]);
    let tab = world.second_tab(HOST);
    assert_eq!(world[tab].seat(), Some(Seat::Second));
}

#[test]
fn what_is_resent_after_a_reconnect_happens_once() {
    for had_arrived in [false, true] {
        let mut world = World::playing(Terms::default(), "");
        world[HOST].act(action("h8"));
        world[HOST].chat("你好");
        world.obey(HOST);
        if had_arrived {
            world.send(HOST);
        }
        world.restart(1.0);
        world.wait(6.0);
        assert_eq!(world.agreed(), "h8");
        for who in [HOST, GUEST] {
            let mut told = world.told(who);
            told.retain(|told| ["Black h8", "Ann: 你好"].contains(&&**told));
            assert_eq!(told, ["Black h8", "Ann: 你好"]);
        }
    }
}

#[test]
fn names_and_chat_stay_text() {
    let mut world = World::playing(Terms::default(), "");
    world.inject(
        HOST,
        r#"{"request":[9,{"rename":" \u001b[2J\u202e吴\n清源 "}]}"#,
    );
    world.inject(
        HOST,
        r#"{"request":[10,{"say":"a\u0007\u009b\u2066b\r\n<i>👨‍👩‍👧"}]}"#,
    );
    world.settle();
    assert_eq!(world.told(GUEST), ["[2J吴 清源: ab  <i>👨‍👩‍👧"]);
    world[GUEST].chat(&"字".repeat(201));
    world[GUEST].chat(" \n");
    world.settle();
    assert_eq!(
        world.told(GUEST),
        ["A message can have 200 characters at most."]
    );
}

#[test]
fn a_plain_peer_gets_only_moves() {
    let mut world = World::playing(Terms::default(), "h8");
    let room = world.rooms.values_mut().next().unwrap();
    assert!(room.allow_only_moves(world.now).must_store);
    let tab = world.second_tab(HOST);
    assert!(world.people[tab].news.contains(&News::MovesOnly));
    assert_eq!(
        world[tab].check_proposal(Topic::Undo),
        Err(Refusal::MovesOnly)
    );
}
