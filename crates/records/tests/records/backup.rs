use gomoku_records::{
    NodeId, ReadError, Record, StoredError,
    backup::{self, Entry, Restore, merge},
};

use crate::samples::{actions, branch, open, outline, played};

fn entry(shelf: &str, key: &str, text: &str) -> Entry {
    let [shelf, key, text] = [shelf, key, text].map(String::from);
    Entry { shelf, key, text }
}

pub fn game(record: &Record) -> Entry {
    entry("games", &record.id.to_string(), &record.to_stored())
}

/// Restores, and checks that doing so again would change nothing.
fn restore(mut stored: Vec<Entry>, backup: &[Entry]) -> (Vec<Entry>, Restore) {
    let restore = merge(&stored, backup);
    for write in &restore.writes {
        stored.retain(|held| (&held.shelf, &held.key) != (&write.shelf, &write.key));
        stored.push(write.clone());
    }
    assert_eq!(merge(&stored, backup).writes, []);
    (stored, restore)
}

fn outlines(stored: &[Entry]) -> Vec<String> {
    let outline = |entry: &Entry| {
        let record = Record::from_stored(&entry.text).unwrap();
        assert_eq!(record.id.to_string(), entry.key);
        outline(&record)
    };
    stored.iter().map(outline).collect()
}

#[test]
fn a_backup_holds_every_entry_word_for_word() {
    let entries = vec![
        game(&played("h8")),
        entry("later", "键", "{\"version\":9}\n\0"),
    ];
    let bytes = backup::write(entries.clone());
    assert_eq!(backup::read(&bytes).as_ref(), Ok(&entries));
    assert_eq!(
        backup::read(&[b"\xef\xbb\xbf", &bytes[..]].concat()).as_ref(),
        Ok(&entries)
    );
    assert_eq!(restore(vec![], &entries).0, entries);
    assert_eq!(backup::read(b"h8"), Err(ReadError::NotBackup));
    let newer = backup::read(br#"{"version":2,"data":{"gomoku-backup":0}}"#);
    assert_eq!(
        newer,
        Err(ReadError::Stored(StoredError::Newer { version: 2 }))
    );
    assert!(backup::read(&bytes[..60]).is_err());
}

#[test]
fn the_longer_of_two_states_of_a_game_stays() {
    let short = played("h8 i9");
    let mut long = short.clone();
    long.set_played(&actions("h8 i9 j10")).unwrap();
    branch(&mut long, NodeId::ROOT, "a1");
    let (stored, result) = restore(vec![game(&short)], &[game(&long)]);
    assert_eq!((stored, result.extended), (vec![game(&long)], 1));
    let (stored, result) = restore(vec![game(&long)], &[game(&short)]);
    assert_eq!((stored, result.skipped), (vec![game(&long)], 1));
}

#[test]
fn a_game_that_went_two_ways_is_kept_twice() {
    let mut here = played("h8");
    let mut there = here.clone();
    here.set_played(&actions("h8 a1")).unwrap();
    there.set_comment(there.played(), "Hm".into());
    let (stored, result) = restore(vec![game(&here)], &[game(&there)]);
    assert_eq!(
        (outlines(&stored), result.added),
        (vec!["1:h8 2:a1".into(), "1:h8{Hm}".into()], 1)
    );
}

#[test]
fn what_cannot_be_read_is_neither_lost_nor_overwritten() {
    let readable = game(&played("h8"));
    let newer = entry("games", &readable.key, r#"{"version":3}"#);
    for [held, restored] in [[&readable, &newer], [&newer, &readable]] {
        let (stored, _) = restore(vec![held.clone()], std::slice::from_ref(restored));
        assert_eq!((stored.len(), &stored[0]), (2, held));
    }
}

#[test]
fn one_file_opened_on_two_devices_is_one_game_but_two_like_games_are_two() {
    let imports = ["h8 i9"; 2].map(|text| game(&open(text).record));
    assert_eq!(restore(vec![], &imports).0.len(), 1);
    let games = ["h8 i9"; 2].map(|moves| game(&played(moves)));
    assert_eq!(restore(vec![], &games).0.len(), 2);
}

#[test]
fn other_settings_are_left_to_the_caller() {
    let [ours, theirs] = ["loud", "quiet"].map(|text| vec![entry("settings", "settings", text)]);
    let (stored, result) = restore(ours.clone(), &theirs);
    assert_eq!((stored, result.conflicts), (ours, theirs));
}
