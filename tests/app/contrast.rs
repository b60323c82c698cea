//! What the eye gets: WCAG's contrast ratios, computed from the sprites' pixels and the panels'
//! colours, and shapes for what a colour says.

use std::time::Duration;

use ::puzzles::{Collection, Lesson};
use bevy::{input::keyboard::Key, prelude::*, sprite::Anchor, time::TimeUpdateStrategy};

use crate::player::Player;

/// WCAG's level AAA for text.
const TEXT: f32 = 7.0;
/// Its level AA, for words that are faint on purpose, such as a disabled button's.
const FAINT_TEXT: f32 = 4.5;
const SHAPE: f32 = 3.0;

fn ratio(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|color| color.luminance() + 0.05);
    (one / other).max(other / one)
}

fn in_high_contrast() -> Player {
    let mut player = Player::new();
    player.press_all(&["Settings", "High contrast", "Coach", "Play"]);
    player
}

/// The colour of the sprites below a height, at a place in the window.
fn sprites_at(player: &mut Player, at: Vec2, below: f32) -> Color {
    let world = player.app.world_mut();
    let mut all = world.query::<(&Sprite, &Anchor, &GlobalTransform)>();
    let mut all = Vec::from_iter(
        all.iter(world)
            .filter(|(.., place)| place.translation().z < below),
    );
    all.sort_by(|(.., one), (.., other)| one.translation().z.total_cmp(&other.translation().z));
    let layers = all.into_iter().filter_map(|(sprite, anchor, place)| {
        let local = place
            .affine()
            .inverse()
            .transform_point3(Vec3::new(at.x, -at.y, 0.0));
        let share =
            (local.truncate() / sprite.custom_size? + anchor.0) * Vec2::new(1.0, -1.0) + 0.5;
        let share = match sprite.image_mode {
            _ if share.min_element() < 0.0 || share.max_element() >= 1.0 => return None,
            SpriteImageMode::Sliced(_) => Vec2::splat(0.5),
            _ => share,
        };
        let image = world.resource::<Assets<Image>>().get(&sprite.image)?;
        let pixel = (share * image.size_f32()).as_uvec2();
        let pixel = image.get_color_at(pixel.x, pixel.y).unwrap();
        Some(pixel.to_linear().to_vec4() * sprite.color.to_linear().to_vec4())
    });
    let seen = layers.fold(Vec3::ZERO, |under, over| {
        under.lerp(over.truncate(), over.w)
    });
    LinearRgba::from_vec3(seen).into()
}

/// The colour at so many line spacings from a point, to the right and down.
fn seen(player: &mut Player, point: &str, right: f32, down: f32) -> Color {
    let spacing = player.place_of("a1").distance(player.place_of("b1"));
    let at = player.place_of(point) + Vec2::new(right, down) * spacing;
    sprites_at(player, at, f32::INFINITY)
}

/// Each text in the window with its ratio to what is behind it, and the least that it should have.
fn texts(player: &mut Player) -> Vec<(String, f32, f32)> {
    let world = player.app.world_mut();
    let mut found = Vec::new();
    for (text, ink, place) in world
        .query::<(&Text2d, &TextColor, &GlobalTransform)>()
        .iter(world)
    {
        let Vec3 { x, y, z } = place.translation();
        found.push((text.0.clone(), ink.0, None, Vec2::new(x, -y), z, TEXT));
    }
    let mut all = world.query::<(Entity, &Text, &TextColor, &UiGlobalTransform)>();
    for (entity, text, ink, place) in all.iter(world) {
        let around = || std::iter::successors(Some(entity), |&e| Some(world.get::<ChildOf>(e)?.0));
        let mut fills = around().filter_map(|e| Some(world.get::<BackgroundColor>(e)?.0));
        let mut nodes = around().filter_map(|e| world.get::<bevy::a11y::AccessibilityNode>(e));
        let least = if nodes.any(|node| node.is_disabled()) {
            FAINT_TEXT
        } else {
            TEXT
        };
        let fill = fills.find(Color::is_fully_opaque);
        found.push((
            text.0.clone(),
            ink.0,
            fill,
            place.translation,
            f32::INFINITY,
            least,
        ));
    }
    let measured = found
        .into_iter()
        .map(|(text, ink, fill, at, height, least)| {
            let behind = fill.unwrap_or_else(|| sprites_at(player, at, height));
            (text, ratio(ink, behind), least)
        });
    measured.collect()
}

#[track_caller]
fn assert_legible(player: &mut Player) {
    player.point_at(Vec2::ZERO);
    player.wait(0.6);
    let mut texts = texts(player);
    assert!(texts.len() > 10);
    texts.retain(|(_, ratio, least)| ratio < least);
    assert!(texts.is_empty(), "{texts:?}");
}

