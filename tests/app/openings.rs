use gomoku::{Shade, Stone};
use rules::{Color, Seat};

use crate::player::{Player, stored_games};

fn preset(name: &str) -> Player {
    let mut player = Player::new();
    player.press_all(&["New game", name, "Start"]);
    player
}

#[test]
fn swap2_says_what_to_do_and_credits_the_win_to_the_person() {
    let mut player = preset("Tournament Gomoku");
    assert!(player.sees("Place stone 1, a black one, anywhere."));
    player.play("d8 d9 e8");
    assert!(player.sees("Second player: Your choice") && player.sees("Or add two stones"));
    player.play("a1");
    assert_eq!(player.count::<Stone>(), 3);
    player.press("Add two");
    player.play("e9 f8");
    player.press("Take White");
    assert!(player.sees("First player: Your move"));
    player.play("f9 g8 g9 h8");
    assert!(player.sees("Black wins") && player.sees("Second player: Winner"));
    assert!(
        player
            .heard()
            .contains(&"First player takes the white stones".into())
    );
    let games = stored_games(player.quit().path());
    assert_eq!(games[0].game().seat_of(Color::Black), Seat::Second);
}

#[test]
fn pro_shades_the_closed_points_and_says_why() {
    let mut player = Player::new();
    player.start(&["Pro", "Larger board", "Smaller board"]);
    player.play("a1");
    assert!(player.stones().is_empty() && player.count::<Shade>() > 0);
    assert!(player.sees("Not a1: this stone goes on the centre."));
    player.play("h8");
    assert_eq!(player.count::<Shade>(), 0);
    player.play("h9 j10");
    assert!(player.sees("Not j10: this stone goes outside the central 5×5."));
    player.play("k10");
    assert_eq!(
        (player.stones().as_str(), player.count::<Shade>()),
        ("H8 h9 K10", 0)
    );
}

#[test]
fn soosyrv_refuses_a_symmetric_offer_and_survives_undo_and_a_restart() {
    let mut player = Player::new();
    player.start(&["Renju", "Soosyrv-8"]);
    player.play("h8 h9 h10");
    assert!(player.sees("Kansei (D1)"));
    player.press("Take White");
    player.play("h7");
    player.press_all(&["2 offers", "Take Black"]);
    player.play("g8 i8");
    assert!(player.sees("i8 mirrors the offer g8"));

    let mut player = player.restart();
    assert!(player.sees("Offer fifth move 2 of 2."));
    player.press("Undo");
    assert!(player.sees("Offer fifth move 1 of 2."));
    player.play("g9 i10 a1");
    assert!(player.sees("a1 is not one of the offers."));
    player.play("i10 j11");
    assert_eq!(player.stones(), "h7 H8 h9 H10 I10 j11");
}

#[test]
fn a_phone_reaches_every_answer_and_undo_during_a_choice() {
    let mut player = Player::new();
    player.resize(320.0, 568.0, 2.0);
    player.start(&["Renju", "Soosyrv-8"]);
    player.play("h8 i9 j10");
    player.press_all(&["More", "Undo"]);
    player.play("j9");
    player.press("Take Black");
    player.play("a1");
    player.press_all(&["Choose", "8 offers"]);
    assert!(player.sees("Black then offers 8 fifth moves"));
}

#[test]
fn the_computer_opens_and_chooses_in_either_seat() {
    let mut player = Player::new();
    player.press_all(&["Play the computer", "Tournament Gomoku", "Second", "Start"]);
    player.until_seen("Take Black");
    assert_eq!(player.count::<Stone>(), 3);
    player.press("Take Black");
    player.until("the computer plays White", |player| {
        player.count::<Stone>() == 4
    });

    player.press_all(&["New game", "First", "Start"]);
    player.play("h8 a1 i8");
    player.until_seen("Computer: Took Black");
    player.until_seen("You: Your move");
}

#[test]
fn the_smallest_phone_shows_the_name_of_the_opening() {
    let mut player = Player::new();
    player.start(&["Renju"]);
    player.resize(320.0, 568.0, 2.0);
    player.play("h8 h9 h10");
    assert!(player.sees("Kansei (D1)"));
}
