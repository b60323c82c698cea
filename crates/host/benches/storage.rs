//! Times the desktop's storage, in a temporary folder: `cargo bench -p gomoku-host`.

use std::time::Instant;

use gomoku_host::{Host, Overwrite, Shelf};

const GAMES: usize = 10_000;
const GAME_BYTES: usize = 700;

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    let host = Host::new(Some(folder.path().into()), || {});
    let save = |number: usize| {
        let (key, text) = (number.to_string(), "x".repeat(GAME_BYTES));
        host.save(Shelf::Games, &key, text, Overwrite::IfUnchanged);
    };
    let time = |what: &str, requests: &dyn Fn()| {
        let start = Instant::now();
        requests();
        host.flush();
        println!("{what}: {:.1?}", start.elapsed());
    };
    time(&format!("saving {GAMES} games"), &|| {
        (0..GAMES).for_each(save)
    });
    time("listing them", &|| host.list(Shelf::Games));
    time("saving one more", &|| save(GAMES));
    Ok(())
}
