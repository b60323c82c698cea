//! Acting on a review as it comes: going to its marks, telling its story, and passing on its
//! missed wins.

use bevy::prelude::*;
use engine::Level;
use puzzles::Id;
use records::{Record, RecordId};
use review::{Mark, MarkKind};
use rules::{Game, Seat};
use table::{Occupant, Table};
use text::Describe;

use super::{Phase, Review, Study, Tab, place::SeekPlayed};
use crate::{
    Announcement,
    board::{Request, Sitting},
    language::Language,
    screens::{MissedWin, Screen},
    store::{KeptReview, Library, Settings},
    theme::{element::Deed, input::Shortcut},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, jump_by_key.in_set(Phase::Hear))
        .add_systems(
            Update,
            (
                go_to_losing_move.in_set(Phase::Move),
                conclude.in_set(Phase::Follow),
            )
                .run_if(in_state(Screen::Review)),
        );
}

impl Study<'_> {
    /// The nearest marks before and after the place.
    pub(super) fn marks_around(&self) -> [Option<SeekPlayed>; 2] {
        let here = self.replayed.last_played();
        let is_on_branch = self.replayed.played_actions().is_none();
        let mut places = self.marks().iter().map(|mark| mark.index + 1);
        let before = (places.clone()).rfind(|&at| at < here || at == here && is_on_branch);
        [before, places.find(|&at| at > here)].map(|at| at.map(SeekPlayed))
    }

    /// Whether a mark is among the person's puzzles. It may have been removed, or found no room.
    pub(super) fn has_puzzle_of(&self, mark: &Mark) -> bool {
        let id = || Id::of(&before(&self.replayed.played, mark));
        self.record().is_some_and(|record| is_puzzle(record, mark))
            && self.puzzles.own_with(id()).is_some()
    }
}

fn jump_by_key(
    mut shortcuts: MessageReader<Shortcut>,
    screen: Res<State<Screen>>,
    study: If<Study>,
    mut seeks: MessageWriter<SeekPlayed>,
) {
    for shortcut in shortcuts.read() {
        let [previous, next] = study.marks_around();
        seeks.write_batch(match shortcut.character() {
            _ if shortcut.command || **screen != Screen::Review => None,
            Some('p') => previous,
            Some('n') => next,
            _ => None,
        });
    }
}

/// It keeps up with the losing move, which a deeper look can find to be an earlier one.
fn go_to_losing_move(
    (kept, library, sitting): (Res<KeptReview>, Res<Library>, Res<Sitting>),
    mut place: ResMut<Review>,
) {
    if place.awaits_losing_move
        && place.tab == Tab::Review
        && !sitting.is_live_online()
        && let Some(record) = library.get(place.id)
        && let Some(marks) = kept.of(place.id).map(review::Review::marks)
        && let Some(mark) = marks.iter().find(|mark| mark.kind == MarkKind::LosingMove)
        && record.path(place.node).len() != mark.index + 1
    {
        place.seek_played(record, mark.index + 1);
        place.awaits_losing_move = true;
    }
}

/// Once for each visit to a complete review.
fn conclude(
    mut commands: Commands,
    (study, screen, language): (Study, Res<State<Screen>>, Res<Language>),
    mut concluded: Local<Option<RecordId>>,
) {
    concluded.take_if(|_| screen.is_changed());
    let findings = study.findings().filter(|findings| findings.is_complete());
    let (Some(findings), Some(record)) = (findings, study.record()) else {
        *concluded = None;
        return;
    };
    if !study.is_on(Tab::Review) || concluded.replace(record.id) == Some(record.id) {
        return;
    }
    if let Some(summary) = findings.summary() {
        commands.write_message(Announcement(summary.describe(**language)));
    }
    for mark in findings.marks().iter().filter(|m| is_puzzle(record, m)) {
        commands.write_message(MissedWin {
            position: before(findings.game(), mark),
            line: mark.line.points(),
            game: record.id,
        });
    }
}

/// Whether it is a win that the person here missed: not the computer, an opponent online, a
/// player in a file, or whoever made the moves that the game was played on from.
fn is_puzzle(record: &Record, mark: &Mark) -> bool {
    let seat = mark.seat.index();
    let is_own =
        record.origin.is_none() && record.players[seat].level.is_none() && !record.remote[seat];
    is_own && mark.index >= record.inherited && mark.is_proved && mark.missed_win().is_some()
}

fn before(played: &Game, mark: &Mark) -> Game {
    let mut game = played.clone();
    game.rewind(mark.index);
    game
}

/// Starts a game from before the mark, on its side, with no clock. The computer has the level that
/// it had in the reviewed game, or else the last one chosen.
pub fn trying_again(study: &Study, mark: &Mark, settings: &Settings) -> Deed {
    let (game, own_seat) = (before(&study.replayed.played, mark), mark.seat);
    let played = (study.record()).and_then(|record| record.players[(!own_seat).index()].level);
    let level = played.and_then(Level::new).unwrap_or(settings.lineup.level);
    let occupants =
        Seat::ALL.map(|seat| Occupant::from_level((seat != own_seat).then_some(level.number())));
    let start = Deed::new(move |world| {
        let table = Table::new(game.clone(), occupants);
        world.write_message(Request::Start(Box::new(table)));
    });
    start.and(Screen::Play.open())
}
