use bevy::input::keyboard::Key;

use crate::player::Player;

fn tab_to(player: &mut Player, name: &str) {
    player.focus(name);
    player.key(Key::Enter);
}

#[test]
fn the_cursor_starts_on_the_centre_and_stops_at_the_edge() {
    let mut player = Player::new();
    for key in [Key::Enter, Key::ArrowRight, Key::ArrowUp, Key::Space] {
        player.key(key);
    }
    (0..12).for_each(|_| player.key(Key::ArrowLeft));
    player.key(Key::Enter);
    assert_eq!(player.stones(), "A9 H8 i9");
}

#[test]
fn the_usual_keys_undo_and_redo() {
    let mut player = Player::new();
    player.play("h8 i9");
    let z = Key::Character("z".into());
    player.chord(&[Key::Control, z.clone()]);
    player.write("u");
    assert_eq!(player.stones(), "");
    player.chord(&[Key::Control, Key::Shift, z]);
    player.write("r");
    assert_eq!(player.stones(), "H8 i9");
}

#[test]
fn tab_reaches_every_control_of_every_screen() {
    for (width, height) in [(1200.0, 800.0), (320.0, 568.0)] {
        let mut player = Player::new();
        player.resize(width, height, 1.0);
        player.play("h8");
        for screen in ["Play", "New game", "Settings", "Games", "Black vs White"] {
            player.press(screen);
            let stops: Vec<_> = (0..40)
                .filter_map(|_| {
                    player.key(Key::Tab);
                    player.focused()
                })
                .collect();
            for control in player
                .controls()
                .into_iter()
                .filter(|c| c.is_usable && c.label != "1. h8")
            {
                assert!(
                    stops.contains(&control.label),
                    "{} on {screen}",
                    control.label
                );
            }
        }
    }
}

#[test]
fn a_game_is_set_up_played_and_resigned_by_keys_alone() {
    let mut player = Player::new();
    for name in ["New game", "Customise", "Caro", "Smaller board", "Start"] {
        tab_to(&mut player, name);
    }
    assert!(player.sees("Caro · 14 × 14"));
    player.key(Key::Enter);
    tab_to(&mut player, "Resign");
    player.key(Key::Escape);
    assert!(!player.sees("Resign this game?"));
    tab_to(&mut player, "Resign");
    tab_to(&mut player, "Resign");
    assert_eq!(
        player.heard().last().unwrap(),
        "Black wins. By resignation."
    );
}

#[test]
fn a_nudge_of_the_mouse_leaves_the_cursor_where_it_was() {
    let mut player = Player::new();
    player.key(Key::ArrowLeft);
    let elsewhere = player.place_of("c3");
    player.point_at(elsewhere);
    player.key(Key::Enter);
    assert_eq!(player.stones(), "G8");
}
