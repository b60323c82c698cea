//! The weights, arranged for speed. Here Black's channels always come first, whoever is to move.

use std::{
    array,
    sync::{LazyLock, OnceLock},
};

use fearless_simd::{Simd, i16x32};
use rules::{Color, Rule};

use super::{
    inputs::{ARMS, Arms, STANDOFFS, offset, pattern_terms, role},
    layer::{Lanes, Layer},
    weights::{CHANNELS, FEATURES, RoleWeights, Weights},
};
use crate::board::{Pattern, Window};

/// The side of the square table of offsets between two points.
pub const SPAN: usize = 64;
/// Room for every arm, and a power of two so that no index needs checking.
const ARM_SLOTS: usize = ARMS.next_power_of_two();

static WEIGHTS: LazyLock<Weights<i16>> = LazyLock::new(Weights::built_in);
static LINES: LazyLock<Box<LineTable>> = LazyLock::new(|| {
    let (mut table, arms) = (zeros(), || 0..ARMS as u8);
    for arms in arms().flat_map(|left| arms().map(move |right| Arms([left, right]))) {
        table[slot(arms)] = both_views(|viewer| WEIGHTS.lines[arms.line(viewer)]);
    }
    table
});

/// What each line gives the point in its middle.
type LineTable = [Lanes; ARM_SLOTS * ARM_SLOTS];

#[inline(always)]
fn slot(Arms([left, right]): Arms) -> usize {
    (usize::from(left) * ARM_SLOTS + usize::from(right)) % (ARM_SLOTS * ARM_SLOTS)
}

/// The layers for one side to move. [`RoleWeights`] says what each is.
pub struct Head {
    pub gist: Layer,
    pub gist_bias: [Lanes; STANDOFFS],
    pub verdict: Layer,
    pub verdict_bias: Lanes,
    pub value: Lanes,
    pub taste: Layer,
    pub taste_bias: [Lanes; 2],
    /// By stance, age of the earlier move, then offset from it, with none in the middle.
    pub nearness: [[[i16; SPAN * SPAN]; 2]; 2],
}

impl Head {
    fn new(weights: &RoleWeights<i16>, to_move: Color) -> Box<Self> {
        let feature = |lane: usize| (lane + CHANNELS * to_move as usize) % FEATURES;
        let by_offset = |weights: [i16; _]| {
            array::from_fn(|place| {
                let [dx, dy] = [place % SPAN, place / SPAN].map(|at| at.abs_diff(SPAN / 2) as u8);
                weights[offset(dx, dy)]
            })
        };
        Box::new(Self {
            gist: Layer::new(|lane, output| weights.gist[feature(lane)][output]),
            gist_bias: weights.gist_bias.map(Lanes),
            verdict: Layer::new(|input, output| weights.verdict[input][output]),
            verdict_bias: Lanes(weights.verdict_bias),
            value: Lanes(weights.value),
            taste: Layer::new(|input, lane| weights.taste[input][feature(lane)]),
            taste_bias: (weights.taste_bias)
                .map(|bias| Lanes(array::from_fn(|lane| bias[feature(lane)]))),
            nearness: weights.nearness.map(|ages| ages.map(by_offset)),
        })
    }
}

/// The network under one rule.
pub struct Tables {
    lines: &'static LineTable,
    /// By the pattern's colour, then the pattern.
    patterns: [Box<[Lanes; Pattern::LIMIT]>; 2],
    /// By side to move.
    pub heads: [Box<Head>; 2],
}

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Tables>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    #[inline(always)]
    pub fn line<S: Simd>(&self, simd: S, window: Window) -> i16x32<S> {
        self.lines[slot(Arms::of(window))].load(simd)
    }

    /// What Black's and White's patterns give their point.
    #[inline(always)]
    pub fn patterns<S: Simd>(&self, simd: S, [black, white]: [Pattern; 2]) -> i16x32<S> {
        self.patterns[0][black.index()].load(simd) + self.patterns[1][white.index()].load(simd)
    }

    fn new(rule: Rule) -> Self {
        let weights = |color| &WEIGHTS.roles[role(rule, color)];
        let patterns = Color::ALL.map(|owner| {
            let mut table = zeros();
            for (lanes, terms) in table.iter_mut().zip(pattern_terms()) {
                *lanes = both_views(|viewer| {
                    let rows = &weights(viewer).patterns[usize::from(viewer != owner)];
                    let add =
                        |sum: [i16; _], &term: &usize| array::from_fn(|i| sum[i] + rows[term][i]);
                    terms.iter().fold([0; _], add)
                });
            }
            table
        });
        Self {
            lines: &LINES,
            patterns,
            heads: Color::ALL.map(|color| Head::new(weights(color), color)),
        }
    }
}

fn both_views(channels: impl Fn(Color) -> [i16; CHANNELS]) -> Lanes {
    let mut lanes = Lanes::default();
    (lanes.0).copy_from_slice(Color::ALL.map(channels).as_flattened());
    lanes
}

/// Made on the heap, since a browser's stack is small.
fn zeros<const N: usize>() -> Box<[Lanes; N]> {
    let table = vec![Lanes::default(); N].try_into();
    table.ok().expect("the length is right")
}
