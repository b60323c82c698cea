//! The storage thread: it keeps requests in order, gathers saves, and notices other windows' work.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    io, iter,
    sync::mpsc::{Receiver, Sender},
    thread,
};

use super::{
    Inbox,
    folder::{Folder, Slot, Staged},
};
use crate::{Entry, Event, Overwrite, Shelf};

/// The most entries in one listing, and in one turn with the lock.
const BATCH: usize = 200;
/// How many files are synced at once. The disk serves those that wait together with one flush.
const WRITERS: usize = 16;

pub enum Request {
    Load(Slot),
    List(Shelf),
    Save(Save),
    Remove(Slot),
    SetAside(Slot),
    /// Signals once all earlier requests are done.
    Flush(Sender<()>),
}

pub struct Save {
    pub slot: Slot,
    pub text: String,
    pub overwrite: Overwrite,
}

pub fn serve(requests: Receiver<Request>, inbox: Inbox, folder: Folder) {
    let mut store = Store {
        folder,
        inbox,
        seen: HashMap::new(),
        saves: Vec::new(),
    };
    while let Ok(first) = requests.recv() {
        for request in iter::once(first).chain(requests.try_iter()) {
            store.serve(request);
        }
        store.write_saves();
    }
}

struct Store {
    folder: Folder,
    inbox: Inbox,
    /// What this host believes a slot to hold: the hash of a text, or `None` for no text.
    seen: HashMap<Slot, Option<u64>>,
    /// Saves that came in a row, one for each slot, to be written together.
    saves: Vec<Save>,
}

impl Store {
    fn serve(&mut self, request: Request) {
        if !matches!(request, Request::Save(_)) || self.saves.len() == BATCH {
            self.write_saves();
        }
        match request {
            Request::Load(slot) => self.load(slot),
            Request::List(shelf) => self.list(shelf),
            Request::Save(save) => self.gather(save),
            Request::Remove(slot) => self.remove(slot),
            Request::SetAside(slot) => self.set_aside(slot),
            Request::Flush(reached) => reached.send(()).unwrap_or_default(),
        }
    }

    fn load(&mut self, slot: Slot) {
        let text = self.or_report(self.folder.read(&slot));
        self.seen
            .insert(slot.clone(), text.as_ref().and_then(hash_if_readable));
        let Slot { shelf, key } = slot;
        self.inbox.post(Event::Loaded { shelf, key, text });
    }

    fn list(&mut self, shelf: Shelf) {
        let mut entries = Vec::new();
        for key in self.or_report(self.folder.keys(shelf)) {
            if entries.len() == BATCH {
                let entries = std::mem::take(&mut entries);
                self.inbox.post(Event::Listed {
                    shelf,
                    entries,
                    done: false,
                });
            }
            let slot = Slot::new(shelf, &key);
            let read = self.folder.read(&slot);
            // Nothing is there if another window has just removed it.
            if let Some(text) = read.unwrap_or_else(|error| Some(Err(error.to_string()))) {
                self.seen
                    .entry(slot)
                    .or_insert_with(|| hash_if_readable(&text));
                entries.push(Entry { key, text });
            }
        }
        self.inbox.post(Event::Listed {
            shelf,
            entries,
            done: true,
        });
    }

    fn remove(&mut self, slot: Slot) {
        let removed = self.folder.lock().and_then(|_lock| {
            if self.holds_unseen(&slot, None)? {
                self.refuse(&slot);
                return Ok(());
            }
            self.seen.remove(&slot);
            self.folder.remove(&slot)
        });
        self.or_report(removed);
    }

    fn refuse(&self, slot: &Slot) {
        let Slot { shelf, key } = slot.clone();
        self.inbox.post(Event::Conflict { shelf, key });
    }

    fn set_aside(&mut self, slot: Slot) {
        self.seen.remove(&slot);
        if let Some(place) = self.or_report(self.folder.set_aside(&slot)) {
            let (Slot { shelf, key }, place) = (slot, place.display().to_string());
            self.inbox.post(Event::SetAside { shelf, key, place });
        }
    }

    fn gather(&mut self, mut save: Save) {
        let superseded = self
            .saves
            .extract_if(.., |earlier| earlier.slot == save.slot)
            .next();
        // The earlier save would have made the slot ours.
        if superseded.is_some_and(|earlier| earlier.overwrite == Overwrite::Always) {
            save.overwrite = Overwrite::Always;
        }
        self.saves.push(save);
    }

    fn write_saves(&mut self) {
        if !self.saves.is_empty() {
            let saves = std::mem::take(&mut self.saves);
            let written = self.write(&saves);
            self.or_report(written);
        }
    }

    /// Writes as many as it can, and returns the first failure.
    fn write(&mut self, saves: &[Save]) -> io::Result<()> {
        let _lock = self.folder.lock()?;
        let mut outcome = Ok(());
        for (save, staged) in iter::zip(saves, self.stage(saves)) {
            outcome = outcome.and(staged.and_then(|staged| self.commit(save, staged)));
        }
        let shelves: HashSet<_> = saves.iter().map(|save| save.slot.shelf).collect();
        shelves
            .into_iter()
            .for_each(|shelf| self.folder.sync(shelf));
        outcome
    }

    fn stage(&self, saves: &[Save]) -> Vec<io::Result<Staged>> {
        let numbered: Vec<_> = saves.iter().enumerate().collect();
        let stage =
            |&(number, save): &(usize, &Save)| self.folder.stage(&save.slot, &save.text, number);
        thread::scope(|scope| {
            let writers: Vec<_> = (numbered.chunks(saves.len().div_ceil(WRITERS)))
                .map(|share| scope.spawn(move || Vec::from_iter(share.iter().map(stage))))
                .collect();
            (writers.into_iter())
                .flat_map(|writer| writer.join().expect("staging does not panic"))
                .collect()
        })
    }

    fn commit(&mut self, save: &Save, staged: Staged) -> io::Result<()> {
        if save.overwrite == Overwrite::IfUnchanged
            && self.holds_unseen(&save.slot, Some(&save.text))?
        {
            self.refuse(&save.slot);
        } else {
            staged.commit()?;
            self.seen.insert(save.slot.clone(), Some(hash(&save.text)));
        }
        Ok(())
    }

    /// Whether the slot holds something that this host has not seen, other than `replacement`.
    fn holds_unseen(&self, slot: &Slot, replacement: Option<&str>) -> io::Result<bool> {
        Ok(match self.folder.read(slot)? {
            None => false,
            Some(Ok(text)) => {
                Some(text.as_str()) != replacement
                    && self.seen.get(slot) != Some(&Some(hash(&text)))
            }
            Some(Err(_)) => true,
        })
    }

    /// Tells the game of a failure, and goes on as if nothing were stored.
    fn or_report<T: Default>(&self, result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| {
            self.inbox.post(Event::StorageFailed(error.into()));
            T::default()
        })
    }
}

fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

fn hash_if_readable(text: &Result<String, String>) -> Option<u64> {
    text.as_deref().ok().map(hash)
}
