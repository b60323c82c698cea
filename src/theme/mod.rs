//! How the game looks, sounds and answers to input: everything that screens are built from.

pub mod art;
pub mod backdrop;
pub mod element;
pub mod focus;
pub mod fonts;
pub mod input;
pub mod layout;
pub mod motion;
pub mod palette;
pub mod patch;
pub mod scroll;
pub mod sound;
pub mod surface;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        backdrop::plugin,
        focus::plugin,
        fonts::plugin,
        input::plugin,
        layout::plugin,
        motion::plugin,
        patch::plugin,
        scroll::plugin,
        sound::plugin,
    ));
}
