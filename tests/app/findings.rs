//! What the engine says of a reviewed game.

use std::{fs, path::PathBuf, sync::Arc};

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use review::Review;
use text::Lang;

use crate::player::{Player, stored_games, stored_moves};

/// Black’s seventh move leaves a three unblocked.
const UNBLOCKED: &str = "h8 h9 i10 i9 j8 j9 o1 k9 l9 g9";
/// White passes over a five at move 10, and Black at move 11.
const MISSED: &str = "d8 d10 e8 e10 f8 f10 c10 g10 g8 a1 o1 h10";
const WHY: &str = "Black lost the game at move 7: White’s three on row 9 needed a block at";

fn reviewed(moves: &str) -> Player {
    let mut player = Player::new();
    player.play(moves);
    player.press("Review");
    player.until_reviewed();
    player
}

fn review_file(player: &Player) -> PathBuf {
    let id = stored_games(player.folder())[0].id;
    player.folder().join(format!("reviews/{id}.json"))
}

fn stone_count(player: &mut Player) -> usize {
    player.stones().split_whitespace().count()
}

#[test]
fn the_last_move_is_in_sight_in_a_list_that_is_shorter_than_the_tables() {
    let mut player = Player::new();
    player.play("a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3 m3 o3");
    player.press_all(&["Games", "Black vs White"]);
    player.frames(3);
    let last = player.control("16. o3");
    assert!(last.clip.unwrap().contains(last.region.center()));
}

#[test]
fn one_click_lands_on_the_losing_move_with_its_reason_and_its_line() {
    let mut player = reviewed(UNBLOCKED);
    assert_eq!(player.stones(), "H8 h9 i9 I10 J8 j9 O1");
    assert!(player.sees(WHY) && player.sees("7. o1, Losing move"));
    assert!(player.sees("White’s forced win: "));
    assert_eq!(player.written_on("o1"), ["??"]);
    assert!(player.written_on("k9").contains(&"✓".into()));
    let written = player
        .written_on("g9")
        .into_iter()
        .chain(player.written_on("k9"));
    assert!(written.into_iter().any(|words| words == "1"));
    let told = player
        .heard()
        .into_iter()
        .filter(|words| words.starts_with(WHY));
    assert_eq!(told.count(), 1);
}

#[test]
fn a_person_who_has_stepped_elsewhere_is_left_there() {
    let mut player = Player::new();
    player.play(UNBLOCKED);
    player.press("Review");
    player.key(Key::Home);
    player.until_reviewed();
    assert!(player.sees(WHY) && player.stones().is_empty());
}

#[test]
fn the_graph_takes_clicks_taps_slides_and_keys() {
    let mut player = reviewed(UNBLOCKED);
    let graph = player.control("Graph of winning chances").region;
    let along = |share: f32| graph.center().with_x(graph.min.x + graph.width() * share);
    player.click(along(0.01));
    assert_eq!(stone_count(&mut player), 0);
    player.tap(along(0.99));
    assert_eq!(stone_count(&mut player), 10);
    player.touch(TouchPhase::Started, along(0.9));
    player.touch(TouchPhase::Moved, along(0.22));
    player.frames(3);
    assert_eq!(stone_count(&mut player), 2);
    player.touch(TouchPhase::Ended, along(0.22));
    player.frames(3);

    player.focus("Graph of winning chances");
    player.heard();
    player.key(Key::ArrowLeft);
    let heard = player.heard();
    assert!(heard[0] == "h8, by Black" && heard[1].starts_with("Black’s chances are about"));
    player.key(Key::Enter);
    assert!(player.sees("Try again"));
}

#[test]
fn buttons_and_keys_go_from_mark_to_mark_and_back_from_a_branch() {
    let mut player = reviewed(MISSED);
    player.key(Key::End);
    player.press("Previous mark");
    assert!(player.sees("Move 11, Black o1"));
    player.write("p");
    assert!(player.sees("Move 10, White a1: Missed win"));
    player.press("Next mark");
    assert!(player.sees("Move 11, Black o1"));
    player.press("2. d10");
    player.play("m3");
    player.press_all(&["Delete this branch", "Bring it back"]);
    assert!(player.sees("On a branch") && !player.sees("Try again"));
    player.write("n");
    assert!(!player.sees("On a branch") && player.sees("Try again"));
    player.press_all(&["To the start", "Go to: Move 10"]);
    assert!(player.sees("White could have won"));
}

#[test]
fn a_missed_win_shows_from_before_the_move_and_can_be_played_out() {
    let mut player = reviewed(MISSED);
    player.press("10. a1");
    assert!(player.sees("White could have won with five in a row at h10"));
    assert_eq!(stone_count(&mut player), 9);
    assert_eq!(player.written_on("a1"), ["!"]);
    player.play("h10");
    assert!(player.stones().contains("h10") && !player.stones().contains("a1"));
    assert_eq!(stored_moves(player.quit().path()), [MISSED]);
}

