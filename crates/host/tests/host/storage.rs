use std::{collections::BTreeMap, fs, path::Path, thread};

use gomoku_host::{
    Entry, Event,
    Overwrite::{Always, IfUnchanged},
    Shelf::{Games, Settings},
    StorageError,
};
use tempfile::{TempDir, tempdir};

use crate::{Window, assert_is};

impl Window {
    fn game(&self, key: &str) -> Option<String> {
        self.load(Games, key);
        match self.next() {
            Event::Loaded { text, .. } => text.map(Result::unwrap),
            other => panic!("{other:?}"),
        }
    }

    fn batches(&self) -> Vec<Vec<Entry>> {
        self.list(Games);
        let mut batches = Vec::new();
        loop {
            match self.next() {
                Event::Listed { entries, done, .. } => {
                    batches.push(entries);
                    if done {
                        return batches;
                    }
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// Saves unless another window has changed the game, and says whether it did.
    fn update(&self, key: &str, text: &str) -> bool {
        self.save(Games, key, text.into(), IfUnchanged);
        match &self.settle()[..] {
            [] => true,
            [
                Event::Conflict {
                    shelf: Games,
                    key: refused,
                },
            ] if refused == key => false,
            other => panic!("{other:?}"),
        }
    }
}

fn windows<const N: usize>() -> (TempDir, [Window; N]) {
    let folder = tempdir().unwrap();
    let windows = std::array::from_fn(|_| Window::open(folder.path()));
    (folder, windows)
}

fn plant(folder: &Path, name: &str, bytes: &[u8]) {
    fs::create_dir_all(folder.join("games")).unwrap();
    fs::write(folder.join("games").join(name), bytes).unwrap();
}

#[test]
fn what_is_saved_before_quitting_is_there_next_time() {
    let (_folder, [first, second]) = windows();
    first.save(Games, "a", "黑方 h8".into(), IfUnchanged);
    first.save(Settings, "a", "another shelf".into(), Always);
    drop(first);
    assert_eq!(second.game("a").unwrap(), "黑方 h8");
    assert_eq!(second.game("b"), None);
}

#[test]
fn requests_take_effect_in_call_order() {
    let (_folder, [window]) = windows();
    let (mut random, mut model) = (fastrand::Rng::with_seed(1), BTreeMap::new());
    let mut expected = Vec::new();
    for step in 0..500 {
        let key = random.char('a'..='d').to_string();
        match random.u8(..8) {
            0 => {
                window.remove(Games, &key);
                model.remove(&key);
            }
            1 | 2 => {
                window.load(Games, &key);
                expected.push(model.get(&key).cloned().map(Ok));
            }
            _ => {
                let overwrite = random.choice([Always, IfUnchanged]).unwrap();
                window.save(Games, &key, step.to_string(), overwrite);
                model.insert(key, step.to_string());
            }
        }
    }
    let loaded = window.settle().into_iter().map(|event| match event {
        Event::Loaded { text, .. } => text,
        other => panic!("{other:?}"),
    });
    assert_eq!(loaded.collect::<Vec<_>>(), expected);
}

#[test]
fn a_reader_never_sees_half_a_save() {
    const LENGTH: usize = 1 << 18;
    let (_folder, [writer, reader]) = windows();
    assert!(writer.update("a", &"0".repeat(LENGTH)));
    let writing = thread::spawn(move || {
        ('a'..='z').all(|letter| writer.update("a", &letter.to_string().repeat(LENGTH)))
    });
    while !writing.is_finished() {
        let text = reader.game("a").unwrap();
        assert!(text == text[..1].repeat(LENGTH));
    }
    assert!(writing.join().unwrap());
}

#[test]
fn a_window_cannot_erase_a_change_that_it_has_not_seen() {
    let (_folder, [left, right]) = windows();
    assert!(left.update("a", "h8"));
    assert!(!right.update("a", "never loaded"));
    right.game("a");
    assert!(right.update("a", "h8 i9"));
    assert!(!left.update("a", "h8 g7"));
    assert!(!left.update("a", "h8 g7 f6"));
    assert_eq!(left.game("a").unwrap(), "h8 i9");
    assert!(left.update("a", "h8 i9 j10"));

    right.save(Games, "a", "forced".into(), Always);
    assert!(right.update("a", "forced, then more"));
    assert!(
        left.update("a", "forced, then more"),
        "the same text erases nothing"
    );
    right.game("a");
    right.remove(Games, "a");
    right.flush();
    assert!(left.update("a", "absent, so written"));
}

#[test]
fn only_the_first_listing_counts_as_seeing() {
    let (_folder, [left, right]) = windows();
    assert!(left.update("a", "1") && left.update("b", "1"));
    right.batches();
    assert!(left.update("b", "2"));
    right.batches();
    assert!(right.update("a", "3"));
    assert!(!right.update("b", "3"));
}

#[test]
fn racing_windows_lose_no_update() {
    let (_folder, [judge, racers @ ..]) = windows::<5>();
    thread::scope(|scope| {
        for (racer, mark) in racers.into_iter().zip(["a", "b", "c", "d"]) {
            scope.spawn(move || {
                for _ in 0..10 {
                    while !racer.update("tally", &(racer.game("tally").unwrap_or_default() + mark))
                    {
                    }
                }
            });
        }
    });
    assert_eq!(judge.game("tally").unwrap().len(), 40);
}

#[test]
fn unreadable_data_is_reported_kept_and_set_aside() {
    let (folder, [window]) = windows();
    let mut places = Vec::new();
    for bytes in [b"\xff first", b"\xff again"] {
        plant(folder.path(), "a.json", bytes);
        window.load(Games, "a");
        assert_is!(window.next(), Event::Loaded { text: Some(Err(why)), .. } if why.contains("UTF-8"));
        assert_is!(&window.batches().concat()[..], [Entry { text: Err(_), .. }]);
        assert!(!window.update("a", "new"));

        window.set_aside(Games, "a");
        let Event::SetAside { place, .. } = window.next() else {
            panic!("not set aside")
        };
        places.push((place, bytes));
        assert!(window.update("a", "new"));
    }
    for (place, bytes) in places {
        assert_eq!(fs::read(place).unwrap(), bytes);
    }
}

#[test]
fn what_a_crash_or_a_file_manager_leaves_is_no_entry() {
    let (folder, [window]) = windows();
    for name in [".staged-0", ".DS_Store", "._a.json", "notes.txt"] {
        plant(folder.path(), name, b"half a ga");
    }
    assert_eq!(window.batches(), [[]]);
    assert!(window.update("a", "h8"));
    assert_eq!(window.game("a").unwrap(), "h8");
}

#[test]
fn a_key_cannot_leave_its_shelf() {
    let (folder, [window]) = windows();
    for key in ["../outside", "..\\outside", "", ".hidden"] {
        window.save(Games, key, "text".into(), Always);
        assert_is!(
            &window.settle()[..],
            [Event::StorageFailed(StorageError::Unavailable(_))]
        );
    }
    assert!(!folder.path().join("outside.json").exists());
}

#[test]
fn unusable_storage_still_answers_and_is_tried_again() {
    let folder = tempdir().unwrap();
    let data = folder.path().join("data");
    // Permissions would not stop a test that runs as root, but a file in the folder's place does.
    fs::write(&data, "").unwrap();
    let window = Window::open(&data);
    window.save(Games, "a", "h8".into(), Always);
    assert_is!(
        &window.settle()[..],
        [Event::StorageFailed(StorageError::Unavailable(_))]
    );
    window.load(Games, "a");
    assert_is!(
        window.settle().last(),
        Some(Event::Loaded { text: None, .. })
    );
    window.list(Games);
    assert_is!(
        window.settle().last(),
        Some(Event::Listed { done: true, .. })
    );

    fs::remove_file(&data).unwrap();
    assert!(window.update("a", "h8 i9"));
    assert_eq!(window.game("a").unwrap(), "h8 i9");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_old_text_and_is_tried_again() {
    let (folder, [window]) = windows();
    assert!(window.update("a", "h8"));
    std::os::unix::fs::symlink("/dev/full", folder.path().join("games/.staged-0")).unwrap();
    window.save(Games, "a", "h8 i9".into(), IfUnchanged);
    assert_is!(
        &window.settle()[..],
        [Event::StorageFailed(StorageError::Full)]
    );
    assert_eq!(window.game("a").unwrap(), "h8");
    assert!(window.update("a", "h8 i9 j10"));
}

#[test]
fn ten_thousand_games_are_listed_in_batches_highest_key_first() {
    // In memory where possible: some disks take half a minute to delete this many files.
    let folder = tempfile::tempdir_in("/dev/shm")
        .or_else(|_| tempdir())
        .unwrap();
    let [writer, reader] = [(); 2].map(|()| Window::open(folder.path()));
    let game = |n| Entry {
        key: format!("{n:05}"),
        text: Ok(format!("game {n}")),
    };
    for Entry { key, text } in (0..10_000).map(game) {
        writer.save(Games, &key, text.unwrap(), IfUnchanged);
    }
    assert!(writer.settle().is_empty());
    let batches = reader.batches();
    assert!(batches.iter().all(|batch| batch.len() == 200));
    assert!(batches.concat().into_iter().eq((0..10_000).rev().map(game)));
}
