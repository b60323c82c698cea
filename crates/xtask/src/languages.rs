//! The languages that the page fetches when they are chosen: a folder for each, with its fonts
//! and its messages.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{
    files::{copy_folder, files_in},
    shell::root,
};

const FOLDER: &str = "languages/";

/// English, which is built in, has no folder of fonts.
pub fn add(build: &Path) -> Result<()> {
    for fonts in fs::read_dir(root().join("assets/fonts"))? {
        let fonts = fonts?;
        if fonts.path().is_dir() {
            let tag = fonts.file_name();
            let folder = build.join(FOLDER).join(&tag);
            copy_folder(&fonts.path(), &folder)?;
            let files = files_in(&root().join("crates/text/locales").join(tag))?;
            let messages: Result<String, _> = files.iter().map(fs::read_to_string).collect();
            fs::write(folder.join("messages.ftl"), messages?)?;
        }
    }
    Ok(())
}

/// The language that one of the build's files belongs to.
pub fn tag_of(name: &str) -> Option<&str> {
    name.strip_prefix(FOLDER)?.split('/').next()
}
