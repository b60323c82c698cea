use std::{fs, path::PathBuf, sync::Arc};

use tempfile::TempDir;
use text::Lang;

use crate::player::{BLACK_WINS, Player, stored_moves};

fn files_under(folder: PathBuf) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// A data folder in which every entry of a used game has been replaced by `text`.
fn folder_of(text: &str) -> (Arc<TempDir>, Vec<PathBuf>) {
    let mut player = Player::new();
    player.play("h8");
    player.press_all(&["Settings", "Coach"]);
    let data = player.quit();
    let mut entries = files_under(data.path().into());
    entries.retain(|path| path.extension().is_some_and(|e| e == "json"));
    assert_eq!(entries.len(), 3);
    entries
        .iter()
        .for_each(|path| fs::write(path, text).unwrap());
    (data, entries)
}

fn use_everything(data: Arc<TempDir>, message: &str) -> Arc<TempDir> {
    let mut player = Player::with_data(data, None, Lang::En);
    player.until_seen(message);
    player.play("a1");
    for tab in ["Games", "Settings"] {
        player.wait(0.5);
        while player.sees("Close") {
            player.press("Close");
        }
        player.press(tab);
    }
    player.press("Coordinates");
    player.quit()
}

#[test]
fn the_game_in_progress_and_the_settings_survive_a_restart() {
    let mut player = Player::new();
    player.press_all(&["Settings", "Quieter", "Play"]);
    player.start(&["Renju"]);
    player.play("h8 i9 j10");
    let mut player = player.restart();
    assert_eq!(player.heard(), ["Game resumed"]);
    assert_eq!(player.stones(), "H8 i9 J10");
    assert!(player.sees("Renju") && player.sees("White: Your move"));
    player.press("Settings");
    assert!(player.sees("60%"));
}

#[test]
fn a_game_that_is_replaced_is_kept_but_an_empty_board_is_not() {
    let mut player = Player::new();
    player.play("h8 i9");
    player.press_all(&["New game", "Start", "New game", "Start"]);
    player.play("a1");
    player.press("Undo");
    let mut player = player.restart();
    assert_eq!(player.heard(), ["New board"]);
    assert_eq!(stored_moves(player.quit().path()), ["h8 i9"]);
}

#[test]
fn after_a_restart_undo_still_reaches_the_finished_game() {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    let mut player = player.restart();
    assert_eq!(player.heard(), ["New board"]);
    player.press("Undo");
    assert_eq!(player.stones().split(' ').count(), 8);
}

#[test]
fn two_windows_on_one_game_each_keep_their_own() {
    let mut first = Player::new();
    first.play("h8");
    let mut first = first.restart();
    let mut second = first.second_window();
    first.play("a1");
    first.until("the move is stored", |first| {
        stored_moves(first.folder()) == ["h8 a1"]
    });
    second.play("o15");
    second.until("the game forks", |second| {
        stored_moves(second.folder()).len() == 2
    });
    first.play("a2");
    second.play("o14");
    drop(second);
    assert_eq!(
        stored_moves(first.quit().path()),
        ["h8 a1 a2", "h8 o15 o14"]
    );
}

#[test]
fn damaged_data_is_set_aside_with_a_message() {
    let damaged = r#"{"version":1,"da"#;
    let data = use_everything(folder_of(damaged).0, "set aside");
    let mut kept = files_under(data.path().into());
    kept.retain(|path| fs::read_to_string(path).unwrap() == damaged);
    assert_eq!(kept.len(), 3);
    assert_eq!(stored_moves(data.path()), ["a1"]);
}

#[test]
fn a_newer_versions_data_is_left_in_place() {
    let newer = r#"{"version":99,"data":{"future":true}}"#;
    let (data, entries) = folder_of(newer);
    let data = use_everything(data, "newer version");
    assert!(
        entries
            .iter()
            .all(|path| fs::read_to_string(path).unwrap() == newer)
    );
    assert_eq!(stored_moves(data.path()), ["a1"]);
}

#[test]
fn play_goes_on_while_storage_fails_and_nothing_is_lost_once_it_works() {
    let data = Arc::new(TempDir::new().unwrap());
    fs::write(
        data.path().join("games"),
        "a file where the folder should be",
    )
    .unwrap();
    let mut player = Player::with_data(data, None, Lang::En);
    player.play("h8");
    player.until_seen("Close");
    player.play("i9 j10");
    assert_eq!(player.stones(), "H8 i9 J10");
    player.press_all(&["New game", "Start", "Games"]);
    player.drop_file("other.txt", "a1");
    player.until_seen("Play from here");
    fs::remove_file(player.folder().join("games")).unwrap();
    player.press("Play");
    player.play("o15");
    let mut stored = stored_moves(player.quit().path());
    stored.sort();
    assert_eq!(stored, ["a1", "h8 i9 j10", "o15"]);
}

/// These are what the first release stores. They must open in every later one.
#[test]
fn version_1_of_the_settings_and_progress_opens() {
    let data = Arc::new(TempDir::new().unwrap());
    let settings = r#"{"version":1,"data":{"lang":"en","volume":30,"coordinates":true,"move_numbers":false,"single_tap":false,"motion":true,"strict":false,"coach":false,"web_address":"https://example.org/","lineup":{"variant":{"rule":"caro","size":19},"opponent":"computer","level":5,"white_level":2,"side":"black"}}}"#;
    let progress = r#"{"version":1,"data":{"game":null,"results":[{"game":"01900000-0000-7000-8000-000000000000","level":5,"won":true}]}}"#;
    fs::create_dir(data.path().join("settings")).unwrap();
    fs::write(data.path().join("settings/settings.json"), settings).unwrap();
    fs::write(data.path().join("settings/progress.json"), progress).unwrap();
    let mut player = Player::with_data(data, None, Lang::En);
    assert!(player.sees("Caro · 19 × 19") && player.sees("Level 5"));
    player.press("Settings");
    assert!(player.sees("30%"));
    assert_eq!(player.heard(), ["New board"]);
}

#[test]
fn undo_in_one_window_does_not_erase_what_another_played() {
    let mut first = Player::new();
    first.play("h8");
    first.until("the game is stored", |first| {
        first.folder().join("settings/progress.json").exists()
            && stored_moves(first.folder()) == ["h8"]
    });
    first.second_window().play("a1 a2");
    first.press_all(&["Undo", "Games"]);
    first.until_seen("3 moves");
    assert_eq!(stored_moves(first.quit().path()), ["h8 a1 a2"]);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let mut first = Player::new();
    first.second_window().press_all(&["Settings", "Quieter"]);
    first.press_all(&["New game", "Caro", "Start", "Settings"]);
    first.until_seen("60%");
    let mut player = first.restart();
    assert!(player.sees("Caro"));
    player.press("Settings");
    assert!(player.sees("60%"));
}

#[test]
fn a_watched_game_waits_for_a_person_after_a_restart() {
    let mut player = Player::new();
    player.press_all(&["New game", "Watch", "Start"]);
    player.until_seen("2. ");
    let mut player = player.restart();
    assert!(player.sees("Watch") && !player.sees("Thinking"));
}

#[test]
fn a_message_at_start_up_is_in_the_chosen_language() {
    let data = folder_of(r#"{"version":99}"#).0;
    Player::with_data(data, None, Lang::Zh).until_seen("较新版本");
}
