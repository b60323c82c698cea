//! Holds the trainer's arithmetic against the engine's, and against itself.

use engine::learning::{Inputs, ONE, Replay, Weights};
use fearless_simd::{Level, dispatch};
use rules::{Rule, Variant};

use super::{
    lessons::Answer,
    model::{Errors, Model, PRIOR_WEIGHT, Trace},
    optimiser::Optimiser,
    vectors::Vectors,
};

const MOVES: [&str; 8] = ["h8", "i9", "j6", "h7", "j8", "i8", "i7", "k5"];

/// The built-in weights, each raised by a part of their unit.
fn floats(nudge: f32) -> Weights<f32> {
    let mut weights = Weights::default();
    Optimiser::new(Weights::built_in())
        .round_into(&mut weights, |whole| (whole + nudge) / ONE as f32);
    weights
}

/// What the weights make of a position, and their gradient.
fn run(weights: &Weights<f32>, replay: &Replay, answer: Answer) -> (Trace, Weights<f32>) {
    let (mut model, mut slopes) = (Model::new(), Model::new());
    let (mut inputs, mut trace) = (Inputs::default(), Trace::default());
    model.weights = weights.clone();
    replay.read(&mut inputs);
    dispatch!(Level::new(), simd => {
        model.make_rows(Vectors(simd));
        model.forward(Vectors(simd), &inputs, &mut trace);
        model.backward(Vectors(simd), &inputs, &trace, answer, &mut slopes);
        slopes.share_out_rows(Vectors(simd));
    });
    (trace, slopes.weights)
}

#[test]
fn the_trainer_and_the_engine_give_the_same_value_but_for_rounding() {
    let (weights, answer) = (
        floats(0.0),
        Answer {
            chances: 0.5,
            best: None,
        },
    );
    for rule in Rule::ALL {
        let mut replay = Replay::new(Variant::nearest(rule, 15));
        for action in MOVES {
            replay.play(action.parse().unwrap());
            let (trained, played) = (run(&weights, &replay, answer).0.value, replay.value());
            assert!(
                (trained - played).abs() < 0.05,
                "{rule} {action}: {trained}, {played}"
            );
        }
    }
}

#[test]
fn a_small_step_down_the_gradient_lowers_the_error_as_foretold() {
    let mut replay = Replay::new(Variant::nearest(Rule::Renju, 15));
    MOVES
        .iter()
        .for_each(|action| replay.play(action.parse().unwrap()));
    let best = replay.place_of("g9".parse().unwrap());
    let answer = Answer { chances: 0.1, best };
    let error = |weights: &Weights<f32>| {
        let mut errors = Errors::default();
        errors.count(&run(weights, &replay, answer).0, answer);
        errors.value + f64::from(PRIOR_WEIGHT) * errors.prior
    };
    // Off the grid of whole numbers, no sum sits on the kink at zero.
    let weights = floats(0.13);
    let mut checked = 0;
    for (part, slopes) in run(&weights, &replay, answer).1.parts().enumerate() {
        let steepness: f32 = slopes.iter().map(|slope| slope * slope).sum();
        if steepness > 0.0 {
            let (mut moved, gain) = (weights.clone(), 1e-3 * steepness.sqrt().min(1.0));
            for (weight, slope) in moved.parts().nth(part).unwrap().iter_mut().zip(slopes) {
                *weight -= gain / steepness * *slope;
            }
            let share = (error(&weights) - error(&moved)) / f64::from(gain);
            assert!((0.9..1.1).contains(&share), "part {part}: {share}");
            checked += 1;
        }
    }
    // The lines, all of Black's weights, and White's patterns.
    assert_eq!(checked, 11);
}
