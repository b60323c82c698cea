//! Where things are in a picture, in whole pixels so that lines are crisp and even.

use rules::{Point, Size};

/// A pixel, counted from the top left.
pub type Pixel = [i64; 2];

/// The pixels from `min` up to, and without, `max`.
#[derive(Clone, Copy)]
pub struct Region {
    pub min: Pixel,
    pub max: Pixel,
}

impl Region {
    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn extent(self) -> [u32; 2] {
        [0, 1].map(|axis| (self.max[axis] - self.min[axis]) as u32)
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub side: u32,
    pub spacing: u32,
    /// From the picture's edge to the first line.
    pub margin: u32,
}

impl Layout {
    pub fn new(size: Size, side: u32) -> Self {
        // Each margin holds half a stone and the coordinates.
        let spacing = side * 91 / 100 / u32::from(size.lines());
        let margin = (side - spacing * u32::from(size.lines() - 1)) / 2;
        Self {
            size,
            side,
            spacing,
            margin,
        }
    }

    pub fn place(self, point: Point) -> Pixel {
        [point.x, self.size.row_from_top(point)]
            .map(|lines| i64::from(self.margin + self.spacing * u32::from(lines)))
    }

    /// An odd width, as a share of a stone's, so that it centres on a line.
    pub fn width(self, share: f32) -> u32 {
        (self.spacing as f32 * 0.95 * share) as u32 | 1
    }

    pub fn whole(self) -> Region {
        Region {
            min: [0; 2],
            max: [self.side.into(); 2],
        }
    }

    /// All that a stone can change, with its shadow and glow.
    pub fn around(self, point: Point) -> Region {
        let (centre, reach) = (self.place(point), i64::from(self.spacing) * 4 / 5 + 2);
        Region {
            min: centre.map(|at| (at - reach).max(0)),
            max: centre.map(|at| (at + reach).min(self.side.into())),
        }
    }
}
