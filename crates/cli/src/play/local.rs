//! One game at this terminal, from the empty board to its end or the end of input.

use std::{mem, sync::atomic::AtomicBool, time::Instant};

use engine::{Engine, Level};
use records::Player;
use rules::{Action, Seat};
use table::{Question, Table};
use text::{Describe, Lang, tr};

use super::{
    input::{self, Input},
    journal::Journal,
    order::Order,
    scene::Scene,
    screen::Screen,
};
use crate::console::Stop;

/// Nothing interrupts the computer here: Ctrl-C ends the program.
static UNSTOPPED: AtomicBool = AtomicBool::new(false);

/// Who plays, and the game.
pub struct Party {
    pub table: Table,
    pub player_one: Seat,
    /// Player 1's; may be empty.
    pub name: String,
}

impl Party {
    fn scene(&self, lang: Lang) -> Scene<'_> {
        let mut players = self.table.occupants().map(|occupant| Player {
            name: String::new(),
            level: occupant.level(),
        });
        players[self.player_one.index()].name = self.name.clone();
        Scene {
            game: self.table.game(),
            clocks: self.table.clocks().clone(),
            players,
            nameless: Seat::ALL.map(|seat| match self.table.occupant(seat).level() {
                Some(_) => tr!(lang, "play-computer"),
                None if seat == self.player_one => tr!(lang, "play-player", number = 1),
                None => tr!(lang, "play-player", number = 2),
            }),
            you: self.table.lone_person(),
            acts_here: self.table.person_to_act().is_some(),
            lang,
        }
    }
}

pub struct Local<'a> {
    party: Party,
    journal: Journal,
    screen: Screen<'a>,
    /// Made when first needed, since it takes memory.
    engine: Option<Engine>,
    /// When the clocks were last told the time.
    ticked: Instant,
}

impl<'a> Local<'a> {
    pub fn new(party: Party, journal: Journal, screen: Screen<'a>) -> Self {
        Self {
            party,
            journal,
            screen,
            engine: None,
            ticked: Instant::now(),
        }
    }

    pub fn play(mut self) -> Result<(), Stop> {
        self.welcome()?;
        let input = Input::new();
        while let Some(seat) = self.party.table.game().to_act() {
            if let Some(question) = self.party.table.question() {
                self.answer(question)?;
                continue;
            }
            self.screen.prompt(&self.scene().label(seat))?;
            let Some(typed) = input.take() else {
                input::wait(self.party.table.time_left());
                self.tick()?;
                continue;
            };
            match self.screen.read(typed, self.party.table.game())? {
                Some(Order::Quit) => break,
                Some(order) if !self.tick()? => self.obey(order, seat)?,
                _ => {}
            }
        }
        self.screen.say_all(self.scene().verdict())?;
        self.journal.close(&self.scene(), &self.screen)
    }

    fn welcome(&self) -> Result<(), Stop> {
        let scene = self.scene();
        self.screen.say_all(scene.terms())?;
        self.screen.say(&scene.seating())?;
        self.screen.show(&scene, vec![tr!(scene.lang, "new-board")])
    }

    fn scene(&self) -> Scene<'_> {
        self.party.scene(self.screen.lang)
    }

    /// Runs the clock up to now. Returns whether a flag has fallen.
    fn tick(&mut self) -> Result<bool, Stop> {
        let known = self.action_count();
        let before = mem::replace(&mut self.ticked, Instant::now());
        let has_fallen = self.party.table.tick(self.ticked - before);
        if has_fallen {
            self.announce(known)?;
        }
        Ok(has_fallen)
    }

    fn answer(&mut self, question: Question) -> Result<(), Stop> {
        let level = Level::new(question.level).expect("the level came from the command line");
        let (time_left, seed) = (self.party.table.time_left(), fastrand::u64(..));
        let (engine, game) = (self.engine.get_or_insert_default(), self.party.table.game());
        let reply = engine.choose_in_time(game, level, seed, time_left, &UNSTOPPED);
        if self.tick()? {
            return Ok(());
        }
        let known = self.action_count();
        assert!(
            reply.is_some_and(|action| self.party.table.answer(question.position, action)),
            "the engine has a legal action in every unfinished game"
        );
        self.announce(known)
    }

    fn obey(&mut self, order: Order, seat: Seat) -> Result<(), Stop> {
        let (lang, known) = (self.screen.lang, self.action_count());
        let table = &mut self.party.table;
        match order {
            Order::Act(action) => self.act(action),
            Order::Resign => self.act(Action::Resign(seat)),
            Order::Draw if table.check(Action::Draw) == Err(rules::Refusal::NotYourTurn) => {
                self.screen.say(&tr!(lang, "play-computer-plays-on"))
            }
            Order::Draw => self.act(Action::Draw),
            Order::Undo if table.undo() => {
                let count = known - self.action_count();
                self.changed(vec![tr!(lang, "play-undone", count = count)])
            }
            Order::Undo => self.screen.say(&tr!(lang, "play-nothing-to-undo")),
            Order::Redo if table.redo() => self.announce(known),
            Order::Redo => self.screen.say(&tr!(lang, "play-nothing-to-redo")),
            Order::Hint => {
                let engine = self.engine.get_or_insert_default();
                let hint = engine.hint(table.game(), &UNSTOPPED);
                self.screen.say_all(hint.map(|hint| hint.describe(lang)))
            }
            Order::Board => self.screen.show(&self.scene(), Vec::new()),
            Order::Save(path) => {
                (self.journal).save_as(path, &self.party.scene(lang), &self.screen)
            }
            Order::Help => self.screen.draw(&tr!(lang, "play-orders")),
            Order::Room(_) => self.screen.say(&tr!(lang, "play-only-online")),
            Order::Quit => Ok(()),
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Stop> {
        let known = self.action_count();
        match self.party.table.act(action) {
            Ok(()) => self.announce(known),
            Err(refusal) => self.screen.say(&refusal.describe(self.screen.lang)),
        }
    }

    fn action_count(&self) -> usize {
        self.party.table.game().actions().len()
    }

    /// Shows the game, with all but its first `known` actions as news.
    fn announce(&self, known: usize) -> Result<(), Stop> {
        let scene = self.scene();
        let latest = scene.game.history().skip(known);
        self.changed(latest.flat_map(|taken| scene.announce(taken)).collect())
    }

    fn changed(&self, news: Vec<String>) -> Result<(), Stop> {
        let scene = self.scene();
        self.journal.keep(&scene, &self.screen)?;
        self.screen.show(&scene, news)
    }
}
