//! The board's points as buttons that only a screen reader meets. With them it needs no keyboard.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Screen, frame::Ui};
use crate::{
    board::{Geometry, Pick, Shown},
    theme::{
        backdrop::to_world,
        element::{Deed, Element, Role},
        widgets::row,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Listed>();
}

/// Hundreds of buttons are in the way of anyone who has keys, so they come when asked for.
#[derive(Resource, Default)]
struct Listed(bool);

#[derive(SystemParam)]
pub struct Spots<'w> {
    listed: Res<'w, Listed>,
    shown: Res<'w, Shown>,
    geometry: Res<'w, Geometry>,
}

impl Spots<'_> {
    /// The button that lists them, and then each point in reading order, over its place.
    pub fn view(&self, ui: &Ui, screen: Screen) -> Option<Element> {
        if !screen.takes_stones() {
            return None;
        }
        let spot = |region, name| row(0.0).placed(region).role(Role::Spot, name);
        let list = (spot(ui.layout.board, ui.tr("board-points")).selected(self.listed.0))
            .does(Deed::edit(|listed: &mut Listed| listed.0 ^= true));
        let lines = if self.listed.0 {
            self.geometry.size.lines()
        } else {
            0
        };
        let points = (0..lines)
            .rev()
            .flat_map(|y| (0..lines).map(move |x| rules::Point::new(x, y)));
        let points = points.map(|point| {
            let middle = to_world(self.geometry.place(point)) / ui.layout.zoom;
            let size = Vec2::splat(self.geometry.spacing / ui.layout.zoom);
            let name = self.shown.describe_point(point, ui.lang());
            spot(Rect::from_center_size(middle, size), name).does(Deed::send(Pick(point)))
        });
        Some(
            row(0.0)
                .placed(ui.layout.whole())
                .child(list)
                .children(points),
        )
    }
}
