//! The files that a game is saved to.

use std::path::PathBuf;

use text::{Lang, tr};

use super::{scene::Scene, screen::Screen};
use crate::{console::Stop, files::Target};

pub struct Journal {
    /// The file that is rewritten after every move.
    target: Option<Target>,
    /// The first game's, after which those of rematches are named.
    first: Option<PathBuf>,
    /// The files that hold this game, and so may be written again.
    own: Vec<PathBuf>,
}

impl Journal {
    pub fn new(path: Option<PathBuf>, lang: Lang) -> Result<Self, Stop> {
        let own = Vec::from_iter(path.clone());
        let target = path.clone().map(|path| new_file(path, lang)).transpose();
        let target = target.map_err(Stop::Usage)?;
        Ok(Self {
            target,
            first: path,
            own,
        })
    }

    /// Turns from `game.sgf` to `game-2.sgf`, or the next such name that is free.
    pub fn begin_next_game(&mut self) {
        self.own.clear();
        let (Some(first), Some(target)) = (&self.first, &mut self.target) else {
            return;
        };
        let mut numbered = (2..u32::MAX).map(|number| {
            let mut name = first.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}."));
            name.push(first.extension().unwrap_or_default());
            first.with_file_name(name)
        });
        target.path = numbered
            .find(|path| !path.exists())
            .expect("a folder is finite");
        self.own.push(target.path.clone());
    }

    /// Writes the game as it stands, and speaks only of a failure.
    pub fn keep(&self, scene: &Scene, screen: &Screen) -> Result<(), Stop> {
        let is_blank = |file: &&Target| scene.game.actions().is_empty() && !file.path.exists();
        let target = self.target.as_ref().filter(|file| !is_blank(file));
        let saved = target.map(|file| file.save(&[scene.record()], screen.lang));
        screen.say_all(saved.and_then(Result::err))
    }

    /// Prints the moves of a game that is over or left, and writes it a last time.
    pub fn close(&self, scene: &Scene, screen: &Screen) -> Result<(), Stop> {
        if scene.game.actions().is_empty() {
            return screen.leave_prompt();
        }
        let moves = records::move_text(scene.game);
        screen.say(&tr!(screen.lang, "play-moves", moves = moves))?;
        let report = self.target.as_ref().map(|target| save(target, scene));
        screen.say_all(
            report
                .transpose()
                .map_err(Stop::Failed)?
                .unwrap_or_default(),
        )
    }

    pub fn save_as(&mut self, path: PathBuf, scene: &Scene, screen: &Screen) -> Result<(), Stop> {
        let is_own = self.own.contains(&path);
        let open = if is_own { Target::new } else { new_file };
        match open(path.clone(), screen.lang).and_then(|target| save(&target, scene)) {
            Ok(report) => {
                self.own.push(path);
                screen.say_all(report)
            }
            Err(message) => screen.say(&message),
        }
    }
}

/// Refuses a file that exists, since it may hold another game.
fn new_file(path: PathBuf, lang: Lang) -> Result<Target, String> {
    if path.exists() {
        let name = path.display().to_string();
        return Err(tr!(lang, "play-file-exists", name = name));
    }
    Target::new(path, lang)
}

/// Gives the lines that report it.
fn save(target: &Target, scene: &Scene) -> Result<Vec<String>, String> {
    let losses = target.save(&[scene.record()], scene.lang)?;
    let name = target.path.display().to_string();
    Ok([vec![tr!(scene.lang, "play-saved", name = name)], losses].concat())
}
