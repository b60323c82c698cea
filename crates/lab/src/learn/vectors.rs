//! Arithmetic on short rows of floats, whose lengths are multiples of 16. All of it is inlined, so
//! that it takes on the vector instructions of its caller.

use fearless_simd::{f32x16, prelude::*};

/// A row that starts a cache line. One that straddles two is several times slower to add to.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

#[derive(Clone, Copy)]
pub struct Vectors<S>(pub S);

impl<S: Simd> Vectors<S> {
    /// Changes each vector of `row`, given the one beside it in `other`.
    #[inline(always)]
    pub fn combine<const N: usize>(
        self,
        row: &mut [f32; N],
        other: &[f32; N],
        change: impl Fn(f32x16<S>, f32x16<S>) -> f32x16<S>,
    ) {
        for (row, other) in row.as_chunks_mut().0.iter_mut().zip(other.as_chunks().0) {
            change(self.load(row), self.load(other)).store_array(row);
        }
    }

    #[inline(always)]
    fn load(self, numbers: &[f32; 16]) -> f32x16<S> {
        f32x16::load_array_ref(self.0, numbers)
    }

    #[inline(always)]
    pub fn add<const N: usize>(self, sum: &mut [f32; N], row: &[f32; N]) {
        self.combine(
            sum,
            row,
            #[inline(always)]
            |sum, row| sum + row,
        );
    }

    #[inline(always)]
    pub fn add_scaled<const N: usize>(self, sum: &mut [f32; N], row: &[f32; N], scale: f32) {
        self.combine(
            sum,
            row,
            #[inline(always)]
            |sum, row| row.mul_add(scale, sum),
        );
    }

    #[inline(always)]
    pub fn dot<const N: usize>(self, a: &[f32; N], b: &[f32; N]) -> f32 {
        let mut sums = f32x16::splat(self.0, 0.0);
        for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
            sums = self.load(a).mul_add(self.load(b), sums);
        }
        sums.reduce_sum()
    }

    #[inline(always)]
    pub fn layer<const IN: usize, const OUT: usize>(
        self,
        input: &[f32; IN],
        weights: &[[f32; OUT]; IN],
        mut bias: [f32; OUT],
    ) -> [f32; OUT] {
        for (&input, row) in input.iter().zip(weights) {
            self.add_scaled(&mut bias, row, input);
        }
        bias
    }

    /// Given the gradient of a layer's output, adds that of its weights to `slopes`, and returns
    /// that of its input.
    #[inline(always)]
    pub fn layer_backward<const IN: usize, const OUT: usize>(
        self,
        input: &[f32; IN],
        weights: &[[f32; OUT]; IN],
        output: &[f32; OUT],
        slopes: &mut [[f32; OUT]; IN],
    ) -> [f32; IN] {
        let mut gradient = [0.0; IN];
        for i in 0..IN {
            self.add_scaled(&mut slopes[i], output, input[i]);
            gradient[i] = self.dot(&weights[i], output);
        }
        gradient
    }

    /// Keeps each number from 0 to `top`.
    #[inline(always)]
    pub fn clip<const N: usize>(self, row: [f32; N], top: f32) -> [f32; N] {
        let mut clipped = row;
        self.combine(
            &mut clipped,
            &row,
            #[inline(always)]
            |_, row| row.max(0.0).min(top),
        );
        clipped
    }

    /// The gradient before [`Self::clip`] gave `output`.
    #[inline(always)]
    pub fn clip_backward<const N: usize>(
        self,
        mut gradient: [f32; N],
        output: &[f32; N],
        top: f32,
    ) -> [f32; N] {
        let zero = f32x16::splat(self.0, 0.0);
        self.combine(
            &mut gradient,
            output,
            #[inline(always)]
            |gradient, output| (output.simd_gt(zero) & output.simd_lt(top)).select(gradient, zero),
        );
        gradient
    }
}
