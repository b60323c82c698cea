//! The board, and the way from a click to a result:
//! [`hit_test`] → [`turn`] → [`stones`] → [`judge`] → [`victory`] → a fresh board.

mod clock;
mod cursor;
mod geometry;
mod hit_test;
mod judge;
mod markers;
mod points;
mod room;
mod sitting;
mod stones;
mod turn;
mod victory;
mod zone;

use bevy::prelude::*;
use rules::{Color, Foul, Game, Point, Refusal};
use text::{Describe, Lang, tr};

pub use geometry::Geometry;
pub use hit_test::{Aim, Pick, Pointing};
pub use judge::Winning;
pub use markers::Tag;
pub use points::Intersection;
pub use sitting::{Fortune, Sitting};
pub use stones::Stone;
pub use turn::{Happening, Request};
pub use victory::{Countdown, Seal, VictoryCard};
pub use zone::Shade;

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_plugins((
        clock::plugin,
        cursor::plugin,
        geometry::plugin,
        hit_test::plugin,
        judge::plugin,
        markers::plugin,
        points::plugin,
        sitting::plugin,
        stones::plugin,
        turn::plugin,
        victory::plugin,
        zone::plugin,
    ));
}

/// What the board shows. Each screen fills it in, and the entities follow.
#[derive(Resource, Clone, PartialEq)]
pub struct Shown {
    pub game: Game,
    /// A new number makes the board anew.
    pub board_number: u64,
    /// The colour of the stone that a click would place.
    pub in_hand: Option<Color>,
    pub marks_fouls: bool,
    /// The colour whose threes and fours are pointed out.
    pub watched: Option<Color>,
    /// Points to draw the eye to: a hint, or the moves that a record goes on with.
    pub suggested: Vec<Point>,
    /// Stones that might follow, drawn faintly and numbered from 1.
    pub line: Vec<(Point, Color)>,
    pub tags: Vec<Tag>,
}

impl Shown {
    /// A position to look at, and no more.
    pub fn of(game: Game) -> Self {
        Self {
            game,
            board_number: 0,
            in_hand: None,
            marks_fouls: false,
            watched: None,
            suggested: Vec::new(),
            line: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// The foul that a point is marked for.
    pub fn foul_at(&self, point: Point) -> Option<Foul> {
        let is_marked = self.marks_fouls && self.game.outcome().is_none();
        is_marked.then(|| self.game.foul_at(point))?
    }

    /// What a screen reader says of a point.
    pub fn describe_point(&self, point: Point, lang: Lang) -> String {
        self.why_forbidden(point, lang).unwrap_or_else(|| {
            let stone = self.game.board().get(point).map_or("empty", Color::name);
            tr!(lang, &format!("cursor-{stone}"), point = point.to_string())
        })
    }

    /// Why an empty point cannot be picked: a foul, or the opening.
    pub fn why_forbidden(&self, point: Point, lang: Lang) -> Option<String> {
        let illegal = self
            .in_hand
            .and(self.game.check(self.game.action_at(point)).err());
        let closed = illegal.map(Refusal::from).filter(|why| why.closes_point());
        let foul = || Some(Refusal::Forbidden(point, self.foul_at(point)?.kind));
        closed.or_else(foul).map(|why| why.describe(lang))
    }
}

impl Default for Shown {
    fn default() -> Self {
        Self::of(Game::new(default()))
    }
}

/// How high each kind of sprite lies. Sprites of one image share a height, so they draw at once.
mod height {
    pub const BOARD_SHADOW: f32 = -3.0;
    pub const WOOD: f32 = -2.0;
    pub const GRID: f32 = -1.0;
    pub const STAR: f32 = -0.9;
    pub const COORDINATE: f32 = -0.8;
    pub const ZONE: f32 = -0.7;
    pub const STONE: f32 = 2.0;
    pub const MARKER: f32 = 5.0;
    pub const CARD: f32 = 8.0;
}
