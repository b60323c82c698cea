//! What is drawn over the position: the last move, the ghost, fouls, threats and suggestions.

use bevy::prelude::*;
use rules::{Foul, Point, Reason};

use super::{Aim, Pointing, Shown, geometry::Geometry, height, stones};
use crate::{
    Step,
    store::Settings,
    theme::{
        art::{self, Art},
        fonts::Face,
        palette::{self, Contrast},
    },
};

pub fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Shown>
        .or_eager(resource_changed::<Aim>)
        .or_eager(resource_changed::<Geometry>)
        .or_eager(resource_changed::<Settings>);
    app.add_systems(Update, redraw.run_if(is_stale).in_set(Step::Judge));
}

/// A sign or a number on a coloured disc. It lies on its point, or on the shoulder of a stone there.
#[derive(Clone, PartialEq)]
pub struct Tag {
    pub point: Point,
    pub words: String,
    pub color: Color,
    /// Whether a ring sets it above the others.
    pub is_best: bool,
}

impl Tag {
    pub fn new(point: Point, words: impl Into<String>, color: Color) -> Self {
        let words = words.into();
        Self {
            point,
            words,
            color,
            is_best: false,
        }
    }

    /// For a point that is good to play.
    pub fn approving(point: Point) -> Self {
        Self::new(point, "✓", palette::ADVICE)
    }
}

#[derive(Component)]
struct Marker;

struct Pen<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    geometry: &'a Geometry,
    art: &'a Art,
    strokes: f32,
}

fn redraw(
    mut commands: Commands,
    (shown, aim, settings): (Res<Shown>, Res<Aim>, Res<Settings>),
    (geometry, art): (Res<Geometry>, Res<Art>),
    old: Query<Entity, With<Marker>>,
) {
    old.iter()
        .for_each(|entity| commands.entity(entity).despawn());
    if geometry.board_number.is_none() {
        return;
    }
    let mut pen = Pen {
        commands,
        geometry: &geometry,
        art: &art,
        strokes: 0.0,
    };
    pen.latest_stones(&shown, settings.move_numbers);
    pen.threats(&shown);
    for &point in shown.game.offers() {
        pen.ghost(point, rules::Color::Black);
        pen.mark(point, "ring", 0.4, palette::CREAM);
    }
    for &point in &shown.suggested {
        pen.mark(point, "ring", 0.72, palette::ADVICE);
        pen.mark(point, "dot", 0.26, palette::ADVICE);
    }
    for (index, &(point, color)) in shown.line.iter().enumerate() {
        pen.ghost(point, color);
        pen.number(point, index + 1, color);
    }
    if let Some((point, pointing)) = **aim {
        pen.aim(&shown, point, pointing);
    }
    for tag in &shown.tags {
        pen.tag(&shown, tag);
    }
    if shown.marks_fouls {
        for point in shown.game.forbidden_points() {
            pen.mark(point, "cross", 0.46, palette::SEAL);
        }
    }
}

