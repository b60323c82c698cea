//! `play`: the game in a terminal.

mod board;
mod order;
mod sitting;

use std::path::PathBuf;

use clap::ValueEnum;
use engine::Level;
use rules::{Color, Game};
use table::{Occupant, Table};
use text::{Lang, tr};

use self::sitting::Sitting;
use crate::{
    console::{Console, Stop},
    files::Target,
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(about = "help-play", after_help = "play-orders")]
pub struct Args {
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, value_name = "LEVEL", help = "help-play-vs", value_parser = level)]
    vs: Option<Level>,
    #[arg(long = "as", value_name = "COLOR", help = "help-play-as")]
    #[arg(default_value = "black", ignore_case = true)]
    side: Side,
    #[arg(long, value_name = "FILE", help = "help-play-save")]
    save: Option<PathBuf>,
}

/// The colour of player 1, who is the person in a game against the computer.
#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
    Random,
}

fn level(number: &str) -> Result<Level, Box<dyn std::error::Error + Send + Sync>> {
    Ok(number.parse::<u8>()?.try_into()?)
}

pub fn run(args: Args, console: &Console) -> Result<(), Stop> {
    let game = Game::new(args.variant.variant(console.lang)?);
    let player_one = game.seat_of(match args.side {
        Side::Black => Color::Black,
        Side::White => Color::White,
        Side::Random => Color::ALL[fastrand::usize(..2)],
    });
    let mut occupants = [Occupant::from_level(args.vs.map(Level::number)); 2];
    occupants[player_one.index()] = Occupant::Person;
    let journal = args
        .save
        .map(|path| new_file(path, console.lang).map_err(Stop::Usage))
        .transpose()?;
    Sitting::new(Table::new(game, occupants), player_one, journal, console).play()
}

/// Refuses a file that exists, since it may hold another game.
fn new_file(path: PathBuf, lang: Lang) -> Result<Target, String> {
    if path.exists() {
        let name = path.display().to_string();
        return Err(tr!(lang, "play-file-exists", name = name));
    }
    Target::new(path, lang)
}
