use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*, text::TextLayoutInfo};
use tempfile::TempDir;
use text::{Lang, tr};

use crate::{
    placing::WINDOWS,
    player::{BLACK_WINS, Player},
    random_use::assert_nothing_is_cut_off,
};

/// The buttons to press, by their messages, to pass through the main screens from a finished game.
const TOUR: &str = "review tab-analysis tab-notes tab-games games-open-or-save close \
    tab-online way-join way-pair way-direct way-create tab-settings tab-puzzles grade-2 hint \
    puzzle-solution tab-play new-game opponent-watch opponent-computer preset-renju customise \
    opponent-person start";
const LIBRARY_DIALOG: [&str; 2] = ["games-open-or-save", "close"];

fn speaking(lang: Lang) -> Player {
    Player::with_data(Arc::new(TempDir::new().unwrap()), None, lang)
}

/// The texts that reach sideways out of a box that they are in.
fn overflowing(player: &mut Player) -> Vec<String> {
    let world = player.app.world_mut();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let sides = |entity| {
        let half = world.get::<ComputedNode>(entity)?.size.x / 2.0;
        let middle = world.get::<UiGlobalTransform>(entity)?.translation.x;
        Some((middle - half, middle + half))
    };
    let overflows = |&(entity, _, layout): &(Entity, &Text, &TextLayoutInfo)| {
        let (start, _) = sides(entity).unwrap();
        let parent = |&child: &Entity| Some(world.get::<ChildOf>(child)?.parent());
        let mut boxes = std::iter::successors(Some(entity), parent).filter_map(sides);
        boxes.any(|(left, right)| {
            let mut glyphs = layout.glyphs.iter().map(|glyph| start + glyph.position.x);
            glyphs.any(|middle| !(left..=right).contains(&middle))
        })
    };
    let found = texts.iter(world).filter(overflows);
    found.map(|(_, text, _)| text.0.clone()).collect()
}

#[test]
fn the_words_of_every_language_fit_the_main_screens() {
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        for &(width, height, density) in &WINDOWS[..4] {
            let mut player = speaking(lang);
            player.resize(width, height, density);
            let mut look = |player: &mut Player, place: &str| {
                assert_nothing_is_cut_off(player, Vec2::new(width, height));
                let at = format!("{} at {width}, after {place}", lang.tag());
                let texts = overflowing(player).into_iter();
                faults.extend(texts.map(|text| format!("{at}: {text}")));
            };
            look(&mut player, "launch");
            for (number, point) in BLACK_WINS.split(' ').enumerate() {
                player.play(point);
                if number == 0 {
                    look(&mut player, "a move");
                }
            }
            player.wait(1.5);
            look(&mut player, "a win");
            // A wide window has no dialog for the library.
            let is_skipped = |id: &&str| width > height && LIBRARY_DIALOG.contains(id);
            for id in TOUR.split_whitespace().filter(|id| !is_skipped(id)) {
                let name = tr!(lang, id);
                player.until(id, |player| {
                    let mut controls = player.controls().into_iter();
                    controls.any(|c| c.is_usable && c.label.starts_with(&name))
                });
                player.press(&name);
                look(&mut player, id);
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_language_is_chosen_by_its_own_name_and_is_stored_by_its_tag() {
    let mut player = Player::new();
    player.resize(320.0, 568.0, 2.0);
    player.press("Settings");
    for lang in Lang::ALL.into_iter().rev() {
        player.press(lang.name());
        assert!(player.sees(&tr!(lang, "setting-coach")), "{lang:?}");
        let file = player.folder().join("settings/settings.json");
        let stored = format!(r#""lang":"{}""#, lang.tag());
        player.until(&stored, |_| {
            std::fs::read_to_string(&file).is_ok_and(|text| text.contains(&stored))
        });
    }
}

#[test]
fn the_first_words_are_in_the_language_asked_for() {
    assert_eq!(speaking(Lang::Ru).heard(), ["Новая доска"]);
}

#[test]
fn a_game_is_found_by_its_result_in_a_language_chosen_later() {
    let mut player = Player::new();
    player.play(BLACK_WINS);
    player.press_all(&["Games", "Search games"]);
    player.write("Black wins");
    player.until_seen("1 game");
    player.press_all(&["Settings", "Русский", "Партии", "Поиск"]);
    player.key(Key::End);
    player.write(" ЧЁРНЫХ");
    assert!(player.sees("1 партия"), "{:?}", player.labels());
    player.write(" белых");
    assert!(player.sees("0 партий"));
}
