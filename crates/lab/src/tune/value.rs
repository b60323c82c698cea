//! Logistic regression by Newton's method, which needs a few passes and no learning rate.

use engine::tuning::WEIGHTS;

const STEPS: usize = 6;
/// Pulls towards zero the weights that few positions speak for.
const RIDGE: f64 = 30.0;

struct Sample {
    /// Each weight in ascending order, with how often it counts.
    terms: Vec<(u16, u16)>,
    target: f32,
}

impl Sample {
    fn predict(&self, weights: &[f64]) -> f64 {
        let sum: f64 = self
            .terms
            .iter()
            .map(|&(term, count)| weights[usize::from(term)] * f64::from(count))
            .sum();
        1.0 / (1.0 + (-sum).exp())
    }
}

#[derive(Default)]
pub struct ValueFit {
    fitted: Vec<Sample>,
    held_out: Vec<Sample>,
}

impl ValueFit {
    pub fn add(&mut self, terms: &[u16], target: f32, hold_out: bool) {
        let mut counts = [0_u16; WEIGHTS];
        terms
            .iter()
            .for_each(|&term| counts[usize::from(term)] += 1);
        let terms = (0..).zip(counts).filter(|&(_, count)| count > 0).collect();
        let samples = if hold_out {
            &mut self.held_out
        } else {
            &mut self.fitted
        };
        samples.push(Sample { terms, target });
    }

    pub fn is_empty(&self) -> bool {
        self.fitted.is_empty()
    }

    /// The weights, as logarithms of odds.
    pub fn solve(&self) -> Vec<f64> {
        let mut weights = vec![0.0; WEIGHTS];
        for _ in 0..STEPS {
            let mut slope: Vec<f64> = weights.iter().map(|weight| RIDGE * weight).collect();
            let mut curvature: Vec<Vec<f64>> = (0..WEIGHTS)
                .map(|row| [vec![0.0; row], vec![RIDGE]].concat())
                .collect();
            for sample in &self.fitted {
                let chances = sample.predict(&weights);
                for (index, &(row, count)) in sample.terms.iter().enumerate() {
                    slope[usize::from(row)] +=
                        (chances - f64::from(sample.target)) * f64::from(count);
                    let (row, scale) = (
                        &mut curvature[usize::from(row)],
                        chances * (1.0 - chances) * f64::from(count),
                    );
                    for &(column, count) in &sample.terms[..=index] {
                        row[usize::from(column)] += scale * f64::from(count);
                    }
                }
            }
            let step = solve_symmetric(curvature, slope);
            weights
                .iter_mut()
                .zip(step)
                .for_each(|(weight, step)| *weight -= step);
        }
        weights
    }

    pub fn report(&self, weights: &[f64]) -> String {
        let [fitted, held_out] = [&self.fitted, &self.held_out].map(|samples| {
            let squares = samples
                .iter()
                .map(|sample| (sample.predict(weights) - f64::from(sample.target)).powi(2));
            (squares.sum::<f64>() / samples.len() as f64).sqrt()
        });
        format!(
            "{} positions, error {fitted:.4}, held out {held_out:.4}",
            self.fitted.len()
        )
    }
}

/// Solves a positive definite system, given as its lower triangle, by Cholesky's method.
fn solve_symmetric(mut lower: Vec<Vec<f64>>, mut vector: Vec<f64>) -> Vec<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for row in 0..lower.len() {
        for column in 0..=row {
            let rest = lower[row][column] - dot(&lower[row][..column], &lower[column]);
            lower[row][column] = if column == row {
                rest.sqrt()
            } else {
                rest / lower[column][column]
            };
        }
        vector[row] = (vector[row] - dot(&lower[row][..row], &vector)) / lower[row][row];
    }
    for row in (0..lower.len()).rev() {
        vector[row] /= lower[row][row];
        for column in 0..row {
            vector[column] -= lower[row][column] * vector[row];
        }
    }
    vector
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_weights_that_made_the_targets() {
        let (mut fit, mut rng) = (ValueFit::default(), fastrand::Rng::with_seed(0));
        let truth = [0.5_f32, -1.0, 0.25];
        for _ in 0..20_000 {
            let terms = [(); 4].map(|()| rng.u16(..3));
            let sum: f32 = terms.iter().map(|&term| truth[usize::from(term)]).sum();
            fit.add(&terms, 1.0 / (1.0 + (-sum).exp()), false);
        }
        for (found, truth) in fit.solve().into_iter().zip(truth) {
            assert!((found as f32 - truth).abs() < 0.03, "{found} for {truth}");
        }
    }
}
