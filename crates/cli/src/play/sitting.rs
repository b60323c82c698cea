//! One game, from the empty board to its end or the end of input.

use std::{
    io::{self, BufRead, IsTerminal, Read},
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::AtomicBool,
};

use engine::{Engine, Level};
use records::Record;
use rules::{Action, Seat};
use table::{Question, Table};
use text::{Describe, tr};

use super::{board, new_file, order::Order};
use crate::{
    console::{Console, Stop},
    files::Target,
};

/// Longer than any path.
const LONGEST_LINE: u64 = 8192;

/// Nothing interrupts the computer here: Ctrl-C ends the program.
static UNSTOPPED: AtomicBool = AtomicBool::new(false);

pub struct Sitting<'a> {
    table: Table,
    player_one: Seat,
    /// The file that is rewritten after every move.
    journal: Option<Target>,
    /// The files that `save` wrote, and so may write again.
    saved: Vec<PathBuf>,
    /// Made when first needed, since it takes memory.
    engine: Option<Engine>,
    console: &'a Console,
}

impl<'a> Sitting<'a> {
    pub fn new(
        table: Table,
        player_one: Seat,
        journal: Option<Target>,
        console: &'a Console,
    ) -> Self {
        Self {
            table,
            player_one,
            journal,
            saved: Vec::new(),
            engine: None,
            console,
        }
    }

    pub fn play(mut self) -> Result<(), Stop> {
        let lang = self.console.lang;
        let variant = self.table.game().variant().describe(lang);
        self.console
            .say(&tr!(lang, "play-welcome", variant = variant))?;
        self.show(&[tr!(lang, "new-board")])?;
        while let Some(seat) = self.table.game().to_act() {
            if let Some(question) = self.table.question() {
                self.answer(question)?;
            } else if self.take_turn(seat)?.is_break() {
                break;
            }
        }
        self.conclude()
    }

    fn answer(&mut self, question: Question) -> Result<(), Stop> {
        let level = Level::new(question.level).expect("the level came from the command line");
        let engine = self.engine.get_or_insert_default();
        let reply = engine.choose(self.table.game(), level, fastrand::u64(..), &UNSTOPPED);
        let is_played = reply.is_some_and(|action| self.table.answer(question.position, action));
        assert!(
            is_played,
            "the engine has a legal move in every unfinished game"
        );
        self.announce(1)
    }

    /// Asks for one line and obeys it.
    fn take_turn(&mut self, seat: Seat) -> Result<ControlFlow<()>, Stop> {
        let lang = self.console.lang;
        let id = if self.table.lone_person().is_some() {
            "play-prompt-you"
        } else {
            "play-prompt"
        };
        let color = self.table.game().color_of(seat).describe(lang);
        let number = if seat == self.player_one { 1 } else { 2 };
        self.console
            .draw(tr!(lang, id, number = number, color = color) + " ")?;
        let line = read_line().map_err(|error| {
            Stop::Failed(tr!(lang, "play-cannot-read", cause = error.to_string()))
        })?;
        // A terminal has echoed the line's end; otherwise nothing has ended the prompt's line.
        if line.is_none() || !io::stdin().is_terminal() {
            self.console.say("")?;
        }
        match line
            .as_deref()
            .map(|line| Order::parse(line, self.table.game().size()))
        {
            None | Some(Ok(Order::Quit)) => return Ok(ControlFlow::Break(())),
            Some(Ok(order)) => self.obey(order, seat)?,
            Some(Err(_)) if line.as_deref() == Some("") => {}
            Some(Err(mistake)) => self.console.say(&mistake.describe(lang))?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, order: Order, seat: Seat) -> Result<(), Stop> {
        let (console, lang) = (self.console, self.console.lang);
        let before = self.table.game().actions().len();
        match order {
            Order::Act(action) => self.act(action),
            Order::Resign => self.act(Action::Resign(seat)),
            Order::Undo if self.table.undo() => {
                let count = before - self.table.game().actions().len();
                self.changed(&[tr!(lang, "play-undone", count = count)])
            }
            Order::Undo => console.say(&tr!(lang, "play-nothing-to-undo")),
            Order::Redo if self.table.redo() => {
                self.announce(self.table.game().actions().len() - before)
            }
            Order::Redo => console.say(&tr!(lang, "play-nothing-to-redo")),
            Order::Hint => {
                let hint =
                    (self.engine.get_or_insert_default()).hint(self.table.game(), &UNSTOPPED);
                hint.map_or(Ok(()), |hint| console.say(&hint.describe(lang)))
            }
            Order::Save(path) => self.save_as(path).or_else(|stop| match stop {
                Stop::Failed(message) => console.say(&message),
                stop => Err(stop),
            }),
            Order::Help => console.draw(tr!(lang, "play-orders") + "\n"),
            Order::Quit => Ok(()),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Stop> {
        match self.table.act(action) {
            Ok(()) => self.announce(1),
            Err(refusal) => self.console.say(&refusal.describe(self.console.lang)),
        }
    }

    /// Shows the game after `count` new actions.
    fn announce(&self, count: usize) -> Result<(), Stop> {
        let game = self.table.game();
        let latest = game.history().skip(game.actions().len() - count);
        let news = latest.map(|taken| taken.describe(self.console.lang));
        self.changed(&news.collect::<Vec<_>>())
    }

    fn changed(&self, news: &[String]) -> Result<(), Stop> {
        let saved = self
            .journal
            .as_ref()
            .map(|journal| journal.save(&[self.record()], self.console.lang));
        self.show(news)?;
        saved
            .and_then(Result::err)
            .map_or(Ok(()), |message| self.console.say(&message))
    }

    fn show(&self, news: &[String]) -> Result<(), Stop> {
        let board = board::draw(self.table.game(), self.console.has_color());
        self.console.draw(format_args!("\n{board}"))?;
        news.iter().try_for_each(|line| self.console.say(line))
    }

    fn conclude(&self) -> Result<(), Stop> {
        let (game, lang) = (self.table.game(), self.console.lang);
        if let Some(outcome) = game.outcome() {
            let (result, reason) = (outcome.describe(lang), outcome.reason.describe(lang));
            self.console
                .say(&tr!(lang, "cli-result", result = result, reason = reason))?;
        }
        if game.actions().is_empty() {
            return Ok(());
        }
        self.console
            .say(&tr!(lang, "play-moves", moves = records::move_text(game)))?;
        self.journal
            .as_ref()
            .map_or(Ok(()), |journal| self.save(journal))
    }

    fn save_as(&mut self, path: PathBuf) -> Result<(), Stop> {
        let is_journal = self.journal.as_ref().is_some_and(|j| j.path == path);
        let open = if is_journal || self.saved.contains(&path) {
            Target::new
        } else {
            new_file
        };
        self.save(&open(path.clone(), self.console.lang).map_err(Stop::Failed)?)?;
        self.saved.push(path);
        Ok(())
    }

    fn save(&self, target: &Target) -> Result<(), Stop> {
        let lang = self.console.lang;
        let losses = target.save(&[self.record()], lang).map_err(Stop::Failed)?;
        let saved = tr!(lang, "play-saved", name = target.path.display().to_string());
        [saved]
            .iter()
            .chain(&losses)
            .try_for_each(|line| self.console.say(line))
    }

    fn record(&self) -> Record {
        let mut record = Record::of_game(self.table.game());
        for (player, occupant) in record.players.iter_mut().zip(self.table.occupants()) {
            player.level = occupant.level();
        }
        record
    }
}

/// The next line without its margins, or none at the end of input.
fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
