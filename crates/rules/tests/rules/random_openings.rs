//! Random legal actions through every opening.

use fastrand::Rng;
use gomoku_rules::{Action, Color, Game, Illegal, Opening, Point, Seat, Step, Variant};

use crate::variants;

/// Each state of some games in every opening, up to the first of normal play.
fn walks() -> impl Iterator<Item = Vec<Game>> {
    let mut rng = Rng::with_seed(7);
    let rounds = Opening::ALL.into_iter().flat_map(|opening| [opening; 40]);
    rounds.map(move |opening| {
        let suited = variants().filter_map(|variant| variant.with_opening(opening).ok());
        let variant: Variant = rng.choice(Vec::from_iter(suited)).unwrap();
        let mut states = vec![Game::new(variant)];
        while let Some(game) = states.last().filter(|game| game.step().is_some()) {
            assert!(states.len() < 21, "{game:?}");
            let mut game = game.clone();
            let action = rng.choice(Vec::from_iter(game.legal_actions())).unwrap();
            game.play(action).unwrap();
            states.push(game);
        }
        states
    })
}

/// Every action but the endings, with the points just off the board.
fn every_action(game: &Game) -> impl Iterator<Item = Action> {
    let lines = game.size().lines();
    let points = (0..=lines).flat_map(move |x| (0..=lines).map(move |y| Point::new(x, y)));
    (points.flat_map(|point| [Action::Place(point), Action::Offer(point)]))
        .chain([Action::Pass, Action::AddTwo])
        .chain(Color::ALL.map(Action::Take))
        .chain((0..=11).map(Action::Count))
}

fn is_true_of(illegal: Illegal, game: &Game, action: Action) -> bool {
    let (step, offers) = (game.step(), game.offers());
    let is_asked_for = |step| match step {
        Step::Place(_) | Step::Keep => action.point().is_some(),
        Step::Offer => matches!(action, Action::Offer(_)),
        _ => step.choices().contains(&action),
    };
    let is_about = |point| action.target() == Some(point);
    match illegal {
        Illegal::OffBoard(p) => is_about(p) && !game.size().contains(p),
        Illegal::Occupied(p) => is_about(p) && game.board().get(p).is_some(),
        Illegal::NoPassing => action == Action::Pass && !game.rule().allows_passing(),
        Illegal::GameOver => false,
        Illegal::OutOfZone(p, zone) => {
            is_about(p) && step == Some(Step::Place(zone)) && !zone.contains(game.size(), p)
        }
        Illegal::OutOfStep(due) => step == Some(due) && !is_asked_for(due),
        Illegal::NoOpening => step.is_none() && !action.is_move(),
        Illegal::AlreadyOffered(p) => action == Action::Offer(p) && offers.contains(&p),
        Illegal::Symmetric(p, twin) => {
            let shape = |point| distances(game, point);
            action == Action::Offer(p) && offers.contains(&twin) && shape(p) == shape(twin)
        }
        Illegal::NotOffered(p) => is_about(p) && step == Some(Step::Keep) && !offers.contains(&p),
    }
}

/// How far a point is from each stone, which no turning or mirroring changes.
fn distances(game: &Game, point: Point) -> Vec<(Color, u32)> {
    let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    let to =
        |(stone, color): (Point, _)| (color, square(stone.x, point.x) + square(stone.y, point.y));
    let mut distances = Vec::from_iter(game.board().stones().map(to));
    distances.sort();
    distances
}

#[test]
fn each_reaches_normal_play_with_its_stones() {
    for states in walks() {
        let game = states.last().unwrap();
        let stones = match game.variant().opening() {
            Opening::Free => 0,
            Opening::Swap => 1,
            Opening::Swap2 if !game.actions().contains(&Action::AddTwo) => 3,
            Opening::Pro | Opening::LongPro => 3,
            _ => 5,
        };
        assert_eq!(game.board().stones().count(), stones);
        assert_eq!(game.to_act(), Some(game.seat_of(game.to_move())));
        assert_eq!(game.offers(), []);
        let bare = game.without_opening();
        assert_eq!(
            (bare.board(), bare.to_move()),
            (game.board(), game.to_move())
        );
        let takes = game.history().filter_map(|taken| match taken.action {
            Action::Take(color) => Some((taken.seat, color)),
            _ => None,
        });
        let (seat, color) = takes.last().unwrap_or((Seat::First, Color::Black));
        assert_eq!((game.color_of(seat), game.color_of(!seat)), (color, !color));
    }
}

#[test]
fn what_is_not_listed_is_refused_with_a_true_reason_and_changes_nothing() {
    for game in walks().step_by(2).flatten() {
        let (legal, mut tried) = (Vec::from_iter(game.legal_actions()), game.clone());
        for action in every_action(&game).filter(|action| !legal.contains(action)) {
            let illegal = tried.play(action).unwrap_err();
            assert!(
                is_true_of(illegal, &game, action),
                "{action}: {illegal:?} in {game:?}"
            );
        }
        assert_eq!(tried, game);
    }
}

#[test]
fn undo_restores_every_step_and_every_ending_within_one() {
    let endings = [
        Action::Resign(Seat::First),
        Action::Timeout(Seat::Second),
        Action::Forfeit(Seat::First),
        Action::Draw,
    ];
    for states in walks() {
        let mut game = states.last().unwrap().clone();
        for state in states.iter().rev() {
            for ending in endings {
                game.play(ending).unwrap();
                assert_eq!(game.check(Action::AddTwo), Err(Illegal::GameOver));
                assert_eq!(game.undo(), Some(ending));
                assert_eq!(ending.to_string().parse(), Ok(ending));
            }
            assert_eq!(&game, state);
            assert_eq!(game.undo(), state.actions().last().copied());
        }
    }
}

#[test]
fn every_step_comes_back_from_its_text() {
    for game in walks().flatten() {
        let json = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
        for &action in game.actions() {
            assert_eq!(action.to_string().to_uppercase().parse(), Ok(action));
        }
    }
    for word in [
        "take",
        "take-red",
        "count-",
        "count-x",
        "offer-",
        "offer-pass",
        "third-resigns",
    ] {
        assert!(word.parse::<Action>().is_err(), "{word}");
    }
}
