use gomoku::Stone;

use crate::player::{Player, stored_games, stored_moves};

fn against_computer(choices: &[&str]) -> Player {
    let mut player = Player::new();
    player.press("Play the computer");
    player.press_all(choices);
    player.press("Start");
    player
}

fn until_stones(player: &mut Player, count: usize) {
    player.until("the computer moves", |player| {
        player.count::<Stone>() == count
    });
    player.frames(2);
}

/// Gives an answer that must not be played time to arrive.
fn linger(player: &mut Player) {
    for _ in 0..20 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        player.wait(0.2);
    }
}

fn resign(player: &mut Player) {
    let free = ["a1", "b1"]
        .into_iter()
        .find(|p| !player.stones().to_lowercase().contains(p));
    player.play(free.unwrap());
    player.press_all(&["Resign", "Resign"]);
    player.wait(3.2);
}

#[test]
fn two_clicks_start_a_game_and_undo_takes_back_both_moves() {
    let mut player = against_computer(&[]);
    player.play("h8 a1");
    assert_eq!(player.stones(), "H8");
    until_stones(&mut player, 2);
    assert!(player.sees("You: Your move"));
    player.press("Undo");
    assert_eq!(player.stones(), "");
}

#[test]
fn an_answer_is_never_played_after_undo_or_a_new_game() {
    for leave in [&["Undo"][..], &["New game", "Start"]] {
        let mut player = against_computer(&[]);
        player.play("h8");
        player.press_all(leave);
        linger(&mut player);
        assert_eq!(player.stones(), "");
    }
}

#[test]
fn the_computer_waits_while_another_screen_is_open() {
    let mut player = against_computer(&[]);
    player.play("h8");
    player.press("Settings");
    linger(&mut player);
    assert_eq!(player.stones(), "H8");
    player.press("Play");
    until_stones(&mut player, 2);
}

#[test]
fn a_game_against_the_computer_resumes_with_the_same_seats() {
    let mut player = against_computer(&["Stronger"]);
    player.play("h8");
    let mut player = player.restart();
    until_stones(&mut player, 2);
    assert!(player.sees("Level 3"));
}

#[test]
fn after_the_reset_nothing_is_stored_until_a_person_moves() {
    let mut player = against_computer(&["White"]);
    until_stones(&mut player, 1);
    resign(&mut player);
    until_stones(&mut player, 1);
    linger(&mut player);
    assert!(player.sees("Review"));
    assert_eq!(stored_moves(player.quit().path()).len(), 1);
}

#[test]
fn a_watched_game_is_played_once() {
    let mut player = Player::new();
    player.customise();
    player.press("Watch");
    (0..8).for_each(|_| player.press("Smaller board"));
    player.press("Start");
    player.until_seen("Play again");
    player.wait(3.2);
    linger(&mut player);
    assert_eq!(player.stones(), "");
    let games = stored_games(player.quit().path());
    assert!(games.len() == 1 && games[0].result().is_some());
}

#[test]
fn a_hint_names_the_block_and_goes_with_the_next_move() {
    let mut player = Player::new();
    player.play("d8 c8 e8 a1 f8 a3 g8");
    player.press("Hint");
    player.until_seen("h8");
    player.play("h8");
    assert_eq!(
        player
            .labels()
            .iter()
            .filter(|label| label.contains("h8"))
            .count(),
        1
    );
}

#[test]
fn three_losses_in_a_row_bring_the_offer_of_an_easier_level() {
    let mut player = against_computer(&[]);
    for _ in 0..3 {
        assert!(!player.sees("Try level"));
        resign(&mut player);
    }
    player.press("Try level 1");
    assert!(player.sees("Level 1"));
}
