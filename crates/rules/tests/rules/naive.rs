//! A judge that shares no method with the real one: it writes each line out as text, and looks for
//! patterns in it.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_rules::{Color, Point, Rule, Variant};

const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
/// How far a line is written each way, which is past the edge of any board.
const REACH: usize = 23;

#[derive(Clone)]
pub struct Judge {
    pub variant: Variant,
    pub stones: BTreeMap<Point, Color>,
}

/// A line with a stone at `REACH`: `x` is its colour, `o` the other, `.` empty, `#` off the board.
struct Line {
    text: Vec<u8>,
    points: Vec<Option<Point>>,
}

impl Line {
    /// Where the pattern starts, wherever it lies with one of its `x` on the middle stone.
    fn find(&self, pattern: &str) -> Vec<usize> {
        let own = pattern.match_indices('x').map(|(offset, _)| REACH - offset);
        own.filter(|&start| self.text[start..].starts_with(pattern.as_bytes()))
            .collect()
    }

    /// The same, where no further `x` touches either end.
    fn find_apart(&self, pattern: &str) -> Vec<usize> {
        let mut starts = self.find(pattern);
        starts.retain(|start| {
            self.text[start - 1] != b'x' && self.text[start + pattern.len()] != b'x'
        });
        starts
    }

    fn fours(&self) -> usize {
        let shapes = [".xxxx", "x.xxx", "xx.xx", "xxx.x", "xxxx."];
        let ways: usize = shapes
            .iter()
            .map(|shape| self.find_apart(shape).len())
            .sum();
        // Both ends of a straight four are ways to a five, yet it is one four.
        ways - self.find_apart(".xxxx.").len()
    }

    /// The points that would make a straight four.
    fn ways_to_a_straight_four(&self) -> Vec<Point> {
        let shapes = [("..xxx.", 1), (".x.xx.", 2), (".xx.x.", 3), (".xxx..", 4)];
        (shapes.into_iter())
            .flat_map(|(shape, gap)| {
                self.find_apart(shape)
                    .into_iter()
                    .map(move |start| start + gap)
            })
            .map(|index| self.points[index].unwrap())
            .collect()
    }
}

impl Judge {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            stones: BTreeMap::new(),
        }
    }

    fn with(&self, point: Point, color: Color) -> Self {
        let mut next = self.clone();
        next.stones.insert(point, color);
        next
    }

    /// The four lines through a point, as if it had a stone of this colour.
    fn lines(&self, middle: Point, color: Color) -> [Line; 4] {
        let on_board = 0..i32::from(self.variant.size().lines());
        STEPS.map(|(dx, dy)| {
            let points: Vec<_> = (-(REACH as i32)..=REACH as i32)
                .map(|n| (i32::from(middle.x) + n * dx, i32::from(middle.y) + n * dy))
                .map(|(x, y)| {
                    (on_board.contains(&x) && on_board.contains(&y))
                        .then(|| Point::new(x as u8, y as u8))
                })
                .collect();
            let letter = |point: &Option<Point>| match point.map(|point| self.stones.get(&point)) {
                None => b'#',
                Some(None) => b'.',
                Some(Some(&stone)) if stone == color => b'x',
                Some(Some(_)) => b'o',
            };
            let mut text: Vec<_> = points.iter().map(letter).collect();
            text[REACH] = b'x';
            Line { text, points }
        })
    }

    /// The stones that would win with a stone on `point`.
    pub fn winners(&self, point: Point, color: Color) -> BTreeSet<Point> {
        let rule = self.variant.rule();
        let is_exact = matches!(
            (rule, color),
            (Rule::Standard | Rule::Caro, _) | (Rule::Renju, Color::Black)
        );
        let mut winners = BTreeSet::new();
        for line in self.lines(point, color) {
            for length in 5..=if is_exact { 5 } else { REACH - 1 } {
                let row = "x".repeat(length);
                let can_be_closed = matches!(rule, Rule::Caro | Rule::LongCaro);
                if can_be_closed && !line.find(&format!("o{row}o")).is_empty() {
                    continue;
                }
                for start in line.find_apart(&row) {
                    winners.extend(line.points[start..start + length].iter().flatten());
                }
            }
        }
        winners
    }

    /// The name of the foul that a black stone on the empty `point` would be.
    pub fn foul(&self, point: Point) -> Option<&'static str> {
        if self.variant.rule() != Rule::Renju || self.makes_five(point) {
            return None;
        }
        let lines = self.lines(point, Color::Black);
        let is_three = |line: &&Line| {
            line.ways_to_a_straight_four().into_iter().any(|fourth| {
                let next = self.with(point, Color::Black);
                !next.makes_five(fourth) && next.foul(fourth).is_none()
            })
        };
        if lines.iter().any(|line| !line.find("xxxxxx").is_empty()) {
            Some("overline")
        } else if lines.iter().map(Line::fours).sum::<usize>() >= 2 {
            Some("double-four")
        } else if lines.iter().filter(is_three).count() >= 2 {
            Some("double-three")
        } else {
            None
        }
    }

    fn makes_five(&self, point: Point) -> bool {
        !self.winners(point, Color::Black).is_empty()
    }

    /// The winner and the reason's name, if a stone on `point` would end the game.
    pub fn verdict(&self, point: Point, color: Color) -> Option<(Option<Color>, &'static str)> {
        if !self.winners(point, color).is_empty() {
            Some((Some(color), "five"))
        } else if let Some(foul) = self.foul(point).filter(|_| color == Color::Black) {
            Some((Some(Color::White), foul))
        } else {
            let lines = usize::from(self.variant.size().lines());
            (self.stones.len() + 1 == lines * lines).then_some((None, "full"))
        }
    }
}
