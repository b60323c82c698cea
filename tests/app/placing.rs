use bevy::{input::keyboard::Key, prelude::*};
use gomoku::{Intersection, Stone};

use crate::player::Player;

pub const WINDOWS: [(f32, f32, f32); 7] = [
    (1200.0, 800.0, 1.0),
    (320.0, 568.0, 2.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 2.625),
    (768.0, 1024.0, 1.5),
    (1366.0, 600.0, 1.25),
    (3840.0, 2160.0, 1.0),
];

#[test]
fn the_game_opens_on_an_empty_board_with_black_to_move() {
    let mut player = Player::new();
    assert_eq!(player.heard(), ["New board"]);
    assert_eq!(player.count::<Intersection>(), 225);
    assert!(player.sees("Black: Your move") && player.sees("Freestyle · 15 × 15"));
}

#[test]
fn a_click_is_a_stone_on_its_intersection_in_the_next_frame() {
    let mut player = Player::new();
    let place = player.place_of("h8");
    player.send_click(place, MouseButton::Left);
    player.frames(1);
    let world = player.app.world_mut();
    let (parent, _) = world
        .query_filtered::<(&ChildOf, &Sprite), With<Stone>>()
        .single(world)
        .unwrap();
    assert_eq!(
        world.get::<Intersection>(parent.0).unwrap().to_string(),
        "h8"
    );
    assert!(player.sees("White: Your move"));
}

#[test]
fn a_click_snaps_within_045_of_the_spacing_at_every_size_and_density() {
    let mut player = Player::new();
    for (width, height, density) in WINDOWS {
        player.resize(width, height, density);
        let spacing = player.place_of("a1").distance(player.place_of("b1"));
        for (point, angle) in [
            ("a1", 2.4),
            ("o15", -0.8),
            ("h8", 0.0),
            ("a15", 1.57),
            ("k3", 4.0),
        ] {
            let (place, away) = (player.place_of(point), Vec2::from_angle(angle) * spacing);
            player.click(place + away * 0.46);
            assert_eq!(player.stones(), "", "{width}×{height}");
            player.click(place + away * 0.44);
            assert_eq!(player.stones(), point.to_uppercase(), "{width}×{height}");
            player.key(Key::Backspace);
        }
    }
}

#[test]
fn a_miss_or_a_click_on_a_stone_keeps_the_turn() {
    let mut player = Player::new();
    player.play("h8 h8");
    let between = player.place_of("c3").midpoint(player.place_of("d4"));
    player.click(between);
    player.click(Vec2::new(3.0, 3.0));
    player.play("i9");
    assert_eq!(player.stones(), "H8 i9");
}

#[test]
fn clicks_that_arrive_in_one_frame_all_count_in_order() {
    let mut player = Player::new();
    player.heard();
    for (point, button) in [
        ("h8", MouseButton::Left),
        ("a1", MouseButton::Left),
        ("c3", MouseButton::Right),
        ("o15", MouseButton::Left),
        ("a1", MouseButton::Left),
    ] {
        let place = player.place_of(point);
        player.send_click(place, button);
    }
    player.frames(8);
    assert_eq!(
        player.heard(),
        [
            "Black h8",
            "White a1",
            "Move taken back",
            "White o15",
            "Black a1"
        ]
    );
}

#[test]
fn one_tap_previews_and_a_second_places_unless_single_taps_are_on() {
    let mut player = Player::new();
    player.resize(390.0, 844.0, 3.0);
    let (first, second) = (player.place_of("g7"), player.place_of("h8"));
    player.tap(first);
    player.tap(second);
    assert!(player.stones().is_empty() && player.sees("Tap h8 again"));
    player.tap(second);
    assert_eq!(player.stones(), "H8");
    player.press_all(&["Settings", "Place with one tap", "Play"]);
    player.tap(first);
    assert_eq!(player.stones(), "g7 H8");
}

#[test]
fn an_undone_stone_counts_for_nothing_and_redo_brings_it_back() {
    let mut player = Player::new();
    player.play("d8 d9 e8 e9 f8 f9 g8");
    player.press_all(&["Undo", "Undo", "Redo"]);
    player.play("a1 a15 h8");
    assert_eq!(player.stones(), "A1 a15 D8 d9 E8 e9 F8 f9 H8");
    assert!(player.sees("White: Your move"));
}

#[test]
fn resigning_asks_first() {
    let mut player = Player::new();
    player.play("h8");
    player.press("Resign");
    player.play("a1");
    player.press("Keep playing");
    assert!(player.stones() == "H8" && player.sees("White: Your move"));
    player.heard();
    player.press_all(&["Resign", "Resign"]);
    assert_eq!(
        player.heard(),
        ["White resigns", "Black wins. By resignation."]
    );
}

#[test]
fn the_move_list_steps_back_without_changing_the_game() {
    let mut player = Player::new();
    player.play("h8 i9 j10 k11");
    player.press("2. i9");
    assert_eq!(player.stones(), "H8 i9");
    player.press("Next move");
    assert_eq!(player.stones(), "H8 i9 J10");
    player.play("a1");
    assert_eq!(player.stones(), "H8 i9 J10 k11");
}

#[test]
fn move_numbers_are_a_setting() {
    let mut player = Player::new();
    player.play("h8 a1");
    let numbers = |player: &mut Player| {
        let world = player.app.world_mut();
        world
            .query::<&Stone>()
            .iter(world)
            .filter_map(|stone| stone.number)
            .sum::<usize>()
    };
    assert_eq!(numbers(&mut player), 0);
    player.press_all(&["Settings", "Move numbers"]);
    assert_eq!(numbers(&mut player), 1 + 2);
}
