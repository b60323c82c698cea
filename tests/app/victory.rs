use bevy::prelude::*;
use gomoku::{Intersection, Seal, Winning};

use crate::{
    placing::WINDOWS,
    player::{BLACK_WINS, Player, stored_games, stored_moves},
};

fn intersections(player: &mut Player) -> Vec<Entity> {
    let world = player.app.world_mut();
    world
        .query_filtered::<Entity, With<Intersection>>()
        .iter(world)
        .collect()
}

#[test]
fn five_light_up_and_after_three_seconds_the_board_is_made_anew() {
    let mut player = Player::new();
    let before = intersections(&mut player);
    player.play(BLACK_WINS);
    assert_eq!(
        player.heard()[9..],
        ["Black h8", "Black wins. Five in a row."]
    );
    assert_eq!((player.count::<Winning>(), player.count::<Seal>()), (5, 1));
    player.play("a1");
    player.wait(2.8);
    assert_eq!(player.stones().split(' ').count(), 9);
    player.heard();
    player.wait(0.2);
    assert_eq!(player.heard(), ["New board"]);
    assert_eq!((player.stones().as_str(), player.count::<Seal>()), ("", 0));
    assert!(
        intersections(&mut player)
            .iter()
            .all(|entity| !before.contains(entity))
    );
    assert_eq!(stored_moves(player.quit().path()), [BLACK_WINS]);
}

#[test]
fn three_and_two_joined_into_six_win_in_a_corner() {
    let mut player = Player::new();
    player.play("a1 o1 b2 o3 c3 o5 e5 o7 f6 o9 d4");
    assert_eq!(player.count::<Winning>(), 6);
}

#[test]
fn play_again_skips_the_wait_and_review_stops_it() {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    player.press("Play again");
    assert_eq!(player.stones(), "");
    player.play(BLACK_WINS);
    player.press("Review");
    player.heard();
    player.wait(4.0);
    assert!(player.heard().is_empty());
    player.press_all(&["To the start", "Next move"]);
    assert_eq!(player.stones(), "D8");
    player.press("Play");
    assert_eq!(player.count::<Winning>(), 5);
}

#[test]
fn undo_withdraws_the_result_during_the_wait_and_after_it() {
    for seconds in [1.0, 4.0] {
        let mut player = Player::new();
        player.play(BLACK_WINS);
        player.wait(seconds);
        player.press("Undo");
        player.wait(4.0);
        assert_eq!(player.stones(), "D8 d9 E8 e9 F8 f9 G8 g9");
        assert!(player.sees("Black: Your move"));
        let games = stored_games(player.quit().path());
        assert_eq!(
            Vec::from_iter(games.iter().map(|game| game.result())),
            [None]
        );
    }
}

#[test]
fn the_finished_game_is_within_reach_until_a_person_moves() {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    player.wait(4.0);
    player.press("Review");
    assert_eq!(player.count::<Winning>(), 5);
    player.press("Play");
    player.play("a1");
    assert!(!player.sees("Review"));
    player.press("Undo");
    assert_eq!(player.stones(), "");
}

#[test]
fn the_card_never_covers_the_winning_line() {
    let mut player = Player::new();
    let lines = [
        (0, "h11 a1 h12 a2 h13 a3 h14 a4 h15"),
        (0, "f1 a9 g1 a10 h1 a11 i1 a12 j1"),
        (10, "c1 a1 c2 a2 c3 a3 c4 a4 c5"),
    ];
    for (smaller, line) in lines {
        player.resize(1200.0, 800.0, 1.0);
        player.customise();
        (0..smaller).for_each(|_| player.press("Smaller board"));
        player.press("Start");
        for (width, height, density) in WINDOWS {
            player.resize(width, height, density);
            player.play(line);
            let (title, again) = (
                player
                    .controls()
                    .into_iter()
                    .find(|c| c.label == "Black wins")
                    .unwrap(),
                player.control("Play again"),
            );
            let world = player.app.world_mut();
            let seal = world
                .query_filtered::<&GlobalTransform, With<Seal>>()
                .single(world)
                .unwrap()
                .translation();
            let card = title
                .region
                .union(again.region)
                .union_point(player.on_screen(seal));
            let spacing = player.place_of("a1").distance(player.place_of("b1"));
            for point in line.split(' ').step_by(2) {
                assert!(
                    !card
                        .inflate(spacing * 0.47)
                        .contains(player.place_of(point)),
                    "{point} at {width}×{height}"
                );
            }
            player.press("Play again");
        }
    }
}

#[test]
fn five_hundred_games_leave_no_entities_or_images_behind() {
    let mut player = Player::new();
    let places = Vec::from_iter(BLACK_WINS.split(' ').map(|point| player.place_of(point)));
    let counts = (0..500).map(|game| {
        (places.iter()).for_each(|&place| player.send_click(place, MouseButton::Left));
        player.frames(places.len() as u32 + 1);
        match game % 100 {
            0 => player.wait(3.2),
            _ => player.press("Play again"),
        }
        player.point_at(Vec2::ZERO);
        player.frames(1);
        let world = player.app.world_mut();
        (
            world.query::<Entity>().iter(world).count(),
            world.resource::<Assets<Image>>().len(),
        )
    });
    let mut counts = Vec::from_iter(counts);
    counts.dedup();
    assert_eq!(counts.len(), 1, "{counts:?}");
    assert_eq!(stored_moves(player.quit().path()), [BLACK_WINS; 500]);
}

#[test]
fn a_double_click_on_play_again_places_nothing() {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    let button = player.control("Play again").region;
    let under = ["g14", "h14", "i14", "h13", "i13"].map(|point| player.place_of(point));
    let place = under
        .into_iter()
        .find(|&place| button.contains(place))
        .unwrap();
    player.click(place);
    player.click(place);
    assert!(player.stones().is_empty() && player.sees("Review"));
}
