//! What a stone would make along one line, looked up from the five points on either side of it.

use std::array;

use rules::{Color, Rule};

/// What a stone makes along one line, weakest first. Only fives through the stone itself count.
///
/// Each shape is one stone short of a stronger one: an open three of an open four, a three of a
/// four. A *wide* shape has more ways to grow than its plain twin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five can come of it.
    Dead,
    /// Six or more, where that is a foul.
    Overline,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    /// Five is a stone away, and a stone can stop it.
    Four,
    /// Two fours on one line, where that is a foul.
    TwoFours,
    /// Five is a stone away, and no stone can stop it.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 16] = [
        Self::Dead,
        Self::Overline,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideOpenTwo,
        Self::WidestOpenTwo,
        Self::Three,
        Self::WideThree,
        Self::OpenThree,
        Self::WideOpenThree,
        Self::Four,
        Self::TwoFours,
        Self::OpenFour,
        Self::Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }
}

/// How many points on each side of a stone decide its shape.
pub const REACH: i32 = 5;

/// A point and [`REACH`] more on each side, two bits each, from the lowest.
#[derive(Clone, Copy)]
pub struct Window(pub u64);

impl Window {
    pub const WALL: u64 = 3;
    const ARM_BITS: u32 = 2 * REACH as u32;

    pub const fn stone(color: Color) -> u64 {
        color as u64 + 1
    }

    /// The lower bit of each empty point, the middle one aside.
    pub fn vacancies(self) -> u64 {
        !(self.0 | self.0 >> 1) & 0b01_01_01_01_01_00_01_01_01_01_01
    }

    /// The steps from the middle to each empty point.
    pub fn vacant_steps(self) -> impl Iterator<Item = i32> {
        let vacancies = self.vacancies();
        (-REACH..=REACH).filter(move |steps| vacancies >> (2 * (steps + REACH)) & 1 != 0)
    }

    /// The window with a stone on the empty point `steps` from the middle.
    pub fn with(self, steps: i32, color: Color) -> Self {
        Self(self.0 | Self::stone(color) << (2 * (steps + REACH)))
    }

    /// The window with the point `steps` from the middle emptied.
    #[inline]
    pub fn without(self, steps: i32) -> Self {
        Self(self.0 & !(Self::WALL << (2 * (steps + REACH))))
    }

    fn sides(self) -> [usize; 2] {
        [self.0, self.0 >> (Self::ARM_BITS + 2)].map(|side| side as usize % (1 << Self::ARM_BITS))
    }
}

/// One side of a window as one colour sees it: nothing past the first obstacle matters.
///
/// From the lowest bit: a bit for each usable point, set for an own stone; then a one that marks
/// the end. [`Self::AT_WALL`] says that the obstacle is the edge, which closes nothing in Caro.
#[derive(Clone, Copy)]
struct Arm(u8);

impl Arm {
    const COUNT: usize = 128;
    const AT_WALL: u8 = 64;

    /// Reads points from the middle outwards.
    fn read(points: impl Iterator<Item = u64>, color: Color) -> Self {
        let mut stones = 0;
        for (i, point) in points.enumerate() {
            match point {
                0 => {}
                Window::WALL => return Self(stones | 1 << i | Self::AT_WALL),
                _ if point == Window::stone(color) => stones |= 1 << i,
                _ => return Self(stones | 1 << i),
            }
        }
        Self(stones | 1 << REACH)
    }

    /// Every arm, each after those that have more stones.
    fn all() -> impl Iterator<Item = Self> {
        let at_wall = Self::AT_WALL + 1..Self::AT_WALL + (1 << REACH);
        (1..Self::AT_WALL).chain(at_wall).rev().map(Self)
    }

    fn len(self) -> u32 {
        (self.0 & !Self::AT_WALL).ilog2()
    }

    /// How many own stones adjoin the middle.
    fn run(self) -> u32 {
        self.0.trailing_ones().min(self.len())
    }

    /// Whether an opposing stone follows the run.
    fn is_closed(self) -> bool {
        self.run() == self.len() && self.len() < REACH as u32 && self.0 & Self::AT_WALL == 0
    }

    fn gaps(self) -> impl Iterator<Item = u32> {
        (0..self.len()).filter(move |gap| self.0 >> gap & 1 == 0)
    }

    fn filled(self, gap: u32) -> Self {
        Self(self.0 | 1 << gap)
    }

    fn blocked(self, gap: u32) -> Self {
        Self(self.0 & ((1 << gap) - 1) | 1 << gap)
    }
}

/// Both sides of a stone.
#[derive(Clone, Copy)]
struct Arms(Arm, Arm);

