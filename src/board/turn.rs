//! The one place where the table changes: it takes each action, and the turn passes.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use net::{Goal, News};
use records::RecordId;
use rules::{Action, Clocks, Game, Outcome, Refusal, Taken};
use table::{Occupant, PositionId, Table};

use super::Sitting;
use crate::{
    Step,
    language::Language,
    platform::Platform,
    screens::Screen,
    seats::Remote,
    store::{Library, Progress, Settings, Side, Visits},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>()
        .add_message::<Happening>()
        .add_systems(Update, turn.in_set(Step::Turn));
}

/// What people and the computer ask of the table.
#[derive(Message, Clone)]
pub enum Request {
    Act(Action),
    /// The computer's move for the position that it was asked about.
    Answer(PositionId, Action),
    Undo,
    Redo,
    /// Shows the position after this many actions.
    LookAt(usize),
    /// This much time has passed at the table.
    Tick(Duration),
    Start(Box<Table>),
    Resume(RecordId),
    /// Holds or releases a game that the computer plays against itself.
    Pause(bool),
    /// The same players start again, if the game is over.
    NextBoard,
    /// A game has left the library, or been changed there.
    Forget(RecordId),
    /// Sets out for a room, whose game then takes the table.
    Enter(Box<Goal>),
    /// Leaves the room, and goes back to the game that was at the table before.
    Leave,
}

#[derive(Message, Clone)]
pub enum Happening {
    NewBoard,
    Resumed,
    Acted(Taken),
    Undone,
    Refused(Refusal),
    Ended(Outcome),
    InRoom(News),
    /// Another game was asked for in the middle of an online one.
    StillInRoom,
}

#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub sitting: ResMut<'w, Sitting>,
    pub library: ResMut<'w, Library>,
    pub progress: ResMut<'w, Progress>,
    pub remote: ResMut<'w, Remote>,
    pub visits: ResMut<'w, Visits>,
    pub settings: Res<'w, Settings>,
    pub platform: Res<'w, Platform>,
    pub language: Res<'w, Language>,
    pub screen: Res<'w, State<Screen>>,
    happenings: MessageWriter<'w, Happening>,
}

fn turn(mut requests: MessageReader<Request>, mut referee: Referee) {
    for request in requests.read().cloned() {
        let Some(request) = referee.ask_room(request) else {
            continue;
        };
        let before = referee.sitting.game().actions().len();
        match request {
            Request::Act(action) => {
                referee.sitting.table.strict = referee.settings.strict;
                match referee.sitting.table.act(action) {
                    Ok(()) => referee.person_acted(before),
                    Err(refusal) => referee.tell(Happening::Refused(refusal)),
                }
            }
            Request::Answer(position, action) => {
                if referee.sitting.table.answer(position, action) {
                    referee.record_since(before);
                }
            }
            Request::Redo => {
                if referee.sitting.table.redo() {
                    referee.person_acted(before);
                }
            }
            Request::Undo => referee.undo(),
            Request::LookAt(n) => referee.sitting.looking_back = (n < before).then_some(n),
            Request::Tick(elapsed) => referee.tick(elapsed, before),
            Request::Start(table) => referee.start(*table),
            Request::Enter(goal) => referee.enter(*goal),
            Request::Leave => referee.leave(),
            Request::Resume(id) => referee.resume(id),
            Request::Pause(paused) => {
                referee.sitting.paused = paused && referee.sitting.is_watched()
            }
            Request::NextBoard if referee.sitting.game().outcome().is_some() => {
                referee.next_board()
            }
            Request::NextBoard => {}
            Request::Forget(id) => {
                if referee.sitting.id == id {
                    referee.next_board();
                }
                referee
                    .sitting
                    .finished
                    .take_if(|(finished, _)| *finished == id);
            }
        }
    }
    referee.follow_room();
}

impl Referee<'_, '_> {
    pub(super) fn start(&mut self, table: Table) {
        self.progress.game = None;
        self.seat(RecordId::new(), table);
        self.keep();
    }

    pub(super) fn tell(&mut self, happening: Happening) {
        self.happenings.write(happening);
    }

    fn keep(&mut self) {
        self.sitting.keep(&mut self.library, &mut self.progress);
    }

    fn person_acted(&mut self, before: usize) {
        (self.sitting.finished, self.sitting.looking_back) = (None, None);
        self.record_since(before);
    }

    fn record_since(&mut self, before: usize) {
        let game = self.sitting.game();
        let taken = game.history().skip(before);
        self.happenings.write_batch(taken.map(Happening::Acted));
        self.keep();
    }

    fn tick(&mut self, elapsed: Duration, before: usize) {
        let second = |sitting: &Sitting| sitting.table.time_left().map(|left| left.as_secs());
        let second_before = second(&self.sitting);
        if self.sitting.table.tick(elapsed) {
            self.record_since(before);
        } else if second(&self.sitting) != second_before {
            // A closed window gives no time back.
            self.keep();
        }
    }

    fn undo(&mut self) {
        if let Some((id, table)) = self.sitting.finished.take_if(|(_, table)| table.can_undo()) {
            self.sitting.replace(id, table);
        }
        if self.sitting.table.undo() {
            self.sitting.looking_back = None;
            self.progress.withdraw_result(self.sitting.id);
            self.tell(Happening::Undone);
            self.keep();
        }
    }

    fn seat(&mut self, id: RecordId, table: Table) -> (RecordId, Table) {
        self.tell(match table.game().board().stones().next() {
            None => Happening::NewBoard,
            Some(_) => Happening::Resumed,
        });
        self.sitting.replace(id, table)
    }

    pub(super) fn resume(&mut self, id: RecordId) {
        let Some(record) = self.library.get(id) else {
            return;
        };
        let occupants = (record.players.each_ref()).map(|p| Occupant::from_level(p.level));
        let table = Table::new(record.game(), occupants).with_clocks(record.clocks.clone());
        self.progress.game = Some(id);
        if table.game().outcome().is_some() {
            self.sitting.replace(id, table);
            self.next_board();
        } else {
            self.seat(id, table);
        }
    }

    fn next_board(&mut self) {
        let mut occupants = self.sitting.table.occupants();
        if self.settings.lineup.side == Side::Random && self.sitting.table.lone_person().is_some() {
            fastrand::shuffle(&mut occupants);
        }
        let game = Game::new(self.sitting.game().variant());
        let clocks = Clocks::new(self.sitting.table.clocks().control());
        let before = self.seat(
            RecordId::new(),
            Table::new(game, occupants).with_clocks(clocks),
        );
        self.sitting.finished = Some(before);
        self.sitting.paused = self.sitting.is_watched();
    }
}
