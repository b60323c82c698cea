//! `play`: the game in a terminal.

mod board;
mod clock;
mod input;
mod journal;
mod local;
mod order;
mod scene;
mod screen;

use std::path::PathBuf;

use clap::ValueEnum;
use engine::Level;
use rules::{Clocks, Color, Game, Opening, TimeControl};
use table::{Occupant, Table};
use text::Describe;

use self::{
    journal::Journal,
    local::{Local, Party},
    screen::Screen,
};
use crate::{
    console::{Console, Stop},
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(about = "help-play", after_help = "play-orders")]
pub struct Args {
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, value_name = "O", help = "help-play-opening")]
    opening: Option<Opening>,
    #[arg(long, value_name = "TIME", help = "help-play-clock", value_parser = clock::parse)]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "LEVEL", help = "help-play-vs", value_parser = level)]
    vs: Option<Level>,
    #[arg(long = "as", value_name = "COLOR", help = "help-play-as")]
    #[arg(default_value = "black", ignore_case = true)]
    side: Side,
    #[arg(long, value_name = "NAME", help = "help-play-name")]
    name: Option<String>,
    #[arg(long, value_name = "FILE", help = "help-play-save")]
    save: Option<PathBuf>,
}

/// The colour that player 1 starts with, who is the person in a game against the computer.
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
    let lang = console.lang;
    let variant = (args.variant.variant(lang)?)
        .with_opening(args.opening.unwrap_or_default())
        .map_err(|error| Stop::Usage(error.describe(lang)))?;
    let game = Game::new(variant);
    let player_one = game.seat_of(match args.side {
        Side::Black => Color::Black,
        Side::White => Color::White,
        Side::Random => Color::ALL[fastrand::usize(..2)],
    });
    let mut occupants = [Occupant::from_level(args.vs.map(Level::number)); 2];
    occupants[player_one.index()] = Occupant::Person;
    let party = Party {
        table: Table::new(game, occupants).with_clocks(Clocks::new(args.clock.unwrap_or_default())),
        player_one,
        name: args.name.unwrap_or_default(),
    };
    Local::new(party, Journal::new(args.save, lang)?, Screen::new(console)).play()
}
