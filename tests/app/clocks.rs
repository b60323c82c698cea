use bevy::window::WindowOccluded;

use crate::player::{Player, stored_moves};

/// One minute each, and a second more for each turn.
fn timed() -> Player {
    let mut player = Player::new();
    player.press_all(&["New game", "Next clock", "Start"]);
    assert!(player.sees("1 min + 1 s"));
    player
}

#[test]
fn clocks_start_when_both_have_moved_and_undo_restores_them() {
    let mut player = timed();
    player.play("h8");
    player.wait(2.0);
    assert!(player.sees("White: Your move, 1:00"));
    player.play("h9");
    player.wait(3.2);
    assert!(player.sees("Black: Your move, 0:57"));
    player.play("h7");
    assert!(player.sees("Black: Waiting, 0:58"));
    player.wait(1.5);
    player.press("Undo");
    assert!(player.sees("Black: Your move, 1:00") && player.sees("White: Waiting, 1:00"));
}

#[test]
fn clocks_pause_while_the_game_is_hidden_or_closed() {
    let mut player = timed();
    player.play("h8 h9");
    player.wait(2.2);
    player.press("Settings");
    player.wait(2.0);
    player.press("Play");
    for occluded in [true, false] {
        let window = bevy::prelude::Entity::PLACEHOLDER;
        player
            .app
            .world_mut()
            .write_message(WindowOccluded { window, occluded });
        player.wait(if occluded { 2.0 } else { 0.1 });
    }
    assert!(player.sees("Black: Your move, 0:58"));
    assert!(player.restart().sees("Black: Your move, 0:5"));
}

#[test]
fn running_out_of_time_loses() {
    let mut player = Player::new();
    player.press("New game");
    (0..4).for_each(|_| player.press("Previous clock"));
    player.press("Start");
    player.play("h8 h9");
    player.wait(10.1);
    assert!(
        player
            .heard()
            .ends_with(&["Black is out of time".into(), "White wins. On time.".into()])
    );
    player.wait(3.2);
    assert!(player.sees("Black: Your move, 0:10"));
    assert_eq!(
        stored_moves(player.quit().path()),
        ["h8 h9 first-times-out"]
    );
}
