use std::fs::{self, File};

use gomoku_host::{Event, FILE_LIMIT, FileError, StorageError};
use tempfile::tempdir;
use text::{Describe, Lang};

use crate::{Window, assert_is};

#[test]
fn a_file_opens_with_its_name_and_bytes() {
    let folder = tempdir().unwrap();
    let (window, path) = (Window::open(folder.path()), folder.path().join("棋谱.lib"));
    fs::write(&path, b"\xffRenLib\xff").unwrap();
    window.read_file(path);
    assert_is!(window.next(), Event::FileOpened { name, bytes } if name == "棋谱.lib" && bytes == b"\xffRenLib\xff");
}

#[test]
fn a_missing_file_or_a_folder_fails_by_name() {
    let folder = tempdir().unwrap();
    let window = Window::open(folder.path());
    fs::create_dir(folder.path().join("folder")).unwrap();
    for file in ["missing.sgf", "folder"] {
        window.read_file(folder.path().join(file));
        assert_is!(window.next(), Event::FileFailed { name, error: FileError::Io(_) } if name == file);
    }
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = tempdir().unwrap();
    let (window, path) = (Window::open(folder.path()), folder.path().join("film.mp4"));
    File::create(&path)
        .unwrap()
        .set_len(FILE_LIMIT + 1)
        .unwrap();
    window.read_file(path);
    assert_is!(
        window.next(),
        Event::FileFailed {
            error: FileError::TooLarge { limit: FILE_LIMIT },
            ..
        }
    );
}

#[test]
fn the_large_font_is_an_opentype_file() {
    let folder = tempdir().unwrap();
    let window = Window::open(folder.path());
    window.load_large_font();
    assert_is!(window.next(), Event::LargeFont(bytes) if bytes.starts_with(b"OTTO"));
}

#[test]
fn errors_name_their_cause_in_each_language() {
    for lang in Lang::ALL {
        let says = |error: &dyn Describe, words| assert!(error.describe(lang).contains(words));
        says(&FileError::TooLarge { limit: FILE_LIMIT }, "256 MiB");
        says(&FileError::NoDialog, "zenity");
        says(&FileError::Io("the cause".into()), "the cause");
        says(&StorageError::Unavailable("the cause".into()), "the cause");
    }
    for (lang, words) in [(Lang::En, "full"), (Lang::Zh, "已满")] {
        assert!(StorageError::Full.describe(lang).contains(words));
    }
}
