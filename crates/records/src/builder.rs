//! Grows a record from moves that may be wrong, keeping each line as far as it is legal.

use rules::{Action, Clocks, Color, Game, Illegal, Opening, Setup, Step};
use serde::{Deserialize, Serialize};

use crate::{
    Fault, NodeId, Record, Warning, defeat::Defeat, error::excerpt, formats::clock, limits,
};

/// A record, with what went wrong in opening it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub record: Record,
    pub warnings: Vec<Warning>,
}

/// Takes a tree in pre-order. The first line is the played one.
pub(crate) struct Builder {
    pub record: Record,
    /// The game at `tip`.
    game: Game,
    tip: NodeId,
    /// How many actions of this line have been left out since its fault.
    skipped: usize,
    in_branch: bool,
    played_line_is_cut: bool,
    warnings: Vec<Warning>,
    unlisted: usize,
}

impl Builder {
    /// Leaves out set-up stones that cannot stand.
    pub fn new(mut setup: Setup) -> Self {
        let (mut board, mut faults) = (rules::Board::new(setup.variant.size()), Vec::new());
        setup.stones.retain(|&(point, color)| {
            let vacant = board.is_vacant(point);
            match board.get(point) {
                None if vacant => board.set(point, Some(color)),
                None => faults.push(Illegal::OffBoard(point)),
                Some(_) => faults.push(Illegal::Occupied(point)),
            }
            vacant
        });
        let game = Game::from_setup(setup).expect("the stones that are left can stand");
        let mut builder = Self {
            record: Record::of_game(&game),
            game,
            tip: NodeId::ROOT,
            skipped: 0,
            in_branch: false,
            played_line_is_cut: false,
            warnings: Vec::new(),
            unlisted: 0,
        };
        for illegal in faults {
            builder.warn(Warning::SetupStone(Fault::Illegal(illegal)));
        }
        builder
    }

    /// The game after the last move that was kept.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether no move of the played line was left out.
    pub fn played_line_is_whole(&self) -> bool {
        !self.played_line_is_cut
    }

    /// How many actions the current line has, with those that were left out.
    pub fn depth(&self) -> usize {
        self.game.actions().len() + self.skipped
    }

    pub fn play(&mut self, action: Action) {
        if self.shows_choices_missing(action) {
            self.drop_opening();
        }
        if self.skipped > 0 {
            self.skipped += 1;
        } else if let Err(illegal) = self.game.play(action) {
            self.cut(action.to_string(), Fault::Illegal(illegal));
        } else {
            self.tip = self.record.tree.grow(self.tip, action);
            if !self.in_branch {
                self.record.played = self.tip;
            }
        }
    }

    /// Whether the played line goes on with a stone where its first choice is due.
    fn shows_choices_missing(&self, action: Action) -> bool {
        matches!(self.game.step(), Some(Step::Choose(_)))
            && action.is_move()
            && !(self.in_branch || self.played_line_is_cut)
            && !self.game.actions().iter().copied().any(is_choice)
    }

    /// Goes on as a free game, which the stones so far are too.
    fn drop_opening(&mut self) {
        self.warn(Warning::NoChoices(self.game.variant().opening()));
        self.game = self.game.without_opening();
        self.record.setup = self.game.setup().clone();
    }

    /// Takes a step of the opening that places no stone. Where the opening was left out, so is this.
    pub fn choose(&mut self, written: &str) {
        match written.trim().parse() {
            _ if self.game.variant().opening() == Opening::Free => {}
            Ok(action) if is_choice(action) => self.play(action),
            _ => self.cut(excerpt(written), Fault::NoChoice),
        }
    }

    pub fn concede(&mut self, defeat: Defeat, loser: Color) {
        self.play(defeat.action(&self.game, loser));
    }

    /// Sets the time control, once the played line is whole. Says whether it could be read.
    pub fn set_clock(&mut self, written: &str) -> bool {
        let Some(control) = clock::read(written) else {
            self.warn(Warning::Clock(excerpt(written)));
            return false;
        };
        self.record.clocks = Clocks::new(control);
        self.record.clocks.follow(&self.record.game());
        true
    }

    /// Leaves out a move and the rest of its line.
    pub fn cut(&mut self, written: String, fault: Fault) {
        self.played_line_is_cut |= !self.in_branch;
        if self.skipped == 0 {
            self.warn(Warning::Cut {
                number: self.game.moves().count() + 1,
                written,
                fault,
                in_branch: self.in_branch,
            });
        }
        self.skipped += 1;
    }

    /// Ends the current line, and starts another after its first `depth` actions.
    pub fn branch_at(&mut self, depth: usize) {
        self.in_branch = true;
        while self.game.actions().len() > depth {
            self.game.undo();
            self.tip = self.record.parent(self.tip).unwrap_or(NodeId::ROOT);
        }
        self.skipped = depth - self.game.actions().len();
    }

    /// Adds a paragraph to the comment on the last move.
    pub fn comment(&mut self, paragraph: &str) {
        if self.skipped == 0
            && !paragraph.is_empty()
            && let Some(comment) = self.record.tree.comment_mut(self.tip)
        {
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.push_str(paragraph);
        }
    }

    /// Takes every line and comment of a record.
    pub fn graft(&mut self, record: &Record) {
        // Our depth at each node on the way, which is less where choices are left out.
        let mut depths = Vec::new();
        for (id, depth) in record.nodes() {
            if depths.len() > depth {
                depths.truncate(depth);
                self.branch_at(depths[depth - 1]);
            }
            match record.action(id) {
                Some(action) if is_choice(action) => self.choose(&action.to_string()),
                Some(action) => match record.defeat_at(id) {
                    Some((defeat, loser)) => self.concede(defeat, loser),
                    None => self.play(action),
                },
                None => {}
            }
            depths.push(self.depth());
            self.comment(record.comment(id));
            if id == record.played() {
                self.branch_at(self.depth());
            }
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        if self.warnings.len() < limits::WARNINGS {
            self.warnings.push(warning);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn finish(mut self) -> Opened {
        (self.warnings).extend((self.unlisted > 0).then_some(Warning::More(self.unlisted)));
        self.record.origin = Some(self.record.fingerprint());
        Opened {
            record: self.record,
            warnings: self.warnings,
        }
    }
}

/// Whether an action is a step of an opening that places no stone.
pub(crate) fn is_choice(action: Action) -> bool {
    !action.is_move() && !action.is_ending()
}
