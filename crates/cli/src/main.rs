//! `gomoku-cli`: the game in a terminal, and tools for records. Each subcommand is a module with
//! `Args` and `run`. Help texts are given as message ids, which [`usage`] puts into words.

mod bench;
mod console;
mod convert;
mod files;
mod judge;
mod play;
mod review;
mod solve;
mod usage;
mod variant;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use text::Lang;

use crate::console::Console;

#[derive(Parser)]
#[command(
    name = "gomoku-cli",
    version,
    about = "help-cli",
    after_help = "help-cli-more"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(
        long,
        global = true,
        value_name = "LANG",
        help = "help-lang",
        display_order = 100
    )]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Judge(judge::Args),
    Convert(convert::Args),
    Solve(solve::Args),
    Review(review::Args),
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let console = Console::new(usage::language());
    let ending = usage::parse::<Cli>(&console).and_then(|cli| match cli.command {
        Command::Play(args) => play::run(args, &console),
        Command::Judge(args) => judge::run(args, &console),
        Command::Convert(args) => convert::run(args, &console),
        Command::Solve(args) => solve::run(args, &console),
        Command::Review(args) => review::run(args, &console),
        Command::Bench(args) => bench::run(args, &console),
    });
    console.finish(ending)
}
