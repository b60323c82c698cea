//! The licences of the libraries that are linked into what is shipped.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, cargo};

const HEADING: &str = "\
This program holds the libraries below. Each is named with its licence, and its source is at
https://crates.io/crates/NAME/VERSION. The notices that came with them follow the list.\n\n";
/// How the names start of the files that hold a notice.
const NOTICES: [&str; 5] = ["LICENSE", "LICENCE", "UNLICENSE", "COPY", "NOTICE"];

/// A text for what some builds link, each given by Cargo's arguments for its packages and target.
pub fn of_libraries(builds: &[&str]) -> Result<String> {
    let mut linked = BTreeSet::new();
    for build in builds {
        let tree = format!("tree --locked --edges normal,no-proc-macro --prefix none {build}");
        let tree = cargo(&tree).answer().context("`cargo tree` failed")?;
        linked.extend(tree.lines().map(str::to_owned));
    }
    let metadata = cargo("metadata --locked --format-version 1").answer();
    let metadata: Value = serde_json::from_str(&metadata.context("`cargo metadata` failed")?)?;

    let mut text = String::from(HEADING);
    let mut users_of_notices = BTreeMap::<_, Vec<_>>::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        // The tree gives our own packages with their path, so they do not match.
        let library = format!("{} v{}", field("name"), field("version"));
        if linked.contains(&library) {
            text += &format!("{library}: {}\n", field("license"));
            for notice in notices_beside(field("manifest_path").as_ref())? {
                let users = users_of_notices.entry(notice).or_default();
                users.push(library.clone());
            }
        }
    }
    for (notice, users) in users_of_notices {
        text += &format!("\n\n==== {} ====\n\n{notice}", users.join(", "));
    }
    Ok(text + "\n")
}

fn notices_beside(manifest: &Path) -> Result<BTreeSet<String>> {
    let mut notices = BTreeSet::new();
    for entry in fs::read_dir(manifest.parent().context("a package has a folder")?)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && NOTICES.iter().any(|start| name.starts_with(start)) {
            let notice = fs::read(entry.path())?;
            notices.insert(String::from_utf8_lossy(&notice).trim().to_owned());
        }
    }
    Ok(notices)
}
