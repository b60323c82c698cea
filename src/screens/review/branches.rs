//! Trying other moves, which become branches of the record, and removing those again.

use bevy::prelude::*;
use records::{NodeId, Record};
use rules::Action;

use super::{Phase, Review, place::editing};
use crate::{
    board::{Pick, Shown},
    language::Language,
    screens::{Notice, Screen},
    store::Library,
    theme::{element::Deed, sound::Sound},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Branch>()
        .add_systems(Update, pick.in_set(Phase::Hear))
        .add_systems(Update, branch.in_set(Phase::Move));
}

/// Goes on from the position on the board with an action, which becomes a branch if it is new.
#[derive(Message, Clone, Copy)]
pub struct Branch(pub Action);

fn pick(
    mut picks: MessageReader<Pick>,
    (screen, shown): (Res<State<Screen>>, Res<Shown>),
    language: Res<Language>,
    mut commands: Commands,
) {
    for &Pick(point) in picks.read().filter(|_| **screen == Screen::Review) {
        // A foul can be tried here, but not what an opening refuses.
        match shown
            .why_forbidden(point, **language)
            .filter(|_| shown.game.step().is_some())
        {
            Some(why) => commands.write_message(Notice::brief(why)),
            None => commands.write_message(Branch(shown.game.action_at(point))),
        };
    }
}

fn branch(
    mut branches: MessageReader<Branch>,
    shown: Res<Shown>,
    mut library: ResMut<Library>,
    mut review: If<ResMut<Review>>,
    mut sounds: MessageWriter<Sound>,
) {
    for &Branch(action) in branches.read() {
        let id = review.id;
        let Some(record) = library.get(id).filter(|_| shown.game.check(action).is_ok()) else {
            continue;
        };
        // The board can be behind the place.
        let way = record.path(review.node).into_iter();
        let from = (way.take(shown.game.actions().len()).next_back()).unwrap_or(NodeId::ROOT);
        let known = (record.children(from)).find(|&next| record.action(next) == Some(action));
        let add = || library.edit(id, |record| record.branch(from, action).ok())?;
        if let (Some(node), Some(record)) = (known.or_else(add), library.get(id)) {
            review.go_to(record, node);
            sounds.write(Sound::Stone);
        }
    }
}

/// Removes the branch that the place is on, and offers it back.
pub fn removing_branch(words: String, offer: String) -> Deed {
    let remember = Deed::new(move |world| {
        let review = *world.resource::<Review>();
        let Some(before) = world.resource::<Library>().get(review.id).cloned() else {
            return;
        };
        let restore = Deed::new(move |world| {
            let mut library = world.resource_mut::<Library>();
            if let Some(review) = library.edit(review.id, |record| review.regrow(&before, record)) {
                world.insert_resource(review);
            }
        });
        world.write_message(Notice::offering(words.clone(), offer.clone(), restore));
    });
    remember.and(editing(|record, review, _| review.remove_branch(record)))
}

impl Review {
    /// The first move of the branch that the position is on, and the position before it.
    fn branch_start(&self, record: &Record) -> Option<(NodeId, NodeId)> {
        let mut steps = (record.path(self.node).into_iter().rev())
            .filter_map(|node| Some((node, record.parent(node)?)));
        steps.find(|&(_, fork)| record.is_played(fork) || record.children(fork).count() > 1)
    }

    /// Removes the whole branch that the position is on, and goes back to where it began.
    fn remove_branch(&mut self, record: &mut Record) {
        if let Some((start, fork)) = self.branch_start(record)
            && record.remove_branch(start)
        {
            (self.node, self.tip) = (fork, record.line_end(fork));
        }
    }

    /// Copies the branch that this review was on in `before` back, keeping what was edited since.
    fn regrow(self, before: &Record, record: &mut Record) -> Self {
        let mut review = Self {
            node: record.played(),
            ..self
        };
        let mut pending = Vec::from_iter(self.branch_start(before));
        while let Some((old, parent)) = pending.pop() {
            if let Some(new) = before
                .action(old)
                .and_then(|action| record.branch(parent, action).ok())
            {
                record.set_comment(new, before.comment(old).to_owned());
                let children: Vec<_> = before.children(old).collect();
                pending.extend(children.into_iter().rev().map(|child| (child, new)));
                if old == self.node {
                    review.node = new;
                }
            }
        }
        review.tip = record.line_end(review.node);
        review
    }
}
