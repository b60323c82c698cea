//! Which buttons the game at the table offers.

use records::RecordId;
use rules::Action;

use crate::{
    board::{Request, Sitting},
    screens::{Review, dialog::Subject, frame::Ui, move_list::Seek, new_game},
    seats::{Advice, AskForHint},
    store::{Library, Opponent},
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

/// The buttons that make sense now.
pub struct Controls {
    pub undo: Option<Element>,
    pub redo: Option<Element>,
    /// Pass, or Play again.
    pub extra: Option<Element>,
    pub rest: Vec<Option<Element>>,
    pub next: Element,
}

pub fn review(ui: &Ui, library: &Library, id: RecordId, at: Option<usize>) -> Option<Element> {
    (library.get(id)).map(|_| button(ui.tr("review"), Review::opening(id, at)))
}

impl Controls {
    pub fn looking_back(ui: &Ui, sitting: &Sitting, library: &Library) -> Self {
        Self::only(
            vec![review(ui, library, sitting.id, sitting.looking_back)],
            primary(ui.tr("back-to-game"), Deed::send(Seek::To(usize::MAX))),
        )
    }

    pub fn only(rest: Vec<Option<Element>>, next: Element) -> Self {
        let (undo, redo, extra) = (None, None, None);
        Self {
            undo,
            redo,
            extra,
            rest,
            next,
        }
    }

    pub fn of(ui: &Ui, sitting: &Sitting, library: &Library, advice: &Advice) -> Self {
        let (table, game) = (&sitting.table, sitting.game());
        let ask = |id, request| button(ui.tr(id), Deed::send(request));
        let review = |id| review(ui, library, id, None);
        let finished = sitting.finished.as_ref();
        let can_undo = table.can_undo() || finished.is_some_and(|(_, table)| table.can_undo());
        let can_act = table.person_to_act().is_some();
        let hint = || {
            let hint = button(ui.tr("hint"), Deed::send(AskForHint));
            Some(hint.enabled(can_act && !advice.is_seeking_hint()))
        };
        let mut controls = Self {
            undo: Some(ask("undo", Request::Undo).enabled(can_undo)),
            redo: Some(ask("redo", Request::Redo).enabled(table.can_redo())),
            extra: (game.rule().allows_passing() && game.step().is_none() && !sitting.is_watched())
                .then(|| ask("pass", Request::Act(Action::Pass)).enabled(can_act)),
            rest: Vec::new(),
            next: primary(ui.tr("new-game"), new_game::opening(None)),
        };
        controls.rest = if game.outcome().is_some() {
            // The others stay where they will be on the new board, which may come at any moment.
            controls.extra = Some(ask("play-again", Request::NextBoard));
            vec![hint(), review(sitting.id)]
        } else if sitting.is_watched() {
            (controls.undo, controls.redo) = (None, None);
            let toggle = Deed::send(Request::Pause(!sitting.paused));
            let name = ui.tr(if sitting.paused { "watch" } else { "pause" });
            let before = finished.and_then(|(id, _)| review(*id));
            vec![before, Some(button(name, toggle).key("pause"))]
        } else if let Some((id, _)) = finished {
            vec![hint(), review(*id)]
        } else if !can_undo && !table.can_redo() && table.lone_person().is_none() {
            (controls.undo, controls.redo) = (None, None);
            let computer = new_game::opening(Some(Opponent::Computer));
            vec![Some(button(ui.tr("play-the-computer"), computer))]
        } else {
            vec![
                hint(),
                Some(button(ui.tr("resign"), Subject::Resign.open())),
            ]
        };
        controls
    }
}
