use std::time::{Duration, Instant};

use bevy::{input::keyboard::Key, prelude::*, time::TimeUpdateStrategy, window::WindowOccluded};

use crate::player::{Control, Player, stored_games};

/// Black, to move, has an open three.
const THREE: &str = "h8 a1 i8 a3 j8 o15";

fn analysing(moves: &str) -> Player {
    let mut player = Player::new();
    player.press_all(&["Games", "Analysis board"]);
    player.play(moves);
    player
}

/// The moves that are listed, the best first.
fn listed(player: &mut Player) -> Vec<Control> {
    let mut moves = player.controls();
    moves.retain(|control| control.is_usable && control.label.contains(", about "));
    moves.sort_by_key(|control| control.region.min.y as u32);
    moves
}

fn best(player: &mut Player) -> (String, Vec2) {
    let best = listed(player).remove(0);
    let (point, _) = best.label.split_once(',').unwrap();
    (point.to_owned(), best.region.center())
}

/// Lets the time for one position run out, and its last slice come in.
fn until_resting(player: &mut Player) {
    player.until("moves are listed", |player| !listed(player).is_empty());
    player.wait(21.0);
    let_the_engine_answer(player);
}

fn let_the_engine_answer(player: &mut Player) {
    let since = Instant::now();
    player.until("time passes", |_| since.elapsed() > Duration::from_secs(2));
}

#[test]
fn the_best_moves_show_on_the_board_and_pointing_previews_a_line() {
    let mut player = analysing("h8 i9");
    until_resting(&mut player);
    assert!(player.sees("Black’s estimated chances") && player.sees("Depth "));
    assert_eq!(listed(&mut player).len(), 4);
    let (point, row) = best(&mut player);
    let chances = player.written_on(&point).remove(0);
    assert!(player.sees(&format!("{point}, about {chances}%")));
    for place in [row, player.place_of(&point)] {
        player.point_at(place);
        player.frames(2);
        assert_eq!(player.written_on(&point), ["1", &chances]);
        player.point_at(Vec2::ZERO);
        player.frames(2);
        assert_eq!(player.written_on(&point), [&*chances]);
    }
    player.tap(row);
    assert_eq!(player.stones(), "H8 i9");
    assert_eq!(player.written_on(&point), ["1", &chances]);
    player.tap(row);
    assert!(player.stones().contains(&point.to_uppercase()));
}

#[test]
fn a_fingers_preview_outlasts_the_updates() {
    let mut player = analysing("h8");
    let place = player.place_of("c3");
    player.tap(place);
    player.until("moves are listed", |player| !listed(player).is_empty());
    player.tap(place);
    assert_eq!(player.stones(), "c3 H8");
}

#[test]
fn it_rests_after_its_time_and_while_the_window_is_hidden() {
    let mut player = analysing("h8 i9");
    until_resting(&mut player);
    assert!(player.sees("Paused after 20 s."));
    player.press("Think longer");
    assert!(!player.sees("Paused"));

    let hide = |player: &mut Player, occluded| {
        let window = Entity::PLACEHOLDER;
        (player.app.world_mut()).write_message(WindowOccluded { window, occluded });
    };
    hide(&mut player, true);
    player.key(Key::ArrowLeft);
    let_the_engine_answer(&mut player);
    assert!(listed(&mut player).is_empty(), "nor is a late answer shown");
    hide(&mut player, false);
    player.until("moves are listed", |player| !listed(player).is_empty());
}

#[test]
fn its_time_runs_out_when_only_the_answers_wake_the_app() {
    let mut player = analysing("h8 i9");
    let long_sleep = TimeUpdateStrategy::ManualDuration(Duration::from_secs(7));
    player.app.insert_resource(long_sleep);
    for _ in 0..4 {
        std::thread::sleep(Duration::from_secs(1));
        player.frames(1);
    }
    assert!(player.sees("Paused after 20 s."));
}

#[test]
fn the_tools_find_a_win_the_defences_and_a_balanced_move() {
    let mut player = analysing(THREE);
    for tool in ["VCF", "VCT"] {
        player.press(tool);
        player.until_seen("Black has a forced win: ");
        let ends = [player.written_on("g8"), player.written_on("k8")];
        assert!(ends.concat().contains(&"1".into()));
        player.press("Back to the best moves");
    }
    player.press_all(&["Previous move", "Defences"]);
    player.until_seen("Black threatens a forced win");
    assert!(player.written_on("g8").contains(&"✓".into()));
    player.press("VCF");
    player.until_seen("White has no win by fours alone.");
    player.press_all(&["To the start", "Next move", "Balance"]);
    player.until_seen("White’s chances");
}

#[test]
fn a_position_is_stored_only_once_something_is_added_to_it() {
    let mut player = Player::new();
    player.press_all(&["Games", "Set up a position"]);
    player.play("a1 b1 c1 d1");
    player.press("Analyse");
    player.until_seen("e1, about 99%");
    player.press("Games");
    player.until_seen("0 games");
    player.press("Analysis board");
    player.play("h8");
    let games = stored_games(player.quit().path());
    assert!(games.len() == 1 && games[0].has_branches());
}
