//! `bench`: searches fixed positions, and prints the nodes and the speed.

use std::time::Instant;

use text::tr;

use crate::console::{Console, Stop};

#[derive(clap::Args)]
#[command(about = "help-bench", after_help = "help-bench-more")]
pub struct Args;

pub fn run(_: Args, console: &Console) -> Result<(), Stop> {
    let began = Instant::now();
    let nodes = engine::bench();
    let time = began.elapsed();
    let speed = (nodes as f64 / time.as_secs_f64()).round();
    console.say(&tr!(
        console.lang,
        "bench-result",
        nodes = nodes,
        milliseconds = time.as_millis(),
        speed = speed
    ))
}
