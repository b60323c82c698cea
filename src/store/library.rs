//! The stored games. Only the one in play is read at start-up, and the rest when they are wanted.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::OnceLock,
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};
use host::{Entry, Event, Overwrite, Shelf};
use records::{Record, RecordId};
use text::Lang;

use super::{KeptReview, Shelves, summary::Summary};
use crate::{
    Step,
    language::Language,
    platform::{HostEvent, Platform, Wake},
};

/// What a frame spends on reading listed games: more on a slow screen, which has fewer frames.
const READING_TIME: [Duration; 2] = [Duration::from_millis(3), Duration::from_millis(20)];

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_message::<Forked>()
        .add_systems(Update, (receive, read_listed).chain().in_set(Step::Receive))
        .add_systems(Update, follow_language.in_set(Step::Seats))
        .add_systems(Update, save.in_set(Step::Tell));
}

/// Another window changed a game too, so this window's version goes on under a new id.
#[derive(Message, Clone, Copy)]
pub struct Forked {
    from: RecordId,
    to: RecordId,
}

impl Forked {
    pub fn follow(self, id: &mut RecordId) {
        if *id == self.from {
            *id = self.to;
        }
    }
}

#[derive(Resource, Default)]
pub struct Library {
    games: BTreeMap<RecordId, (Record, OnceLock<Summary>)>,
    unsaved: BTreeSet<RecordId>,
    /// A listing that is on its way must not bring these back.
    deleted: BTreeSet<RecordId>,
    listed: VecDeque<Entry>,
    /// A game that is neither listed nor stored, until it is edited.
    lent: Option<RecordId>,
    /// The language of the summaries.
    lang: Lang,
    /// The games whose summaries are still in the language before.
    untranslated: Vec<RecordId>,
}

impl Library {
    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.games.get(&id).map(|(record, _)| record)
    }

    /// The newest first.
    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.listable().map(|(record, _)| record)
    }

    fn listable(&self) -> impl Iterator<Item = &(Record, OnceLock<Summary>)> {
        (self.games.values().rev()).filter(|(record, _)| Some(record.id) != self.lent)
    }

    /// The games that every word of the query fits, the newest first.
    pub fn search(&self, query: &str) -> Vec<RecordId> {
        let query = query.to_lowercase();
        let fits = |(record, summary): &&(Record, OnceLock<Summary>)| {
            let has = |word| {
                summary
                    .get_or_init(|| Summary::of(record, self.lang))
                    .has(word)
            };
            query.split_whitespace().all(has)
        };
        let found = self.listable().filter(fits);
        found.map(|(record, _)| record.id).collect()
    }

    /// Whether games are still being read.
    pub fn is_reading(&self) -> bool {
        !self.listed.is_empty() || !self.untranslated.is_empty()
    }

    pub fn insert(&mut self, record: Record) {
        self.lent.take_if(|lent| *lent == record.id);
        self.unsaved.insert(record.id);
        self.deleted.remove(&record.id);
        self.games.insert(record.id, (record, OnceLock::new()));
    }

    /// Holds a new game for a screen to show, in place of the last such game.
    pub fn lend(&mut self, record: Record) {
        if let Some(earlier) = self.lent.replace(record.id) {
            self.games.remove(&earlier);
        }
        self.games.insert(record.id, (record, OnceLock::new()));
    }

    pub fn edit<T>(&mut self, id: RecordId, change: impl FnOnce(&mut Record) -> T) -> Option<T> {
        let (record, summary) = self.games.get_mut(&id)?;
        self.lent.take_if(|lent| *lent == id);
        summary.take();
        record.touch();
        self.unsaved.insert(id);
        Some(change(record))
    }

    pub fn remove(&mut self, id: RecordId) -> Option<Record> {
        let (record, _) = self.games.remove(&id)?;
        self.unsaved.insert(id);
        self.deleted.insert(id);
        Some(record)
    }

    /// Takes an entry that has just been written to storage in place of what is known of it.
    pub fn reread(&mut self, entry: Entry) {
        if let Ok(id) = entry.key.parse() {
            self.games.remove(&id);
            self.deleted.remove(&id);
        }
        // Ahead of any older text of it that is still waiting.
        self.listed.push_front(entry);
    }

    fn adopt(&mut self, key: &str, text: &Result<String, String>, shelves: &mut Shelves) {
        let is_known = |id| self.games.contains_key(&id) || self.deleted.contains(&id);
        if !key.parse().is_ok_and(is_known)
            && let Some(mut record) = shelves.open((Shelf::Games, key), text, Record::from_stored)
        {
            record.id = key.parse().unwrap_or(record.id);
            let summary = Summary::of(&record, self.lang).into();
            self.games.entry(record.id).or_insert((record, summary));
        }
    }

    fn translate(&mut self, id: RecordId) {
        if let Some((record, summary)) = self.games.get_mut(&id) {
            *summary = Summary::of(record, self.lang).into();
        }
    }

    /// Leaves an id to the other window's version, which is then loaded.
    fn fork(&mut self, from: RecordId) -> Option<Forked> {
        self.deleted.remove(&from);
        let (mut record, _) = self.games.remove(&from)?;
        self.unsaved.remove(&from);
        let to = RecordId::new();
        record.id = to;
        self.insert(record);
        Some(Forked { from, to })
    }
}

pub(super) fn receive(
    mut events: MessageReader<HostEvent>,
    mut library: ResMut<Library>,
    mut shelves: Shelves,
    mut forks: MessageWriter<Forked>,
) {
    for event in events.read() {
        match &**event {
            Event::Loaded {
                shelf: Shelf::Games,
                key,
                text: Some(text),
            } => library.adopt(key, text, &mut shelves),
            Event::Listed {
                shelf: Shelf::Games,
                entries,
                ..
            } => library.listed.extend(entries.iter().cloned()),
            Event::Conflict {
                shelf: Shelf::Games,
                key,
            } => {
                forks.write_batch(key.parse().ok().and_then(|id| library.fork(id)));
            }
            _ => {}
        }
    }
}

fn follow_language(language: Res<Language>, mut library: ResMut<Library>, mut wake: ResMut<Wake>) {
    if library.lang != **language {
        library.lang = **language;
        library.untranslated = library.games.keys().copied().collect();
        wake.next_frame();
    }
}

fn read_listed(
    mut library: ResMut<Library>,
    mut shelves: Shelves,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    let deadline = Instant::now() + (time.delta() / 5).clamp(READING_TIME[0], READING_TIME[1]);
    while library.is_reading() && Instant::now() < deadline {
        if let Some(entry) = library.listed.pop_front() {
            library.adopt(&entry.key, &entry.text, &mut shelves);
        } else if let Some(id) = library.untranslated.pop() {
            library.translate(id);
        }
        wake.next_frame();
    }
}

fn save(
    mut library: ResMut<Library>,
    mut shelves: Shelves,
    (mut review, platform): (ResMut<KeptReview>, Res<Platform>),
) {
    for id in std::mem::take(&mut library.bypass_change_detection().unsaved) {
        let key = id.to_string();
        match library.get(id).map(Record::to_stored) {
            Some(text) => shelves.save(Shelf::Games, &key, text, Overwrite::IfUnchanged),
            None => {
                shelves.remove(Shelf::Games, key);
                review.forget(id, &platform);
            }
        }
    }
}
