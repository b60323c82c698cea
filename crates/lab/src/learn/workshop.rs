//! The folder of games and weights, with one folder inside it for each generation.

use std::{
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
    /// The first that is not finished, from 1.
    pub generation: u32,
}

impl Workshop {
    pub fn open(root: &Path) -> anyhow::Result<Self> {
        let (root, generation) = (root.to_owned(), 1);
        let mut workshop = Self { root, generation };
        while workshop.path(RESULT).exists() {
            workshop.generation += 1;
        }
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

    pub fn has_round(&self, first_game: u64) -> bool {
        self.round_path(first_game).exists()
    }

    pub fn save_round(&self, first_game: u64, round: &Round) -> anyhow::Result<()> {
        save(&self.round_path(first_game), &serde_json::to_vec(round)?)
    }

    /// The rounds of the last few generations, read one at a time.
    pub fn rounds(
        &self,
        generations: u32,
    ) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Round>>> {
        let mut paths = Vec::new();
        for generation in (1..=self.generation).rev().take(generations as usize) {
            for entry in fs::read_dir(self.root.join(generation.to_string()))? {
                paths.push(entry?.path());
            }
        }
        paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
        paths.sort();
        let parse =
            |path: PathBuf| serde_json::from_slice(&read(&path)?).with_context(|| name(&path));
        Ok(paths.into_iter().map(parse))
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
