//! Typed lines, read on a thread of their own so that clocks and the network need not wait.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

/// Longer than any path.
const LONGEST_LINE: u64 = 8192;

/// A line without its margins, or none at the end of input.
pub type Typed = io::Result<Option<String>>;

pub struct Input {
    lines: Receiver<Typed>,
}

impl Input {
    pub fn new() -> Self {
        // A long script is read only as fast as it is obeyed.
        let (sender, lines) = mpsc::sync_channel(1);
        let game = thread::current();
        thread::spawn(move || forward(&sender, &game));
        Self { lines }
    }

    /// The next line, if it is there.
    pub fn take(&self) -> Option<Typed> {
        self.lines.try_recv().ok()
    }
}

/// Sleeps until there may be a line, or someone else unparks this thread, or the time has passed.
pub fn wait(longest: Option<Duration>) {
    longest.map_or_else(thread::park, thread::park_timeout);
}

fn forward(sender: &SyncSender<Typed>, game: &thread::Thread) {
    loop {
        let typed = read_line();
        let goes_on = matches!(typed, Ok(Some(_)));
        let is_wanted = sender.send(typed).is_ok();
        game.unpark();
        if !(goes_on && is_wanted) {
            return;
        }
    }
}

fn read_line() -> Typed {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
