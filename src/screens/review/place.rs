//! The place in the game that is open: stepping through it, and trying other moves as branches.

use bevy::prelude::*;
use records::{NodeId, Record, RecordId};
use rules::{Action, Game, Taken};
use text::{Describe, tr};

use super::{Phase, Study, review_tab};
use crate::{
    Announcement, Step,
    board::{Pick, Shown},
    language::Language,
    platform::Platform,
    screens::{Notice, Screen, move_list::Seek},
    store::{Forked, KeptReview, Library},
    theme::{element::Deed, sound::Sound},
};

pub fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Review>.or_eager(resource_changed::<Library>);
    app.init_resource::<Replayed>()
        .add_message::<Branch>()
        .add_message::<SeekPlayed>()
        .add_message::<Stepped>()
        .add_systems(Update, follow_forks.in_set(Step::HitTest))
        .add_systems(Update, pick.in_set(Phase::Hear))
        .add_systems(Update, (step, branch).chain().in_set(Phase::Move))
        .add_systems(
            Update,
            (replay.run_if(in_state(Screen::Review).and_then(is_stale))).in_set(Phase::Replay),
        )
        .add_systems(
            Update,
            announce.run_if(on_message::<Stepped>).in_set(Phase::Follow),
        );
}

/// The game under review, and the place in it.
#[derive(Resource, Clone, Copy)]
pub struct Review {
    pub(super) id: RecordId,
    pub(super) node: NodeId,
    /// The end of the line that is listed, which stepping back does not change.
    tip: NodeId,
    pub(super) tab: Tab,
    /// Whether to go to the losing move when it is found. Going anywhere else ends that.
    pub(super) awaits_losing_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Review,
    Analysis,
    Notes,
}

/// What takes a replay of the record to know. It is worked out when the record or the place changes.
#[derive(Resource)]
pub struct Replayed {
    /// The game as it was played.
    pub played: Game,
    /// The game at the place.
    pub game: Game,
    /// The line that is listed.
    pub line: Vec<Action>,
    /// How many actions that line shares with the played one.
    pub shared: usize,
    /// The actions that the record goes on with, unless the only one is the next in the list.
    pub ways_on: Vec<Action>,
}

impl Default for Replayed {
    fn default() -> Self {
        let record = Record::of_game(&Game::new(default()));
        Self::of(&record, &Review::of(&record, None))
    }
}

impl Replayed {
    fn of(record: &Record, place: &Review) -> Self {
        let actions = |node| record.action(node);
        let line: Vec<_> = (record.path(place.tip).into_iter().filter_map(actions)).collect();
        let played = record.game();
        let pairs = line.iter().zip(played.actions());
        let mut ways_on: Vec<_> = record.children(place.node).filter_map(actions).collect();
        if ways_on.len() == 1 && place.node != place.tip {
            ways_on.clear();
        }
        Self {
            game: record.game_at(place.node),
            shared: pairs.take_while(|(ours, theirs)| ours == theirs).count(),
            played,
            line,
            ways_on,
        }
    }

    /// How many actions lead to the place, if it is on the played line.
    pub fn played_actions(&self) -> Option<usize> {
        Some(self.game.actions().len()).filter(|&actions| actions <= self.shared)
    }

    /// How many actions lead to the place, or to where its branch left the played line.
    pub fn last_played(&self) -> usize {
        self.played_actions().unwrap_or(self.shared)
    }
}

/// Goes on from the position on the board with an action, which becomes a branch if it is new.
#[derive(Message, Clone, Copy)]
pub struct Branch(pub Action);

impl Review {
    /// On the played line, after a number of actions or at its end, with the game's notes.
    pub fn of(record: &Record, actions: Option<usize>) -> Self {
        let mut review = Self {
            id: record.id,
            node: record.played(),
            tip: record.played(),
            tab: Tab::Notes,
            awaits_losing_move: record.result().is_some(),
        };
        if let Some(actions) = actions {
            review.seek(record, Seek::To(actions));
        }
        review
    }

    /// Opens the screen on a game in the library, and reviews it if it has moves.
    pub fn opening(id: RecordId, actions: Option<usize>) -> Deed {
        Deed::new(move |world| {
            let Some(record) = world.resource::<Library>().get(id) else {
                return;
            };
            let tab = match record.played() {
                NodeId::ROOT if record.has_branches() => Tab::Notes,
                NodeId::ROOT => Tab::Analysis,
                _ => Tab::Review,
            };
            let review = Self {
                tab,
                ..Self::of(record, actions)
            };
            review.open(world);
        })
    }

