//! The messages and the stored room as text: versions, limits and damage.

use std::time::{Duration, Instant};

use fastrand::Rng;
use gomoku_net::{
    Client, Farewell, LinkEvent, Peer, Remark, Room, Topic,
    protocol::{Hello, Intent, MAX_TO_ROOM_BYTES, Request, ToClient, ToRoom},
};
use rules::Seat;
use serde_json::{Value, json};
use text::{Describe, Lang};

use crate::world::{GUEST, HOST, World, action, timed};

const REQUESTS: [&str; 7] = [
    r#"{"request":[7,{"act":[[1,0,2],"j10"]}]}"#,
    r#"{"request":[7,{"propose":[[1,0,2],"undo"]}]}"#,
    r#"{"request":[7,{"accept":1}]}"#,
    r#"{"request":[7,{"say":"你好"}]}"#,
    r#"{"request":[7,{"redeem":"123456"}]}"#,
    r#"{"request":[7,"leave"]}"#,
    r#"{"hidden":true}"#,
];

/// The text with a few pieces cut out or put in.
pub fn mutate(text: &str, rng: &mut Rng) -> String {
    let pieces = "0 9 18446744073709551615 4294967295 - \" [ ] { null , : / # & % . ( ' room= http 棋 \u{1b} \n";
    let pieces: Vec<_> = pieces.split(' ').chain(["", " "]).collect();
    let mut chars: Vec<_> = text.chars().collect();
    for _ in 0..rng.u8(1..3) {
        let start = rng.usize(..=chars.len());
        let end = chars.len().min(start + rng.usize(..3));
        chars.splice(start..end, rng.choice(&pieces).unwrap().chars());
    }
    chars.into_iter().collect()
}

