//! Starts a server on loopback, plays many games on it with the game's own client, and measures.
//! See `docs/server.md`.

mod player;
#[path = "../../tests/server/support/process.rs"]
mod process;
mod table;

use std::{
    fs,
    process::ExitCode,
    rc::Rc,
    time::{Duration, Instant},
};

use clap::{Parser, value_parser};
use tokio::{task, time};

use crate::{process::Server, table::Tally};

/// For all the players to be in their rooms.
const PATIENCE: Duration = Duration::from_mins(5);

#[derive(Parser)]
struct Options {
    /// Each has two players
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u64).range(5..=600))]
    seconds: u64,
    /// How often to kill the server afterwards
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(..=100))]
    kills: u32,
    /// Cargo passes it.
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    task::LocalSet::new().run_until(run(Options::parse())).await
}

async fn run(options: Options) -> ExitCode {
    let (games, players) = (options.games, 2 * options.games);
    let needed = u64::from(players) + 100;
    let files = rlimit::increase_nofile_limit(needed).unwrap();
    assert!(files >= needed, "{needed} open files are needed");
    let mut server = Server::start(&[]);
    let tally = Rc::new(Tally::default());
    let address: net::Server = server.address.parse().unwrap();
    for game in 0..games {
        task::spawn_local(table::play(game, address.clone(), tally.clone()));
        until(|| game - tally.tables.get() < 50).await;
    }
    until(|| tally.tables.get() == games).await;
    println!("{players} players are in {games} games.");

    time::sleep(table::PACE).await;
    tally.delays.take();
    time::sleep(Duration::from_secs(options.seconds)).await;
    report_delays(tally.delays.take(), options.seconds);
    println!("Connections dropped: {}", tally.drops.get());
    println!("The server's peak memory: {}", peak_memory(&server));

    for kill in 1..=options.kills {
        time::sleep(Duration::from_millis(fastrand::u64(1000..3000))).await;
        let (killed, drops) = (Instant::now(), tally.drops.get());
        let moves = tally.delays.take().len();
        server.restart();
        until(|| tally.drops.get() >= drops + players && tally.away.get() == 0).await;
        println!(
            "Kill {kill}, after {moves} moves: all back in {:.1?}; peak memory {}",
            killed.elapsed(),
            peak_memory(&server)
        );
    }
    println!("Acknowledged moves lost: {}", tally.lost.get());
    println!("Players who gave up: {}", tally.failures.get());
    ExitCode::from(u8::from(tally.lost.get() + tally.failures.get() > 0))
}

async fn until(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "not all players got in");
        time::sleep(Duration::from_millis(5)).await;
    }
}

fn report_delays(mut delays: Vec<Duration>, seconds: u64) {
    delays.sort_unstable();
    let moves = delays.len();
    println!("{moves} moves in {seconds} s reached the opponent:");
    for thousandths in [500, 900, 990, 999, 1000] {
        let delay = delays[(moves * thousandths).div_ceil(1000) - 1];
        println!("{:>7}% within {delay:.1?}", thousandths as f32 / 10.0);
    }
}

/// Its resident set's high-water mark, which Linux keeps.
fn peak_memory(server: &Server) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()));
    let kibibytes = status.ok().and_then(|status| {
        let (_, rest) = status.split_once("VmHWM:")?;
        rest.split_whitespace().next()?.parse::<u64>().ok()
    });
    kibibytes.map_or("unknown".into(), |k| format!("{} MB", k * 1024 / 1_000_000))
}
