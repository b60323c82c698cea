//! Where the table's actions come from.

mod computer;
mod human;
mod levels;
mod remote;

use bevy::prelude::*;

pub use computer::{Advice, AskForHint};
pub use remote::{Join, Remote, carry_orders};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        human::plugin,
        levels::plugin,
        remote::plugin,
    ));
}
