//! A record as plain data, which is checked on the way back in.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rules::{Action, Clocks, Game, Illegal, Setup};
use serde::{Deserialize, Serialize};

use crate::{Assumed, Fingerprint, NodeId, Player, Record, RecordId, Stated, StoredError, stored};

/// Version 1 had no openings and no clocks, so it reads as a free opening with unlimited time.
const VERSION: u32 = 2;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordData {
    id: RecordId,
    title: String,
    players: [Player; 2],
    #[serde(default)]
    remote: [bool; 2],
    #[serde(default)]
    inherited: usize,
    created: Timestamp,
    updated: Timestamp,
    date: String,
    stated: Option<Stated>,
    assumed: Assumed,
    details: BTreeMap<String, String>,
    origin: Option<Fingerprint>,
    #[serde(default)]
    clocks: Clocks,
    setup: Setup,
    /// The tree in pre-order.
    lines: Vec<Line>,
    /// How many actions of the first line were played.
    played: usize,
    /// By the node's place in pre-order, where the root is 0.
    comments: Vec<(usize, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Line {
    /// How many actions it shares with the line before.
    after: usize,
    actions: Vec<Action>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("a line, a comment or the played line's end is not in the tree")]
    NoSuchNode,
    #[error("{0} is given twice from one position")]
    Repeated(Action),
    #[error("there is no level {0}")]
    NoSuchLevel(u8),
}

impl Record {
    /// The text that goes into storage.
    pub fn to_stored(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Reads what [`to_stored`](Self::to_stored) wrote, and replays every line to check it.
    pub fn from_stored(text: &str) -> Result<Self, StoredError> {
        stored::read(VERSION, text)
    }
}

impl From<&Record> for RecordData {
    fn from(record: &Record) -> Self {
        let (mut lines, mut comments) = (Vec::<Line>::new(), Vec::new());
        for (index, (id, depth)) in record.nodes().enumerate() {
            if !record.comment(id).is_empty() {
                comments.push((index, record.comment(id).to_owned()));
            }
            let Some(action) = record.action(id) else {
                continue;
            };
            let after = depth - 1;
            match lines.last_mut() {
                Some(line) if line.after + line.actions.len() == after => line.actions.push(action),
                _ => lines.push(Line {
                    after,
                    actions: vec![action],
                }),
            }
        }
        Self {
            id: record.id,
            title: record.title.clone(),
            players: record.players.clone(),
            remote: record.remote,
            inherited: record.inherited,
            created: record.created,
            updated: record.updated,
            date: record.date.clone(),
            stated: record.stated,
            assumed: record.assumed,
            details: record.details.clone(),
            origin: record.origin,
            clocks: record.clocks.clone(),
            setup: record.setup.clone(),
            lines,
            played: record.path(record.played).len(),
            comments,
        }
    }
}

impl TryFrom<RecordData> for Record {
    type Error = Damage;

    fn try_from(data: RecordData) -> Result<Self, Damage> {
        let mut levels = data.players.iter().filter_map(|player| player.level);
        if let Some(level) = levels.find(|level| !Player::LEVELS.contains(level)) {
            return Err(Damage::NoSuchLevel(level));
        }
        let mut game = Game::from_setup(data.setup)?;
        let mut record = Self {
            title: data.title,
            players: data.players,
            remote: data.remote,
            inherited: data.inherited,
            updated: data.updated,
            date: data.date,
            stated: data.stated,
            assumed: data.assumed,
            details: data.details,
            origin: data.origin,
            clocks: data.clocks,
            ..Self::with_identity(&game, data.id, data.created)
        };
        let (mut nodes, mut tip) = (vec![NodeId::ROOT], NodeId::ROOT);
        for line in data.lines {
            let undone = game.actions().len().checked_sub(line.after);
            for _ in 0..undone.ok_or(Damage::NoSuchNode)? {
                game.undo();
                tip = record.parent(tip).ok_or(Damage::NoSuchNode)?;
            }
            for action in line.actions {
                if record.tree.child_by(tip, action).is_some() {
                    return Err(Damage::Repeated(action));
                }
                game.play(action)?;
                tip = record.tree.grow(tip, action);
                nodes.push(tip);
            }
        }
        record.played = (nodes.get(data.played).copied())
            .filter(|&id| record.path(id).len() == data.played)
            .ok_or(Damage::NoSuchNode)?;
        for (index, comment) in data.comments {
            record.set_comment(*nodes.get(index).ok_or(Damage::NoSuchNode)?, comment);
        }
        Ok(record)
    }
}