impl Arms {
    /// The arms after each way to change one empty point.
    fn changed(self, change: fn(Arm, u32) -> Arm) -> impl Iterator<Item = Self> {
        let Self(left, right) = self;
        (left.gaps().map(move |gap| Self(change(left, gap), right)))
            .chain(right.gaps().map(move |gap| Self(left, change(right, gap))))
    }

    fn run(self) -> u32 {
        self.0.run() + 1 + self.1.run()
    }

    fn is_five(self, rule: Rule, color: Color) -> bool {
        self.run() >= 5
            && rule.row_wins(
                color,
                self.run() as usize,
                self.0.is_closed() && self.1.is_closed(),
            )
    }

    fn is_four(self, rule: Rule, color: Color) -> bool {
        self.changed(Arm::filled)
            .any(|arms| arms.is_five(rule, color))
    }

    fn index(self) -> usize {
        usize::from(self.0.0) % Arm::COUNT * Arm::COUNT + usize::from(self.1.0) % Arm::COUNT
    }
}

type ShapesByArms = [Shape; Arm::COUNT * Arm::COUNT];

/// The shape of every window under one rule.
pub struct ShapeTable {
    /// By side of the window, then its bits: that side's part of an index, for Black in the low
    /// half and for White in the high one.
    arms: [[u32; 1 << Window::ARM_BITS]; 2],
    shapes: [ShapesByArms; 2],
}

impl ShapeTable {
    pub fn new(rule: Rule) -> Self {
        let points = |bits: usize| (0..REACH).map(move |i| bits as u64 >> (2 * i) & 3);
        let both = |[black, white]: [Arm; 2]| u32::from(black.0) | u32::from(white.0) << 16;
        let left = |bits| both(Color::ALL.map(|color| Arm::read(points(bits).rev(), color)));
        let right = |bits| both(Color::ALL.map(|color| Arm::read(points(bits), color)));
        Self {
            arms: [
                array::from_fn(|bits| left(bits) * Arm::COUNT as u32),
                array::from_fn(right),
            ],
            shapes: Color::ALL.map(|color| classify_all(rule, color)),
        }
    }

    /// What a stone in the middle of the window makes.
    #[inline]
    pub fn shape(&self, window: Window, color: Color) -> Shape {
        let ([left, right], color) = (window.sides(), color as usize);
        let index = (self.arms[0][left] | self.arms[1][right]) as usize >> (16 * color);
        self.shapes[color][index % (Arm::COUNT * Arm::COUNT)]
    }
}

fn classify_all(rule: Rule, color: Color) -> ShapesByArms {
    let mut shapes = [Shape::Dead; _];
    for left in Arm::all() {
        for right in Arm::all() {
            let arms = Arms(left, right);
            shapes[arms.index()] = classify(arms, rule, color, &shapes);
        }
    }
    shapes
}

/// Names a shape by what one more stone makes of it, which `known` already holds.
fn classify(arms: Arms, rule: Rule, color: Color, known: &ShapesByArms) -> Shape {
    use Shape::*;
    let has_fouls = rule.has_fouls(color);
    if arms.is_five(rule, color) {
        return Five;
    } else if has_fouls && arms.run() > 5 {
        return Overline;
    }
    let mut ways = [0_u8; Shape::ALL.len()];
    for grown in arms.changed(Arm::filled) {
        ways[known[grown.index()] as usize] += 1;
    }
    let ways_to =
        |first: Shape, last: Shape| ways[first as usize..=last as usize].iter().sum::<u8>();
    if ways_to(Five, Five) > 0 {
        let unstoppable = (arms.changed(Arm::blocked)).all(|arms| arms.is_four(rule, color));
        return match unstoppable {
            false => Four,
            true if has_fouls && arms.run() < 4 => TwoFours,
            true => OpenFour,
        };
    }
    let ladder: [(u8, &[Shape]); 6] = [
        (ways_to(OpenFour, OpenFour), &[OpenThree, WideOpenThree]),
        (ways_to(Four, Four), &[Three, Three, WideThree]),
        (
            ways_to(OpenThree, WideOpenThree),
            &[OpenTwo, OpenTwo, WideOpenTwo, WidestOpenTwo],
        ),
        (ways_to(Three, WideThree), &[Two]),
        (ways_to(OpenTwo, WidestOpenTwo), &[OpenOne]),
        (ways_to(Two, Two), &[One]),
    ];
    (ladder.into_iter().find(|&(ways, _)| ways > 0)).map_or(Dead, |(ways, by_ways)| {
        by_ways[usize::from(ways).min(by_ways.len()) - 1]
    })
}
