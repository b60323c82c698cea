//! The score of a match, its margin, and the sequential test.
//!
//! The two games of an opening are not independent, so the statistics are over pairs.

use std::fmt;

/// The log-likelihood ratio at which the test is wrong one time in twenty, either way: ln 19.
const CONVINCING: f64 = 2.944;

#[derive(Default)]
pub struct Tally {
    /// Losses, draws and wins.
    games: [usize; 3],
    /// The pairs with each number of half-points.
    pairs: [usize; 5],
}

impl Tally {
    pub fn add_pair(&mut self, half_points: [usize; 2]) {
        half_points
            .into_iter()
            .for_each(|half_points| self.games[half_points] += 1);
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub fn games(&self) -> usize {
        self.games.iter().sum()
    }

    /// The mean score, and the variance of that mean.
    fn estimate(&self) -> (f64, f64) {
        let count = self.games() as f64 / 2.0;
        let scores = (0..)
            .zip(self.pairs)
            .map(|(half_points, pairs)| (f64::from(half_points) / 4.0, pairs as f64));
        let mean = scores
            .clone()
            .map(|(score, pairs)| score * pairs)
            .sum::<f64>()
            / count;
        // One more pair's worth of spread, or a few equal results would seem certain.
        let spread = 0.25
            + scores
                .map(|(score, pairs)| (score - mean).powi(2) * pairs)
                .sum::<f64>();
        (mean, spread / count / count)
    }

    /// Whether the first player is `elo` stronger or not stronger at all, once the games show it.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let ((mean, variance), stronger) =
            (self.estimate(), 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let ratio = (stronger - 0.5) * (2.0 * mean - 0.5 - stronger) / (2.0 * variance);
        (ratio.abs() >= CONVINCING).then_some(ratio > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.estimate());
        let margin = 1.96 * variance.sqrt();
        let [elo, low, high] = [mean, mean - margin, mean + margin].map(|score| {
            let score = score.clamp(0.001, 0.999);
            400.0 * (score / (1.0 - score)).log10()
        });
        let [mean, margin] = [mean, margin].map(|share| 100.0 * share);
        write!(
            f,
            "+{wins} -{losses} ={draws}: {mean:.1}% ± {margin:.1}, Elo {elo:+.0} ({low:+.0}..{high:+.0})"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The test's verdict on a player who wins with some probability, and never draws.
    fn verdict(wins: f64, seed: u64) -> bool {
        let (mut tally, mut rng) = (Tally::default(), fastrand::Rng::with_seed(seed));
        loop {
            tally.add_pair([(); 2].map(|()| 2 * usize::from(rng.f64() < wins)));
            if let Some(verdict) = tally.verdict(35.0) {
                return verdict;
            }
        }
    }

    #[test]
    fn the_sequential_test_is_wrong_about_one_time_in_twenty() {
        for (wins, truth) in [(0.5, false), (0.55, true)] {
            let wrong = (0..400)
                .filter(|&seed| verdict(wins, seed) != truth)
                .count();
            assert!((8..=32).contains(&wrong), "{wrong}");
        }
    }
}
