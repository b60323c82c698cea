//! Times what a large library does to its games: `cargo bench -p gomoku-records`.

use std::time::Instant;

use gomoku_records::{Assume, Format, Record, backup, read, write};
use rules::{Action, Game, Point, Rule, Variant};

const GAMES: usize = 10_000;
const MOVES: usize = 40;

/// Stones crowd the centre, as in play, since that is what makes fouls slow to judge.
fn game(rule: Rule, rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(Variant::nearest(rule, 15));
    while game.actions().len() < MOVES {
        let point = Point::new(rng.u8(3..12), rng.u8(3..12));
        if game.play(Action::Place(point)).is_ok() && game.outcome().is_some() {
            game.undo();
        }
    }
    game
}

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    println!("  {what}: {:.0?}", start.elapsed());
    result
}

fn main() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for rule in [Rule::Freestyle, Rule::Renju] {
        println!("{GAMES} {rule} games of {MOVES} moves");
        let records: Vec<_> = (0..GAMES)
            .map(|_| Record::of_game(&game(rule, rng)))
            .collect();
        let entry = |record: &Record| backup::Entry {
            shelf: "games".into(),
            key: record.id.to_string(),
            text: record.to_stored(),
        };
        let entries: Vec<_> = timed("store", || records.iter().map(entry).collect());
        let load = |entry: &backup::Entry| Record::from_stored(&entry.text).is_ok();
        assert!(timed("load", || entries.iter().all(load)));
        let sgf = timed("write SGF", || write(&records, Format::Sgf).bytes);
        timed("read SGF", || read(None, &sgf, Assume::default()).unwrap());
        timed("restore", || backup::merge(&[], &entries));
    }
}
