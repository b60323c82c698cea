//! Studying a stored game: why it was lost, what the engine makes of any position in it, and one's
//! own comments and branches.

mod analysis;
mod analysis_tab;
mod branches;
mod errand;
mod findings;
mod graph;
mod notes_tab;
mod panel;
mod place;
mod review_tab;

use bevy::{ecs::system::SystemParam, prelude::*};
use records::Record;
use review::Mark;
use rules::{Action, Color};

pub use place::Review;
use place::{Replayed, Tab};

use super::{Screen, frame::add_view};
use crate::{
    Step,
    board::{Shown, Sitting},
    store::{KeptReview, Library, PuzzleProgress},
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Review, panel::view);
    let phases = (Phase::Hear, Phase::Move, Phase::Replay, Phase::Follow);
    app.configure_sets(Update, phases.chain().in_set(Step::Seats))
        .add_plugins((
            analysis::plugin,
            branches::plugin,
            errand::plugin,
            findings::plugin,
            graph::plugin,
            place::plugin,
        ))
        .add_systems(
            Update,
            show.run_if(in_state(Screen::Review)).in_set(Step::Show),
        );
}

/// The order of the screen's work within [`Step::Seats`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Take in the engine's answers, and what the person wants to see.
    Hear,
    /// Go to another place in the game.
    Move,
    Replay,
    /// Have the engine work on what is now on show.
    Follow,
}

/// The game that is open, the place in it, and what is known of it.
#[derive(SystemParam)]
struct Study<'w> {
    place: Res<'w, Review>,
    replayed: Res<'w, Replayed>,
    library: Res<'w, Library>,
    kept: Res<'w, KeptReview>,
    sitting: Res<'w, Sitting>,
    puzzles: Res<'w, PuzzleProgress>,
}

impl Study<'_> {
    fn record(&self) -> Option<&Record> {
        self.library.get(self.place.id)
    }

    /// Whether the engine is kept from helping, with any position at all.
    fn is_barred(&self) -> bool {
        self.sitting.is_live_online()
    }

    fn is_on(&self, tab: Tab) -> bool {
        self.place.tab == tab && !self.is_barred()
    }

    fn findings(&self) -> Option<&review::Review> {
        self.kept.of(self.place.id).filter(|_| !self.is_barred())
    }

    fn marks(&self) -> &[Mark] {
        self.findings().map_or(&[], review::Review::marks)
    }

    /// The mark that is being explained: that of the action which led to the place.
    fn mark(&self) -> Option<&Mark> {
        let actions = self.replayed.played_actions()?;
        let mark = self.marks().iter().find(|mark| mark.index + 1 == actions);
        mark.filter(|_| self.is_on(Tab::Review))
    }

    /// Whether the board is one action behind the place, to show the win that the action missed.
    fn shows_missed_win(&self) -> bool {
        self.mark().is_some_and(|mark| mark.missed_win().is_some())
    }
}

fn show(
    mut commands: Commands,
    study: Study,
    analysis: analysis_tab::Pointed,
    mut shown: ResMut<Shown>,
) {
    if study.record().is_none() {
        commands.set_state(Screen::Games);
        return;
    }
    let mut game = study.replayed.game.clone();
    let mut ways_on = &study.replayed.ways_on[..];
    if study.shows_missed_win() {
        game.undo();
        ways_on = &[];
    }
    let mut board = Shown {
        in_hand: game.to_act().map(|_| game.to_move()),
        marks_fouls: game.to_move() == Color::Black,
        suggested: ways_on.iter().copied().filter_map(Action::target).collect(),
        ..Shown::of(game)
    };
    if let Some(mark) = study.mark() {
        review_tab::draw(mark, &mut board);
    } else if study.is_on(Tab::Analysis) {
        analysis.draw(&mut board);
    }
    shown.set_if_neq(board);
}
