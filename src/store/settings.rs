//! What the player has chosen.

use bevy::prelude::*;
use engine::Level;
use rules::{Clocks, Game, Seat, TimeControl, Variant};
use serde::{Deserialize, Serialize};
use table::{Occupant, Table};
use text::Lang;

use super::kept::{self, Kept};

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<Settings>);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None follows the system.
    pub lang: Option<Lang>,
    /// In percent.
    pub volume: u8,
    pub high_contrast: bool,
    pub coordinates: bool,
    pub move_numbers: bool,
    pub single_tap: bool,
    pub motion: bool,
    /// Whether Renju's forbidden points go unmarked, and playing one loses.
    pub strict: bool,
    pub coach: bool,
    /// Where the desktop game's links lead. A page's lead to itself.
    pub web_address: String,
    /// The game that was last started.
    pub lineup: Lineup,
    /// The game that was last asked for online.
    pub online: Lineup,
    /// What others in a room see.
    pub name: String,
    /// Where rooms are made. If it is empty, that is where the web game is.
    pub server: String,
    /// Where a direct game was last hosted or joined.
    pub direct_address: String,
    pub mute_chat: bool,
}

impl Kept for Settings {
    const KEY: &str = "settings";
    /// Version 1 knew only `en` and `zh`, and would take any other language for damage.
    const VERSION: u32 = 2;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: None,
            volume: 70,
            high_contrast: false,
            coordinates: true,
            move_numbers: false,
            single_tap: false,
            motion: true,
            strict: false,
            coach: false,
            web_address: "http://127.0.0.1:8080/".into(),
            lineup: default(),
            online: default(),
            name: String::new(),
            server: String::new(),
            direct_address: String::new(),
            mute_chat: false,
        }
    }
}

/// Everything that the new-game screen asks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub variant: Variant,
    pub opponent: Opponent,
    /// The computer's level; the first seat's when it plays itself.
    pub level: Level,
    /// The second seat's level when the computer plays itself.
    pub white_level: Level,
    pub side: Side,
    #[serde(default)]
    pub time: TimeControl,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Person,
    Computer,
    /// The computer plays itself.
    Watch,
}

/// The seat that a person takes, named by the colour that it starts with.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Black,
    White,
    Random,
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::Black,
            Seat::Second => Self::White,
        }
    }
}

impl Side {
    /// None leaves it to chance.
    pub fn seat(self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self == seat.into())
    }
}

impl Default for Lineup {
    fn default() -> Self {
        let level = Level::ALL[1];
        Self {
            variant: default(),
            opponent: Opponent::Person,
            level,
            white_level: level,
            side: Side::Black,
            time: default(),
        }
    }
}

impl Lineup {
    pub fn table(&self, game: Game) -> Table {
        Table::new(game, self.occupants()).with_clocks(Clocks::new(self.time))
    }

    pub fn empty_table(&self) -> Table {
        self.table(Game::new(self.variant))
    }

    /// Who takes the first and the second seat, tossing for it if the side is random.
    fn occupants(&self) -> [Occupant; 2] {
        let computer = |level: Level| Occupant::from_level(Some(level.number()));
        match self.opponent {
            Opponent::Person => [Occupant::Person; 2],
            Opponent::Watch => [self.level, self.white_level].map(computer),
            Opponent::Computer => {
                let mut occupants = [computer(self.level); 2];
                let seat = self
                    .side
                    .seat()
                    .map_or_else(|| fastrand::usize(..2), Seat::index);
                occupants[seat] = Occupant::Person;
                occupants
            }
        }
    }
}