impl Pen<'_, '_, '_> {
    fn draw(&mut self, sprite: Sprite, place: Vec2, angle: f32) {
        self.strokes += 0.001;
        let transform = Transform::from_translation(place.extend(height::MARKER + self.strokes))
            .with_rotation(Quat::from_rotation_z(angle));
        self.commands.spawn((Marker, sprite, transform));
    }

    /// Draws a sprite on a point, at a share of a stone's size.
    fn mark(&mut self, point: Point, name: &str, share: f32, color: Color) {
        let sprite = self.art.sprite(
            name,
            self.geometry.centered_width(self.geometry.stone * share),
            color,
        );
        self.draw(sprite, self.geometry.place(point), 0.0);
    }

    fn ghost(&mut self, point: Point, color: rules::Color) {
        // A faint stone would lose its contrast, so there it is a small one.
        let (share, alpha) = match self.art.contrast {
            Contrast::Usual => (1.0, 0.62),
            Contrast::High => (0.76, 1.0),
        };
        self.mark(
            point,
            art::stone(color, 0),
            share,
            Color::WHITE.with_alpha(alpha),
        );
    }

    fn number(&mut self, point: Point, number: usize, stone: rules::Color) {
        let place = self.geometry.place(point).extend(height::MARKER + 1.0);
        self.commands.spawn((
            Marker,
            stones::inscription(number, stone, self.geometry),
            Transform::from_translation(place),
        ));
    }

    fn tag(&mut self, shown: &Shown, tag: &Tag) {
        let (stone, middle) = (self.geometry.stone, self.geometry.place(tag.point));
        let is_free = shown.game.board().is_vacant(tag.point)
            && shown.line.iter().all(|&(point, _)| point != tag.point);
        let (side, place) = match is_free {
            true => (stone * 0.9, middle),
            false => ((stone * 0.56).max(11.0), middle + (stone * 0.41).round()),
        };
        if tag.is_best && is_free {
            self.mark(tag.point, "ring", 1.22, tag.color);
        }
        let side = self.geometry.centered_width(side);
        let at = |height| Transform::from_translation(place.extend(height::MARKER + height));
        let share = if tag.words.chars().count() < 3 {
            0.56
        } else {
            0.44
        };
        let font = Face::Strong.font(self.geometry.type_size(side * share));
        let rim = self.art.sprite("dot", side + 2.0, palette::PAPER);
        self.commands.spawn((Marker, rim, at(1.1)));
        (self.commands).spawn((Marker, self.art.sprite("dot", side, tag.color), at(1.2)));
        let words = (Text2d::new(&tag.words), font, TextColor(Color::WHITE));
        self.commands.spawn((Marker, words, at(1.3)));
    }

    fn latest_stones(&mut self, shown: &Shown, are_numbered: bool) {
        if let Some(Reason::Foul(foul)) = shown.game.outcome().map(|outcome| &outcome.reason) {
            self.foul(foul);
        }
        let (name, share) = if are_numbered {
            ("ring", 1.0)
        } else {
            ("dot", 0.26)
        };
        for point in shown.game.marked_stones() {
            self.mark(point, name, share, palette::MARK);
        }
    }

    fn aim(&mut self, shown: &Shown, point: Point, pointing: Pointing) {
        let foul = shown.foul_at(point);
        foul.iter().for_each(|foul| self.foul(foul));
        if let Some(color) = shown.in_hand
            && shown.game.board().is_vacant(point)
            && foul.is_none()
            && (shown.game.step().is_none()
                || shown.game.check(shown.game.action_at(point)).is_ok())
        {
            self.ghost(point, color);
        }
        if pointing != Pointing::Mouse {
            self.mark(point, "cursor", 1.16, palette::SEAL);
        }
    }

    fn foul(&mut self, foul: &Foul) {
        for line in &foul.lines {
            let [first, .., last] = line[..] else {
                continue;
            };
            let (from, to) = (self.geometry.place(first), self.geometry.place(last));
            let size = Vec2::new(from.distance(to), (self.geometry.stone * 0.09).max(2.0));
            self.draw(
                self.art.rectangle(size, palette::MARK),
                from.midpoint(to),
                (to - from).to_angle(),
            );
            for &stone in line {
                self.mark(stone, "dot", 0.24, palette::MARK);
            }
        }
    }

    fn threats(&mut self, shown: &Shown) {
        let threats = shown
            .watched
            .map(|color| engine::threats(&shown.game, color));
        for threat in threats.unwrap_or_default() {
            for stone in threat.stones {
                self.mark(stone, "ring", 1.04, palette::MARK);
            }
            for answer in threat.answers {
                self.mark(answer, "dot", 0.46, palette::SEAL);
                self.mark(answer, "dot", 0.24, palette::PAPER);
            }
        }
    }
}
