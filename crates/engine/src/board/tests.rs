//! Holds the fast patterns and fouls against `rules`, on seeded random positions.

use fastrand::Rng;
use rules::{Action, Board, Color, Direction, Game, Point, Rule, Variant, foul_at, winning_line};

use super::{Cell, Force, Position};

/// Plays crowded random games that nobody wins, and shows each position to `check`.
fn for_random_positions(rule: Rule, games: u64, mut check: impl FnMut(&Game, &mut Position)) {
    for seed in 0..games {
        let mut rng = Rng::with_seed(seed);
        let mut game = Game::new(Variant::nearest(rule, rng.u8(5..=22)));
        let mut position = Position::new(&game);
        let side = game.size().lines().min(9);
        let [x, y] = [(); 2].map(|()| rng.u8(..=game.size().lines() - side));
        for _ in 0..120 {
            let point = Point::new(x + rng.u8(..side), y + rng.u8(..side));
            // Passes leave Black with the many stones that fouls need.
            let is_pass = rule == Rule::Renju && game.to_move() == Color::White && rng.u8(..3) > 0;
            if game
                .play(if is_pass {
                    Action::Pass
                } else {
                    Action::Place(point)
                })
                .is_err()
            {
                continue;
            } else if game.outcome().is_some() {
                game.undo();
                continue;
            }
            if is_pass {
                position.pass()
            } else {
                position.play(point.into())
            }
            check(&game, &mut position);
        }
    }
}

fn with_stone(board: &Board, point: Point, color: Color) -> Board {
    let mut board = board.clone();
    board.set(point, Some(color));
    board
}

fn five_at(board: &Board, rule: Rule, point: Point, color: Color) -> Option<Vec<Point>> {
    board
        .is_vacant(point)
        .then(|| winning_line(&with_stone(board, point, color), rule, point))?
}

#[test]
fn fives_and_blocks_agree_with_the_rules() {
    for rule in Rule::ALL {
        let mut blocked = 0;
        for_random_positions(rule, 25, |game, position| {
            let (board, us) = (game.board(), game.to_move());
            let fives: Vec<_> = (game.size().points())
                .filter(|&point| five_at(board, rule, point, !us).is_some())
                .collect();
            assert_eq!(
                position.cells(!us, Force::Five),
                fives.iter().map(|&five| five.into()).collect(),
                "{game:?}"
            );
            if !fives.is_empty() {
                let blocks = game.size().points().filter(|&point| {
                    let after = with_stone(board, point, us);
                    board.is_vacant(point)
                        && fives
                            .iter()
                            .all(|&five| five_at(&after, rule, five, !us).is_none())
                        && game.foul_at(point).is_none()
                });
                assert_eq!(
                    position.blocks(),
                    blocks.map(Cell::from).collect(),
                    "{game:?}"
                );
                blocked += position.blocks().into_iter().count();
            }
        });
        assert!(blocked > 20, "{rule}");
    }
}

#[test]
fn fours_agree_with_the_rules() {
    for rule in Rule::OFFERED {
        for_random_positions(rule, 6, |game, position| {
            let us = game.to_move();
            for cell in position
                .allowed(position.near())
                .filter(|&cell| position.force(us, cell) != Force::Five)
            {
                let (point, board) = (cell.point(), with_stone(game.board(), cell.point(), us));
                let mut line = Direction::ALL.into_iter().flat_map(|direction| {
                    (-5..=5).filter_map(move |steps| point.step(direction, steps))
                });
                let is_four = line.any(|fifth| {
                    five_at(&board, rule, fifth, us).is_some_and(|five| five.contains(&point))
                });
                assert_eq!(
                    position.force(us, cell) >= Force::Four,
                    is_four,
                    "{point} in {game:?}"
                );
            }
        });
    }
}

#[test]
fn fouls_agree_with_the_rules() {
    let (mut fouls, mut false_alarms) = (0, 0);
    for_random_positions(Rule::Renju, 60, |game, position| {
        for cell in position.near() {
            let is_foul = foul_at(game.board(), cell.point()).is_some();
            assert_eq!(
                position.is_foul(Color::Black, cell),
                is_foul,
                "{} in {game:?}",
                cell.point()
            );
            fouls += u32::from(is_foul);
            false_alarms += u32::from(!is_foul && position.may_be_foul(Color::Black, cell));
        }
    });
    assert!(fouls > 1000 && false_alarms > 50, "{fouls} {false_alarms}");
}

#[test]
fn playing_and_undoing_match_a_fresh_position() {
    for rule in Rule::ALL {
        for_random_positions(rule, 10, |game, position| {
            if let Some(cell) = position.near().first() {
                let key = position.key_after(cell);
                assert_eq!(position.after(cell, |position| position.key()), key);
            }
            let fresh = Position::new(game);
            assert_eq!(
                (position.key(), position.near()),
                (fresh.key(), fresh.near())
            );
            for color in Color::ALL {
                for cell in game.size().points().map(Cell::from) {
                    assert_eq!(position.shapes(color, cell), fresh.shapes(color, cell));
                }
                for &force in &Force::ALL[1..] {
                    assert_eq!(position.cells(color, force), fresh.cells(color, force));
                    assert_eq!(
                        position.count(color, force) as usize,
                        fresh.cells(color, force).into_iter().count()
                    );
                }
            }
        });
    }
}
