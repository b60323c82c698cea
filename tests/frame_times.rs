//! Times the game's frame logic, without a renderer: `cargo run --example frame_times`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "app/player.rs"]
mod player;

use std::{
    fs,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{input::keyboard::Key, prelude::*};
use player::Player;
use records::Record;
use rules::{Action, Game, Point, Rule, Variant};
use tempfile::TempDir;
use text::Lang;

const LIBRARY: usize = 10_000;

fn main() {
    let mut player = Player::new();
    let empty = report(
        "empty 15×15 board, pointer moving",
        None,
        hovering(&mut player, 15),
    );

    player.customise();
    (0..7).for_each(|_| player.press("Larger board"));
    player.press("Start");
    let clicks = Vec::from_iter(drawn_game(22, 470).actions().iter().map(|action| {
        let place = player.place_of(&action.to_string());
        player.send_click(place, MouseButton::Left);
        let time = frame(&mut player);
        player.frames(1);
        time
    }));
    assert_eq!(player.count::<gomoku::Stone>(), 470);
    report(
        "470 stones on 22×22, pointer moving",
        Some(empty),
        hovering(&mut player, 22),
    );
    report(
        "the frame that places stones 420 to 470",
        Some(empty),
        clicks[420..].to_vec(),
    );

    let mut player = Player::with_data(large_library(), None, Lang::En);
    let start = Instant::now();
    player.press("Games");
    player.until_seen("Black vs White");
    println!("{LIBRARY} games: first rows after {:.0?}", start.elapsed());
    player.until_seen(&format!("{LIBRARY} games"));
    println!(
        "{LIBRARY} games: all searchable after {:.0?}",
        start.elapsed()
    );
    let scrolling = (0..200).map(|_| three_frames(|| player.wheel(Vec2::new(400.0, 400.0), 1.0)));
    report("scrolling them", Some(empty), scrolling.collect());
    player.press("Search games");
    let typing = (0..40).map(|n| {
        let key = if n % 2 == 0 {
            Key::Character("f".into())
        } else {
            Key::Backspace
        };
        three_frames(|| player.key(key))
    });
    report("searching them", Some(empty), typing.collect());
}

fn frame(player: &mut Player) -> Duration {
    let start = Instant::now();
    player.frames(1);
    start.elapsed()
}

/// The mean of the three frames that follow an input.
fn three_frames(input: impl FnOnce()) -> Duration {
    let start = Instant::now();
    input();
    start.elapsed() / 3
}

fn hovering(player: &mut Player, lines: u8) -> Vec<Duration> {
    let points = (0..500_u16).map(|n| Point::new((n % u16::from(lines)) as u8, lines - 1));
    let hover = |point: Point| {
        let place = player.place_of(&point.to_string());
        player.point_at(place);
        frame(player)
    };
    points.map(hover).collect()
}

fn report(what: &str, base: Option<Duration>, mut times: Vec<Duration>) -> Duration {
    times.sort();
    let (median, slow) = (times[times.len() / 2], times[times.len() * 95 / 100]);
    let ratio = median.div_duration_f32(base.unwrap_or(median));
    println!("{what}: median {median:.2?} ({ratio:.1}×), 95% within {slow:.2?}");
    median
}

/// Stones in a pattern that never has three in a row.
fn drawn_game(lines: u8, moves: usize) -> Game {
    let variant = Variant::nearest(Rule::Freestyle, lines);
    let (black, white): (Vec<_>, Vec<_>) = variant
        .size()
        .points()
        .partition(|p| (p.x / 2 + p.y) % 2 == 0);
    let points = black.into_iter().zip(white).flat_map(<[Point; 2]>::from);
    Game::replay(variant.into(), points.take(moves).map(Action::Place)).unwrap()
}

fn large_library() -> Arc<TempDir> {
    let data = TempDir::new().unwrap();
    fs::create_dir(data.path().join("games")).unwrap();
    for number in 0..LIBRARY {
        let record = Record::of_game(&drawn_game(15, 20 + number % 40));
        fs::write(
            data.path().join(format!("games/{}.json", record.id)),
            record.to_stored(),
        )
        .unwrap();
    }
    Arc::new(data)
}