#[test]
fn stones_lines_and_marks_stand_out_in_high_contrast() {
    let mut player = in_high_contrast();
    player.start(&["Renju"]);
    player.play("g8 a1 i8 a3 h7 a5 h9");
    player.wait(0.5);
    let (dot_on_black, black) = (
        seen(&mut player, "h9", 0.0, 0.0),
        seen(&mut player, "h9", 0.2, 0.2),
    );
    player.play("c3");
    player.key(Key::ArrowLeft);
    player.wait(0.5);
    let mut at = |point, right, down| seen(&mut player, point, right, down);
    let (wood, white) = (at("k11", 0.5, 0.5), at("c3", 0.2, 0.2));
    for (what, one, other, least) in [
        ("a line", at("k11", 0.5, 0.0), wood, 12.0),
        ("a black stone", black, wood, 12.0),
        ("the two stones", black, white, 20.0),
        ("a white stone's rim", at("c3", -0.31, -0.31), wood, 12.0),
        ("the last move on black", dot_on_black, black, SHAPE),
        ("the last move on white", at("c3", 0.0, 0.0), white, SHAPE),
        ("a foul's cross", at("h8", 0.1, 0.1), wood, SHAPE),
        ("the cursor", at("g8", -0.49, -0.49), wood, SHAPE),
    ] {
        assert!(ratio(one, other) >= least, "{what}: {}", ratio(one, other));
    }
}

#[test]
fn every_text_of_every_screen_is_legible_in_high_contrast() {
    let mut player = in_high_contrast();
    for route in [
        &["Settings", "Move numbers"][..],
        &["Online"],
        &["Play", "New game"],
        &["Start"],
    ] {
        player.press_all(route);
        assert_legible(&mut player);
    }
    player.play("d8 d10 e8 e10 f8 f10 c10 g10 g8 a1 o1 h10");
    assert_legible(&mut player);
    player.press("Review");
    player.until_reviewed();
    assert_legible(&mut player);
    player.press_all(&["To the start", "Analysis"]);
    player.until_seen(", about ");
    assert_legible(&mut player);
    player.press("Puzzles");
    player.until_seen("Daily puzzle");
    for route in [
        &[][..],
        &["4. The four-three", "Solution"],
        &["Games"],
        &["Set up"],
    ] {
        player.press_all(route);
        assert_legible(&mut player);
    }
}

#[test]
fn the_choice_is_kept_and_taking_it_back_restores_every_colour() {
    let mut player = Player::new();
    player.play("d8 d9");
    player.press("Settings");
    let look = |player: &mut Player| {
        player.wait(0.5);
        let mut texts = texts(player);
        texts.sort_by(|one, other| one.partial_cmp(other).unwrap());
        (seen(player, "d9", 0.31, 0.31), texts)
    };
    let toggle = |player: &mut Player| {
        player.focus("High contrast");
        player.key(Key::Space);
        assert_eq!(player.focused().unwrap(), "High contrast");
        player.point_at(Vec2::ZERO);
    };
    player.point_at(Vec2::ZERO);
    let usual = look(&mut player);
    toggle(&mut player);
    let high = look(&mut player);
    assert!(high.0 != usual.0 && high.1 != usual.1);

    let mut player = player.restart();
    player.press("Settings");
    player.point_at(Vec2::ZERO);
    assert_eq!(look(&mut player), high);
    toggle(&mut player);
    assert_eq!(look(&mut player), usual);
}

#[test]
fn a_clock_that_runs_low_is_dark_on_light() {
    let is_on_a_light_patch = |player: &mut Player| {
        let world = player.app.world_mut();
        let mut all = world.query::<(&Text, &TextColor)>();
        let mut faces = all.iter(world).filter(|(text, _)| text.starts_with("0:"));
        faces.any(|(_, ink)| ink.0.luminance() < 0.05)
    };
    let mut player = in_high_contrast();
    player.press_all(&["New game", "Next clock", "Start"]);
    player.play("h8 i9");
    let long_frames = TimeUpdateStrategy::ManualDuration(Duration::from_secs(1));
    player.app.insert_resource(long_frames);
    player.until("15 s are left", |player| player.sees("0:15"));
    assert!(!is_on_a_light_patch(&mut player));
    player.frames(8);
    assert!(is_on_a_light_patch(&mut player));
    assert!(
        texts(&mut player)
            .iter()
            .all(|(_, ratio, least)| ratio >= least)
    );
}

#[test]
fn a_chosen_game_and_a_solved_puzzle_are_ticked() {
    let ticks = |player: &mut Player| {
        texts(player)
            .iter()
            .filter(|(text, ..)| text == "✓")
            .count()
    };
    let mut player = Player::new();
    player.press("New game");
    assert_eq!(ticks(&mut player), 1);
    player.press("Puzzles");
    player.until_seen("Daily puzzle");
    player.press("1. ");
    assert_eq!(ticks(&mut player), 0);
    let answer = Collection::shipped().exercises(Lesson::Five)[0].plan.line[0];
    player.play(&answer.to_string());
    player.until_seen("Puzzle 1, solved");
    assert_eq!(ticks(&mut player), 1);
}
