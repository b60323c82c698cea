//! Choosing moves.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use fastrand::Rng;
use gomoku_engine::{Config, Engine, Level, Limits};
use rules::{Action, Color, Game, Point, Rule, Setup, Variant};

use crate::{GO_ON, engine, points, position};

/// Every level's move. The top level is stopped at once, which must do no harm.
fn replies(game: &Game, seed: u64) -> impl Iterator<Item = Action> {
    let stopped = AtomicBool::new(true);
    let levels = Level::ALL.map(|level| {
        let stop = if level.number() > 6 { &stopped } else { &GO_ON };
        engine().choose(game, level, seed, stop)
    });
    let full = engine().analyse(game, Limits::nodes(5000), &GO_ON);
    levels
        .into_iter()
        .chain([full.map(|analysis| analysis.action)])
        .map(Option::unwrap)
}

fn assert_replies_among(game: &Game, expected: &str) {
    for reply in replies(game, 1) {
        assert!(
            points(expected).contains(&reply.point().unwrap()),
            "{reply}"
        );
    }
}

fn assert_allowed(game: &Game, action: Action) {
    assert_eq!(game.check(action), Ok(()), "{game:?}");
    assert_eq!(
        action.point().and_then(|point| game.foul_at(point)),
        None,
        "{game:?}"
    );
}

#[test]
fn games_of_every_rule_and_size_are_legal_and_no_five_is_missed() {
    let mut rng = Rng::with_seed(1);
    for rule in Rule::ALL {
        for lines in 5..=22 {
            let mut game = Game::new(Variant::nearest(rule, lines));
            let last = game.size().lines() - 1;
            game.play(Action::Place(Point::new(
                last * rng.u8(..2),
                last * rng.u8(..2),
            )))
            .unwrap();
            while let Some(action) =
                engine().choose(&game, Level::ALL[rng.usize(..5)], rng.u64(..), &GO_ON)
            {
                assert_allowed(&game, action);
                let can_win = game.size().points().any(|point| {
                    let mut board = game.board().clone();
                    board.set(point, Some(game.to_move()));
                    game.board().is_vacant(point)
                        && rules::winning_line(&board, rule, point).is_some()
                });
                let mover = game.to_move();
                game.play(action).unwrap();
                assert_eq!(
                    game.outcome().and_then(|outcome| outcome.winner),
                    can_win.then_some(mover)
                );
            }
            assert!(game.outcome().is_some());
        }
    }
}

#[test]
fn the_first_stone_goes_on_the_centre() {
    assert_replies_among(&Game::new(Variant::default()), "h8");
}

#[test]
fn a_five_comes_before_a_block() {
    assert_replies_among(
        &position(Rule::Freestyle, "a1 a2 a4 a5", "h8 i8 j8 k8", Color::Black),
        "a3",
    );
}

#[test]
fn a_lost_player_still_blocks() {
    assert_replies_among(
        &position(Rule::Freestyle, "a1", "h8 i8 j8 k8", Color::Black),
        "g8 l8",
    );
}

#[test]
fn a_forbidden_block_is_not_played() {
    let game = position(Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6 g7", Color::Black);
    assert!(game.foul_at(points("h8")[0]).is_some());
    replies(&game, 1).for_each(|reply| assert_allowed(&game, reply));
}

/// Renju's board with no five on it, and only these points empty.
fn nearly_full(vacant: &str, black: &str) -> Game {
    let variant = Variant::nearest(Rule::Renju, 15);
    let stones = variant
        .size()
        .points()
        .filter(|point| !points(vacant).contains(point));
    let color = |point: Point| match points(black).contains(&point) {
        true => Color::Black,
        false => Color::ALL[usize::from((point.x / 2 + point.y) % 2)],
    };
    let stones = stones.map(|point| (point, color(point))).collect();
    Game::from_setup(Setup {
        stones,
        ..variant.into()
    })
    .unwrap()
}

#[test]
fn the_last_empty_point_is_found() {
    assert_replies_among(&nearly_full("o15", ""), "o15");
}

#[test]
fn black_passes_when_only_a_foul_is_left() {
    let game = nearly_full("c1", "d1");
    assert!(replies(&game, 1).all(|reply| reply == Action::Pass));
}

#[test]
fn a_seed_repeats_a_game_on_any_device_and_other_seeds_vary_it() {
    for level in &Level::ALL[..6] {
        let opening = |seed, mut engine: Engine| {
            let mut game = Game::new(Variant::default());
            for _ in 0..6 {
                game.play(engine.choose(&game, *level, seed, &GO_ON).unwrap())
                    .unwrap();
            }
            game.actions().to_vec()
        };
        let desktop = Engine::new(Config {
            threads: 4,
            memory: 1 << 26,
        });
        assert_eq!(opening(0, engine()), opening(0, desktop));
        let openings: HashSet<_> = (0..6).map(|seed| opening(seed, engine())).collect();
        assert!(openings.len() >= 5, "level {level}");
    }
}

#[test]
fn a_win_takes_the_short_way_and_a_loss_the_long_one() {
    // The column wins by fours too, but later.
    let game = position(
        Rule::Freestyle,
        "h8 i8 j8 a2 a3 a4 b5 c5",
        "a1 o1 o3",
        Color::Black,
    );
    let analysis = engine()
        .analyse(&game, Limits::nodes(20_000), &GO_ON)
        .unwrap();
    assert_eq!(analysis.score.plies_to_five(), Some(3));

    // Two threes cannot both be stopped, but a four of one's own comes first.
    let game = position(
        Rule::Freestyle,
        "h8 i8 j8 c11 c12 c13",
        "o1 o2 o3",
        Color::White,
    );
    let analysis = engine()
        .analyse(&game, Limits::nodes(20_000), &GO_ON)
        .unwrap();
    assert_eq!(analysis.score.plies_to_five(), Some(-6));
    assert!(points("o4 o5").contains(&analysis.action.point().unwrap()));
}

#[test]
fn several_threads_find_the_double_three() {
    let game = position(
        Rule::Freestyle,
        "f8 g8 h9 h10",
        "a1 a15 o1 o15",
        Color::Black,
    );
    let mut engine = Engine::new(Config {
        threads: 3,
        memory: 1 << 20,
    });
    let analysis = engine
        .analyse(&game, Limits::nodes(50_000), &GO_ON)
        .unwrap();
    assert_eq!(analysis.score.plies_to_five(), Some(5));
}

#[test]
fn levels_are_stored_as_their_numbers() {
    assert_eq!(
        serde_json::to_string(&Level::ALL).unwrap(),
        "[1,2,3,4,5,6,7,8]"
    );
    assert!(serde_json::from_str::<Level>("9").is_err());
    assert_eq!(Level::new(0), None);
}
