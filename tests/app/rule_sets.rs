use gomoku::{Intersection, Winning};

use crate::player::Player;

/// After these, h8 would give Black two open threes.
const FORK: &str = "g8 a1 i8 a3 h7 a5 h9 a7";

fn playing(rule: &str) -> Player {
    let mut player = Player::new();
    player.start(&[rule]);
    player
}

#[test]
fn six_do_not_win_in_standard_nor_a_closed_five_in_caro() {
    for (rule, moves) in [
        ("Standard", "a1 o1 b2 o3 c3 o5 e5 o7 f6 o9 d4"),
        ("Caro", "d8 c8 e8 i8 f8 a1 g8 a3 h8"),
    ] {
        let mut player = playing(rule);
        player.play(moves);
        assert!(
            player.count::<Winning>() == 0 && player.sees("White: Your move"),
            "{rule}"
        );
    }
}

#[test]
fn sizes_run_from_5_to_22_and_a_full_board_is_a_draw() {
    let mut player = Player::new();
    player.customise();
    (0..7).for_each(|_| player.press("Larger board"));
    assert_eq!(player.count::<Intersection>(), 22 * 22);
    (0..17).for_each(|_| player.press("Smaller board"));
    player.press("Start");
    player.play("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
    assert_eq!(player.heard().last().unwrap(), "Draw. The board is full.");
}

#[test]
fn renju_explains_a_forbidden_point_and_refuses_it() {
    let mut player = playing("Renju");
    player.play(FORK);
    let place = player.place_of("h8");
    player.point_at(place);
    player.frames(2);
    assert!(player.sees("h8 is forbidden: it makes two open threes."));
    player.play("h8");
    assert!(player.sees("Black: Your move") && !player.stones().contains("H8"));
}

#[test]
fn in_strict_renju_a_foul_is_unmarked_and_loses() {
    let mut player = playing("Renju");
    player.press_all(&["Settings", "Strict Renju", "Play"]);
    player.play(FORK);
    let place = player.place_of("h8");
    player.point_at(place);
    player.frames(2);
    assert!(!player.sees("forbidden"));
    player.play("h8");
    assert_eq!(
        player.heard().last().unwrap(),
        "White wins. A foul: two open threes."
    );
}

#[test]
fn only_renju_has_a_pass_and_two_in_a_row_draw() {
    let mut player = Player::new();
    player.play("h8");
    assert!(!player.sees("Pass"));
    player.start(&["Renju"]);
    player.play("h8");
    player.heard();
    player.press_all(&["Pass", "Pass"]);
    assert_eq!(
        player.heard(),
        ["White passes", "Black passes", "Draw. Both passed."]
    );
}