    /// Opens the screen to analyse a position, which is stored only if something is added to it.
    pub fn analysing(game: Game) -> Deed {
        Deed::new(move |world| {
            let record = Record::of_game(&game);
            let review = Self {
                tab: Tab::Analysis,
                ..Self::of(&record, None)
            };
            world.resource_mut::<Library>().lend(record);
            review.open(world);
        })
    }

    fn open(self, world: &mut World) {
        world.insert_resource(self);
        NextState::set_if_neq(&mut world.resource_mut(), Screen::Review);
    }

    fn go_to(&mut self, record: &Record, node: NodeId) {
        if !record.path(self.tip).contains(&node) {
            self.tip = record.line_end(node);
        }
        (self.node, self.awaits_losing_move) = (node, false);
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
        self.awaits_losing_move = false;
    }

    /// Goes to the played line, after a number of actions.
    pub(super) fn seek_played(&mut self, record: &Record, actions: usize) {
        self.tip = record.played();
        self.seek(record, Seek::To(actions));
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
        let mut review = Self {
            tab: self.tab,
            ..Self::of(record, None)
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

/// A deed that changes the game under review.
pub fn editing(change: impl Fn(&mut Record, &mut Review, &str) + Send + Sync + 'static) -> Deed {
    Deed::with_text(move |world, text| {
        world.try_resource_scope(|world, mut review: Mut<Review>| {
            (world.resource_mut::<Library>()).edit(review.id, |r| change(r, &mut review, text));
        });
    })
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

fn follow_forks(mut forks: MessageReader<Forked>, mut review: If<ResMut<Review>>) {
    forks.read().for_each(|fork| fork.follow(&mut review.id));
}

fn pick(
    mut picks: MessageReader<Pick>,
    (screen, shown): (Res<State<Screen>>, Res<Shown>),
    mut branches: MessageWriter<Branch>,
) {
    let picks = picks.read().filter(|_| **screen == Screen::Review);
    branches.write_batch(picks.map(|pick| Branch(shown.game.action_at(**pick))));
}

/// Asks for the position on the played line after so many actions, from a branch too.
#[derive(Message, Clone, Copy)]
pub struct SeekPlayed(pub usize);

/// The person has stepped to another place.
#[derive(Message)]
pub struct Stepped;

fn step(
    (mut seeks, mut returns): (MessageReader<Seek>, MessageReader<SeekPlayed>),
    (screen, library): (Res<State<Screen>>, Res<Library>),
    mut review: If<ResMut<Review>>,
    mut steps: MessageWriter<Stepped>,
) {
    let Some(record) = (library.get(review.id)).filter(|_| **screen == Screen::Review) else {
        seeks.clear();
        return;
    };
    let before = review.node;
    seeks.read().for_each(|&seek| review.seek(record, seek));
    (returns.read()).for_each(|&SeekPlayed(actions)| review.seek_played(record, actions));
    steps.write_batch((review.node != before).then_some(Stepped));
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

fn replay(
    (library, platform): (Res<Library>, Res<Platform>),
    mut review: ResMut<Review>,
    mut replayed: ResMut<Replayed>,
    mut kept: ResMut<KeptReview>,
) {
    if let Some(record) = library.get(review.id) {
        // A game online can take moves back while it is open here.
        if !record.contains(review.tip) {
            review.seek_played(record, replayed.last_played());
        }
        *replayed = Replayed::of(record, &review);
        kept.open(review.id, &replayed.played, &platform);
    }
}

/// Worded unlike a move's own announcement, which is made once, when it is played.
fn announce(study: Study, language: Res<Language>, mut said: MessageWriter<Announcement>) {
    let lang = **language;
    let Some(Taken { color, action, .. }) = study.replayed.game.history().last() else {
        return;
    };
    let (point, color) = (action.describe(lang), color.describe(lang));
    let name = (!action.is_ending()).then(|| tr!(lang, "review-at", color = color, point = point));
    said.write_batch(
        name.into_iter()
            .chain(review_tab::remark(&study, lang))
            .map(Announcement),
    );
}
