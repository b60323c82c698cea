//! Feeds every parser damaged files. `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or another run.

use fastrand::Rng;
use gomoku_records::{Assume, Format, Record, backup, link, read, write};
use rules::{Rule, Size};
use text::{Describe, Lang};

use crate::samples::{outline, random_record, renlib};

const PIECES: &str = "( ) ; [ ] \\ (; B[] W[tt] AB[aa:vv] AE[bb] PL[W] SZ[5] SZ[22] GM[2] RU[rif] \
    RE[B+R] RE[0] RESIGN[W] TIMEOUT[B] DRAW[] OPENING[swap2] CHOICE[take-black] CLOCK[1+1] \
    opening=swap choices=add-two. clock=9/move draw=agreed LB[aa: C[ pass h8 v22 0 -1 99999999999999999999 , : # & = ``` \
    black= turn=white resigned=white Piskvorky x 棋 Ｈ８ \u{feff} \u{fffd} \0 \r \n \" { }";

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Calls `check` on mutations of the files that `sample` makes.
fn fuzz(sample: impl Fn(&mut Rng) -> Vec<u8>, check: impl Fn(&[u8], &mut Rng)) {
    let rng = &mut Rng::with_seed(setting("FUZZ_SEED", 8));
    let pieces: Vec<_> = PIECES.split(' ').collect();
    for _ in 0..setting("FUZZ_ROUNDS", 200) {
        let mut bytes = sample(rng);
        for _ in 0..8 {
            let start = rng.usize(..=bytes.len());
            let span = start..bytes.len().min(start + [0, 1, 3, 40][rng.usize(..4)]);
            let patch = match rng.u8(..5) {
                0 => vec![rng.u8(..)],
                1 => Vec::new(),
                2 => bytes[rng.usize(..=start)..start].to_vec(),
                _ => pieces[rng.usize(..pieces.len())].into(),
            };
            bytes.splice(span, patch);
            check(&bytes, rng);
        }
    }
}

/// Whatever opens can be stored, written in any format, and read back from SGF.
fn check_record(record: Record) {
    assert_eq!(
        Record::from_stored(&record.to_stored()).as_ref(),
        Ok(&record)
    );
    let records = [record];
    let [sgf, psq, _] = Format::ALL.map(|format| write(&records, format));
    for lang in Lang::ALL {
        assert!(
            psq.losses
                .iter()
                .all(|loss| !loss.describe(lang).is_empty())
        );
    }
    let back = read(None, &sgf.bytes, Assume::default())
        .unwrap()
        .remove(0)
        .record;
    assert_eq!(back.game().board(), records[0].game().board());
    assert_eq!(back.result(), records[0].result());
    assert_eq!(
        back.nodes().count(),
        records[0].nodes().count(),
        "{}",
        outline(&records[0])
    );
}

fn check_file(bytes: &[u8], rng: &mut Rng) {
    let assume = Assume {
        rule: Rule::OFFERED.get(rng.usize(..8)).copied(),
        size: Size::new(rng.u32(..60)).ok(),
    };
    let lang = Lang::ALL[rng.usize(..Lang::ALL.len())];
    match read(
        ["a.sgf", "a.psq", "a.lib"].get(rng.usize(..4)).copied(),
        bytes,
        assume,
    ) {
        Err(error) => assert!(!error.describe(lang).contains(char::is_control)),
        Ok(games) => games.into_iter().for_each(|opened| {
            let mut messages = opened.warnings.iter().map(|warning| warning.describe(lang));
            assert!(messages.all(|message| !message.contains(char::is_control)));
            check_record(opened.record);
        }),
    }
}

#[test]
fn sgf() {
    fuzz(
        |rng| write(&[random_record(rng)], Format::Sgf).bytes,
        check_file,
    );
}

#[test]
fn psq() {
    fuzz(
        |rng| write(&[random_record(rng)], Format::Psq).bytes,
        check_file,
    );
}

#[test]
fn move_text() {
    fuzz(
        |rng| write(&[random_record(rng)], Format::MoveText).bytes,
        check_file,
    );
}

#[test]
fn links() {
    fuzz(
        |rng| {
            let record = random_record(rng);
            link::write(&record.game(), record.clocks.control()).into()
        },
        check_file,
    );
}

#[test]
fn libraries() {
    let node = |rng: &mut Rng| {
        [
            rng.u8(..0xf0),
            [0, 0, 0, 0x80, 0x80, 0xc0, 0x40][rng.usize(..7)],
        ]
    };
    fuzz(
        |rng| renlib(&(0..40).flat_map(|_| node(rng)).collect::<Vec<_>>()),
        check_file,
    );
}

#[test]
fn stored_records_and_backups() {
    let stored = |rng: &mut Rng| random_record(rng).to_stored();
    fuzz(
        |rng| stored(rng).into(),
        |bytes, _| {
            if let Ok(record) = Record::from_stored(&String::from_utf8_lossy(bytes)) {
                check_record(record);
            }
        },
    );
    let file = |rng: &mut Rng| {
        let record = random_record(rng);
        let (key, text) = (record.id.to_string(), record.to_stored());
        backup::write([backup::Entry {
            shelf: "games".into(),
            key,
            text,
        }])
    };
    fuzz(file, |bytes, _| {
        let entries = backup::read(bytes).unwrap_or_default();
        assert_eq!(
            backup::merge(&backup::merge(&[], &entries).writes, &entries).added,
            0
        );
    });
}
