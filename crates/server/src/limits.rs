//! Every limit, as `docs/server.md` lists them. Those for one source leave room for a school.

use std::time::Duration;

use tracing::warn;

use crate::quota::{Capacity, Rate};

const DAY: Duration = Duration::from_hours(24);

/// From a room's last change.
pub const ROOM_LIFE: Duration = DAY.saturating_mul(14);
/// The same where play has not begun.
pub const UNPLAYED_ROOM_LIFE: Duration = DAY.saturating_mul(2);

/// Of one socket.
pub const MESSAGES: Rate = Rate {
    burst: 100,
    every: Duration::from_millis(200),
};
/// Of one source.
pub const NEW_SOCKETS: Rate = Rate {
    burst: 3000,
    every: Duration::from_millis(100),
};
/// Codes that had no room, from one source: both new rooms and wrong guesses.
pub const NEW_CODES: Rate = Rate {
    burst: 1000,
    every: Duration::from_secs(15),
};
/// So that those who are refused cannot fill the log.
pub const LOGGED_REFUSALS: Rate = Rate {
    burst: 20,
    every: Duration::from_secs(1),
};

/// For a request's head, and then for a socket's hello.
pub const HANDSHAKE: Duration = Duration::from_secs(10);
/// For all the requests on one HTTP connection: the game's download on a very slow line.
pub const DOWNLOAD: Duration = Duration::from_mins(15);
pub const REQUEST_HEAD_BYTES: usize = 64 * 1024;
/// Silence after which a socket is pinged, and how long it may take to answer or to read.
pub const PATIENCE: Duration = Duration::from_secs(15);
/// Messages that may wait for a client. It covers all of a room's spectators leaving at once.
pub const BACKLOG: usize = 256;

/// How many connections there may be.
pub struct Connections {
    /// Those that fetch the page, or are not yet WebSockets.
    pub http: Capacity,
    pub sockets: Capacity,
}

impl Connections {
    /// Raises the limit on open files to fit the sockets that are `wanted`, or else fits them to it.
    pub fn fit(wanted: usize) -> Self {
        const HTTP: usize = 8192;
        const OWN_FILES: usize = 64;
        // An HTTP connection may have a file open too.
        let needed = wanted.saturating_add(2 * HTTP + OWN_FILES);
        let files = rlimit::increase_nofile_limit(needed as u64).map_or(needed, |n| n as usize);
        let http = HTTP.min(files / 8);
        let sockets = wanted.min(files.saturating_sub(2 * http + OWN_FILES));
        if sockets < wanted {
            warn!(
                files,
                sockets, "the limit on open files allows fewer sockets"
            );
        }
        Self {
            http: Capacity {
                in_all: http,
                per_source: 500,
            },
            sockets: Capacity {
                in_all: sockets,
                per_source: 1000,
            },
        }
    }
}
