//! A dense layer in whole numbers, on whatever vector instructions the processor has.

use std::array;

use fearless_simd::{i16x32, i32x16, prelude::*};

use super::weights::ONE_BITS;

/// The numbers in one vector.
pub const LANES: usize = 32;

/// A vector in memory, where it fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [i16; LANES]);

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: i16x32<S>) -> Self {
        Self(vector.to_array())
    }
}

/// For each two inputs and each half of the outputs, the two weights of every output side by side,
/// which is how processors multiply and add in one step.
pub struct Layer([[Lanes; 2]; LANES / 2]);

impl Layer {
    /// From the weight of each input and output.
    pub fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        let lanes = |pair: usize, half: usize| {
            Lanes(array::from_fn(|lane| {
                weight(2 * pair + lane % 2, (half * LANES + lane) / 2)
            }))
        };
        Self(array::from_fn(|pair| [lanes(pair, 0), lanes(pair, 1)]))
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, input: i16x32<S>, bias: &Lanes) -> i16x32<S> {
        let (low, high) = bias.load(simd).widen();
        let (mut low, mut high) = (low << ONE_BITS, high << ONE_BITS);
        let pairs = input.bitcast::<i32x16<S>>().to_array();
        for (&pair, weights) in pairs.iter().zip(&self.0) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        (low >> ONE_BITS).saturating_narrow(high >> ONE_BITS)
    }
}

#[inline(always)]
pub fn dot<S: Simd>(a: i16x32<S>, b: i16x32<S>) -> i32 {
    a.pairwise_dot_product(b).reduce_sum()
}
