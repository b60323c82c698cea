//! The native side, through its interface. The web side is tested in a browser, in `tests/e2e`.

mod files;
mod lanes;
mod link;
mod storage;

use std::{
    ops::Deref,
    path::Path,
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use gomoku_host::{Event, Host};

/// A host, and an event loop that sleeps until it is woken, as the game's does.
struct Window {
    host: Host,
    wakes: Receiver<()>,
}

impl Window {
    fn open(data_dir: &Path) -> Self {
        let (wake, wakes) = mpsc::channel();
        let host = Host::new(Some(data_dir.into()), move || {
            wake.send(()).unwrap_or_default()
        });
        Self { host, wakes }
    }

    fn next(&self) -> Event {
        loop {
            (self.wakes.recv_timeout(Duration::from_secs(120))).expect("the host answers");
            if let Some(event) = self.poll() {
                return event;
            }
        }
    }

    /// The events that are left once storage has nothing more to do.
    fn settle(&self) -> Vec<Event> {
        self.flush();
        std::iter::from_fn(|| self.poll()).collect()
    }
}

impl Deref for Window {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

/// Asserts that an expression matches a pattern, and shows it if not.
macro_rules! assert_is {
    ($value:expr, $pattern:pat $(if $guard:expr)?) => {
        match $value {
            $pattern $(if $guard)? => {}
            other => panic!("{other:?} is not {}", stringify!($pattern $(if $guard)?)),
        }
    };
}
use assert_is;
