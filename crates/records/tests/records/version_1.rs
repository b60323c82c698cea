//! What the first release stored. The files in `tests/version-1` were written by it.

use gomoku_records::{
    Record,
    backup::{self, Entry, merge},
};
use rules::{Clocks, Rule, Variant};

use crate::{
    backup::game,
    samples::{open, outline},
};

const GAME: &str = include_str!("../version-1/game.json");
/// That game, and one opened from [`FILE`].
const BACKUP: &[u8] = include_bytes!("../version-1/backup.json");
const FILE: &str = include_str!("../version-1/imported.sgf");

fn record(entry: &Entry) -> Record {
    Record::from_stored(&entry.text).unwrap()
}

#[test]
fn a_game_opens_whole_with_a_free_opening_and_no_clock() {
    let record = Record::from_stored(GAME).unwrap();
    assert_eq!(
        outline(&record),
        "1:j10 2:k11 3:k9 4:second-resigns 1:a1{Bold.}"
    );
    assert_eq!((&*record.title, record.players[1].level), ("好棋", Some(3)));
    assert_eq!(record.setup().variant, Variant::nearest(Rule::Standard, 19));
    assert_eq!(record.clocks, Clocks::default());
    assert!(record.to_stored().starts_with(r#"{"version":2,"#));
    assert_eq!(Record::from_stored(&record.to_stored()), Ok(record));
}

#[test]
fn a_file_that_was_opened_then_is_recognised_now() {
    let then = record(&backup::read(BACKUP).unwrap()[1]);
    assert_eq!(then.origin, Some(then.fingerprint()));
    assert_eq!(open(FILE).record.origin, then.origin);
}

#[test]
fn a_backup_adds_nothing_to_the_same_games_as_they_are_stored_now() {
    let old = backup::read(BACKUP).unwrap();
    assert_eq!(merge(&[], &old).writes, old);
    let new = [game(&record(&old[0])), game(&open(FILE).record)];
    for restore in [merge(&new, &old), merge(&old, &new)] {
        assert_eq!((restore.skipped, restore.writes), (2, vec![]));
    }
}
