//! A game with its branches, comments, players and times.

use std::{collections::BTreeMap, iter::successors};

use jiff::Timestamp;
use rules::{Action, Clocks, Color, Game, Illegal, Setup, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    Assumed, Fingerprint, NodeId, Player, RecordId, Stated, Verdict, Warning, builder::Builder,
    defeat::Defeat, now, record_data::RecordData, tree::Tree,
};

/// A tree of legal actions, in which one line is the game as it was played.
///
/// ```
/// use gomoku_records::{NodeId, Record};
///
/// let mut record = Record::new(rules::Variant::default().into())?;
/// record.set_played(&["h8".parse()?, "i9".parse()?])?;
/// let idea = record.branch(NodeId::ROOT, "a1".parse()?)?;
/// record.set_comment(idea, "Bold.".into());
/// assert_eq!(record.game().actions().len(), 2);
/// assert_eq!(Record::from_stored(&record.to_stored())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "RecordData")]
pub struct Record {
    pub id: RecordId,
    pub title: String,
    /// By [`Seat::index`](rules::Seat::index).
    pub players: [Player; 2],
    /// Which of those seats were played from elsewhere, online.
    pub remote: [bool; 2],
    /// How many of the played actions were there already when these players took over.
    pub inherited: usize,
    pub created: Timestamp,
    /// Changed only by [`touch`](Self::touch).
    pub updated: Timestamp,
    /// When a file says that the game was played, in the file's words; may be empty.
    pub date: String,
    /// A file's result, which holds until the played line changes.
    pub stated: Option<Stated>,
    pub assumed: Assumed,
    /// What else a file says of the game (event, place, ranks, copyright), by SGF property.
    pub details: BTreeMap<String, String>,
    /// For a record from a file or a link, its [`fingerprint`](Self::fingerprint) when opened.
    pub origin: Option<Fingerprint>,
    /// The time control, and what each action of the played line took.
    pub clocks: Clocks,
    pub(crate) setup: Setup,
    pub(crate) tree: Tree,
    /// Every node on the way here is a first child.
    pub(crate) played: NodeId,
}

impl Record {
    pub fn new(setup: Setup) -> Result<Self, Illegal> {
        Game::from_setup(setup).map(|game| Self::of_game(&game))
    }

    /// A new record whose played line is the game.
    pub fn of_game(game: &Game) -> Self {
        Self::with_identity(game, RecordId::new(), now())
    }

    pub(crate) fn with_identity(game: &Game, id: RecordId, created: Timestamp) -> Self {
        let mut tree = Tree::default();
        let played = (game.actions().iter()).fold(NodeId::ROOT, |id, &next| tree.grow(id, next));
        Self {
            id,
            title: String::new(),
            players: Default::default(),
            remote: [false; 2],
            inherited: 0,
            created,
            updated: created,
            date: String::new(),
            stated: None,
            assumed: Assumed::default(),
            details: BTreeMap::new(),
            origin: None,
            clocks: Clocks::default(),
            setup: game.setup().clone(),
            tree,
            played,
        }
    }

    /// Notes that the record was changed just now.
    pub fn touch(&mut self) {
        self.updated = now();
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The end of the played line.
    pub fn played(&self) -> NodeId {
        self.played
    }

    /// The game as it was played.
    pub fn game(&self) -> Game {
        self.game_at(self.played)
    }

    pub fn game_at(&self, id: NodeId) -> Game {
        let actions = self.path(id).into_iter().filter_map(|id| self.action(id));
        Game::replay(self.setup.clone(), actions).expect("every line of a record is legal")
    }

    /// The nodes from the first action down to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.tree.ancestry(id).collect();
        path.pop();
        path.reverse();
        path
    }

