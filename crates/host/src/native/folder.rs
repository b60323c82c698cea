//! The data folder: a folder for each shelf, and in it a file for each entry.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use tempfile::TempPath;

use crate::{Shelf, StorageError};

const SUFFIX: &str = ".json";

/// Where an entry is, or would be.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub shelf: Shelf,
    pub key: String,
}

impl Slot {
    pub fn new(shelf: Shelf, key: &str) -> Self {
        Self {
            shelf,
            key: key.to_owned(),
        }
    }
}

/// The root is `None` for a user who has no home.
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || ProjectDirs::from("", "", "Gomoku").map(|dirs| dirs.data_dir().to_owned());
        Self(chosen.or_else(usual))
    }

    /// Keeps other processes from changing anything, until the returned file is dropped.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.root()?)?;
        let lock = File::create(self.root()?.join("lock"))?;
        lock.lock()?;
        Ok(lock)
    }

    /// The shelf's keys, highest first.
    pub fn keys(&self, shelf: Shelf) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        for file in if_present(fs::read_dir(self.shelf(shelf)?))?
            .into_iter()
            .flatten()
        {
            let name = file?.file_name();
            let key = name.to_str().and_then(|name| name.strip_suffix(SUFFIX));
            keys.extend(key.filter(|key| is_plain(key)).map(str::to_owned));
        }
        keys.sort_unstable_by(|a, b| b.cmp(a));
        Ok(keys)
    }

    /// The entry if there is one: its text, or why that cannot be read.
    pub fn read(&self, slot: &Slot) -> io::Result<Option<Result<String, String>>> {
        let path = self.path(slot)?;
        match if_present(fs::read_to_string(&path)) {
            Ok(text) => Ok(text.map(Ok)),
            Err(error) if path.exists() => Ok(Some(Err(error.to_string()))),
            Err(error) => Err(error),
        }
    }

    /// Puts a text on the disk beside its slot. Needs the lock, and a number that no other text
    /// has under that lock. Numbers come round again, so what a crash leaves does not pile up.
    pub fn stage(&self, slot: &Slot, text: &str, number: usize) -> io::Result<Staged> {
        let (shelf, target) = (self.shelf(slot.shelf)?, self.path(slot)?);
        fs::create_dir_all(&shelf)?;
        let path = TempPath::try_from_path(shelf.join(format!(".staged-{number}")))?;
        let mut file = File::create(&path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        Ok(Staged { path, target })
    }

    /// Makes the shelf's renames last through a power cut. Not every system can sync a folder,
    /// and there the entries are still whole.
    pub fn sync(&self, shelf: Shelf) {
        (self.shelf(shelf).and_then(File::open))
            .and_then(|folder| folder.sync_all())
            .ok();
    }

    /// The caller holds the lock.
    pub fn remove(&self, slot: &Slot) -> io::Result<()> {
        if_present(fs::remove_file(self.path(slot)?)).map(drop)
    }

    /// Moves the entry, if there is one, to a name that is not taken, and says where.
    pub fn set_aside(&self, slot: &Slot) -> io::Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        let (path, aside) = (self.path(slot)?, self.root()?.join("set-aside"));
        fs::create_dir_all(&aside)?;
        let place = (1..)
            .map(|n| aside.join(format!("{}-{}-{n}{SUFFIX}", slot.shelf.name(), slot.key)))
            .find(|place| !place.exists())
            .expect("numbers do not run out");
        Ok(if_present(fs::rename(path, &place))?.map(|()| place))
    }

    fn root(&self) -> io::Result<&Path> {
        self.0
            .as_deref()
            .ok_or_else(|| io::Error::other("no home folder"))
    }

    fn shelf(&self, shelf: Shelf) -> io::Result<PathBuf> {
        Ok(self.root()?.join(shelf.name()))
    }

    fn path(&self, Slot { shelf, key }: &Slot) -> io::Result<PathBuf> {
        if !is_plain(key) {
            return Err(io::Error::other(format!("{key:?} cannot name a file")));
        }
        Ok(self.shelf(*shelf)?.join(format!("{key}{SUFFIX}")))
    }
}

/// A text that is safely on the disk. Dropping it deletes it.
pub struct Staged {
    path: TempPath,
    target: PathBuf,
}

impl Staged {
    /// Makes it the entry, in one step.
    pub fn commit(self) -> io::Result<()> {
        Ok(self.path.persist(self.target)?)
    }
}

/// Whether a key names a visible file inside its shelf.
fn is_plain(key: &str) -> bool {
    !key.is_empty() && !key.starts_with('.') && !key.contains(['/', '\\', ':'])
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
