//! Records for the tests to work on.

use fastrand::Rng;
use gomoku_records::{NodeId, Record};
use rules::{Action, Color, Game, Point, Rule, Seat, Setup, Variant};

pub fn actions(words: &str) -> Vec<Action> {
    (words.split_whitespace().map(|word| word.parse().unwrap())).collect()
}

pub fn played(words: &str) -> Record {
    Record::of_game(&Game::replay(Variant::default().into(), actions(words)).unwrap())
}

/// Adds a branch and gives its end.
pub fn branch(record: &mut Record, from: NodeId, words: &str) -> NodeId {
    (actions(words).into_iter()).fold(from, |id, action| record.branch(id, action).unwrap())
}

fn random_point(rng: &mut Rng, variant: Variant) -> Point {
    let lines = variant.size().lines();
    let reach = if rng.u8(..8) == 0 { lines } else { 5 };
    Point::new(lines - 1 - rng.u8(..reach), rng.u8(..reach))
}

fn random_action(rng: &mut Rng, variant: Variant) -> Action {
    match rng.u8(..60) {
        0 => Action::Resign(Seat::ALL[rng.usize(..2)]),
        1..5 => Action::Pass,
        _ => Action::Place(random_point(rng, variant)),
    }
}

fn random_words(rng: &mut Rng) -> String {
    let pieces = [
        "好棋", "a]b", "\\", "(;", "h8", "Zoë", ":", "\"", "x y", "1.", "#",
    ];
    (0..rng.usize(1..4))
        .map(|_| pieces[rng.usize(..pieces.len())])
        .collect()
}

/// Any rule and size, sometimes with set-up stones, finished or not.
pub fn random_game(rng: &mut Rng) -> Game {
    let variant = Variant::nearest(Rule::OFFERED[rng.usize(..4)], rng.u8(5..=22));
    let mut setup = Setup::from(variant);
    if rng.u8(..3) == 0 {
        setup.to_move = Color::ALL[rng.usize(..2)];
        for color in Color::ALL {
            let points: Vec<_> = (0..rng.u8(..4))
                .map(|_| random_point(rng, variant))
                .collect();
            for point in points {
                if setup.stones.iter().all(|stone| stone.0 != point) {
                    setup.stones.push((point, color));
                }
            }
        }
    }
    let mut game = Game::from_setup(setup).unwrap();
    for _ in 0..rng.u8(..70) {
        game.play(random_action(rng, variant)).ok();
    }
    game
}

/// A game with names, branches and comments.
pub fn random_record(rng: &mut Rng) -> Record {
    let mut record = Record::of_game(&random_game(rng));
    record.title = random_words(rng);
    for player in &mut record.players {
        player.name = random_words(rng);
        player.level = rng.bool().then(|| rng.u8(1..=8));
    }
    for _ in 0..rng.u8(..40) {
        let nodes: Vec<_> = record.nodes().collect();
        let (id, _) = nodes[rng.usize(..nodes.len())];
        match rng.u8(..8) {
            0 => record.set_comment(id, format!("{}\n{}", random_words(rng), random_words(rng))),
            1 => drop(record.remove_branch(id)),
            _ => drop(record.branch(id, random_action(rng, record.setup().variant))),
        }
    }
    record
}
