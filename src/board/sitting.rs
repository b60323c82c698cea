//! The game at the table, and keeping it in the library.

use bevy::prelude::*;
use records::{Record, RecordId};
use rules::{Game, Seat};
use table::{Occupant, Table};

use crate::{
    Step,
    store::{Forked, Library, Progress},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sitting>()
        .add_systems(Update, follow_forks.in_set(Step::HitTest));
}

#[derive(Resource)]
pub struct Sitting {
    pub table: Table,
    /// The game's place in the library, which it takes once there is something to keep.
    pub id: RecordId,
    /// The game before this one, which Undo and Review reach until a person moves.
    pub finished: Option<(RecordId, Table)>,
    /// The number of actions on show, while a person looks at an earlier position.
    pub looking_back: Option<usize>,
    /// Whether a game that the computer plays against itself is waiting for a person.
    pub paused: bool,
    pub board_number: u64,
    /// How many actions the game had when it was put on the table.
    inherited: usize,
}

/// What a result means to the people at the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Fortune {
    Win,
    Loss,
    Draw,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            table: Table::new(Game::new(default()), [Occupant::Person; 2]),
            id: RecordId::new(),
            finished: None,
            looking_back: None,
            paused: false,
            board_number: 0,
            inherited: 0,
        }
    }
}

impl Sitting {
    pub fn game(&self) -> &Game {
        self.table.game()
    }

    /// Whether the computer plays itself.
    pub fn is_watched(&self) -> bool {
        self.table
            .occupants()
            .iter()
            .all(|occupant| occupant.level().is_some())
    }

    /// Whether the game is a room's, which judges it and keeps its clocks.
    pub fn is_online(&self) -> bool {
        self.table.occupants().contains(&Occupant::Remote)
    }

    /// Whether a person here is playing someone elsewhere, and so gets no help from the engine.
    pub fn is_live_online(&self) -> bool {
        self.is_online() && self.table.resigning_seat().is_some()
    }

    /// The table whose players are on show: in a room, a finished game's until the rematch.
    pub fn latest_table(&self) -> &Table {
        let finished = self.finished.as_ref().filter(|_| self.is_online());
        finished.map_or(&self.table, |(_, table)| table)
    }

    pub fn fortune(&self) -> Option<Fortune> {
        let winner = self.game().outcome()?.winner;
        Some(match winner.map(|color| self.game().seat_of(color)) {
            None => Fortune::Draw,
            Some(seat) if self.table.lone_person() == Some(!seat) => Fortune::Loss,
            Some(_) => Fortune::Win,
        })
    }

    /// Puts another game on the table, and returns the one that was there.
    pub(super) fn replace(&mut self, id: RecordId, table: Table) -> (RecordId, Table) {
        let next = Self {
            inherited: table.game().actions().len(),
            table,
            id,
            board_number: self.board_number + 1,
            ..default()
        };
        let before = std::mem::replace(self, next);
        (before.id, before.table)
    }

    /// Brings the library up to date. A board on which no person has acted is not stored.
    pub(super) fn keep(&self, library: &mut Library, progress: &mut Progress) {
        let game = self.game();
        let is_blank = library.edit(self.id, |record| {
            record.follow(game);
            record.clocks = self.table.clocks().clone();
            record.is_blank()
        });
        let is_started = self.is_watched() && !game.actions().is_empty();
        match is_blank {
            Some(true) => drop(library.remove(self.id)),
            Some(false) => {}
            None if self.table.can_undo() || is_started || !game.setup().stones.is_empty() => {
                library.insert(self.to_record());
            }
            None => return,
        }
        progress.game = Some(self.id);
    }

    fn to_record(&self) -> Record {
        let mut record = Record::of_game(self.game());
        (record.id, record.clocks) = (self.id, self.table.clocks().clone());
        record.inherited = self.inherited.min(self.game().actions().len());
        for seat in Seat::ALL {
            record.players[seat.index()].level = self.table.occupant(seat).level();
        }
        record
    }
}

fn follow_forks(
    mut forks: MessageReader<Forked>,
    mut sitting: ResMut<Sitting>,
    mut progress: ResMut<Progress>,
) {
    for fork in forks.read() {
        fork.follow(&mut sitting.id);
        sitting
            .finished
            .iter_mut()
            .for_each(|(id, _)| fork.follow(id));
        progress.game.iter_mut().for_each(|id| fork.follow(id));
    }
}
