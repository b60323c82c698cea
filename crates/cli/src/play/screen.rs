//! What a game prints, around the prompt at which the person types.

use std::{
    cell::RefCell,
    io::{self, IsTerminal},
};

use rules::Game;
use text::{Describe, Lang, tr};

use super::{
    board,
    input::Typed,
    order::{self, Order},
    scene::Scene,
};
use crate::console::{Console, Stop, printable};

pub struct Screen<'a> {
    pub lang: Lang,
    console: &'a Console,
    /// The prompt that the cursor stands after.
    prompt: RefCell<Option<String>>,
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self {
            lang: console.lang,
            console,
            prompt: RefCell::default(),
        }
    }

    /// Prints one line, which may quote a person.
    pub fn say(&self, line: &str) -> Result<(), Stop> {
        self.leave_prompt()?;
        self.console.say(line)
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = String>) -> Result<(), Stop> {
        lines.into_iter().try_for_each(|line| self.say(&line))
    }

    /// Prints the program's own lines, with their styles.
    pub fn draw(&self, lines: &str) -> Result<(), Stop> {
        self.leave_prompt()?;
        self.console.draw(format_args!("{}\n", lines.trim_end()))
    }

    /// The board, what has happened, the clocks, and what an opening asks for next.
    pub fn show(&self, scene: &Scene, news: Vec<String>) -> Result<(), Stop> {
        let board = board::draw(scene.game, self.console.has_color());
        self.draw(&format!("\n{board}"))?;
        self.say_all(news)?;
        self.say_all(scene.clock_faces())?;
        if scene.acts_here {
            self.say_all(text::instruction(scene.game, self.lang))?;
            self.say_all(order::menu(scene.game, self.lang))?;
        }
        Ok(())
    }

    /// Asks for a line, unless this prompt already does.
    pub fn prompt(&self, who: &str) -> Result<(), Stop> {
        let prompt = Some(who.to_owned());
        if *self.prompt.borrow() != prompt {
            self.leave_prompt()?;
            self.console.draw(format_args!("{}> ", printable(who)))?;
            self.prompt.replace(prompt);
        }
        Ok(())
    }

    /// What was typed as an order. A mistake gets its message, and the end of input quits.
    pub fn read(&self, typed: Typed, game: &Game) -> Result<Option<Order>, Stop> {
        let failed =
            |error: io::Error| tr!(self.lang, "play-cannot-read", cause = error.to_string());
        let Some(line) = typed.map_err(failed).map_err(Stop::Failed)? else {
            return Ok(Some(Order::Quit));
        };
        if io::stdin().is_terminal() {
            // It has echoed the line's end.
            self.prompt.take();
        }
        self.leave_prompt()?;
        match Order::parse(&line, game) {
            Ok(order) => Ok(Some(order)),
            Err(_) if line.is_empty() => Ok(None),
            Err(mistake) => self.say(&mistake.describe(self.lang)).map(|()| None),
        }
    }

    /// Ends the prompt's line. It is not erased, since it may hold something half typed.
    pub fn leave_prompt(&self) -> Result<(), Stop> {
        self.prompt.take().map_or(Ok(()), |_| self.console.say(""))
    }
}
