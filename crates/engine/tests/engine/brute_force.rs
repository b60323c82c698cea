//! The solvers against a search of every move, which knows only the rules.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_engine::{Level, Limits, Method, Solution, delaying_fours};
use rules::{Action, Board, Color, Game, Point, Rule, Setup, Variant, foul_at, winning_line};

use crate::{GO_ON, engine};

const LIMITS: Limits = Limits::nodes(300_000);
const ENDGAMES: u64 = 60;
const GAMES: u64 = 2;

/// Decides whether one colour can force a five.
struct Referee {
    board: Board,
    rule: Rule,
    attacker: Color,
    vacant: Vec<Point>,
    /// By the stones added, two bits for each point, and the side to move.
    known: HashMap<(u64, Color), bool>,
}

impl Referee {
    fn new(game: &Game, attacker: Color) -> Self {
        let points = game.size().points();
        Self {
            board: game.board().clone(),
            rule: game.rule(),
            attacker,
            vacant: points.filter(|&p| game.board().is_vacant(p)).collect(),
            known: HashMap::new(),
        }
    }

    fn after(&mut self, point: Point, color: Color, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.board.set(point, Some(color));
        let seen = look(self);
        self.board.set(point, None);
        seen
    }

    fn moves(&self, color: Color) -> Vec<Point> {
        let is_foul = |point| self.rule.has_fouls(color) && foul_at(&self.board, point).is_some();
        let vacant = self.vacant.iter().copied();
        vacant
            .filter(|&point| self.board.is_vacant(point) && !is_foul(point))
            .collect()
    }

    fn has_five(&mut self, color: Color) -> bool {
        self.vacant.clone().into_iter().any(|point| {
            self.board.is_vacant(point)
                && self.after(point, color, |at| {
                    winning_line(&at.board, at.rule, point).is_some()
                })
        })
    }

    /// With `method` fours, the attacker may only make moves that threaten a five.
    fn wins(&mut self, mover: Color, method: Method) -> bool {
        let stone = |&point: &Point| self.board.get(point).map_or(0, |color| color as u64 + 1);
        let key = (
            self.vacant
                .iter()
                .map(stone)
                .fold(0, |key, stone| key << 2 | stone),
            mover,
        );
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let (has_five, moves) = (self.has_five(mover), self.moves(mover));
        let may_pass = self.rule.allows_passing() || moves.is_empty();
        let wins = if has_five {
            mover == self.attacker
        } else if mover == self.attacker {
            moves.into_iter().any(|point| {
                self.after(point, mover, |at| {
                    (method == Method::Threats || at.has_five(mover)) && at.wins(!mover, method)
                })
            })
        } else {
            let mut loses = |point| self.after(point, mover, |at| at.wins(!mover, method));
            moves.into_iter().all(&mut loses) && (!may_pass || self.wins(!mover, method))
        };
        self.known.insert(key, wins);
        wins
    }
}

/// A board that is full but for a dozen points, on which nobody has a four.
fn endgame(rule: Rule, rng: &mut Rng) -> Game {
    let variant = Variant::nearest(rule, 8);
    loop {
        let mut board = Board::new(variant.size());
        let (mut inner, outer): (Vec<_>, Vec<_>) =
            (variant.size().points()).partition(|point| point.x.max(point.y) < 8);
        // Renju's larger board is filled up with a pattern that holds no line.
        for point in outer {
            board.set(
                point,
                Some(Color::ALL[usize::from(point.x / 2 + point.y) % 2]),
            );
        }
        let middle = |point: &Point| (2 * point.x).abs_diff(7).max((2 * point.y).abs_diff(7));
        inner.sort_by_cached_key(|point| middle(point) + rng.u8(..12));
        let (vacant, filled) = inner.split_at(12);
        let favoured = Color::ALL[rng.usize(..2)];
        let fill = |&point: &Point| {
            let first = if rng.u8(..4) == 0 {
                !favoured
            } else {
                favoured
            };
            [first, !first].into_iter().any(|color| {
                board.set(point, Some(color));
                let mut fifths = vacant.iter().map(|&fifth| {
                    board.set(fifth, Some(color));
                    let five = winning_line(&board, rule, fifth);
                    board.set(fifth, None);
                    five
                });
                fifths.all(|five| five.is_none()) && winning_line(&board, rule, point).is_none()
            })
        };
        if filled.iter().all(fill) {
            let setup = Setup {
                variant,
                stones: board.stones().collect(),
                to_move: Color::ALL[rng.usize(..2)],
            };
            return Game::from_setup(setup).unwrap();
        }
    }
}

fn is_win(solution: &Solution) -> bool {
    matches!(solution, Solution::Win(_))
}

#[test]
fn in_endgames_every_proof_is_true_and_no_win_by_fours_is_missed() {
    for rule in Rule::ALL {
        let (mut rng, mut by_fours, mut others) = (Rng::with_seed(rule as u64), 0, 0);
        for _ in 0..ENDGAMES {
            let game = endgame(rule, &mut rng);
            let (mut engine, mover) = (engine(), game.to_move());
            let has_fours = is_win(&engine.solve(&game, Method::Fours, LIMITS, &GO_ON));
            let truth = Referee::new(&game, mover).wins(mover, Method::Fours);
            assert_eq!(has_fours, truth, "{:?}", game.setup());
            by_fours += u32::from(has_fours);

            // The search leaves its wins, true or not, for the solver to follow.
            engine.survey(&game, 1, Limits::nodes(5_000), &GO_ON);
            for winner in Color::ALL.into_iter().filter(|_| !has_fours) {
                if is_win(&engine.prove(&game, winner, LIMITS, &GO_ON)) {
                    let truth = Referee::new(&game, winner).wins(mover, Method::Threats);
                    assert!(truth, "{winner:?} in {:?}", game.setup());
                    others += 1;
                }
            }
        }
        assert!(by_fours >= 5 && others >= 1, "{rule}: {by_fours}, {others}");
    }
}

/// The solvers look only at the points that touch a threat. Here every point is tried.
#[test]
fn no_defence_against_fours_is_left_out() {
    for rule in Rule::ALL {
        let mut threats = 0;
        for seed in 0..GAMES {
            let (mut game, mut engine) = (Game::new(Variant::nearest(rule, 10)), engine());
            while let Some(action) = engine.choose(&game, Level::ALL[1], seed, &GO_ON) {
                let wins_by_fours =
                    |game: &Game| is_win(&engine.solve(game, Method::Fours, LIMITS, &GO_ON));
                let passed = Setup {
                    variant: game.variant(),
                    stones: game.board().stones().collect(),
                    to_move: !game.to_move(),
                };
                if wins_by_fours(&Game::from_setup(passed).unwrap()) {
                    let stops = |&point: &Point| {
                        let mut after = game.clone();
                        game.foul_at(point).is_none()
                            && after.play(Action::Place(point)).is_ok()
                            && !wins_by_fours(&after)
                    };
                    let mut expected: Vec<_> = game.size().points().filter(stops).collect();
                    let defences = engine.defences(&game, Limits::nodes(40_000), &GO_ON);
                    let mut found = [defences.points, defences.failing].concat();
                    let delays = delaying_fours(&game);
                    for points in [&mut expected, &mut found] {
                        points.retain(|point| !delays.contains(point));
                        points.sort();
                    }
                    assert_eq!(found, expected, "{rule}: {:?}", game.actions());
                    threats += 1;
                }
                game.play(action).unwrap();
            }
        }
        assert!(threats >= 5, "{rule}");
    }
}
