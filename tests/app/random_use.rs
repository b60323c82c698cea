use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;
use text::{Lang, tr};

use crate::{placing::WINDOWS, player::Player};

/// These would open the system's dialogs, or use its clipboard or the network.
const LEAVE_THE_GAME: &[&str] = &[
    "create-room",
    "find-opponent",
    "host-directly",
    "open-file",
    "paste-moves",
    "export-found",
    "backup-save",
    "backup-restore",
    "copy-moves",
    "copy-link",
    "format-sgf",
    "format-psq",
    "format-txt",
    "picture-diagram",
    "picture-animation",
];

/// Every control is inside the window, or can be scrolled into it, and is large enough to touch.
pub fn assert_nothing_is_cut_off(player: &mut Player, window: Vec2) {
    for control in player.controls() {
        let shown = control.clip.map_or(control.region, |clip| Rect {
            min: Vec2::new(control.region.min.x, clip.min.y),
            max: Vec2::new(control.region.max.x, clip.max.y),
        });
        let is_inside =
            shown.min.cmpge(Vec2::splat(-1.0)).all() && shown.max.cmple(window + 1.0).all();
        assert!(is_inside, "{} at {shown:?} in {window}", control.label);
        let is_listed_move = control.label.starts_with(|c: char| c.is_ascii_digit());
        let is_touchable = control.region.size().min_element() >= 43.0;
        assert!(
            !control.is_usable || is_listed_move || is_touchable,
            "{} is {:?} in {window}",
            control.label,
            control.region.size()
        );
    }
}

#[test]
fn random_clicks_keys_and_resizes_break_nothing_in_either_language() {
    for (seed, lang) in [(1, Lang::En), (2, Lang::Zh)] {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut player = Player::with_data(Arc::new(TempDir::new().unwrap()), None, lang);
        let mut window = Vec2::new(1200.0, 800.0);
        let avoided: Vec<_> = Lang::ALL
            .iter()
            .flat_map(|lang| LEAVE_THE_GAME.iter().map(move |id| tr!(lang, id)))
            .collect();
        for _ in 0..900 {
            let mut controls = player.controls();
            let (outside, usable): (Vec<_>, Vec<_>) = controls
                .drain(..)
                .filter(|c| c.is_usable)
                .partition(|c| avoided.contains(&c.label));
            match random.u8(0..20) {
                0 => {
                    let (width, height, density) = random.choice(WINDOWS).unwrap();
                    player.resize(width, height, density);
                    window = Vec2::new(width, height);
                }
                1..4 => {
                    let keys = [
                        Key::Tab,
                        Key::Escape,
                        Key::ArrowLeft,
                        Key::ArrowUp,
                        Key::PageUp,
                        Key::End,
                        Key::Backspace,
                    ];
                    player.key(random.choice(keys).unwrap());
                }
                4 => player.wait(1.0),
                kind => {
                    let board = usable
                        .iter()
                        .max_by_key(|c| c.region.size().min_element() as u32)
                        .filter(|_| kind < 11);
                    let region = board.or_else(|| random.choice(&usable)).unwrap().region;
                    let place = region.min + region.size() * Vec2::new(random.f32(), random.f32());
                    if outside
                        .iter()
                        .all(|control| !control.region.contains(place))
                    {
                        player.click(place);
                    }
                }
            }
            assert_nothing_is_cut_off(&mut player, window);
        }
    }
}
