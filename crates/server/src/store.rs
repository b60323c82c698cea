//! The rooms on disk. One thread owns the database, and commits together whatever has queued up.

use std::{
    error::Error,
    fs::{self, File, TryLockError},
    io, iter,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use net::Code;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use text::{Describe, Lang, tr};
use tokio::sync::oneshot;
use tracing::{error, info};

/// What takes the schema from each version to the next. An empty database is version 0.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        code    TEXT NOT NULL UNIQUE,
        expires INTEGER NOT NULL,  -- seconds since 1970
        state   TEXT NOT NULL      -- JSON
    ) STRICT"];
const SCHEMA: usize = MIGRATIONS.len();

/// A commit reaches the operating system at once, and the disk within this time.
const FLUSH_EVERY: Duration = Duration::from_secs(1);
/// Starting the write-ahead log afresh makes the writer wait for the disk, so it is done seldom.
const LOG_PAGES: i64 = 32_768;
/// How long that may hold the writer up for the sake of a reader, such as a backup.
const RESTART_PATIENCE: Duration = Duration::from_millis(50);

/// Why the rooms cannot be kept in a folder.
pub enum OpenError {
    InUse,
    /// The schema's version.
    Newer(usize),
    Other(Box<dyn Error>),
}

impl<Cause: Error + 'static> From<Cause> for OpenError {
    fn from(cause: Cause) -> Self {
        Self::Other(cause.into())
    }
}

impl Describe for OpenError {
    fn describe(&self, lang: Lang) -> String {
        match self {
            Self::InUse => tr!(lang, "server-data-in-use"),
            Self::Newer(found) => tr!(lang, "server-data-newer", found = found, known = SCHEMA),
            Self::Other(cause) => cause.to_string(),
        }
    }
}

/// The database could not be read or written. The cause is in the log.
#[derive(Debug)]
pub struct Failure;

/// Work inside a transaction, which returns what to do once that has been committed.
type Job = Box<dyn FnOnce(&Transaction) -> rusqlite::Result<Box<dyn FnOnce()>> + Send>;

pub struct Store {
    /// `None` stops the writer.
    jobs: mpsc::Sender<Option<Job>>,
    rooms: Arc<AtomicUsize>,
    is_failing: Arc<AtomicBool>,
}

