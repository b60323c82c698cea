//! People do anything, while messages are lost, repeated and crossed and the server is killed.

use std::{collections::HashSet, time::Duration};

use fastrand::Rng;
use gomoku_net::{News, Status, Terms, Topic};
use rules::{Action, Opening, Rule, Variant};
use text::{Describe, Lang};

use crate::world::{World, timed};

#[test]
fn everyone_ends_up_agreeing() {
    let (mut games, mut lines) = (0, 0);
    for seed in 0..100 {
        println!("seed {seed}");
        let world = run(&mut Rng::with_seed(seed));
        games += world.room().view().game_number - 1;
        lines += world.room().view().chat.len();
    }
    assert!(
        games > 50 && lines > 500,
        "only {games} rematches and {lines} lines"
    );
}

fn run(rng: &mut Rng) -> World {
    let rule = rng.choice(Rule::OFFERED).unwrap();
    let free = Variant::nearest(rule, 7);
    let variant = free
        .with_opening(rng.choice(Opening::ALL).unwrap())
        .unwrap_or(free);
    let time = rng.choice([Terms::default(), timed(20, 1)]).unwrap().time;
    let mut world = World::playing(Terms { variant, time }, "");
    world.visit("Cy");
    world.second_tab(1);
    world
        .people
        .iter_mut()
        .for_each(|person| person.news.clear());
    let mut moves = vec![0; world.people.len()];

    for step in 0..2000 {
        let who = rng.usize(..world.people.len());
        let person = &mut world.people[who];
        match rng.u32(..1000) {
            0..2 => {
                let before = world.room().view().clone();
                world.restart(0.0);
                let after = world.room().view();
                assert_eq!((&after.game, &after.chat), (&before.game, &before.chat));
            }
            2..8 => world.cut(who),
            8..10 => world.cut_silently(who),
            10..30 => person.up.extend(person.up.front().cloned()),
            30..50 => person.down.extend(person.down.back().cloned()),
            50..53 => lose_an_update(&mut world, who),
            53..120 => world.jump_to(world.now + Duration::from_millis(rng.u64(..1500))),
            120..300 => do_something(&mut world, who, step, rng),
            300..600 => drop(world.carry_up(who)),
            _ => drop(world.carry_down(who)),
        }
        for (who, moves) in moves.iter_mut().enumerate() {
            world.obey(who);
            follow_news(&mut world, who, moves);
        }
    }

    // A new spectator is a change, by which anyone who has missed one finds that out.
    world.wait(90.0);
    world.visit("Di");
    world.wait(30.0);
    world.agreed();
    let statuses = world.people.iter().map(|person| person.client.status());
    assert!(
        !statuses
            .into_iter()
            .any(|s| matches!(s, Status::Reconnecting | Status::Connecting))
    );
    let mut seats = HashSet::new();
    for client in world.people.iter().map(|person| &person.client) {
        let seat = client.seat().filter(|_| *client.status() == Status::InRoom);
        assert!(
            seat.is_none_or(|seat| seats.insert(seat)),
            "two hold {seat:?}"
        );
    }
    let chat = &world.room().view().chat;
    let distinct: HashSet<_> = chat.iter().map(|line| &*line.text).collect();
    assert_eq!(distinct.len(), chat.len(), "a line was said twice");
    world
}

/// No real link does this, but a client must notice.
fn lose_an_update(world: &mut World, who: usize) {
    let is_update = |event: &mut _| format!("{event:?}").contains("update");
    world.people[who].down.pop_front_if(is_update);
}

fn do_something(world: &mut World, who: usize, step: u32, rng: &mut Rng) {
    let (now, pin) = (
        world.now,
        world.people.iter().find_map(|p| p.client.pin(world.now)),
    );
    let client = &mut world[who];
    let legal: Vec<_> = client.game().unwrap().legal_actions().collect();
    match rng.u32(..100) {
        0..50 => rng
            .choice(legal)
            .into_iter()
            .for_each(|action| client.act(action)),
        50..52 => client
            .seat()
            .into_iter()
            .for_each(|seat| client.act(Action::Resign(seat))),
        52..68 => client.propose(
            rng.choice([Topic::Undo, Topic::Draw, Topic::Rematch])
                .unwrap(),
        ),
        68..80 => client.accept(),
        80..83 => client.decline(),
        83..92 => client.chat(&format!("line {step}")),
        92 => client.rename(&step.to_string()),
        93 => client.free_seat(),
        94 => client.ask_pin(),
        95 => pin.into_iter().for_each(|(pin, _)| client.redeem(pin)),
        96 => client.resume(now),
        _ => client.sit(),
    }
}

/// Someone who only listens knows how many moves the board shows.
fn follow_news(world: &mut World, who: usize, moves: &mut usize) {
    for news in world.people[who].news.drain(..) {
        match news {
            News::NewBoard => *moves = 0,
            News::Resumed(count) | News::TakenBack(count) => *moves = count,
            News::Acted(taken) => *moves += usize::from(taken.action.is_move()),
            News::Over(_) => {}
            _ => {
                let words = news.describe(Lang::En).to_lowercase();
                let reserved = ["new board", "wins", "draw"];
                assert!(
                    !reserved.iter().any(|phrase| words.contains(phrase)),
                    "{words}"
                );
            }
        }
    }
    assert_eq!(world[who].game().unwrap().moves().count(), *moves);
}
