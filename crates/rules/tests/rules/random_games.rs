//! Random games and positions, crowded so that rows, fouls and full boards are common.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use gomoku_rules::{Action, Color, Game, Point, Reason, Rule, Seat, Setup, Variant};
use proptest::{prelude::*, sample::select};

use crate::{naive::Judge, outcome_after, seeded, variants, verdict};

/// Any point, and most likely one near `centre`.
fn near(centre: Point, variant: Variant, chance: &mut Rng) -> Point {
    let last = variant.size().lines() - 1;
    let reach = if chance.u8(..8) == 0 { last } else { 3 };
    let mut around =
        |middle: u8| chance.u8(middle.saturating_sub(reach)..=last.min(middle + reach));
    Point::new(around(centre.x), around(centre.y))
}

/// Plays to the end, and has the naive judge check each stone. The colours crowd different places.
fn judged_game(variant: Variant, chance: &mut Rng) -> Game {
    let lines = variant.size().lines();
    let centres = [(); 2].map(|()| Point::new(chance.u8(..lines), chance.u8(..lines)));
    let (mut game, mut judge) = (Game::new(variant), Judge::new(variant));
    while game.outcome().is_none() {
        let turn = judge.stones.len() % 2;
        let (color, point) = (Color::ALL[turn], near(centres[turn], variant, chance));
        assert_eq!(game.to_move(), color);
        if judge.stones.contains_key(&point) {
            continue;
        }
        game.play(Action::Place(point)).unwrap();
        assert_eq!(
            verdict(game.outcome()),
            judge.verdict(point, color),
            "{variant:?} {:?}",
            game.actions()
        );
        if let Some(Reason::Five(stones)) = game.outcome().map(|outcome| &outcome.reason) {
            assert_eq!(*stones, Vec::from_iter(judge.winners(point, color)));
        }
        judge.stones.insert(point, color);
    }
    assert_eq!(BTreeMap::from_iter(game.board().stones()), judge.stones);
    game
}

#[test]
fn games_of_every_rule_and_size_end_as_the_naive_judge_says() {
    let mut chance = Rng::with_seed(1);
    let mut endings = BTreeSet::new();
    for variant in variants() {
        let games = if variant.rule() == Rule::Renju {
            150
        } else {
            12
        };
        for _ in 0..games {
            endings.extend(verdict(judged_game(variant, &mut chance).outcome()));
        }
    }
    // Each colour's five, the three fouls, and a full board.
    assert_eq!(endings.len(), 6, "{endings:?}");
}

/// A position that is not over, with a crowd of mostly black stones.
fn crowded(variant: Variant, stones: usize, chance: &mut Rng) -> (Game, Judge) {
    let lines = variant.size().lines();
    let centre = Point::new(chance.u8(..lines), chance.u8(..lines));
    let mut judge = Judge::new(variant);
    for _ in 0..stones {
        let point = near(centre, variant, chance);
        let color = Color::ALL[usize::from(chance.u8(..5) == 0)];
        if !judge.stones.contains_key(&point) && judge.winners(point, color).is_empty() {
            judge.stones.insert(point, color);
        }
    }
    let stones = Vec::from_iter(judge.stones.clone());
    (
        Game::from_setup(Setup {
            stones,
            ..variant.into()
        })
        .unwrap(),
        judge,
    )
}

#[test]
fn forbidden_points_are_those_of_the_naive_judge() {
    let mut chance = Rng::with_seed(2);
    let variant = Variant::nearest(Rule::Renju, 15);
    let mut seen = BTreeMap::<_, u32>::new();
    for _ in 0..500 {
        let (game, judge) = crowded(variant, chance.usize(6..36), &mut chance);
        let mut forbidden = Vec::new();
        for point in variant
            .size()
            .points()
            .filter(|point| !judge.stones.contains_key(point))
        {
            let foul = game.foul_at(point).map(|foul| foul.kind.name());
            assert_eq!(foul, judge.foul(point), "{point} in {:?}", game.setup());
            if let Some(foul) = foul {
                forbidden.push(point);
                *seen.entry(foul).or_default() += 1;
            }
        }
        assert_eq!(Vec::from_iter(game.forbidden_points()), forbidden);
    }
    assert!(
        seen.len() == 3 && seen.values().all(|&count| count >= 30),
        "{seen:?}"
    );
}

fn any_variant() -> impl Strategy<Value = Variant> {
    let renju = Variant::nearest(Rule::Renju, 15);
    prop_oneof![3 => select(Vec::from_iter(variants())), 1 => Just(renju)]
}

/// Legal or not.
fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        80 => (0..7_u8, 0..7_u8).prop_map(|(x, y)| Action::Place(Point::new(x, y))),
        4 => any::<(u8, u8)>().prop_map(|(x, y)| Action::Place(Point::new(x, y))),
        8 => Just(Action::Pass),
        1 => select(&Seat::ALL[..]).prop_map(Action::Resign),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_restores_everything_and_a_refusal_changes_nothing(
        variant in any_variant(),
        seed: u64,
        stones in 0..10_usize,
        actions in prop::collection::vec(any_action(), 0..120),
    ) {
        let (mut game, _) = crowded(variant, stones, &mut Rng::with_seed(seed));
        let mut history = Vec::new();
        for action in actions {
            let before = game.clone();
            let answer = game.play(action);
            prop_assert_eq!(answer, before.check(action));
            match answer {
                Ok(()) => history.push((before, action)),
                Err(_) => prop_assert_eq!(&game, &before),
            }
        }
        let replayed = Game::replay(game.setup().clone(), game.actions().to_vec());
        prop_assert_eq!(replayed, Ok(game.clone()));
        while let Some((before, action)) = history.pop() {
            prop_assert_eq!(game.undo(), Some(action));
            prop_assert_eq!(&game, &before);
        }
        prop_assert_eq!(game.undo(), None);
    }

    #[test]
    fn every_move_in_a_crowd_ends_as_the_naive_judge_says(variant in any_variant(), seed: u64) {
        let (game, judge) = crowded(variant, 40, &mut Rng::with_seed(seed));
        prop_assume!(game.outcome().is_none());
        for point in variant.size().points().filter(|&point| game.board().is_vacant(point)) {
            let outcome = outcome_after(game.clone(), point);
            prop_assert_eq!(verdict(outcome.as_ref()), judge.verdict(point, Color::Black));
        }
    }

    #[test]
    fn a_game_survives_json(variant in any_variant(), seed: u64) {
        let game = judged_game(variant, &mut Rng::with_seed(seed));
        let json = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
    }
}
