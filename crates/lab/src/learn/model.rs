//! The network in floats: what it says of a position, and how its weights should change.

use std::fmt;

use engine::learning::{
    CEILING, CHANNELS, FEATURES, HIDDEN, Inputs, ONE, POOL_BITS, Weights, pattern_terms,
};

use fearless_simd::Simd;

use super::{
    lessons::Answer,
    vectors::{Aligned, Vectors},
};

/// How much a wrong prior counts beside a wrong value. The best move is the noisier target.
pub const PRIOR_WEIGHT: f32 = 0.25;
const TOP: f32 = CEILING as f32 / ONE as f32;
const POOL: f32 = 1.0 / (1 << POOL_BITS) as f32;

type Channels = [f32; CHANNELS];
type Features = [f32; FEATURES];

/// Weights, or their gradient, and the same in rows that are quicker to use.
pub struct Model {
    pub weights: Weights<f32>,
    terms: Vec<[usize; 7]>,
    /// By role and whole pattern: as the viewer's own, and as the opponent's.
    patterns: Vec<Vec<Aligned<[Channels; 2]>>>,
    lines: Vec<Aligned<Channels>>,
}

/// The errors of the positions so far.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub positions: u32,
    /// Cross-entropy above that of the targets themselves.
    pub value: f64,
    pub moves: u32,
    /// Cross-entropy of the best move.
    pub prior: f64,
    /// How often the best move had the highest prior.
    pub hits: u32,
}

/// What each layer made of a position.
#[derive(Default)]
pub struct Trace {
    points: Vec<Aligned<Features>>,
    pooled: Features,
    gist: [f32; HIDDEN],
    verdict: [f32; HIDDEN],
    taste: Features,
    /// The log-odds of winning.
    pub value: f32,
    /// For each point, how likely it is the best move.
    pub priors: Vec<f32>,
}

impl Model {
    pub fn new() -> Self {
        let (weights, terms) = (Weights::default(), Vec::from_iter(pattern_terms()));
        let patterns = vec![vec![Aligned::default(); terms.len()]; weights.roles.len()];
        Self {
            lines: vec![Aligned::default(); weights.lines.len()],
            weights,
            terms,
            patterns,
        }
    }

    /// Brings the rows up to date with the weights.
    #[inline(always)]
    pub fn make_rows<S: Simd>(&mut self, v: Vectors<S>) {
        for (Aligned(row), weights) in self.lines.iter_mut().zip(&self.weights.lines) {
            *row = *weights;
        }
        for (role, patterns) in self.weights.roles.iter().zip(&mut self.patterns) {
            for (Aligned(pattern), terms) in patterns.iter_mut().zip(&self.terms) {
                for (row, weights) in pattern.iter_mut().zip(&role.patterns) {
                    let mut sum = [0.0; _];
                    for &term in terms {
                        v.add(&mut sum, &weights[term]);
                    }
                    *row = sum;
                }
            }
        }
    }

