use std::sync::Arc;

use ::puzzles::{Collection, OWN_LIMIT};
use bevy::{input::keyboard::Key, prelude::*};
use gomoku::MissedWin;
use records::backup::{self, Entry};
use rules::{Game, Size, Variant};
use tempfile::TempDir;
use text::{Lang, tr};

use crate::{
    placing::WINDOWS,
    player::{Player, stored_games, stored_moves},
    random_use::assert_nothing_is_cut_off,
};

fn visit(player: &mut Player) {
    player.press("Puzzles");
    player.until_seen("Daily puzzle");
}

fn at_lesson(name: &str) -> Player {
    let mut player = Player::new();
    visit(&mut player);
    player.press(name);
    player
}

/// Plays a move, and waits for what is said of it.
fn attempt(player: &mut Player, point: &str, headline: &str) {
    player.heard();
    player.play(point);
    player.until(headline, |player| {
        (player.heard().iter()).any(|words| words.starts_with(headline))
    });
    player.frames(2);
}

/// The numbers on the ghost stones and beside the board.
fn inscriptions(player: &mut Player) -> usize {
    player.count::<Text2d>()
}

/// Sends wins as if a review had found them in one's game.
fn miss_wins(player: &mut Player, count: usize) {
    player.play("h8");
    player.until("it is stored", |p| !stored_games(p.folder()).is_empty());
    let game = stored_games(player.folder())[0].id;
    // White's last stone tells the positions apart.
    let missed = Size::STANDARD.points().filter_map(|last| {
        let moves = format!("a1 a2 b1 b2 c1 c2 d1 {last}");
        let moves = moves.split(' ').map(|word| word.parse().unwrap());
        let position = Game::replay(Variant::default().into(), moves).ok()?;
        let line = vec!["e1".parse().unwrap()];
        (last.y > 0).then_some(MissedWin {
            position,
            line,
            game,
        })
    });
    let missed = missed.take(count);
    player.app.world_mut().write_message_batch(missed);
    player.frames(3);
}

#[test]
fn a_wrong_move_is_refuted_another_win_is_accepted_and_progress_is_kept() {
    let mut player = at_lesson("4. The four-three");
    player.press("Puzzle 2");
    let (start, bare) = (player.stones(), inscriptions(&mut player));
    attempt(&mut player, "g8", "That loses");
    assert_eq!(
        inscriptions(&mut player),
        bare + 3,
        "the open four and five"
    );
    player.press("Try again");
    assert_eq!((player.stones(), inscriptions(&mut player)), (start, bare));

    attempt(&mut player, "h8", "Right");
    attempt(&mut player, "k8", "Right");
    let end = if player.stones().contains("g8") {
        "l8"
    } else {
        "g8"
    };
    attempt(&mut player, end, "Solved");
    assert_eq!(player.count::<gomoku::Winning>(), 5);

    let mut player = player.restart();
    visit(&mut player);
    assert!(player.sees("4. The four-three: 1 of 2 solved"));
}

#[test]
fn the_keyboard_reaches_hints_the_solution_the_board_and_the_way_back() {
    let mut player = at_lesson("1. Five in a row");
    player.write("h");
    assert!(player.sees("One stone makes five") && !player.sees("j8"));
    player.write("h");
    assert!(player.sees("Play at j8."));
    player.write("s");
    assert!(player.sees("The solution"));
    player.write("r");
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        player.key(key);
    }
    assert!(player.sees("Solved"));
    player.write("n");
    assert!(player.sees("A four can have a gap"));
    player.key(Key::Escape);
    assert!(player.sees("1. Five in a row: 1 of 3 solved"));
}

#[test]
fn a_finger_previews_first_and_the_daily_puzzle_starts_a_streak() {
    let mut player = Player::new();
    player.resize(390.0, 844.0, 3.0);
    visit(&mut player);
    let label = player.control("Daily puzzle").label;
    let day = label.split(' ').find_map(|word| word.parse().ok()).unwrap();
    let line = Collection::shipped().daily(day).unwrap().plan.line.clone();
    player.press("Daily puzzle");
    for point in line.iter().step_by(2).map(ToString::to_string) {
        player.wait(0.5);
        let place = player.place_of(&point);
        player.tap(place);
        assert!(player.sees(&format!("Tap {point} again")));
        player.tap(place);
    }
    player.press("Done");
    assert!(player.sees("Solved today 1 day in a row"));
}