#[test]
fn only_the_persons_own_missed_wins_become_puzzles() {
    let mut player = reviewed(MISSED);
    player.press("10. a1");
    assert!(player.sees("Saved as one of your puzzles"));
    let told = player.heard().join("\n");
    assert!(told.contains("puzzles"), "the puzzles took them in: {told}");

    let mut player = Player::new();
    player.drop_file("theirs.txt", MISSED);
    player.until_seen("Play from here");
    player.press("Review");
    player.until_reviewed();
    player.press("10. a1");
    assert!(player.sees("Missed win") && !player.sees("puzzle"));
}

#[test]
fn try_again_plays_the_computer_from_before_the_mistake() {
    let mut player = reviewed(UNBLOCKED);
    player.press("Try again");
    assert_eq!(player.stones(), "H8 h9 i9 I10 J8 j9");
    player.play("k9");
    player.until("the computer replies", |player| stone_count(player) == 8);
    let games = stored_games(player.quit().path());
    assert!(games[0].game().actions().len() == 10 && !games[0].has_branches());
    assert_eq!(games[1].players.clone().map(|p| p.level), [None, Some(2)]);
}

#[test]
fn try_again_after_a_swap_seats_the_person_by_their_final_colour() {
    let mut player = Player::new();
    player.press_all(&["New game", "Tournament Gomoku", "Start"]);
    player.play("h8 h9 i10");
    player.press("Take Black");
    player.play("i9 j8 j9 o1 k9 l9 g9");
    player.press("Review");
    player.until_reviewed();
    assert!(player.sees(WHY));
    player.press("3. i10");
    assert!(player.sees("Choose the colour that you will play"));
    player.press("Take White");
    assert!(player.sees("On a branch"));
    player.press_all(&["Main line", "7. o1", "Try again"]);
    player.play("k9");
    assert!(player.stones().contains("K9"));
    let games = stored_games(player.quit().path());
    assert_eq!(games[1].players.clone().map(|p| p.level), [Some(2), None]);
}

#[test]
fn a_review_is_kept_and_goes_with_its_game() {
    let player = reviewed(UNBLOCKED);
    let mut player = player.restart();
    let file = review_file(&player);
    let written = || fs::metadata(&file).unwrap().modified().unwrap();
    let before = written();
    player.press("Games");
    player.until_seen("10 moves");
    player.press("Black vs White");
    player.until_seen(WHY);
    assert!(!player.sees("Reviewing:") && player.sees("Try again"));
    let mut player = player.restart();
    assert_eq!(written(), before);
    player.press("Games");
    player.until_seen("10 moves");
    player.press_all(&["More", "Delete game"]);
    player.until("the review is removed", |_| !file.exists());
}

#[test]
fn a_review_that_is_unreadable_or_of_other_moves_is_made_again() {
    let other = reviewed(MISSED).restart();
    let other = fs::read(review_file(&other)).unwrap();
    let player = reviewed(UNBLOCKED).restart();
    let (file, data) = (review_file(&player), player.quit());
    let good = fs::read(&file).unwrap();
    for bad in [
        &other[..],
        b"{\"version\":99}",
        b"\xff",
        &good[..good.len() / 2],
    ] {
        fs::write(&file, bad).unwrap();
        let mut player = Player::with_data(Arc::clone(&data), None, Lang::En);
        player.press("Games");
        player.until_seen("10 moves");
        player.press("Black vs White");
        player.until_reviewed();
        assert!(player.sees(WHY) && !player.sees("stored"));
        player.quit();
        let kept = Review::from_stored(&fs::read_to_string(&file).unwrap()).unwrap();
        assert!(kept.is_complete() && *kept.game() == stored_games(data.path())[0].game());
    }
}

#[test]
fn the_smallest_screens_show_the_graph_and_try_again_without_scrolling() {
    let mut player = reviewed(UNBLOCKED);
    for (width, height) in [
        (320.0, 568.0),
        (390.0, 844.0),
        (844.0, 390.0),
        (1280.0, 620.0),
        (1200.0, 800.0),
    ] {
        player.resize(width, height, 2.0);
        for name in ["Graph of winning chances", "Try again", "Next move"] {
            let control = player.control(name);
            let window = Rect::from_corners(Vec2::ZERO, Vec2::new(width, height));
            let seen = control.region.intersect(control.clip.unwrap_or(window));
            assert_eq!(seen, control.region, "{name} in {width} × {height}");
        }
    }
}
