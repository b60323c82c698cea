use gomoku_pictures::{animation, diagram};
use image::{Rgb, RgbImage};
use rules::{Color, Game, Opening, Rule, Setup, Variant};

const WON: &str = "a1 o15 b2 o1 c3 a15 d4 h8 e5";

fn game(setup: impl Into<Setup>, moves: &str) -> Game {
    let actions = moves.split_whitespace().map(|word| word.parse().unwrap());
    Game::replay(setup.into(), actions).unwrap()
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The screen after each frame, with the number of pixels in that frame.
fn screens(gif: &[u8]) -> Vec<(RgbImage, usize)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let decoder = options.read_info(gif).unwrap();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        let (pixels, width) = (frame.buffer.as_chunks().0, u32::from(frame.width));
        for (index, &[red, green, blue, _]) in (0..).zip(pixels).filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (
                u32::from(frame.left) + index % width,
                u32::from(frame.top) + index / width,
            );
            screen.put_pixel(x, y, Rgb([red, green, blue]));
        }
        (screen.clone(), pixels.len())
    });
    frames.collect()
}

/// Reads the stones and red marks off a picture, finding the lines in the picture itself.
fn assert_shows(picture: &RgbImage, game: &Game) {
    let is_grid = |x, y| picture.get_pixel(x, y).0 == [0x58, 0x41, 0x1d];
    let side = picture.width();
    let border =
        (0..side).find(|&x| (0..side).filter(|&y| is_grid(x, y)).count() as u32 > side / 4);
    let (first, gaps) = (border.unwrap() + 1, u32::from(game.size().lines() - 1));
    let spacing = (side - 2 * first) / gaps;
    for point in game.size().points() {
        let [x, y] =
            [point.x, game.size().row_from_top(point)].map(|n| first + u32::from(n) * spacing);
        let stone = match picture.get_pixel(x + spacing / 6, y + spacing / 6).0 {
            [..80, _, _] => Some(Color::Black),
            [red, _, blue] if red.abs_diff(blue) < 45 => Some(Color::White),
            _ => None,
        };
        let is_marked = matches!(picture.get_pixel(x, y).0, [200..=255, ..90, _]);
        let wanted = (
            game.board().get(point),
            game.marked_stones().contains(&point),
        );
        assert_eq!((stone, is_marked), wanted, "{point}");
    }
}

#[test]
fn a_diagram_shows_every_stone_where_it_stands() {
    let on = |lines| Variant::nearest(Rule::Freestyle, lines);
    for game in [
        game(on(15), WON),
        game(on(5), "a1 e5 c2"),
        game(on(22), "v22 a1 v1"),
    ] {
        assert_shows(&decoded(&diagram(&game, false)), &game);
    }
}

#[test]
fn only_numbers_show_the_order_of_the_moves() {
    let games = ["a1 h8 b2 i9", "b2 h8 a1 i9"].map(|moves| game(Variant::default(), moves));
    assert!(diagram(&games[0], false) == diagram(&games[1], false));
    assert!(diagram(&games[0], true) != diagram(&games[1], true));
}

#[test]
fn an_animation_shows_each_position_and_redraws_little() {
    let mut setup = Setup::from(Variant::nearest(Rule::Renju, 15));
    setup.stones.push(("k3".parse().unwrap(), Color::White));
    let mut game = game(setup, &WON.replace("o1 ", "pass "));
    let gif = animation(&game);
    let screens = screens(&gif);
    assert_eq!(screens.len(), game.actions().len() + 1);
    assert!(screens[1].1 < screens[0].1 / 50 && gif.len() < 250_000);
    for (screen, _) in screens.iter().rev() {
        assert_shows(screen, &game);
        game.undo();
    }
}

#[test]
fn an_opening_adds_no_frames_and_its_offers_show_in_a_diagram() {
    let variant = Variant::nearest(Rule::Renju, 15).with_opening(Opening::Soosyrv8);
    let mut game = game(
        variant.unwrap(),
        "h8 h9 j10 take-black i9 count-2 take-white",
    );
    let bare = game.without_opening();
    assert!(animation(&game) == animation(&bare));
    assert!(diagram(&game, true) == diagram(&bare, true));
    game.play("offer-g7".parse().unwrap()).unwrap();
    assert!(diagram(&game, true) != diagram(&bare, true));
}
