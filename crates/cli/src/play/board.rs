//! Draws a board, two columns of text to a point so that it looks square.

use anstyle::{Ansi256Color, Color::Ansi256, Style};
use rules::{Color, Game, Point, Step, Zone};

const GRID: Style = on_wood(94);
const LABEL: Style = on_wood(52);
const MARK: Style = on_wood(160).bold();
const LIT: Style = GRID.bg_color(Some(Ansi256(Ansi256Color(223))));

/// Takes one of the 256 colours past the first 16, which no theme changes.
const fn on_wood(color: u8) -> Style {
    Ansi256(Ansi256Color(color))
        .on_default()
        .bg_color(Some(Ansi256(Ansi256Color(179))))
}

/// In colour with a ruled grid, or in plain ASCII. Brackets mark the last move, or the five.
pub fn draw(game: &Game, has_color: bool) -> String {
    let picture = Picture {
        game,
        has_color,
        marked: game.marked_stones(),
        stars: game.size().star_points(),
    };
    let lines = game.size().lines();
    let letters: String = (0..lines)
        .flat_map(|x| [Point::new(x, 0).column_name(), ' '])
        .collect();
    let letters = picture.paint(LABEL, &format!("     {letters}    "));
    let rows = (0..lines).rev().map(|y| picture.row(y));
    let all = [letters.clone()].into_iter().chain(rows).chain([letters]);
    all.map(|line| format!("{}\n", line.trim_end())).collect()
}

struct Picture<'a> {
    game: &'a Game,
    has_color: bool,
    marked: Vec<Point>,
    stars: Vec<Point>,
}

impl Picture<'_> {
    fn row(&self, y: u8) -> String {
        let (lines, number) = (self.game.size().lines(), y + 1);
        let mut row = self.paint(LABEL, &format!("{number:>3} "));
        for x in 0..lines {
            row += &self.gap_before(Point::new(x, y));
            row += &self.point(Point::new(x, y));
        }
        row + &self.gap_before(Point::new(lines, y)) + &self.paint(LABEL, &format!(" {number:<3}"))
    }

    fn gap_before(&self, point: Point) -> String {
        let left = point.x.checked_sub(1).map(|x| Point::new(x, point.y));
        let is_ruled = self.has_color && left.is_some() && self.game.size().contains(point);
        let follows_stone = left.is_some_and(|left| {
            self.game.board().get(left).is_some() || self.game.offers().contains(&left)
        });
        let is_lit = self.is_lit(point) && left.is_some_and(|left| self.is_lit(left));
        match (
            left.is_some_and(|left| self.marked.contains(&left)),
            self.marked.contains(&point),
        ) {
            (true, true) => self.paint(MARK, " "),
            (true, false) => self.paint(MARK, ")"),
            (false, true) => self.paint(MARK, "("),
            // Many fonts draw a stone wider than its column.
            (false, false) => self.paint(
                if is_lit { LIT } else { GRID },
                if is_ruled && !follows_stone {
                    "─"
                } else {
                    " "
                },
            ),
        }
    }

    fn point(&self, point: Point) -> String {
        let (style, plain, drawn) = match self.game.board().get(point) {
            Some(Color::Black) => (on_wood(16), "X", "●"),
            Some(Color::White) => (on_wood(231), "O", "●"),
            None if self.game.offers().contains(&point) => (on_wood(16), "?", "○"),
            None if self.is_forbidden(point) => (MARK, "!", "×"),
            None if self.is_lit(point) => (GRID, "*", self.crossing(point)),
            None if self.stars.contains(&point) => (GRID, "+", "╋"),
            None => (GRID, ".", self.crossing(point)),
        };
        let ground = if self.is_lit(point) { LIT } else { style };
        let style = style.bg_color(ground.get_bg_color());
        self.paint(style, if self.has_color { drawn } else { plain })
    }

    /// Whether it is in the area to which an opening confines the next stone.
    fn is_lit(&self, point: Point) -> bool {
        let size = self.game.size();
        matches!(self.game.step(), Some(Step::Place(zone))
            if zone != Zone::Anywhere && size.contains(point) && zone.contains(size, point))
    }

    fn is_forbidden(&self, point: Point) -> bool {
        self.game.outcome().is_none() && self.game.foul_at(point).is_some()
    }

    fn crossing(&self, point: Point) -> &'static str {
        let last = self.game.size().lines() - 1;
        let third = |index| usize::from(index > 0) + usize::from(index == last);
        [["└", "┴", "┘"], ["├", "┼", "┤"], ["┌", "┬", "┐"]][third(point.y)][third(point.x)]
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.has_color { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    }
}
