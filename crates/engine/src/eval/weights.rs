//! The tuned weights, and the tables made from them.

use std::{array, sync::OnceLock};

use rules::{Color, Rule};

use super::terms::{self, Purpose, Stance};
use crate::board::Pattern;

/// One set of weights. Renju treats the colours differently, so it has one for each side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightSet {
    Even,
    RenjuBlack,
    RenjuWhite,
}

impl WeightSet {
    pub const ALL: [Self; 3] = [Self::Even, Self::RenjuBlack, Self::RenjuWhite];

    pub fn of(rule: Rule, to_move: Color) -> Self {
        match (rule, to_move) {
            (Rule::Renju, Color::Black) => Self::RenjuBlack,
            (Rule::Renju, Color::White) => Self::RenjuWhite,
            _ => Self::Even,
        }
    }

    /// Its file in the crate's `weights` folder.
    pub fn file_name(self) -> &'static str {
        ["even.txt", "renju-black.txt", "renju-white.txt"][self as usize]
    }

    /// The weights that were built in.
    pub fn weights(self) -> Vec<i32> {
        let text = match self {
            Self::Even => include_str!("../../weights/even.txt"),
            Self::RenjuBlack => include_str!("../../weights/renju-black.txt"),
            Self::RenjuWhite => include_str!("../../weights/renju-white.txt"),
        };
        let words = text.split_ascii_whitespace();
        words
            .map(|word| word.parse().expect("weights are whole numbers"))
            .collect()
    }
}

/// A number for each side to move and stance, in the order of [`lane`].
pub type Lanes<T> = [T; 4];

pub fn lane(to_move: Color, stance: Stance) -> usize {
    2 * to_move as usize + stance as usize
}

/// The side of the square table of offsets between two points.
pub const SPAN: usize = 64;

/// The weights of a rule, summed ahead for every pattern.
pub struct Tables {
    /// By side to move.
    pub weights: [Vec<i32>; 2],
    /// By the pattern's colour, then the pattern.
    pub values: [Box<[Lanes<i32>; Pattern::LIMIT]>; 2],
    /// By lane, the pattern's colour, then the pattern.
    pub priors: Lanes<[Box<[i16; Pattern::LIMIT]>; 2]>,
    /// By side to move, age of the earlier move, then offset from it, with none in the middle.
    pub nearness: [[Box<[i16; SPAN * SPAN]>; 2]; 2],
}

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Tables>; 2] = [const { OnceLock::new() }; _];
        TABLES[usize::from(rule == Rule::Renju)].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let weights = Color::ALL.map(|to_move| WeightSet::of(rule, to_move).weights());
        let mut values: [Box<[Lanes<i32>; _]>; 2] = array::from_fn(|_| Box::new([[0; _]; _]));
        let mut priors: Lanes<[Box<[i16; _]>; 2]> =
            array::from_fn(|_| array::from_fn(|_| Box::new([0; _])));
        for (pattern, shapes) in Pattern::all() {
            for (to_move, weights) in Color::ALL.into_iter().zip(&weights) {
                for (stance, color) in Stance::ALL
                    .into_iter()
                    .flat_map(|stance| Color::ALL.map(|color| (stance, color)))
                {
                    let sum = |purpose| -> i32 {
                        let terms =
                            terms::pattern(purpose, stance, color == to_move, pattern, shapes);
                        terms.map(|term| weights[term]).sum()
                    };
                    let (lane, color, index) =
                        (lane(to_move, stance), color as usize, pattern.index());
                    values[color][index][lane] = sum(Purpose::Value);
                    priors[lane][color][index] = sum(Purpose::Prior) as i16;
                }
            }
        }
        let by_offset = |weights: &[i32], age| {
            Box::new(array::from_fn(|offset| {
                let [dx, dy] = [offset % SPAN, offset / SPAN].map(|at| at.abs_diff(SPAN / 2) as u8);
                weights[terms::nearness(age, dx, dy)] as i16
            }))
        };
        let nearness = weights
            .each_ref()
            .map(|weights| [0, 1].map(|age| by_offset(weights, age)));
        Self {
            weights,
            values,
            priors,
            nearness,
        }
    }
}
