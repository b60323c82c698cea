//! The folder of games and weights, with one folder inside it for each generation.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Context;
use engine::learning::Weights;

use crate::selfplay::Played;

/// A generation that has this file is finished.
const RESULT: &str = "weights.bin";

/// Games, each followed by its detours.
pub type Round = Vec<Vec<Played>>;

pub struct Workshop {
    root: PathBuf,
    /// The one being made, from 1.
    pub generation: u32,
}

impl Workshop {
    pub fn open(root: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(root).with_context(|| name(root))?;
        let (root, generation) = (root.to_owned(), generations(root)?.pop_last().unwrap_or(1));
        let mut workshop = Self { root, generation };
        workshop.generation += u32::from(workshop.path(RESULT).exists());
        let folder = workshop.path("");
        fs::create_dir_all(&folder).with_context(|| name(&folder))?;
        Ok(workshop)
    }

    fn path(&self, file: &str) -> PathBuf {
        self.root.join(self.generation.to_string()).join(file)
    }

    fn round_path(&self, first_game: u64) -> PathBuf {
        self.path(&format!("games-{first_game}.json"))
    }

    fn checkpoint_path(&self, pass: u32) -> PathBuf {
        self.path(&format!("pass-{pass}.bin"))
    }

    /// How many games a round has so far.
    pub fn games_in_round(&self, first_game: u64) -> anyhow::Result<usize> {
        let path = self.round_path(first_game);
        Ok(if path.exists() {
            read_round(&path)?.len()
        } else {
            0
        })
    }

    pub fn save_round(&self, first_game: u64, round: &Round) -> anyhow::Result<()> {
        save(&self.round_path(first_game), &serde_json::to_vec(round)?)
    }

    /// The rounds of the last few generations, read one at a time.
    pub fn rounds(
        &self,
        count: usize,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Round>>> {
        let mut paths = Vec::new();
        for generation in generations(&self.root)?.iter().rev().take(count) {
            for entry in fs::read_dir(self.root.join(generation.to_string()))? {
                paths.push(entry?.path());
            }
        }
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort();
        Ok(paths.into_iter().map(|path| read_round(&path)))
    }

    /// The last of `passes` that is done, and the weights after it.
    pub fn checkpoint(&self, passes: u32) -> anyhow::Result<Option<(u32, Weights<i16>)>> {
        let Some(pass) = (1..=passes).rfind(|&pass| self.checkpoint_path(pass).exists()) else {
            return Ok(None);
        };
        let path = self.checkpoint_path(pass);
        let weights = Weights::from_bytes(&read(&path)?);
        let weights =
            weights.with_context(|| format!("{} does not fit the network", name(&path)))?;
        Ok(Some((pass, weights)))
    }

    pub fn save_checkpoint(&self, pass: u32, weights: Weights<i16>) -> anyhow::Result<()> {
        save(&self.checkpoint_path(pass), &weights.into_bytes())
    }

    pub fn finish(self, weights: &[u8]) -> anyhow::Result<()> {
        save(&self.path(RESULT), weights)
    }
}

/// Those that have a folder. The old ones may have been deleted.
fn generations(root: &Path) -> anyhow::Result<BTreeSet<u32>> {
    let entries = fs::read_dir(root).with_context(|| name(root))?.flatten();
    Ok(entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect())
}

fn read_round(path: &Path) -> anyhow::Result<Round> {
    serde_json::from_slice(&read(path)?).with_context(|| name(path))
}

/// Writes a file whole or not at all.
pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_extension("draft");
    (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path))).with_context(|| name(path))
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| name(path))
}

fn name(path: &Path) -> String {
    path.display().to_string()
}