/// Dropping it finishes the queued work and closes the database.
pub struct Writer {
    jobs: mpsc::Sender<Option<Job>>,
    thread: Option<JoinHandle<()>>,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<(Self, Writer), OpenError> {
        fs::create_dir_all(folder)?;
        let lock = private_file(&folder.join("server.lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;
        // SQLite gives its other files the same permissions.
        let path = folder.join("rooms.sqlite");
        let file = private_file(&path)?;
        let mut database = Connection::open(&path)?;
        migrate(&mut database)?;
        database.pragma_update(None, "journal_mode", "WAL")?;
        database.pragma_update(None, "synchronous", "NORMAL")?;
        database.pragma_update(None, "wal_autocheckpoint", 0)?;
        let flushing = Connection::open(&path)?;
        flushing.busy_timeout(RESTART_PATIENCE)?;

        let (jobs, queue) = mpsc::channel();
        let store = Self {
            jobs: jobs.clone(),
            rooms: Arc::new(count(&database)?.into()),
            is_failing: Arc::default(),
        };
        let is_failing = store.is_failing.clone();
        let thread = thread::spawn(move || {
            // Closing the file would drop SQLite's locks on it, so it outlives both connections.
            let file = &file;
            thread::scope(move |scope| {
                let (_writing, stopped) = mpsc::channel();
                scope.spawn(move || keep_flushing(&flushing, file, &stopped));
                write(&mut database, &queue, &is_failing);
            });
        });
        let writer = Writer {
            jobs,
            thread: Some(thread),
            _lock: lock,
        };
        Ok((store, writer))
    }

    /// How many rooms are stored.
    pub fn rooms(&self) -> usize {
        self.rooms.load(Relaxed)
    }

    pub async fn load(&self, code: Code) -> Result<Option<String>, Failure> {
        self.run(move |database| {
            // Bytes that are no text are damage to one room, and must not fail the whole batch.
            let text = |row: &Row| Ok(String::from_utf8_lossy(row.get_ref(0)?.as_bytes()?).into());
            (database.prepare_cached("SELECT state FROM rooms WHERE code = ?")?)
                .query_row([code.to_string()], text)
                .optional()
        })
        .await
    }

    /// Once this succeeds, the room outlives the process. It expires after `life`.
    pub async fn save(&self, code: Code, state: String, life: Duration) -> Result<(), Failure> {
        let is_new = self.run(move |database| {
            let row = params![code.to_string(), life.as_secs(), state];
            let run = |sql| database.prepare_cached(sql)?.execute(row);
            let update = "UPDATE rooms SET expires = unixepoch() + ?2, state = ?3 WHERE code = ?1";
            let insert = "INSERT INTO rooms VALUES (?1, unixepoch() + ?2, ?3)";
            Ok(run(update)? == 0 && run(insert)? == 1)
        });
        self.rooms.fetch_add(is_new.await?.into(), Relaxed);
        Ok(())
    }

    /// Deletes the rooms whose time is up, except those that are `in_use`.
    pub async fn expire(&self, in_use: Vec<Code>) -> Result<(), Failure> {
        let expired = self.run(move |database| {
            database.execute(
                "DELETE FROM rooms
                 WHERE expires < unixepoch() AND code NOT IN (SELECT value FROM json_each(?))",
                [serde_json::json!(in_use).to_string()],
            )
        });
        let rooms = expired.await?;
        if rooms > 0 {
            self.rooms.fetch_sub(rooms, Relaxed);
            info!(rooms, "rooms expired");
        }
        Ok(())
    }

    /// After a failure only a write can show that the disk is back, so this tries one.
    pub async fn is_healthy(&self) -> bool {
        if self.is_failing.load(Relaxed) {
            let probe = self.run(|database| database.pragma_update(None, "user_version", SCHEMA));
            self.is_failing.store(probe.await.is_err(), Relaxed);
        }
        !self.is_failing.load(Relaxed)
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(move |database| {
            let result = work(database)?;
            Ok(Box::new(move || drop(answer.send(result))))
        });
        self.jobs.send(Some(job)).map_err(|_| Failure)?;
        answered.await.map_err(|_| Failure)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.jobs.send(None);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Rooms hold the seats' secrets, so only their owner may read them.
fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).read(true).open(path)
}

fn migrate(database: &mut Connection) -> Result<(), OpenError> {
    let change = database.transaction()?;
    let version = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    for migration in MIGRATIONS.get(version..).ok_or(OpenError::Newer(version))? {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", SCHEMA)?;
    Ok(change.commit()?)
}

fn count(database: &Connection) -> rusqlite::Result<usize> {
    database.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))
}

fn write(database: &mut Connection, queue: &mpsc::Receiver<Option<Job>>, is_failing: &AtomicBool) {
    let mut is_stopping = false;
    while !is_stopping && let Ok(first) = queue.recv() {
        let batch = Vec::from_iter(iter::once(first).chain(queue.try_iter()));
        is_stopping = batch.iter().any(Option::is_none);
        if let Err(cause) = commit(database, batch.into_iter().flatten()) {
            is_failing.store(true, Relaxed);
            error!(%cause, "the database failed");
        }
    }
}

/// After an error the jobs are dropped unanswered, which fails them all.
fn commit(database: &mut Connection, jobs: impl Iterator<Item = Job>) -> rusqlite::Result<()> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let answers: Vec<_> = jobs.map(|job| job(&change)).collect::<Result<_, _>>()?;
    change.commit()?;
    answers.into_iter().for_each(|answer| answer());
    Ok(())
}

/// Waits for the disk beside the writer, so that moves do not.
fn keep_flushing(database: &Connection, file: &File, stopped: &mpsc::Receiver<()>) {
    while stopped.recv_timeout(FLUSH_EVERY) == Err(RecvTimeoutError::Timeout) {
        if let Err(cause) = flush(database, file) {
            error!(%cause, "the database could not be flushed");
        }
    }
}

fn flush(database: &Connection, file: &File) -> Result<(), Box<dyn Error>> {
    let checkpoint = |mode| {
        let pages_in_log = |row: &Row| row.get::<_, i64>(1);
        database.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], pages_in_log)
    };
    if checkpoint("PASSIVE")? >= LOG_PAGES {
        // A restart holds the writer up, so as little as can be is left for it. A passive
        // checkpoint does not sync the file while the writer is busy.
        for _ in 0..2 {
            checkpoint("PASSIVE")?;
            file.sync_data()?;
        }
        checkpoint("RESTART")?;
    }
    Ok(())
}
