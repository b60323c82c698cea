//! Passes over the lessons, at a rate that falls to nothing.

use engine::learning::{Inputs, ONE, Weights};
use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};

use super::{
    lessons::Lesson,
    model::{Errors, Model, Trace},
    optimiser::Optimiser,
    vectors::Vectors,
};

const LESSONS_PER_BATCH: usize = 128;
/// The rate starts low, until Adam knows the size of each gradient.
const WARM_UP_BATCHES: f32 = 50.0;

pub struct Training {
    optimiser: Optimiser,
    model: Model,
    slopes: Model,
    batches: f32,
}

impl Training {
    pub fn new(start: Weights<i16>) -> Self {
        let mut training = Self {
            optimiser: Optimiser::new(start),
            model: Model::new(),
            slopes: Model::new(),
            batches: 0.0,
        };
        dispatch!(Level::new(), simd => training.refresh_model(Vectors(simd)));
        training
    }

    /// Learns from every lesson once, as pass `pass` of `passes`, from 1. `rate` is the first rate.
    pub fn pass(&mut self, lessons: &[Lesson], pass: u32, passes: u32, rate: f32) -> Errors {
        let mut order: Vec<_> = lessons.iter().collect();
        Rng::with_seed(pass.into()).shuffle(&mut order);
        let (mut errors, batches) = (Errors::default(), order.chunks(LESSONS_PER_BATCH));
        let count = batches.len() as f32;
        for (index, batch) in batches.enumerate() {
            let done = ((pass - 1) as f32 + index as f32 / count) / passes as f32;
            self.batches += 1.0;
            let rate = rate * (self.batches / WARM_UP_BATCHES).min(1.0) * (1.0 - done);
            dispatch!(Level::new(), simd => self.learn(Vectors(simd), batch, rate, &mut errors));
        }
        errors
    }

    #[inline(always)]
    fn learn<S: Simd>(&mut self, v: Vectors<S>, batch: &[&Lesson], rate: f32, errors: &mut Errors) {
        let (mut inputs, mut trace) = (Inputs::default(), Trace::default());
        for lesson in batch {
            lesson.for_each(
                &mut inputs,
                #[inline(always)]
                |inputs, answer| {
                    self.model.forward(v, inputs, &mut trace);
                    (self.model).backward(v, inputs, &trace, answer, &mut self.slopes);
                    errors.count(&trace, answer);
                },
            );
        }
        self.slopes.share_out_rows(v);
        self.optimiser.step(&mut self.slopes.weights, rate);
        self.refresh_model(v);
    }

    #[inline(always)]
    fn refresh_model<S: Simd>(&mut self, v: Vectors<S>) {
        (self.optimiser).round_into(&mut self.model.weights, |whole| whole / ONE as f32);
        self.model.make_rows(v);
    }

    /// The errors on lessons that it does not learn from.
    pub fn examine(&self, lessons: &[Lesson]) -> Errors {
        let (mut inputs, mut trace, mut errors) = <(Inputs, Trace, Errors)>::default();
        for lesson in lessons {
            lesson.for_each(&mut inputs, |inputs, answer| {
                dispatch!(Level::new(), simd => self.model.forward(Vectors(simd), inputs, &mut trace));
                errors.count(&trace, answer);
            });
        }
        errors
    }

    pub fn weights(&self) -> Weights<i16> {
        let mut weights = Weights::default();
        (self.optimiser).round_into(&mut weights, |whole| whole as i16);
        weights
    }
}
