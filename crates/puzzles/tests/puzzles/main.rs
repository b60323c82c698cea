//! The shipped puzzles, attempts at them, and progress.

mod attempts;
mod progress;
mod proofs;
mod shipped;

use std::sync::{LazyLock, atomic::AtomicBool};

use gomoku_puzzles::{Collection, Lesson, Puzzle};
use rules::{Action, Game, Point};

static GO_ON: AtomicBool = AtomicBool::new(false);
static SHIPPED: LazyLock<Collection> = LazyLock::new(Collection::shipped);

fn course() -> impl Iterator<Item = &'static Puzzle> {
    (Lesson::ALL.into_iter()).flat_map(|lesson| SHIPPED.exercises(lesson))
}

fn after(game: &Game, points: &[Point]) -> Game {
    let mut game = game.clone();
    for &point in points {
        game.play(Action::Place(point)).unwrap();
    }
    game
}
