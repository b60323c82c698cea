//! Records for the tests to work on.

use fastrand::Rng;
use gomoku_records::{Assume, NodeId, Opened, ReadError, Record, read};
use rules::{Action, Clocks, Color, Game, Opening, Point, Rule, Seat, Setup, TimeControl, Variant};
use text::{Describe, Lang};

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

fn random_action(rng: &mut Rng, game: &Game) -> Action {
    let seat = Seat::ALL[rng.usize(..2)];
    let endings = [
        Action::Resign(seat),
        Action::Timeout(seat),
        Action::Forfeit(seat),
        Action::Draw,
    ];
    match (rng.u8(..60), game.step()) {
        (0, _) => endings[rng.usize(..4)],
        (1..5, _) => Action::Pass,
        (_, Some(_)) => rng.choice(Vec::from_iter(game.legal_actions())).unwrap(),
        (_, None) => Action::Place(random_point(rng, game.variant())),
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

/// Any rule, size and opening, sometimes with set-up stones, finished or not.
pub fn random_game(rng: &mut Rng) -> Game {
    let variant = Variant::nearest(Rule::OFFERED[rng.usize(..4)], rng.u8(5..=22));
    let opening = Opening::ALL
        .get(rng.usize(..10))
        .copied()
        .unwrap_or_default();
    let mut setup = Setup::from(variant.with_opening(opening).unwrap_or(variant));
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
    let longest = if rng.u8(..4) == 0 { 16 } else { 70 };
    for _ in 0..rng.u8(..longest) {
        game.play(random_action(rng, &game)).ok();
    }
    game
}

/// A game with a clock, names, branches and comments.
pub fn random_record(rng: &mut Rng) -> Record {
    let mut record = Record::of_game(&random_game(rng));
    record.clocks = Clocks::new(rng.choice(TimeControl::OFFERED).unwrap());
    record.follow(&record.game());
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
            _ => drop(record.branch(id, random_action(rng, &record.game_at(id)))),
        }
    }
    record
}

/// The first game of a file.
pub fn open(file: impl AsRef<[u8]>) -> Opened {
    read(None, file.as_ref(), Assume::default())
        .unwrap()
        .remove(0)
}

pub fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(None, file.as_ref(), Assume::default()).unwrap_err()
}

/// Every action in pre-order with its depth and comment, such as `1:h8 2:i9{Good.} 2:a1`.
pub fn outline(record: &Record) -> String {
    let nodes = record.nodes().map(|(id, depth)| {
        let action = record.action(id).map(|action| format!("{depth}:{action}"));
        let comment = Some(record.comment(id)).filter(|comment| !comment.is_empty());
        action.unwrap_or_default() + &comment.map(|c| format!("{{{c}}}")).unwrap_or_default()
    });
    nodes.collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// The warnings in English, a line each.
pub fn warnings(opened: &Opened) -> String {
    let lines = opened
        .warnings
        .iter()
        .map(|warning| warning.describe(Lang::En));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn renlib(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04".as_slice(), &[0xff; 10], nodes].concat()
}

/// The order of set-up stones does not matter.
pub fn assert_same_game(a: &Game, b: &Game) {
    assert_eq!((a.board(), a.actions()), (b.board(), b.actions()));
    assert_eq!((a.variant(), a.to_move()), (b.variant(), b.to_move()));
}
