//! Adam, on weights that are rounded as the engine rounds them.

use engine::learning::{ONE, RoleWeights, Weights};
use fastrand::Rng;

/// How fast the mean and the square of each gradient are forgotten.
const FADING: [f32; 2] = [0.1, 0.005];

/// Weights, finer than the engine has them, and their recent gradients.
struct Adam {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

/// How one kind of weight learns.
#[derive(Clone, Copy)]
struct Pace {
    /// The share of the learning rate.
    speed: f32,
    /// The pull towards zero, against the rate.
    decay: f32,
    /// Gradients below this take smaller steps, so that rare lines are not learned by heart.
    floor: f32,
}

const LINES: Pace = Pace {
    speed: 1.0,
    decay: 1.2,
    floor: 0.02,
};
const COMMON: Pace = Pace {
    speed: 1.0,
    decay: 0.03,
    floor: 0.003,
};
const OWN: Pace = Pace {
    speed: 0.2,
    decay: 0.4,
    floor: 0.003,
};

impl Adam {
    fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self {
            weights,
            means: zeros.clone(),
            squares: zeros,
        }
    }

    #[inline(always)]
    fn step(&mut self, slopes: &[f32], pace: Pace, rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, (mean, square)), &slope) in self.weights.iter_mut().zip(moments).zip(slopes) {
            // The tiny term keeps unused weights clear of subnormal floats, which are slow.
            let slope = slope + 1e-12;
            *mean += FADING[0] * (slope - *mean);
            *square += FADING[1] * (slope * slope - *square);
            *weight -=
                rate * pace.speed * (*mean / (square.sqrt() + pace.floor) + pace.decay * *weight);
        }
    }
}

/// A role's weights are the sum of common ones and its own, which decay faster. So what one rule
/// has taught serves the others.
pub struct Optimiser {
    lines: Adam,
    common: Adam,
    roles: Vec<Adam>,
}

impl Optimiser {
    pub fn new(mut start: Weights<i16>) -> Self {
        let floats = |numbers: &[i16]| numbers.iter().map(|&n| f32::from(n) / ONE as f32).collect();
        let roles = start
            .roles
            .iter_mut()
            .map(|role| floats(&role.parts().concat()));
        let roles: Vec<Vec<f32>> = roles.collect();
        let own = |role: &Vec<f32>| role.iter().zip(&roles[0]).map(|(a, b)| a - b).collect();
        Self {
            lines: Adam::new(floats(start.lines.as_flattened())),
            common: Adam::new(roles[0].clone()),
            roles: roles.iter().map(own).map(Adam::new).collect(),
        }
    }

    /// Takes a step down `slopes`, the gradient summed over a batch, and clears them.
    #[inline(always)]
    pub fn step(&mut self, slopes: &mut Weights<f32>, rate: f32) {
        (self.lines).step(slopes.lines.as_flattened(), LINES, rate);
        let mut common = vec![0.0; self.common.weights.len()];
        for (role, slopes) in self.roles.iter_mut().zip(&mut slopes.roles) {
            let slopes = slopes.parts().concat();
            role.step(&slopes, OWN, rate);
            (common.iter_mut().zip(slopes)).for_each(|(sum, slope)| *sum += slope);
        }
        self.common.step(&common, COMMON, rate);
        slopes.parts().for_each(|part| part.fill(0.0));
    }

    /// Writes out the weights, each converted from a whole number of the engine's units.
    #[inline(always)]
    pub fn round_into<T>(&self, weights: &mut Weights<T>, convert: impl Fn(f32) -> T) {
        let round = |weight: f32| convert((weight * ONE as f32).round_ties_even());
        for (rounded, &weight) in
            (weights.lines.as_flattened_mut().iter_mut()).zip(&self.lines.weights)
        {
            *rounded = round(weight);
        }
        for (rounded, own) in weights.roles.iter_mut().zip(&self.roles) {
            let mut done = 0;
            for part in rounded.parts() {
                let sums = self.common.weights[done..].iter().zip(&own.weights[done..]);
                done += part.len();
                for (rounded, (common, own)) in part.iter_mut().zip(sums) {
                    *rounded = round(common + own);
                }
            }
        }
    }
}

/// Weights to start from when nothing is known.
pub fn random_weights() -> Weights<i16> {
    let (mut role, mut rng) = (RoleWeights::default(), Rng::with_seed(1));
    let spreads = [
        (role.patterns.as_flattened_mut().as_flattened_mut(), 12),
        (role.gist.as_flattened_mut(), 64),
        (role.verdict.as_flattened_mut(), 64),
        (&mut role.value[..], 64),
        (role.taste_bias.as_flattened_mut(), 128),
    ];
    for (part, spread) in spreads {
        part.fill_with(|| rng.i16(-spread..=spread));
    }
    let mut weights = Weights::default();
    weights.roles.fill(role);
    weights
}
