//! The question that a node is asked.

use super::PLY;

/// Is the score within `alpha..beta`, looking `depth` ahead?
#[derive(Clone, Copy)]
pub struct Query {
    pub alpha: i32,
    pub beta: i32,
    /// In sixteenths of a ply.
    pub depth: i32,
    /// The distance from the root.
    pub ply: usize,
    /// Whether the first move is expected to reach `beta`.
    pub expects_cut: bool,
}

impl Query {
    /// Whether it asks for an exact score.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The depth in whole plies, rounded up.
    pub fn plies(self) -> i32 {
        (self.depth + PLY - 1) / PLY
    }

    /// The same question, put to the position after a move.
    pub fn child(self, depth: i32) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
            expects_cut,
        }
    }

    /// Asks of the position after a move only whether the move beats `alpha`.
    pub fn scout(self, depth: i32, expects_cut: bool) -> Self {
        Self {
            alpha: -self.alpha - 1,
            expects_cut,
            ..self.child(depth)
        }
    }
}