#[test]
fn a_late_verdict_is_dropped() {
    let mut player = at_lesson("2. The open four");
    let place = player.place_of("f8");
    player.send_click(place, MouseButton::Left);
    player.key(Key::PageDown);
    let second = player.stones();
    // This one is answered after the first.
    attempt(&mut player, "j7", "Still winning");
    assert_eq!(
        player.stones().replace(" J7", "").replace(" k7", ""),
        second
    );
}

#[test]
fn a_visit_leaves_the_table_alone_and_borrows_none_of_its_phrases() {
    let mut player = Player::new();
    player.play("h8 i9");
    let table = player.stones();
    player.heard();
    visit(&mut player);
    player.press("2. The open four");
    player.play("j8");
    player.wait(0.5);
    player.play("f8");
    player.wait(4.0);
    let heard = player.heard().join("\n");
    assert!(heard.contains("Solved. Five in a row."), "{heard}");
    for phrase in ["New board", "Black j8", "White k8", "Black wins"] {
        assert!(!heard.contains(phrase), "{heard}");
    }
    player.press("Play");
    assert_eq!(player.stones(), table);
    assert_eq!(stored_moves(player.quit().path()), ["h8 i9"]);
}

#[test]
fn a_rule_narrows_the_sets() {
    let mut player = Player::new();
    visit(&mut player);
    player.press("Caro");
    assert!(player.sees("Force a foul: 0 of 0 solved"));
    player.press("Defence");
    assert!(player.sees("Defence · Caro") && player.sees("to play and defend"));
}

#[test]
fn two_windows_and_a_backup_add_to_each_other() {
    let mut first = at_lesson("1. Five in a row");
    let mut second = first.second_window();
    visit(&mut second);
    second.press_all(&["1. Five in a row", "Puzzle 2"]);
    attempt(&mut first, "j8", "Solved");
    let file = first.folder().join("settings/puzzles.json");
    first.until("it is stored", |_| file.exists());
    let firsts = std::fs::read_to_string(&file).unwrap();
    attempt(&mut second, "h8", "Solved");
    second.until("both are stored", |_| {
        std::fs::read_to_string(&file).unwrap().len() > firsts.len() + 3
    });
    first.press("Puzzles");
    first.until_seen("1. Five in a row: 2 of 3 solved");

    let mut elsewhere = at_lesson("1. Five in a row");
    elsewhere.press("Puzzle 3");
    attempt(&mut elsewhere, "h11", "Solved");
    let entry = Entry {
        shelf: "settings".into(),
        key: "puzzles".into(),
        text: std::fs::read_to_string(&file).unwrap(),
    };
    elsewhere.drop_file("backup.json", backup::write([entry]));
    elsewhere.until_seen("Restored");
    let mut elsewhere = elsewhere.restart();
    visit(&mut elsewhere);
    assert!(elsewhere.sees("1. Five in a row: 3 of 3 solved"));
}

#[test]
fn a_backups_progress_is_restored_while_storage_fails() {
    let mut player = at_lesson("1. Five in a row");
    attempt(&mut player, "j8", "Solved");
    let entry = Entry {
        shelf: "settings".into(),
        key: "puzzles".into(),
        text: std::fs::read_to_string(player.quit().path().join("settings/puzzles.json")).unwrap(),
    };
    let data = Arc::new(TempDir::new().unwrap());
    std::fs::write(data.path().join("settings"), "not a folder").unwrap();
    let mut player = Player::with_data(data, None, Lang::En);
    player.drop_file("backup.json", backup::write([entry]));
    player.until("it is restored", |player| {
        (player.heard().iter()).any(|words| words.starts_with("Restored"))
    });
    visit(&mut player);
    assert!(player.sees("1. Five in a row: 1 of 3 solved"));
}

