//! Reading and writing stored entries, without ever writing over one that could not be read.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    platform::collections::HashSet,
    prelude::*,
};
use host::{Event, Overwrite, Shelf};
use records::{StoredError, stored};
use serde::{Serialize, de::DeserializeOwned};
use text::{Describe, tr};

use crate::{
    Step,
    language::Language,
    platform::{HostEvent, Platform},
    screens::{Notice, Screen},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ledger>()
        .add_systems(Update, follow_storage.in_set(Step::Receive));
}

#[derive(Resource, Default)]
struct Ledger {
    /// The keys of entries that are stored but could not be read.
    unread: HashSet<String>,
    listings: usize,
}

#[derive(SystemParam)]
pub struct Shelves<'w> {
    platform: Res<'w, Platform>,
    language: Res<'w, Language>,
    ledger: ResMut<'w, Ledger>,
    notices: MessageWriter<'w, Notice>,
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
                StoredError::Newer { .. } => {
                    let words = tr!(self.language, "storage-newer");
                    self.notices.write(Notice::lasting(words));
                }
            }
        }
        None
    }

    pub fn save(&self, shelf: Shelf, key: &str, text: String, overwrite: Overwrite) {
        if !self.ledger.unread.contains(key) {
            self.platform.save(shelf, key, text, overwrite);
        }
    }

    /// Asks for every entry on a shelf; they come as [`Event::Listed`].
    pub fn list(&mut self, shelf: Shelf) {
        self.ledger.listings += 1;
        self.platform.list(shelf);
    }

    pub fn is_listing(&self) -> bool {
        self.ledger.listings > 0
    }
}

pub(super) fn follow_storage(mut events: MessageReader<HostEvent>, mut shelves: Shelves) {
    let lang = **shelves.language;
    for event in events.read() {
        match &**event {
            Event::Listed { done: true, .. } => shelves.ledger.listings -= 1,
            Event::SetAside { key, place, .. } => {
                shelves.ledger.unread.remove(key);
                let words = tr!(lang, "storage-set-aside", place = place);
                shelves.notices.write(Notice::lasting(words));
            }
            Event::StorageFailed(error) => {
                shelves.notices.write(Notice::once(error.describe(lang)));
            }
            _ => {}
        }
    }
}

/// A resource that is one entry on the settings shelf.
pub trait Kept:
    Resource<Mutability = Mutable> + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    const KEY: &str;
    const VERSION: u32;
}

/// What storage holds of a [`Kept`] resource. It exists once storage has answered.
#[derive(Resource)]
pub struct AsStored<T: Kept>(T);

/// Loads a resource at start-up and saves it whenever it changes.
pub fn keep<T: Kept>(app: &mut App) {
    app.init_resource::<T>()
        .add_systems(Startup, |p: Res<Platform>| p.load(Shelf::Settings, T::KEY))
        .add_systems(Update, load::<T>.in_set(Step::Receive))
        .add_systems(
            Update,
            (save::<T>.in_set(Step::Tell)).run_if(not(in_state(Screen::Loading))),
        );
}

fn load<T: Kept>(
    mut commands: Commands,
    mut events: MessageReader<HostEvent>,
    mut shelves: Shelves,
    mut value: ResMut<T>,
) {
    for event in events.read() {
        if let Event::Loaded { shelf, key, text } = &**event
            && (*shelf, key.as_str()) == (Shelf::Settings, T::KEY)
        {
            let parse = |text: &str| stored::read(T::VERSION, text);
            let loaded = text
                .as_ref()
                .and_then(|text| shelves.open((*shelf, key), text, parse));
            *value = loaded.unwrap_or_default();
            commands.insert_resource(AsStored(value.clone()));
        }
    }
}

fn save<T: Kept>(value: Res<T>, mut as_stored: ResMut<AsStored<T>>, shelves: Shelves) {
    if as_stored.0 != *value {
        as_stored.0 = value.clone();
        let text = stored::write(T::VERSION, &*value);
        shelves.save(Shelf::Settings, T::KEY, text, Overwrite::Always);
    }
}
