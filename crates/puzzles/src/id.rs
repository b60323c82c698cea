//! A puzzle's name, which follows from its shape.

use rules::{Game, Symmetry};
use serde::{Deserialize, Serialize};

/// The same for positions that are alike when turned, mirrored, shifted, or with the colours
/// exchanged, under any rule. Stored progress holds these, so the recipe must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(u32);

impl Id {
    pub fn of(position: &Game) -> Self {
        let shapes = Symmetry::all().map(|symmetry| shape(position, symmetry));
        // FNV-1a. The standard library's hasher may change between releases.
        let bytes = shapes.min().into_iter().flatten().flatten();
        Self(bytes.fold(0x811c_9dc5, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        }))
    }
}

/// Each stone's place from the shape's own corner, and whether it is the mover's.
fn shape(position: &Game, symmetry: Symmetry) -> Vec<[u8; 3]> {
    let stones = position.board().stones().map(|(point, color)| {
        let point = symmetry.apply(position.size(), point);
        [point.x, point.y, u8::from(color == position.to_move())]
    });
    let mut stones = Vec::from_iter(stones);
    for axis in 0..2 {
        let least = stones.iter().map(|stone| stone[axis]).min().unwrap_or(0);
        stones.iter_mut().for_each(|stone| stone[axis] -= least);
    }
    stones.sort();
    stones
}
