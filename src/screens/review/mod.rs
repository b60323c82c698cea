//! Stepping through a stored game, and trying other moves as branches.

mod panel;

use bevy::prelude::*;
use records::{NodeId, Record, RecordId};
use rules::{Action, Color as StoneColor};
use text::Describe;

use super::{Screen, frame::add_view, move_list::Seek};
use crate::{
    Announcement, Step,
    board::{Pick, Shown},
    language::Language,
    store::{Forked, Library},
    theme::{element::Deed, sound::Sound},
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Review, panel::view);
    app.add_message::<Branch>()
        .add_systems(
            Update,
            (follow_forks, step, branch).chain().in_set(Step::Seats),
        )
        .add_systems(
            Update,
            show.run_if(in_state(Screen::Review)).in_set(Step::Show),
        );
}

/// The game under review, and the place in it.
#[derive(Resource, Clone, Copy)]
pub struct Review {
    id: RecordId,
    node: NodeId,
    /// The end of the line that is listed, which stepping back does not change.
    tip: NodeId,
}

/// Goes on from the position with an action, which becomes a branch if it is new.
#[derive(Message, Clone, Copy)]
struct Branch(Action);

impl Review {
    /// On the played line, after a number of actions or at its end.
    pub fn of(record: &Record, actions: Option<usize>) -> Self {
        let tip = record.line_end(NodeId::ROOT);
        let mut review = Self {
            id: record.id,
            node: record.played(),
            tip,
        };
        if let Some(actions) = actions {
            review.seek(record, Seek::To(actions));
        }
        review
    }

    /// Opens the screen on a game in the library.
    pub fn opening(id: RecordId, actions: Option<usize>) -> Deed {
        Deed::new(move |world| {
            if let Some(review) = world
                .resource::<Library>()
                .get(id)
                .map(|r| Self::of(r, actions))
            {
                world.insert_resource(review);
                NextState::set_if_neq(&mut world.resource_mut(), Screen::Review);
            }
        })
    }

    /// The ways on from the position, unless the only one is the next in the list.
    fn choices(&self, record: &Record) -> Vec<Action> {
        let next = record
            .children(self.node)
            .filter_map(|node| record.action(node));
        let next: Vec<_> = next.collect();
        if next.len() > 1 || self.node == self.tip {
            next
        } else {
            Vec::new()
        }
    }

    fn go_to(&mut self, record: &Record, node: NodeId) {
        if !record.path(self.tip).contains(&node) {
            self.tip = record.line_end(node);
        }
        self.node = node;
    }

    fn seek(&mut self, record: &Record, seek: Seek) {
        // A branch can go on from the end of a played line.
        if let (Seek::By(1), Some(next)) = (seek, record.children(self.tip).next())
            && self.node == self.tip
        {
            self.tip = record.line_end(next);
        }
        let line = record.path(self.tip);
        let target = seek.target(record.path(self.node).len(), line.len());
        self.node = target
            .checked_sub(1)
            .map_or(NodeId::ROOT, |index| line[index]);
    }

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
        let mut review = Self::of(record, None);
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

/// A deed that changes the game under review.
fn editing(change: impl Fn(&mut Record, &mut Review, &str) + Send + Sync + 'static) -> Deed {
    Deed::with_text(move |world, text| {
        world.try_resource_scope(|world, mut review: Mut<Review>| {
            (world.resource_mut::<Library>()).edit(review.id, |r| change(r, &mut review, text));
        });
    })
}

fn follow_forks(mut forks: MessageReader<Forked>, mut review: If<ResMut<Review>>) {
    forks.read().for_each(|fork| fork.follow(&mut review.id));
}

fn step(
    mut commands: Commands,
    (mut seeks, mut picks): (MessageReader<Seek>, MessageReader<Pick>),
    (screen, library, language): (Res<State<Screen>>, Res<Library>, Res<Language>),
    mut review: If<ResMut<Review>>,
) {
    let Some(record) = library
        .get(review.id)
        .filter(|_| **screen == Screen::Review)
    else {
        seeks.clear();
        picks.clear();
        return;
    };
    for &seek in seeks.read() {
        review.seek(record, seek);
        if let Some(last) = record.game_at(review.node).moves().last() {
            commands.write_message(Announcement(position_name(last, *language)));
        }
    }
    for pick in picks.read() {
        commands.write_message(Branch(Action::Place(**pick)));
    }
}

/// Worded unlike a move's own announcement, which is made once, when it is played.
fn position_name((color, action): (StoneColor, Action), language: Language) -> String {
    let color = color.describe(*language);
    match action.point() {
        Some(point) => text::tr!(
            language,
            "review-at",
            color = color,
            point = point.to_string()
        ),
        None => text::tr!(language, "pass"),
    }
}

fn branch(
    mut branches: MessageReader<Branch>,
    mut library: ResMut<Library>,
    mut review: If<ResMut<Review>>,
    mut sounds: MessageWriter<Sound>,
) {
    for &Branch(action) in branches.read() {
        let (id, from) = (review.id, review.node);
        let Some(record) = library.get(id) else {
            continue;
        };
        let known = record
            .children(from)
            .find(|&next| record.action(next) == Some(action));
        let is_legal = record.game_at(from).check(action).is_ok();
        let add =
            || is_legal.then(|| library.edit(id, |record| record.branch(from, action).ok())?)?;
        if let (Some(node), Some(record)) = (known.or_else(add), library.get(id)) {
            review.go_to(record, node);
            sounds.write(Sound::Stone);
        }
    }
}

fn show(
    mut commands: Commands,
    review: Res<Review>,
    library: Res<Library>,
    mut shown: ResMut<Shown>,
) {
    let Some(record) = library.get(review.id) else {
        commands.set_state(Screen::Games);
        return;
    };
    let game = record.game_at(review.node);

    shown.set_if_neq(Shown {
        in_hand: game.to_act().map(|_| game.to_move()),
        marks_fouls: game.to_move() == StoneColor::Black,
        suggested: Vec::from_iter(review.choices(record).into_iter().filter_map(Action::point)),
        ..Shown::of(game)
    });
}