#[test]
fn whichever_side_is_older_is_named() {
    let other = r#"{"hello":{"version":2,"whatever":["comes"]}}"#;
    assert_eq!(ToRoom::parse(other), Err(Farewell::Version(1)));
    for (version, words) in [(2, "Update it"), (0, "The server or host runs an older")] {
        let mut world = World::hosted(timed(60, 0));
        let bye = format!(r#"{{"bye":{{"version":{version}}}}}"#);
        world.people[HOST].down.push_back(LinkEvent::Message(bye));
        world.settle();
        assert!(world[HOST].status().describe(Lang::En).contains(words));
    }
}

#[test]
fn the_longest_that_people_can_write_fits_the_limits() {
    let mut world = World::playing(timed(60, 0), "");
    world[HOST].rename(&"𠮷".repeat(99));
    for _ in 0..60 {
        world[HOST].chat(&"𠮷".repeat(200));
        world.settle();
    }
    let watcher = world.visit("");
    let chat = &world[watcher].view().unwrap().chat;
    assert_eq!((chat.len(), chat[0].name.chars().count()), (50, 24));

    let padded = |bytes| format!("{:bytes$}", REQUESTS[0]);
    assert!(ToRoom::parse(&padded(MAX_TO_ROOM_BYTES)).is_ok());
    assert_eq!(
        ToRoom::parse(&padded(MAX_TO_ROOM_BYTES + 1)),
        Err(Farewell::Malformed)
    );
    assert_eq!(ToClient::parse(&"[".repeat(100_000)), None);
}

/// The page's script knows these few by their text.
#[test]
fn what_the_page_relies_on_is_written_so() {
    let world = World::hosted(timed(60, 0));
    assert!(world.people[HOST].received[0].starts_with(r#"{"welcome""#));
    let byes = [Farewell::Stopping, Farewell::ServerFull].map(|bye| ToClient::Bye(bye).to_json());
    assert_eq!(byes, [r#"{"bye":"stopping"}"#, r#"{"bye":"server-full"}"#]);
    let hello = ToRoom::Hello(Hello::new("", Intent::Watch)).to_json();
    assert!(hello.starts_with(r#"{"hello":"#) && hello.contains(r#""resumes":false"#));
}

#[test]
fn a_room_stored_by_version_1_opens_and_a_later_one_is_refused() {
    let saved = include_str!("room-v1.json");
    let room = Room::restore(saved, Instant::now()).unwrap();
    let view = room.view();
    assert_eq!(
        view.clocks.left(&view.game, Seat::First).unwrap().as_secs(),
        55
    );
    assert_eq!(
        (view.game.actions().len(), &*view.chat[0].text),
        (3, "你好")
    );
    assert!(Room::restore(&saved.replace("v1", "v2"), Instant::now()).is_err());
}

#[test]
fn a_room_survives_damaged_requests_and_stays_storable() {
    let (mut rng, mut understood) = (Rng::with_seed(2), 0);
    let now = Instant::now();
    let (terms, seat) = (timed(60, 0), Some(Seat::First));
    let hellos = [Intent::Create { terms, seat }, Intent::Sit].map(|intent| Hello::new("", intent));
    let greetings = hellos.clone().map(|hello| ToRoom::Hello(hello).to_json());
    for _ in 0..200 {
        let mut room = Room::create(&hellos[0], now).unwrap();
        let opening = [
            r#"{"request":[1,{"act":[[1,0,0],"h8"]}]}"#,
            r#"{"request":[1,{"act":[[1,0,1],"i9"]}]}"#,
        ];
        for (peer, text) in (0..2)
            .cycle()
            .zip(greetings.iter().map(|text| &**text).chain(opening))
        {
            assert!(
                room.receive(Peer(peer), ToRoom::parse(text).unwrap(), now)
                    .must_store
            );
        }
        for _ in 0..100 {
            let texts: Vec<_> = greetings
                .iter()
                .map(|text| &**text)
                .chain(REQUESTS)
                .collect();
            if let Ok(message) = ToRoom::parse(&mutate(rng.choice(texts).unwrap(), &mut rng)) {
                for (_, reply) in room.receive(Peer(rng.u64(..3)), message, now).messages {
                    assert_eq!(ToClient::parse(&reply.to_json()), Some(reply));
                }
                understood += 1;
            }
        }
        assert_eq!(
            Room::restore(&room.save(), now).unwrap().view().game,
            room.view().game
        );
    }
    assert!(understood > 300, "{understood}");
}

/// Puts another value somewhere in the JSON, which unlike [`mutate`] mostly leaves it readable.
fn garble(value: &mut Value, rng: &mut Rng) {
    let parts = match value {
        Value::Array(parts) => Vec::from_iter(parts),
        Value::Object(parts) => Vec::from_iter(parts.values_mut()),
        _ => Vec::new(),
    };
    if let Some(part) = rng.choice(parts).filter(|_| rng.u8(..8) > 0) {
        return garble(part, rng);
    }
    let proposal = |topic| json!({"number": 1, "by": "second", "topic": topic});
    let others = match value {
        Value::Null => Vec::from(["undo", "draw", "rematch"].map(proposal)),
        Value::Number(_) => Vec::from([0, 1, u32::MAX.into(), u64::MAX].map(Value::from)),
        Value::String(_) => Vec::from(["left", "renju", "second-resigns"].map(Value::from)),
        _ => vec![Value::Null, true.into(), json!([])],
    };
    *value = rng.choice(others).unwrap();
}

#[test]
fn a_damaged_stored_room_is_refused_or_plays_on() {
    let (mut rng, mut opened) = (Rng::with_seed(4), 0);
    let mut world = World::playing(timed(60, 1), "h8 i9");
    let secrets = [HOST, GUEST].map(|who| world[who].membership().unwrap().secret);
    let playing = world.room().save();
    world.wait(61.0);
    let stored = [playing, world.room().save()];
    for _ in 0..3000 {
        let mut value: Value = serde_json::from_str(rng.choice(&stored).unwrap()).unwrap();
        garble(&mut value, &mut rng);
        let text = match rng.u8(..4) {
            0 => mutate(&value.to_string(), &mut rng),
            _ => value.to_string(),
        };
        let mut now = Instant::now();
        let mut room = match Room::restore(&text, now) {
            Ok(room) => room,
            Err(error) => {
                assert!(error.to_string().len() < 50, "it may quote a secret");
                continue;
            }
        };
        opened += 1;
        let stamp = room.view().stamp();
        let hellos = secrets.map(|secret| {
            ToRoom::Hello(Hello {
                secret,
                ..Hello::new("", Intent::Watch)
            })
        });
        let mut requests = [
            Request::Accept(1),
            Request::Act(stamp, action("j10")),
            Request::Propose(stamp, Topic::Rematch),
            Request::Propose(stamp, Topic::Rematch),
            Request::Say(Remark::new("你好")),
            Request::AskPin,
            Request::FreeSeat,
            Request::Leave,
        ];
        rng.shuffle(&mut requests);
        let requests = (1..).zip(requests).map(|(n, ask)| ToRoom::Request(n, ask));
        for (peer, message) in (0..2).cycle().zip(hellos.into_iter().chain(requests)) {
            now += Duration::from_secs(1);
            drop(room.receive(Peer(peer), message, now));
            assert!(
                room.next_deadline().is_none_or(|next| next >= now),
                "{text}"
            );
        }
        let again = Room::restore(&room.save(), now).expect(&text);
        assert_eq!(again.view().game, room.view().game);
    }
    assert!(opened > 500, "{opened}");
}

#[test]
fn a_client_survives_damaged_messages() {
    let mut world = World::playing(timed(60, 1), "h8 i9");
    world[HOST].chat("你好");
    world[HOST].propose(Topic::Undo);
    world.wait(6.0);
    world[GUEST].accept();
    world.settle();
    world.play("a1 a2");
    world.vanish(HOST);
    let (mut rng, mut understood) = (Rng::with_seed(3), 0);
    for _ in 0..3000 {
        let mut client = Client::new(world[GUEST].goal().clone(), "", world.now);
        client.handle(LinkEvent::Opened, world.now);
        for text in &world.people[GUEST].received {
            let damaged =
                Some(mutate(text, &mut rng)).filter(|text| ToClient::parse(text).is_some());
            understood += usize::from(damaged.is_some());
            client.handle(
                LinkEvent::Message(damaged.unwrap_or(text.clone())),
                world.now,
            );
            let left = client
                .clocks(world.now)
                .unwrap()
                .left(client.game().unwrap(), Seat::First);
            assert!(left.is_some() && client.forfeit_in(Seat::Second, world.now).is_none());
        }
        for news in std::iter::from_fn(|| client.poll_news()) {
            assert!(
                !news.describe(Lang::Zh).contains(char::is_control),
                "{news:?}"
            );
        }
    }
    assert!(understood > 300, "{understood}");
}
