//! `play`: the game in a terminal.

mod board;
mod clock;
mod input;
mod journal;
mod local;
mod online;
mod order;
mod scene;
mod screen;

use std::path::PathBuf;

use clap::ValueEnum;
use engine::Level;
use net::Terms;
use rules::{Clocks, Game, Opening, Seat, TimeControl};
use table::{Occupant, Table};
use text::Describe;

use self::{
    journal::Journal,
    local::{Local, Party},
    online::{Online, Wish},
    screen::Screen,
};
use crate::{
    console::{Console, Stop},
    variant::VariantArgs,
};

#[derive(clap::Args)]
#[command(about = "help-play", after_help = "play-all-orders")]
pub struct Args {
    #[command(flatten)]
    variant: VariantArgs,
    #[arg(long, value_name = "O", help = "help-play-opening")]
    opening: Option<Opening>,
    #[arg(long, value_name = "TIME", help = "help-play-clock", value_parser = clock::parse)]
    clock: Option<TimeControl>,
    #[arg(long, value_name = "LEVEL", help = "help-play-vs", group = "opponent", value_parser = level)]
    vs: Option<Level>,
    #[arg(long = "as", value_name = "COLOR", help = "help-play-as")]
    #[arg(ignore_case = true)]
    side: Option<Side>,
    #[arg(long, value_name = "NAME", help = "help-play-name")]
    name: Option<String>,
    #[arg(long, value_name = "FILE", help = "help-play-save")]
    save: Option<PathBuf>,
    #[command(flatten)]
    online: online::Args,
}

/// The colour that player 1 starts with, who is the person in a game against the computer.
#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Black,
    White,
    Random,
}

impl Side {
    fn seat(self) -> Option<Seat> {
        match self {
            Self::Black => Some(Seat::First),
            Self::White => Some(Seat::Second),
            Self::Random => None,
        }
    }
}

fn level(number: &str) -> Result<Level, Box<dyn std::error::Error + Send + Sync>> {
    Ok(number.parse::<u8>()?.try_into()?)
}

pub fn run(args: Args, console: &Console) -> Result<(), Stop> {
    let lang = console.lang;
    let variant = (args.variant.variant(lang)?)
        .with_opening(args.opening.unwrap_or_default())
        .map_err(|error| Stop::Usage(error.describe(lang)))?;
    let time = args.clock.unwrap_or_default();
    let named_seat = args.side.and_then(Side::seat);
    let seat = (args.side.unwrap_or(Side::Black).seat()).unwrap_or(Seat::ALL[fastrand::usize(..2)]);
    let terms = Terms { variant, time };
    let wish = Wish {
        terms: Some(terms).filter(|&terms| terms != Terms::default()),
        seat: named_seat,
    };
    let name = args.name.unwrap_or_default();
    let (journal, screen) = (Journal::new(args.save, lang)?, Screen::new(console));
    if let Some(plan) = args.online.plan(terms, seat, wish, lang)? {
        return Online::new(plan, &name, journal, screen).play();
    }
    let mut occupants = [Occupant::from_level(args.vs.map(Level::number)); 2];
    occupants[seat.index()] = Occupant::Person;
    let party = Party {
        table: Table::new(Game::new(variant), occupants).with_clocks(Clocks::new(time)),
        player_one: seat,
        name,
    };
    Local::new(party, journal, screen).play()
}
