//! Puzzles made of the wins that a person missed in their own games.

use bevy::prelude::*;
use puzzles::{Added, OWN_LIMIT, Own, Puzzle};
use records::RecordId;
use rules::{Game, Point};
use text::{Lang, tr};

use crate::{
    Step, language::Language, screens::Notice, store::PuzzleProgress, theme::element::Deed,
};

pub fn plugin(app: &mut App) {
    app.add_message::<MissedWin>()
        .add_systems(Update, keep.in_set(Step::Turn));
}

/// A review found a win that the person missed. Sending the same one again changes nothing.
#[derive(Message, Clone, Debug)]
pub struct MissedWin {
    /// The game up to the move that missed it, with the person to move.
    pub position: Game,
    /// Both sides' moves in the proved win.
    pub line: Vec<Point>,
    pub game: RecordId,
}

fn keep(
    mut missed: MessageReader<MissedWin>,
    mut progress: ResMut<PuzzleProgress>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    let add = |missed: &MissedWin| {
        let own = Own {
            puzzle: Puzzle::win(&missed.position, missed.line.clone()),
            game: missed.game,
            at: missed.position.actions().len(),
        };
        progress.add(own, records::now())
    };
    let results = Vec::from_iter(missed.read().map(add));
    let count = results.iter().filter(|&&added| added == Added::New).count();
    if results.contains(&Added::NoRoom) {
        let words = tr!(language, "puzzles-own-full", limit = OWN_LIMIT);
        notices.write(Notice::lasting(words));
    } else if count > 0 {
        let words = tr!(language, "puzzles-own-added", count = count);
        notices.write(Notice::brief(words));
    }
}

/// Removes one, and offers to bring it back.
pub fn removal(own: &Own, lang: Lang) -> Deed {
    let (id, own) = (own.puzzle.id, own.clone());
    let undo = Deed::edit(move |progress: &mut PuzzleProgress| {
        progress.put_back(own.clone(), records::now());
    });
    let offer = Notice::offering(
        tr!(lang, "puzzles-own-removed"),
        tr!(lang, "bring-back"),
        undo,
    );
    Deed::edit(move |progress: &mut PuzzleProgress| progress.remove(id, records::now()))
        .and(Deed::send(offer))
}
