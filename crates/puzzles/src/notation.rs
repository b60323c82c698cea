//! A puzzle on 15 × 15 as one line of text:
//! `RULE THEME DIFFICULTY TO-MOVE BLACK'S WHITE'S LINE [THREAT]`, with commas between points.

use std::{fmt, str::FromStr};

use rules::{Color, Game, Point, Setup, Size, Variant};

use crate::{Plan, Puzzle, Theme};

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, theme) = (&self.position, self.theme.name());
        let (rule, to_move) = (game.rule(), game.to_move().name());
        write!(f, "{rule} {theme} {} {to_move}", self.difficulty)?;
        let [black, white] = Color::ALL.map(|color| {
            let stones = game.board().stones().filter(|stone| stone.1 == color);
            Vec::from_iter(stones.map(|(point, _)| point))
        });
        for points in [&black, &white, &self.plan.line, &self.plan.threat] {
            for (index, point) in points.iter().enumerate() {
                write!(f, "{}{point}", if index == 0 { ' ' } else { ',' })?;
            }
        }
        Ok(())
    }
}

/// A line of text that is not in the collection's notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a puzzle")]
pub struct NotAPuzzle(pub String);

impl FromStr for Puzzle {
    type Err = NotAPuzzle;

    fn from_str(text: &str) -> Result<Self, NotAPuzzle> {
        parse(text).ok_or_else(|| NotAPuzzle(text.to_owned()))
    }
}

fn parse(text: &str) -> Option<Puzzle> {
    let words = Vec::from_iter(text.split_whitespace());
    let (&[rule, theme, difficulty, to_move], lists) = words.split_first_chunk()?;
    let theme = Theme::ALL.into_iter().find(|t| t.name() == theme)?;
    let points = |list: &&str| list.split(',').map(|point| point.parse().ok()).collect();
    let lists: Vec<Vec<Point>> = lists.iter().map(points).collect::<Option<_>>()?;
    let (stones, line, threat) = match (theme, &lists[..]) {
        (Theme::Defence, [black, white, line, threat]) => ([black, white], line, threat.clone()),
        (Theme::Defence, _) => return None,
        (_, [black, white, line]) => ([black, white], line, Vec::new()),
        _ => return None,
    };
    let stones = (stones.into_iter().zip(Color::ALL))
        .flat_map(|(points, color)| points.iter().map(move |&point| (point, color)));
    let setup = Setup {
        variant: Variant::new(rule.parse().ok()?, Size::STANDARD).ok()?,
        stones: stones.collect(),
        to_move: Color::ALL.into_iter().find(|c| c.name() == to_move)?,
    };
    let (position, line) = (Game::from_setup(setup).ok()?, line.clone());
    let plan = Plan { line, threat };
    Some(Puzzle::new(
        theme,
        difficulty.parse().ok()?,
        &position,
        plan,
    ))
}
