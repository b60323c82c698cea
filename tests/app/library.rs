use std::{fs, sync::Arc};

use bevy::{input::keyboard::Key, prelude::*};
use records::{Record, backup};
use rules::Game;
use tempfile::TempDir;
use text::Lang;

use crate::player::{Player, stored_games, stored_moves};

const SGF: &str = "(;GM[4]SZ[15]RU[Renju]PB[黑甲]PW[Lynx];B[hh]C[天元];W[ig])";

/// A data folder with games named `Game 0` and so on.
fn library_of(count: usize) -> Arc<TempDir> {
    let data = TempDir::new().unwrap();
    fs::create_dir(data.path().join("games")).unwrap();
    let game = Game::replay(rules::Variant::default().into(), ["h8".parse().unwrap()]).unwrap();
    for number in 0..count {
        let mut record = Record::of_game(&game);
        record.title = format!("Game {number}");
        fs::write(
            data.path().join(format!("games/{}.json", record.id)),
            record.to_stored(),
        )
        .unwrap();
    }
    Arc::new(data)
}

#[test]
fn a_dropped_file_opens_once_and_leaves_the_game_in_progress() {
    let mut player = Player::new();
    player.play("a1");
    for _ in 0..2 {
        player.drop_file("game.sgf", SGF);
        player.until_seen("Play from here");
        assert_eq!(player.stones(), "H8 i9");
        player.press("Previous move");
        assert_eq!(player.control("Comment").value, "天元");
        player.press("Play");
        assert_eq!(player.stones(), "A1");
    }
    assert_eq!(
        fs::read_to_string(player.folder().join("game.sgf")).unwrap(),
        SGF
    );
    assert_eq!(stored_moves(player.quit().path()), ["a1", "h8 i9"]);
}

#[test]
fn a_file_named_at_launch_opens() {
    let data = Arc::new(TempDir::new().unwrap());
    let file = data.path().join("moves.txt");
    fs::write(&file, "\u{feff}A fine game\r\n\r\n1. H8, I9\r\n2. J10").unwrap();
    let mut player = Player::with_data(data, Some(file), Lang::En);
    player.until_seen("Play from here");
    assert_eq!(player.stones(), "H8 i9 J10");
}

#[test]
fn a_bad_file_is_named_and_a_bad_move_too() {
    let mut player = Player::new();
    player.drop_file("photo.sgf", [0xff, 0xd8, 0, 0, 1]);
    player.until_seen("photo.sgf: ");
    player.drop_file("twice.txt", "h8 i9 h8 j10");
    player.until_seen("h8 already has a stone");
    assert_eq!(player.stones(), "H8 i9");
}

#[test]
fn one_click_changes_an_assumed_rule_and_brings_back_what_it_cut_off() {
    let mut player = Player::new();
    player.drop_file("six.txt", "a1 o1 b2 o3 c3 o5 e5 o7 f6 o9 d4 o11");
    player.until_seen("assumed");
    assert!(!player.stones().contains("o11"));
    player.press("Standard");
    player.until("the file is read again", |player| {
        player.stones().contains("o11")
    });
    let games = stored_games(player.quit().path());
    assert!(games.len() == 1 && games[0].game().rule() == rules::Rule::Standard);
}

#[test]
fn a_large_library_is_searched_and_only_the_rows_in_sight_exist() {
    let mut player = Player::with_data(library_of(1200), None, Lang::En);
    player.press("Games");
    player.until_seen("1200 games");
    assert!(player.sees("Game 1199") && player.count::<Node>() < 400);
    player.key(Key::End);
    assert!(player.sees("Game 0 "));
    player.press("Search games");
    player.write("GAME 777");
    assert!(player.sees("1 game") && player.sees("Game 777"));
}

#[test]
fn a_deleted_game_can_be_brought_back_and_resumed() {
    let mut player = Player::new();
    player.play("h8 i9");
    player.press_all(&["Games", "More", "Delete game"]);
    player.until("the file is gone", |player| {
        stored_moves(player.folder()).is_empty()
    });
    player.press_all(&["Bring it back", "More", "Resume this game"]);
    player.play("j10");
    assert_eq!(stored_moves(player.quit().path()), ["h8 i9 j10"]);
}

#[test]
fn restoring_a_backup_twice_makes_no_duplicates() {
    let entries = stored_games(library_of(3).path())
        .into_iter()
        .map(|record| backup::Entry {
            shelf: "games".into(),
            key: record.id.to_string(),
            text: record.to_stored(),
        });
    let file = backup::write(entries);
    let mut player = Player::new();
    player.play("a1");
    for expected in [
        "New games: 3. Already here: 0.",
        "New games: 0. Already here: 3.",
    ] {
        player.drop_file("backup.json", &file);
        player.until_seen(expected);
        player.until_seen("4 games");
    }
    assert_eq!(stored_games(player.quit().path()).len(), 4);
}

#[test]
fn opening_a_file_again_brings_back_moves_that_its_copy_lost() {
    let mut player = Player::new();
    player.drop_file("wide.txt", "h8 i9 o15 j10");
    player.until_seen("assumed");
    player.press("Smaller board");
    player.until("o15 is cut off", |player| player.stones() == "H8 i9");
    player.drop_file("wide.txt", "h8 i9 o15 j10");
    player.until("it is back", |player| player.stones().contains("O15"));
}
