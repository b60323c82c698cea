//! A fixed piece of work, for measuring speed and for noticing that the search has changed.

use std::sync::atomic::AtomicBool;

use rules::{Game, Rule, Variant};

use crate::{Config, Engine, Limits};

const DEPTH: u32 = 16;

/// Openings and middle games of every rule.
const POSITIONS: [(Rule, u8, &str); 6] = [
    (Rule::Freestyle, 15, "c3 d5 f4 e4 f3 e3"),
    (Rule::Freestyle, 15, "h8 h9 j10 i9 g9 i7 i8 j8 k7 h6 g5 g8"),
    (Rule::Freestyle, 20, "q4 p5 r7 q6 o4 p4 p6 n5"),
    (Rule::Standard, 15, "m12 l11 j12 k12 m10 m11 k11 n11"),
    (Rule::Renju, 15, "h8 i9 j6 h7 j8 i8 i7 k5"),
    (Rule::Caro, 15, "h8 h9 i9 g7 j8 i8 j7"),
];

/// Searches fixed positions to a fixed depth on one thread. The nodes are the same on any device.
pub fn bench() -> u64 {
    let mut engine = Engine::new(Config {
        threads: 1,
        memory: 16 << 20,
    });
    let limits = Limits {
        depth: Some(DEPTH),
        ..Limits::default()
    };
    let nodes = POSITIONS.map(|(rule, lines, moves)| {
        let actions = moves
            .split(' ')
            .map(|name| name.parse().expect("the points have names"));
        let game = Game::replay(Variant::nearest(rule, lines).into(), actions)
            .expect("the moves are legal");
        let analysis = engine.analyse(&game, limits, &AtomicBool::new(false));
        analysis.expect("the games are unfinished").nodes
    });
    nodes.iter().sum()
}
