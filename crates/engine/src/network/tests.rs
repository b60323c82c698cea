//! Holds the vector code, its tables and its updates against the network written out plainly.

use fastrand::Rng;
use fearless_simd::Level;
use rules::{Action, Color, Game, Point, Rule, Variant};

use super::{
    Evaluator, MAX_VALUE, PRIOR_UNIT, VALUE_UNIT,
    learning::{CEILING, CHANNELS, Inputs, POOL_BITS, Replay, Weights, pattern_terms},
    weights::ONE_BITS,
};
use crate::board::{Cell, Position};

struct ScalarTwin {
    weights: Weights<i16>,
    terms: Vec<[usize; 7]>,
}

fn dot(numbers: &[i32], weights: impl IntoIterator<Item = i32>) -> i32 {
    numbers.iter().zip(weights).map(|(a, b)| a * b).sum::<i32>() >> ONE_BITS
}

fn layer<const N: usize>(
    input: &[i32],
    weights: &[[i16; N]],
    bias: [i16; N],
    floor: i32,
) -> [i32; N] {
    std::array::from_fn(|i| {
        (dot(input, weights.iter().map(|row| row[i].into())) + i32::from(bias[i])).max(floor)
    })
}

impl ScalarTwin {
    /// The value, and every empty point's prior.
    fn evaluate(&self, inputs: &Inputs) -> (i32, Vec<i32>) {
        let features = inputs.points.iter().map(|point| {
            let feature = |index: usize| {
                let (viewer, channel) = (index / CHANNELS, index % CHANNELS);
                let [own, other] = &self.weights.roles[inputs.roles[viewer]].patterns;
                let terms = |side: usize| self.terms[usize::from(point.patterns[side])];
                let rows = (point.lines[viewer]
                    .map(|line| self.weights.lines[usize::from(line)])
                    .into_iter())
                .chain(terms(viewer).map(|term| own[term]))
                .chain(terms(1 - viewer).map(|term| other[term]));
                rows.map(|row| i32::from(row[channel]))
                    .sum::<i32>()
                    .clamp(0, CEILING.into())
            };
            (0..2 * CHANNELS).map(feature).collect()
        });
        let features: Vec<Vec<i32>> = features.collect();
        let pool = |i: usize| features.iter().map(|point| point[i]).sum::<i32>() >> POOL_BITS;
        let pooled: Vec<_> = (0..2 * CHANNELS).map(pool).collect();

        let (role, stance) = (&self.weights.roles[inputs.roles[0]], inputs.stance as usize);
        let gist = layer(&pooled, &role.gist, role.gist_bias[inputs.standoff], 0);
        let verdict = layer(&gist, &role.verdict, role.verdict_bias, 0);
        let taste = layer(&gist, &role.taste, role.taste_bias[stance], i32::MIN);
        let value = (dot(&verdict, role.value.map(i32::from)) * VALUE_UNIT) >> ONE_BITS;
        let priors = inputs
            .points
            .iter()
            .zip(&features)
            .map(|(point, features)| {
                let near = |age: usize| {
                    i32::from(role.nearness[stance][age][usize::from(point.offsets[age])])
                };
                ((dot(features, taste) + near(0) + near(1)) * PRIOR_UNIT) >> ONE_BITS
            });
        (value.clamp(-MAX_VALUE, MAX_VALUE), priors.collect())
    }
}

/// Every kind of vector code that this processor can run.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    lesser
        .into_iter()
        .flatten()
        .chain([Level::baseline(), best])
        .collect()
}

fn evaluate(evaluator: &Evaluator, position: &Position) -> (i32, Vec<i32>) {
    let mut priors = Vec::new();
    evaluator.priors(position, position.vacant(), |_, prior| priors.push(prior));
    (
        evaluator.value(position, super::Stance::of(position)),
        priors,
    )
}

#[test]
fn every_kind_of_vector_code_agrees_with_the_scalar_twin_as_stones_come_and_go() {
    let twin = ScalarTwin {
        weights: Weights::built_in(),
        terms: pattern_terms().collect(),
    };
    let (mut rng, mut inputs) = (Rng::with_seed(1), Inputs::default());
    for (rule, lines) in Rule::ALL
        .into_iter()
        .flat_map(|rule| [5, 15, 22].map(|lines| (rule, lines)))
    {
        let mut replay = Replay::new(Variant::nearest(rule, lines));
        let mut followers = Vec::from_iter(
            levels()
                .into_iter()
                .map(|level| Evaluator::with_level(&replay.0, level)),
        );
        let mut stones = 0;
        // The board fills up, with a step back now and then.
        while let Some(cell) = rng.choice(Vec::from_iter(replay.0.vacant())) {
            if stones > 0 && rng.u8(..4) == 0 {
                stones -= 1;
                replay.0.undo();
                followers.iter_mut().for_each(Evaluator::pop);
            } else {
                stones += 1;
                replay.0.play(cell);
                followers
                    .iter_mut()
                    .for_each(|follower| follower.push(&replay.0));
            }
            if rng.u8(..8) == 0 {
                replay.read(&mut inputs);
                let expected = twin.evaluate(&inputs);
                for evaluator in followers.iter().chain([&Evaluator::new(&replay.0)]) {
                    let seen = evaluate(evaluator, &replay.0);
                    assert_eq!(seen, expected, "{rule} {lines}, {:?}", evaluator.level);
                }
            }
        }
    }
}

#[test]
fn turning_the_board_or_swapping_the_colours_changes_nothing() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20 {
        let mut points = Vec::from_iter((0..8).flat_map(|x| (0..7).map(move |y| Point::new(x, y))));
        rng.shuffle(&mut points);
        let judge = |turn: fn(Point) -> Point, first: Color| {
            let mut replay = Replay(Position::new(&Game::new(Variant::default())));
            if first == Color::White {
                replay.play(Action::Pass);
            }
            (points[..12].iter()).for_each(|&point| replay.play(Action::Place(turn(point))));
            let (evaluator, cell) = (Evaluator::new(&replay.0), Cell::from(turn(points[12])));
            let prior = evaluator.prior_table(&replay.0, replay.0.vacant())[cell];
            (evaluate(&evaluator, &replay.0).0, prior)
        };
        let plain = judge(|point| point, Color::Black);
        assert_eq!(plain, judge(|point| point, Color::White));
        assert_eq!(
            plain,
            judge(|Point { x, y }| Point::new(y, x), Color::Black)
        );
        assert_eq!(
            plain,
            judge(|Point { x, y }| Point::new(14 - x, y), Color::Black)
        );
    }
}

/// Past this, the sum of a layer's 32 products might not fit in 32 bits.
#[test]
fn no_weight_is_large_enough_to_overflow() {
    let mut weights = Weights::built_in();
    assert!(weights.parts().flatten().all(|weight| weight.abs() < 2000));
}
