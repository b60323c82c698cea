use bevy::input::keyboard::Key;
use records::NodeId;

use crate::player::{BLACK_WINS, Player, stored_games, stored_moves};

fn reviewing() -> Player {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    player.press_all(&["Review", "Notes"]);
    player
}

#[test]
fn buttons_keys_and_the_wheel_step_through_a_game() {
    let mut player = reviewing();
    player.key(Key::Home);
    player.key(Key::ArrowRight);
    player.press("Next move");
    let board = player.place_of("h8");
    player.wheel(board, 1.0);
    assert_eq!(player.stones(), "D8 d9 E8");
    player.wheel(board, -1.0);
    player.key(Key::ArrowLeft);
    assert_eq!(player.stones(), "D8");
}

#[test]
fn branches_comments_and_names_are_saved_and_leave_the_played_line() {
    let mut player = reviewing();
    player.press("2. d9");
    player.play("a1 b2");
    player.press("Comment");
    player.write("Ruh");
    player.press_all(&["Previous move", "Previous move"]);
    assert!(player.sees("2 continuations") && player.control("Comment").value.is_empty());
    player.press_all(&["Next move", "Next move"]);
    assert_eq!(player.control("Comment").value, "Ruh");
    player.press_all(&["Edit", "Black"]);
    player.write("林");
    player.press("Done");
    let data = player.quit();
    assert_eq!(stored_moves(data.path()), [BLACK_WINS]);
    let record = stored_games(data.path()).remove(0);
    assert_eq!(record.players[0].name, "林");
    let commented = record
        .nodes()
        .filter(|&(node, _)| !record.comment(node).is_empty());
    let commented: Vec<_> = commented
        .map(|(node, depth)| (depth, record.is_played(node), record.comment(node)))
        .collect();
    assert_eq!(commented, [(4, false, "Ruh")]);
}

#[test]
fn a_branch_can_be_deleted_and_brought_back() {
    let mut player = reviewing();
    player.press("To the start");
    player.play("a1 b2");
    player.press("Delete this branch");
    assert!(player.stones().is_empty() && !player.sees("continuations"));
    player.press("Bring it back");
    assert_eq!(player.stones(), "A1 b2");
    player.press("Delete this branch");
    assert_eq!(
        stored_games(player.quit().path())[0]
            .children(NodeId::ROOT)
            .count(),
        1
    );
}

#[test]
fn playing_on_from_a_position_makes_a_new_game() {
    let mut player = reviewing();
    player.press_all(&["3. e8", "Play from here", "Start"]);
    player.play("a1");
    assert_eq!(
        stored_moves(player.quit().path()),
        [BLACK_WINS, "d8 d9 e8 a1"]
    );
}

#[test]
fn any_position_can_be_set_up_and_played() {
    let mut player = Player::new();
    player.press_all(&["Games", "Set up a position"]);
    player.play("a1 b1 c1 d1 h8 h8");
    player.press_all(&["Play from here", "Start"]);
    assert_eq!(player.stones(), "A1 B1 C1 D1");
    let mut player = player.restart();
    player.play("e1");
    assert_eq!(player.heard().last().unwrap(), "Black wins. Five in a row.");
}

#[test]
fn a_position_that_is_being_set_up_survives_leaving_the_screen() {
    let mut player = Player::new();
    player.press_all(&["Games", "Set up a position"]);
    player.play("a1 b1");
    player.press_all(&["Play from here", "Cancel"]);
    assert_eq!(player.stones(), "A1 B1");
    player.key(Key::Escape);
    player.press_all(&["Games", "Set up a position"]);
    assert_eq!(player.stones(), "A1 B1");
}
