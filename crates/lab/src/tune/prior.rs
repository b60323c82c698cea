//! A softmax over the candidate moves, fitted a position at a time with Adagrad.

use engine::tuning::{FIRST_PRIOR, PRIOR_SCALE, WEIGHTS};
use rules::{Action, Point};

const RATE: f32 = 0.08;

pub struct PriorFit {
    /// As logarithms of likelihood.
    weights: Vec<f32>,
    /// For each weight, the sum of its squared slopes so far.
    travelled: Vec<f32>,
    /// The surprise at each chosen move, before learning from it.
    surprises: Vec<f32>,
}

impl PriorFit {
    /// Goes on from the priors among `weights`.
    pub fn new(weights: &[i32]) -> Self {
        let mut weights: Vec<_> = weights
            .iter()
            .map(|&weight| weight as f32 / PRIOR_SCALE)
            .collect();
        weights[..FIRST_PRIOR].fill(0.0);
        Self {
            weights,
            travelled: vec![0.5; WEIGHTS],
            surprises: Vec::new(),
        }
    }

    pub fn learn(&mut self, moves: &[(Point, Vec<u16>)], best: Action) {
        let Some(best) = moves
            .iter()
            .position(|&(point, _)| best == Action::Place(point))
        else {
            return;
        };
        let sum = |terms: &[u16]| {
            terms
                .iter()
                .map(|&term| self.weights[usize::from(term)])
                .sum::<f32>()
        };
        let likelihoods: Vec<f32> = moves.iter().map(|(_, terms)| sum(terms).exp()).collect();
        let total: f32 = likelihoods.iter().sum();
        self.surprises.push((total / likelihoods[best]).ln());
        let mut slopes = [0.0; WEIGHTS];
        for (index, ((_, terms), likelihood)) in moves.iter().zip(likelihoods).enumerate() {
            let slope = likelihood / total - f32::from(index == best);
            terms
                .iter()
                .for_each(|&term| slopes[usize::from(term)] += slope);
        }
        for ((weight, travelled), slope) in
            self.weights.iter_mut().zip(&mut self.travelled).zip(slopes)
        {
            *travelled += slope * slope;
            *weight -= RATE * slope / travelled.sqrt();
        }
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub fn report(&self) -> String {
        let latest = &self.surprises[self.surprises.len() * 3 / 4..];
        format!(
            "surprise at the best move {:.3} nats",
            latest.iter().sum::<f32>() / latest.len() as f32
        )
    }
}
