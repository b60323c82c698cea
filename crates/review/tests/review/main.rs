//! Reviews, through the public interface.

mod endings;
mod keeping;
mod marks;
mod self_play;

use std::sync::atomic::AtomicBool;

use gomoku_review::{Mark, MarkKind, Review};
use rules::{Action, Color, Game, Rule, Setup, Variant};
use text::{Describe, Lang};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn actions(names: &str) -> Vec<Action> {
    let names = names.split_whitespace();
    names.map(|name| name.parse().unwrap()).collect()
}

/// A game on 15 × 15 from set-up stones, with Black to move.
fn game(rule: Rule, [black, white]: [&str; 2], played: &str) -> Game {
    let stones = [(black, Color::Black), (white, Color::White)].map(|(names, color)| {
        let points = actions(names).into_iter().filter_map(Action::point);
        points.map(move |point| (point, color))
    });
    let setup = Setup {
        variant: Variant::nearest(rule, 15),
        stones: stones.into_iter().flatten().collect(),
        to_move: Color::Black,
    };
    Game::replay(setup, actions(played)).unwrap()
}

/// White has an open three on row 9 and nothing else, and Black can block it at either end.
const THREE: [&str; 2] = ["h8 i10 j8", "h9 i9 j9"];

/// Black overlooks the three, and White wins with it.
fn overlooked() -> Game {
    game(Rule::Freestyle, THREE, "a1 k9 l9 g9")
}

fn losing_move(review: &Review) -> Option<&Mark> {
    let mut marks = review.marks().iter();
    marks.find(|mark| mark.kind == MarkKind::LosingMove)
}

fn summary(review: &Review) -> String {
    review.summary().unwrap().describe(Lang::En)
}
