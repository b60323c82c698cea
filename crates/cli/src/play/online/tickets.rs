//! The secrets of the rooms that terminals have entered, so that one that was killed can return.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use directories::ProjectDirs;
use net::{Address, Client, Failure, Farewell, Invite, Membership, Name, Secret, Status};
use records::stored;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Longer than a server keeps a room.
const KEPT_FOR: Duration = Duration::from_hours(30 * 24);
/// A ticket's extension says whether its terminal was in a seat, so its text is never rewritten.
const SEATED: &str = "seat";
const UNSEATED: &str = "visit";

#[derive(Serialize, Deserialize)]
struct Ticket {
    membership: Membership,
    /// The server's address in the room's invites, which may be another than the one that was typed.
    public: Address,
    name: Name,
}

/// A file for each terminal in each room. A terminal locks its own for as long as it runs, so that
/// another one of the same user comes as someone else.
pub struct Tickets {
    /// None for a user who has no home.
    folder: Option<PathBuf>,
    name: Name,
    own: Option<Held>,
}

struct Held {
    path: PathBuf,
    membership: Membership,
    _lock: File,
}

impl Tickets {
    pub fn new(data: Option<PathBuf>, name: &str) -> Self {
        let usual = || ProjectDirs::from("", "", "Gomoku").map(|dirs| dirs.data_dir().to_owned());
        Self {
            folder: data.or_else(usual).map(|data| data.join("terminal")),
            name: Name::new(name),
            own: None,
        }
    }

    /// The secret of a terminal that was in this room and has ended: first one that was in a seat,
    /// then one of the same name, then the latest. It goes to no other server than its own.
    pub fn claim(&mut self, invite: &Invite) -> Option<Secret> {
        let fits = |ticket: &Ticket| ticket.membership.is_named_by(invite, &ticket.public);
        let found = (self.files()).filter_map(|(path, time)| {
            let ticket = stored::read(VERSION, &fs::read_to_string(&path).ok()?).ok();
            Some((ticket.filter(fits)?, path, time))
        });
        let mut found = Vec::from_iter(found);
        found.sort_by_key(|(ticket, path, time)| {
            Reverse((is_seated(path), ticket.name == self.name, *time))
        });
        self.own = found.into_iter().find_map(|(ticket, path, _)| {
            let (file, mut membership) = (lock(&path)?, ticket.membership);
            file.set_modified(SystemTime::now()).ok();
            membership.invite = invite.clone();
            Some(Held {
                path,
                membership,
                _lock: file,
            })
        });
        Some(self.own.as_ref()?.membership.secret)
    }

    /// Brings this terminal's ticket up to date, once a room has let it in.
    pub fn follow(&mut self, client: &Client) -> io::Result<()> {
        let entered = client.view().and(client.membership().zip(client.invite()));
        let Some((membership, invite)) = entered else {
            return Ok(());
        };
        let own = match self.own.take_if(|own| own.membership == membership) {
            Some(own) => own,
            None => self.issue(membership, invite.server.address)?,
        };
        let own = self.own.insert(own);
        let has_gone = matches!(
            client.status(),
            Status::Left | Status::Failed(Failure::Dismissed(Farewell::HandedOver))
        );
        let has_seat = client.seat().is_some() && !has_gone;
        let path = (own.path).with_extension(if has_seat { SEATED } else { UNSEATED });
        if path != own.path {
            fs::rename(&own.path, &path)?;
            own.path = path;
        }
        Ok(())
    }

    fn issue(&self, membership: Membership, public: Address) -> io::Result<Held> {
        let folder = self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        self.forget_old();
        // Only its owner can read a temporary file.
        let (mut file, path) = (tempfile::Builder::new())
            .prefix(&format!("{}-", membership.invite.code))
            .suffix(&format!(".{UNSEATED}"))
            .tempfile_in(folder)?
            .keep()?;
        file.lock()?;
        let ticket = Ticket {
            membership,
            public,
            name: self.name.clone(),
        };
        file.write_all(stored::write(VERSION, &ticket).as_bytes())?;
        file.sync_all()?;
        Ok(Held {
            path,
            membership: ticket.membership,
            _lock: file,
        })
    }

    fn forget_old(&self) {
        for (path, time) in self.files() {
            if time.elapsed().is_ok_and(|age| age > KEPT_FOR) && lock(&path).is_some() {
                fs::remove_file(path).ok();
            }
        }
    }

    /// Every ticket's file, and when a terminal last began to use it.
    fn files(&self) -> impl Iterator<Item = (PathBuf, SystemTime)> {
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let files =
            entries.filter_map(|file| Some((file.path(), file.metadata().ok()?.modified().ok()?)));
        files.filter(|(path, _)| {
            path.extension()
                .is_some_and(|e| e == SEATED || e == UNSEATED)
        })
    }
}

fn is_seated(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == SEATED)
}

/// None while a running terminal has the file.
fn lock(path: &Path) -> Option<File> {
    let file = File::options().write(true).open(path).ok()?;
    file.try_lock().ok().map(|()| file)
}