#[test]
fn missed_wins_are_kept_once_and_can_be_removed_and_brought_back() {
    let mut player = Player::new();
    miss_wins(&mut player, 2);
    miss_wins(&mut player, 2);
    let mut player = player.restart();
    visit(&mut player);
    player.press_all(&["From your games: 0 of 2", "Remove", "Puzzles"]);
    assert!(player.sees("From your games: 0 of 1"));
    player.press_all(&["Bring it back", "From your games: 0 of 2", "See the game"]);
    assert!(!player.sees("See the game"));
    assert!(!player.stones().contains(' '), "the game has one stone");
}

#[test]
fn the_open_puzzle_keeps_its_number_when_another_is_brought_back() {
    let mut player = Player::new();
    miss_wins(&mut player, 3);
    visit(&mut player);
    player.press_all(&["From your games: 0 of 3", "Remove"]);
    let open = player.stones();
    player.press("Bring it back");
    player.key(Key::PageDown);
    assert_ne!(player.stones(), open);
    player.key(Key::PageUp);
    assert_eq!(player.stones(), open);
}

#[test]
fn a_win_missed_in_a_reviewed_game_can_be_solved() {
    let mut player = Player::new();
    player.play("d8 d10 e8 e10 f8 f10 c10 g10 g8 a1 o1 h10");
    player.press("Review");
    player.until_reviewed();
    visit(&mut player);
    // The last one missed is Black's five.
    player.press("From your games");
    (0..5).for_each(|_| player.key(Key::PageDown));
    attempt(&mut player, "h8", "Solved");
    player.press("Puzzles");
    assert!(player.sees("From your games: 1 of "));
}

#[test]
fn wins_missed_before_playing_on_are_not_the_new_games_puzzles() {
    let mut player = Player::new();
    player.play("d8 d10 e8 e10 f8 f10 c10 g10 g8 a1 o1 h10");
    player.press("Review");
    player.until_reviewed();
    player.press_all(&["11. o1", "Play from here", "Start"]);
    player.play("h8");
    player.press("Review");
    player.until_reviewed();
    player.press("10. a1");
    assert!(player.sees("Try again") && !player.sees("Saved as one of your puzzles"));
}

#[test]
fn a_review_says_that_a_win_is_saved_only_while_it_is() {
    let mut player = Player::new();
    player.play("d8 d10 e8 e10 f8 f10 c10 g10 g8 a1 o1 h10");
    player.press("Review");
    player.until_reviewed();
    player.press("11. o1");
    assert!(player.sees("Saved as one of your puzzles"));
    visit(&mut player);
    player.press("From your games");
    (0..5).for_each(|_| player.key(Key::PageDown));
    player.press_all(&["Remove", "Games"]);
    player.press("Black vs White");
    player.until_reviewed();
    player.press("11. o1");
    assert!(player.sees("Try again") && !player.sees("Saved as one of your puzzles"));
}

#[test]
fn past_the_limit_a_missed_win_is_refused_aloud() {
    let mut player = Player::new();
    miss_wins(&mut player, OWN_LIMIT + 1);
    assert!(player.sees("which is the limit"));
    visit(&mut player);
    assert!(player.sees(&format!("From your games: 0 of {OWN_LIMIT} ")));
}

#[test]
fn nothing_is_cut_off_in_any_window_or_language() {
    for lang in Lang::ALL {
        let mut player = Player::with_data(Arc::new(TempDir::new().unwrap()), None, lang);
        player.press(&tr!(lang, "tab-puzzles"));
        player.until_seen(&tr!(lang, "puzzles-daily"));
        for (width, height, density) in WINDOWS {
            player.resize(width, height, density);
            let window = Vec2::new(width, height);
            assert_nothing_is_cut_off(&mut player, window);
            player.press(&tr!(lang, "grade-5"));
            for key in ["h", "h", "s"] {
                player.write(key);
                assert_nothing_is_cut_off(&mut player, window);
            }
            player.key(Key::Escape);
        }
    }
}
