//! The network's numbers: floats while it learns, and whole numbers of 1/[`ONE`] when it plays.

use super::inputs::{LINES, OFFSETS, PATTERN_TERMS, ROLES, STANDOFFS};

pub const ONE_BITS: u32 = 8;
pub const ONE: i32 = 1 << ONE_BITS;
/// The features that one colour sees on a point.
pub const CHANNELS: usize = 16;
/// The mover's channels, then the opponent's.
pub const FEATURES: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;
/// The most that a feature can be, so that a move's changes add up within 16 bits.
pub const CEILING: i16 = 3 * ONE as i16 - 1;
/// The sum of all points' features is divided by two to this power.
pub const POOL_BITS: u32 = 4;

/// The weights for one [role](super::inputs::role). Layers are by input, then output.
#[derive(Clone)]
pub struct RoleWeights<T> {
    /// What a point's channels get from the viewer's own pattern, and from the opponent's.
    pub patterns: [[[T; CHANNELS]; PATTERN_TERMS]; 2],
    /// From the pooled features to the *gist* of the position, with a bias for each standoff.
    pub gist: [[T; HIDDEN]; FEATURES],
    pub gist_bias: [[T; HIDDEN]; STANDOFFS],
    /// From the gist to the *verdict*, and from that to the log-odds of winning.
    pub verdict: [[T; HIDDEN]; HIDDEN],
    pub verdict_bias: [T; HIDDEN],
    pub value: [T; HIDDEN],
    /// From the gist to the *taste*, which weighs a point's features for its prior. The bias is by
    /// stance.
    pub taste: [[T; FEATURES]; HIDDEN],
    pub taste_bias: [[T; FEATURES]; 2],
    /// What a prior gets by stance, age of a recent move, and offset from it.
    pub nearness: [[[T; OFFSETS]; 2]; 2],
}

impl<T: Copy + Default> Default for RoleWeights<T> {
    fn default() -> Self {
        let zero = T::default();
        Self {
            patterns: [[[zero; _]; _]; _],
            gist: [[zero; _]; _],
            gist_bias: [[zero; _]; _],
            verdict: [[zero; _]; _],
            verdict_bias: [zero; _],
            value: [zero; _],
            taste: [[zero; _]; _],
            taste_bias: [[zero; _]; _],
            nearness: [[[zero; _]; _]; _],
        }
    }
}

impl<T> RoleWeights<T> {
    /// Every number, in the order of the file.
    pub fn parts(&mut self) -> [&mut [T]; 9] {
        [
            self.patterns.as_flattened_mut().as_flattened_mut(),
            self.gist.as_flattened_mut(),
            self.gist_bias.as_flattened_mut(),
            self.verdict.as_flattened_mut(),
            &mut self.verdict_bias,
            &mut self.value,
            self.taste.as_flattened_mut(),
            self.taste_bias.as_flattened_mut(),
            self.nearness.as_flattened_mut().as_flattened_mut(),
        ]
    }
}

#[derive(Clone)]
pub struct Weights<T> {
    /// What a point's channels get from each of its four lines, under every rule.
    pub lines: Vec<[T; CHANNELS]>,
    pub roles: Vec<RoleWeights<T>>,
}

impl<T: Copy + Default> Default for Weights<T> {
    fn default() -> Self {
        Self {
            lines: vec![[T::default(); _]; LINES],
            roles: vec![RoleWeights::default(); ROLES],
        }
    }
}

impl<T> Weights<T> {
    /// Every number, in the order of the file.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [T]> {
        let roles = self.roles.iter_mut().flat_map(RoleWeights::parts);
        [self.lines.as_flattened_mut()].into_iter().chain(roles)
    }
}

impl Weights<i16> {
    pub fn built_in() -> Self {
        Self::from_bytes(include_bytes!("../../weights.bin")).expect("the weights fit the network")
    }

    /// None if the bytes are too many or too few.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut weights, mut rest) = (Self::default(), bytes);
        for part in weights.parts() {
            let (numbers, _) = rest.split_off(..size_of_val(part))?.as_chunks();
            for (weight, &number) in part.iter_mut().zip(numbers) {
                *weight = i16::from_le_bytes(number);
            }
        }
        rest.is_empty().then_some(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.parts().flatten();
        numbers.flat_map(|weight| weight.to_le_bytes()).collect()
    }
}