    /// Moves the gradient of the rows to the weights.
    #[inline(always)]
    pub fn share_out_rows<S: Simd>(&mut self, v: Vectors<S>) {
        for (Aligned(row), weights) in self.lines.iter_mut().zip(&mut self.weights.lines) {
            *weights = std::mem::take(row);
        }
        for (role, patterns) in self.weights.roles.iter_mut().zip(&mut self.patterns) {
            for (Aligned(pattern), terms) in patterns.iter_mut().zip(&self.terms) {
                for (row, weights) in pattern.iter_mut().zip(&mut role.patterns) {
                    // Most patterns are never seen.
                    if row.iter().fold(0, |any, slope| any | slope.to_bits()) != 0 {
                        let row = std::mem::take(row);
                        for &term in terms {
                            v.add(&mut weights[term], &row);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn forward<S: Simd>(&self, v: Vectors<S>, inputs: &Inputs, trace: &mut Trace) {
        let mut pooled = [0.0; FEATURES];
        trace.points.resize(inputs.points.len(), Aligned::default());
        for (point, Aligned(features)) in inputs.points.iter().zip(&mut trace.points) {
            for (viewer, channels) in features.as_chunks_mut().0.iter_mut().enumerate() {
                let patterns = &self.patterns[inputs.roles[viewer]];
                let mut sum = patterns[usize::from(point.patterns[viewer])].0[0];
                v.add(
                    &mut sum,
                    &patterns[usize::from(point.patterns[1 - viewer])].0[1],
                );
                for line in point.lines[viewer] {
                    v.add(&mut sum, &self.lines[usize::from(line)].0);
                }
                *channels = v.clip(sum, TOP);
            }
            v.add_scaled(&mut pooled, features, POOL);
        }

        let (role, stance) = (&self.weights.roles[inputs.roles[0]], inputs.stance as usize);
        let gist = v.clip(
            v.layer(&pooled, &role.gist, role.gist_bias[inputs.standoff]),
            f32::MAX,
        );
        let verdict = v.clip(v.layer(&gist, &role.verdict, role.verdict_bias), f32::MAX);
        let taste = v.layer(&gist, &role.taste, role.taste_bias[stance]);
        trace.value = v.dot(&verdict, &role.value);
        (trace.pooled, trace.gist, trace.verdict, trace.taste) = (pooled, gist, verdict, taste);

        trace.priors.clear();
        for (point, Aligned(features)) in inputs.points.iter().zip(&trace.points) {
            let nearness = |age: usize| role.nearness[stance][age][usize::from(point.offsets[age])];
            trace.priors.push(match point.is_candidate {
                true => v.dot(features, &taste) + nearness(0) + nearness(1),
                false => f32::NEG_INFINITY,
            });
        }
        softmax(&mut trace.priors);
    }

    /// Adds the gradient of one position's error to `slopes`.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &self,
        v: Vectors<S>,
        inputs: &Inputs,
        trace: &Trace,
        answer: Answer,
        slopes: &mut Self,
    ) {
        let (role, stance) = (&self.weights.roles[inputs.roles[0]], inputs.stance as usize);
        let heads = &mut slopes.weights.roles[inputs.roles[0]];
        let prior_slope = |place: usize| match answer.best {
            Some(best) => PRIOR_WEIGHT * (trace.priors[place] - f32::from(place == best)),
            None => 0.0,
        };

        let mut taste = [0.0; FEATURES];
        for (place, point) in inputs.points.iter().enumerate() {
            if point.is_candidate {
                v.add_scaled(&mut taste, &trace.points[place].0, prior_slope(place));
                for (nearness, offset) in heads.nearness[stance].iter_mut().zip(point.offsets) {
                    nearness[usize::from(offset)] += prior_slope(place);
                }
            }
        }
        v.add(&mut heads.taste_bias[stance], &taste);
        let mut gist = v.layer_backward(&trace.gist, &role.taste, &taste, &mut heads.taste);

        let value = sigmoid(trace.value) - answer.chances;
        v.add_scaled(&mut heads.value, &trace.verdict, value);
        let verdict = v.clip_backward(
            role.value.map(|weight| weight * value),
            &trace.verdict,
            f32::MAX,
        );
        v.add(&mut heads.verdict_bias, &verdict);
        let by_verdict = v.layer_backward(&trace.gist, &role.verdict, &verdict, &mut heads.verdict);
        v.add(&mut gist, &by_verdict);

        let gist = v.clip_backward(gist, &trace.gist, f32::MAX);
        v.add(&mut heads.gist_bias[inputs.standoff], &gist);
        let pooled = v.layer_backward(&trace.pooled, &role.gist, &gist, &mut heads.gist);
        let pooled = pooled.map(|slope| slope * POOL);

        for (place, (point, Aligned(features))) in
            inputs.points.iter().zip(&trace.points).enumerate()
        {
            let mut sums = pooled;
            v.add_scaled(&mut sums, &trace.taste, prior_slope(place));
            let sums = v.clip_backward(sums, features, TOP);
            for (viewer, sum) in sums.as_chunks().0.iter().enumerate() {
                let patterns = &mut slopes.patterns[inputs.roles[viewer]];
                v.add(&mut patterns[usize::from(point.patterns[viewer])].0[0], sum);
                v.add(
                    &mut patterns[usize::from(point.patterns[1 - viewer])].0[1],
                    sum,
                );
                for line in point.lines[viewer] {
                    v.add(&mut slopes.lines[usize::from(line)].0, sum);
                }
            }
        }
    }
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Turns logarithms into shares of one.
#[inline(always)]
fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut sum = f32::MIN_POSITIVE;
    for logit in &mut *logits {
        // Tiny floats are slow, and count for nothing.
        *logit = if *logit < top - 20.0 {
            0.0
        } else {
            (*logit - top).exp()
        };
        sum += *logit;
    }
    logits.iter_mut().for_each(|share| *share /= sum);
}

impl Errors {
    pub fn count(&mut self, trace: &Trace, answer: Answer) {
        let entropy = |said: f32| {
            let said = said.clamp(1e-6, 1.0 - 1e-6);
            -answer.chances * said.ln() - (1.0 - answer.chances) * (1.0 - said).ln()
        };
        self.positions += 1;
        self.value += f64::from(entropy(sigmoid(trace.value)) - entropy(answer.chances));
        if let Some(best) = answer.best.map(|best| trace.priors[best]) {
            self.moves += 1;
            self.prior -= f64::from(best.max(1e-9).ln());
            self.hits += u32::from(trace.priors.iter().all(|&prior| prior <= best));
        }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (positions, moves) = (f64::from(self.positions), f64::from(self.moves));
        let (value, prior) = (self.value / positions, self.prior / moves);
        let hits = 100.0 * f64::from(self.hits) / moves;
        write!(
            f,
            "value {value:.4}, prior {prior:.3}, first choice {hits:.1}%"
        )
    }
}
