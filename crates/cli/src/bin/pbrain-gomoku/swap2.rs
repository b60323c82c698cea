//! The three stones that open a game of Swap2.

use engine::{Analysis, Limits};
use rules::{Action, Game, Point, Variant};

use crate::Refusal;

const CANDIDATES: u32 = 24;

/// The most even of some random openings, since the opponent may take either side.
pub fn even_opening(
    variant: Variant,
    limits: Limits,
    mut analyse: impl FnMut(&Game, Limits) -> Result<Analysis, Refusal>,
) -> Result<[Point; 3], Refusal> {
    let limits = Limits {
        time: limits.time.map(|time| time / (CANDIDATES + 4)),
        ..limits
    };
    // Near the centre, Black is well ahead.
    let mut corner: Vec<_> = variant
        .size()
        .points()
        .filter(|point| point.x < 7 && point.y < 7)
        .collect();
    let mut best = (f32::INFINITY, [corner[0], corner[1], corner[2]]);
    for _ in 0..CANDIDATES {
        fastrand::shuffle(&mut corner);
        let points = [corner[0], corner[1], corner[2]];
        let game =
            Game::replay(variant.into(), points.map(Action::Place)).expect("the points differ");
        let tilt = (analyse(&game, limits)?.score.chances() - 0.5).abs();
        if tilt < best.0 {
            best = (tilt, points);
        }
    }
    Ok(best.1)
}
