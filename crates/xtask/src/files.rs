//! Listing, copying and removing files, with errors that name them.

use std::{
    fs,
    path::{MAIN_SEPARATOR, Path, PathBuf},
};

use anyhow::{Context, Result};

/// Every file under a folder, in order of path.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// A file's path within a folder, as a URL has it.
pub fn name_of(file: &Path, folder: &Path) -> Result<String> {
    let name = file.strip_prefix(folder)?.to_string_lossy();
    Ok(name.replace(MAIN_SEPARATOR, "/"))
}

/// Makes the folders that lead to the copy.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("a file has a folder")?)?;
    fs::copy(from, to).with_context(|| format!("copying {}", from.display()))?;
    Ok(())
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    (files_in(from)?.iter()).try_for_each(|file| copy(file, &to.join(file.strip_prefix(from)?)))
}

pub fn remove_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("removing {}", folder.display()))?;
    }
    Ok(())
}