    /// Where stepping forward from a node ends: on the played line at its end, and elsewhere
    /// after the last first child.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        if self.is_played(id) {
            return self.played;
        }
        let line = successors(Some(id), |&id| self.tree.first_child(id));
        line.last().unwrap_or(id)
    }

    /// Whether a node is on the played line, as the root always is.
    pub fn is_played(&self, id: NodeId) -> bool {
        self.tree.ancestry(self.played).any(|played| played == id)
    }

    /// Whether it holds any move besides the played line.
    pub fn has_branches(&self) -> bool {
        let mut line = [NodeId::ROOT].into_iter().chain(self.path(self.played));
        line.any(|node| self.children(node).count() > usize::from(node != self.played))
    }

    /// Whether a node is still in the record.
    pub fn contains(&self, id: NodeId) -> bool {
        self.tree.contains(id)
    }

    /// Every node in pre-order, from the root, each with the number of actions that lead to it.
    pub fn nodes(&self) -> impl Iterator<Item = (NodeId, usize)> {
        self.tree.walk(NodeId::ROOT)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.tree.parent(id)
    }

    /// The played one comes first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(id)
    }

    /// The action that leads to a node; the root has none.
    pub fn action(&self, id: NodeId) -> Option<Action> {
        self.tree.action(id)
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.tree.comment(id)
    }

    pub fn set_comment(&mut self, id: NodeId, comment: String) {
        if let Some(slot) = self.tree.comment_mut(id) {
            *slot = comment;
        }
    }

    /// Finds or adds the child that an action leads to. The played line stays as it is, even at
    /// its end. Nothing can follow a node that was removed.
    pub fn branch(&mut self, from: NodeId, action: Action) -> Result<NodeId, Illegal> {
        if !self.contains(from) {
            return Err(Illegal::GameOver);
        }
        self.game_at(from).check(action)?;
        Ok(self.tree.grow(from, action))
    }

    /// Removes a node and all below it, unless it is on the played line.
    pub fn remove_branch(&mut self, id: NodeId) -> bool {
        let removable = self.contains(id) && !self.is_played(id);
        if removable {
            self.tree.remove(id);
        }
        removable
    }

    /// Makes `actions` the played line. Moves that were played and no longer are vanish, unless
    /// they lead to a comment or a branch. An illegal line changes nothing.
    pub fn set_played(&mut self, actions: &[Action]) -> Result<(), Illegal> {
        self.follow(&Game::replay(self.setup.clone(), actions.iter().copied())?);
        Ok(())
    }

    /// [`set_played`](Self::set_played) for a game that is already judged.
    ///
    /// # Panics
    /// If the game has another set-up.
    pub fn follow(&mut self, game: &Game) {
        assert_eq!(game.setup(), &self.setup);
        let mut undone = self.played;
        self.played = game.actions().iter().fold(NodeId::ROOT, |parent, &action| {
            let id = self.tree.grow(parent, action);
            self.tree.promote(id);
            id
        });
        self.clocks.follow(game);
        self.inherited = self.inherited.min(game.actions().len());
        if self.played != undone {
            self.stated = None;
        }
        while undone != self.played
            && self.is_bare(undone)
            && let Some(parent) = self.parent(undone)
        {
            self.tree.remove(undone);
            undone = parent;
        }
    }

    /// Whether there is nothing to keep: no stone, action, comment or title.
    pub fn is_blank(&self) -> bool {
        self.is_bare(NodeId::ROOT) && self.setup.stones.is_empty() && self.title.is_empty()
    }

    /// The result of the played line, or else the one that the file stated.
    pub fn result(&self) -> Option<Verdict> {
        let stated = self.stated.map(|stated| stated.verdict);
        self.game().outcome().map(Verdict::from).or(stated)
    }

    /// The same record under another rule or size. Points keep their names, and what becomes
    /// illegal is cut off with a warning. Moves that were cut off when the file was opened are no
    /// longer in the record: to get those back, read the file again under the new assumption.
    ///
    /// The record keeps its own opening, if that goes with the rule and the size is the same.
    /// Otherwise its stones stay as a free game, and each player keeps the colour they ended with.
    pub fn with_variant(&self, variant: Variant) -> (Self, Vec<Warning>) {
        let own = self.setup.variant;
        let kept = (variant.with_opening(own.opening()).ok())
            .filter(|kept| kept.size() == own.size() || own == own.without_opening());
        let mut setup = self.setup.clone();
        setup.variant = kept.unwrap_or(variant.without_opening());
        let mut builder = Builder::new(setup);
        if kept.is_none() {
            builder.warn(Warning::Opening(own.opening().to_string()));
        }
        builder.graft(self);
        let opened = builder.finish();
        let mut record = Self {
            setup: opened.record.setup,
            tree: opened.record.tree,
            played: opened.record.played,
            ..self.clone()
        };
        if kept.is_none() {
            let game = self.game();
            let seats = Color::ALL.map(|color| game.seat_of(color).index());
            record.players = seats.map(|seat| self.players[seat].clone());
            record.remote = seats.map(|seat| self.remote[seat]);
            record.clocks = Clocks::new(self.clocks.control());
        }
        record.clocks.follow(&record.game());
        (record, opened.warnings)
    }

    /// The defeat that a node's action is, if it is one, and the loser's colour on that line.
    pub(crate) fn defeat_at(&self, id: NodeId) -> Option<(Defeat, Color)> {
        self.action(id)?.loser()?;
        Defeat::of(&self.game_at(id))
    }

    fn is_bare(&self, id: NodeId) -> bool {
        self.comment(id).is_empty() && self.tree.first_child(id).is_none()
    }
}

/// Records are equal when they would be stored alike, however their nodes are numbered.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        RecordData::from(self) == RecordData::from(other)
    }
}

impl Eq for Record {}

impl Serialize for Record {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RecordData::from(self).serialize(serializer)
    }
}
