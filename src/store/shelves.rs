//! Reading and writing stored entries. One that could not be read is never written over, and what
//! could not be written is tried again.

use bevy::{
    ecs::system::SystemParam,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    window::{ExitSystems, WindowFocused},
};
use host::{Event, Overwrite, Shelf, StorageError};
use records::StoredError;
use text::{Describe, tr};

use crate::{
    Step,
    language::Language,
    platform::{HostEvent, Platform},
    screens::{Notice, Screen},
};

pub fn plugin(app: &mut App) {
    let catch_up = |mut shelves: Shelves| shelves.catch_up();
    app.init_resource::<Ledger>()
        .add_systems(Update, follow_storage.in_set(Step::Receive))
        // Not before the settings have told the language.
        .add_systems(
            Update,
            report
                .run_if(not(in_state(Screen::Loading)))
                .in_set(Step::Seats),
        )
        .add_systems(
            Last,
            catch_up.run_if(on_message::<AppExit>).after(ExitSystems),
        );
}

#[derive(Resource, Default)]
struct Ledger {
    /// The keys of entries that are stored but could not be read.
    unread: HashSet<String>,
    /// The last text that this run saved under each key. Storage does not say which ones failed.
    sent: HashMap<(Shelf, String), String>,
    has_failed: bool,
    /// Whether storage has failed since all of those were last sent.
    is_behind: bool,
    listings: usize,
    /// Whether the games were listed since another window could last have changed them.
    has_listed_games: bool,
    troubles: Vec<Trouble>,
}

enum Trouble {
    Newer,
    SetAside { place: String },
    Failed(StorageError),
}

#[derive(SystemParam)]
pub struct Shelves<'w> {
    platform: Res<'w, Platform>,
    ledger: ResMut<'w, Ledger>,
}

impl Shelves<'_> {
    /// Parses an entry. A damaged one is set aside, and a newer program's is left in place.
    pub fn open<T>(
        &mut self,
        (shelf, key): (Shelf, &str),
        text: &Result<String, String>,
        parse: impl FnOnce(&str) -> Result<T, StoredError>,
    ) -> Option<T> {
        let text = text
            .as_deref()
            .map_err(|why| StoredError::Damaged(why.clone()));
        let error = match text.and_then(parse) {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        if self.ledger.unread.insert(key.to_owned()) {
            match error {
                StoredError::Damaged(_) => self.platform.set_aside(shelf, key),
                StoredError::Newer { .. } => self.ledger.troubles.push(Trouble::Newer),
            }
        }
        None
    }

    pub fn save(&mut self, shelf: Shelf, key: &str, text: String, overwrite: Overwrite) {
        if !self.ledger.unread.contains(key) {
            if self.ledger.is_behind {
                self.catch_up();
            }
            self.platform.save(shelf, key, text.clone(), overwrite);
            self.ledger.sent.insert((shelf, key.to_owned()), text);
        }
    }

    pub fn remove(&mut self, shelf: Shelf, key: String) {
        self.platform.remove(shelf, &key);
        self.ledger.sent.remove(&(shelf, key));
    }

    /// The entries that storage may have failed to keep.
    pub fn unconfirmed(&self) -> impl Iterator<Item = (&(Shelf, String), &String)> {
        self.ledger.sent.iter().filter(|_| self.ledger.has_failed)
    }

    /// Asks for every entry on a shelf; they come as [`Event::Listed`].
    pub fn list(&mut self, shelf: Shelf) {
        self.ledger.listings += 1;
        self.platform.list(shelf);
    }

    /// Lists the games, unless nothing new can be among them.
    pub fn refresh_games(&mut self) {
        if !std::mem::replace(&mut self.ledger.has_listed_games, true) {
            self.list(Shelf::Games);
        }
    }

    pub fn is_listing(&self) -> bool {
        self.ledger.listings > 0
    }

    fn catch_up(&mut self) {
        for ((shelf, key), text) in self.unconfirmed() {
            self.platform
                .save(*shelf, key, text.clone(), Overwrite::IfUnchanged);
        }
        self.ledger.is_behind = false;
    }
}

fn follow_storage(
    mut events: MessageReader<HostEvent>,
    mut visits: MessageReader<WindowFocused>,
    mut shelves: Shelves,
) {
    let ledger = &mut *shelves.ledger;
    ledger.has_listed_games &= visits.read().count() == 0;
    for event in events.read() {
        match &**event {
            Event::Listed { done: true, .. } => ledger.listings -= 1,
            Event::Conflict { shelf, key } => {
                ledger.sent.remove(&(*shelf, key.clone()));
                shelves.platform.load(*shelf, key);
            }
            Event::SetAside { key, place, .. } => {
                ledger.unread.remove(key);
                ledger.troubles.push(Trouble::SetAside {
                    place: place.clone(),
                });
            }
            Event::StorageFailed(error) => {
                (ledger.has_failed, ledger.is_behind) = (true, true);
                ledger.has_listed_games = false;
                ledger.troubles.push(Trouble::Failed(error.clone()));
            }
            _ => {}
        }
    }
}

fn report(mut ledger: ResMut<Ledger>, language: Res<Language>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(ledger.troubles.drain(..).map(|trouble| match trouble {
        Trouble::Newer => Notice::once(tr!(language, "storage-newer")),
        Trouble::SetAside { place } => {
            Notice::lasting(tr!(language, "storage-set-aside", place = place))
        }
        Trouble::Failed(error) => Notice::once(error.describe(**language)),
    }));
}
