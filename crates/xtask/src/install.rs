//! Installing system packages: saying which, and asking before `sudo`.

use std::{
    collections::BTreeSet,
    io::{self, IsTerminal},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    needs::{Need, has_program},
    shell::{Run, command},
};

struct Manager {
    program: &'static str,
    refresh: Option<&'static str>,
    install: &'static str,
    needs_root: bool,
}

/// In the order of [`Need::packages`].
const MANAGERS: [Manager; 5] = [
    Manager {
        program: "apt-get",
        refresh: Some("update"),
        install: "install --yes --no-install-recommends",
        needs_root: true,
    },
    Manager {
        program: "dnf",
        refresh: None,
        install: "install --assumeyes",
        needs_root: true,
    },
    Manager {
        program: "pacman",
        refresh: None,
        install: "--sync --needed --noconfirm",
        needs_root: true,
    },
    Manager {
        program: "brew",
        refresh: None,
        install: "install",
        needs_root: false,
    },
    Manager {
        program: "winget",
        refresh: None,
        install: "install --exact",
        needs_root: false,
    },
];

/// Installs whichever of `needs` are missing, or fails with the command that would.
pub fn system_packages<'a>(needs: impl IntoIterator<Item = &'a Need>) -> Result<()> {
    let missing = unmet(needs);
    if missing.is_empty() {
        return Ok(());
    }
    let by_hand = || format!("please install {}", names(&missing));
    let (index, manager) = (MANAGERS.iter().enumerate())
        .find(|(_, manager)| has_program(manager.program))
        .with_context(by_hand)?;
    let packages: BTreeSet<_> = (missing.iter())
        .flat_map(|need| need.packages[index].split_whitespace())
        .collect();
    ensure!(!packages.is_empty(), by_hand());

    let is_root = command("id", "-u").answer().is_some_and(|id| id == "0");
    let sudo = if manager.needs_root && !is_root {
        "sudo "
    } else {
        ""
    };
    let install = format!("{} {}", manager.install, Vec::from_iter(packages).join(" "));
    let lines: Vec<_> = (manager.refresh.into_iter().chain([install.as_str()]))
        .map(|arguments| format!("{sudo}{} {arguments}", manager.program))
        .collect();
    let script = lines.join(" && ");

    eprintln!("Missing: {}.", names(&missing));
    if !is_root && !agrees(&script)? {
        bail!("nothing was installed. Run this, then try again:\n    {script}");
    }
    let mut failure = None;
    for line in &lines {
        let (program, arguments) = line.split_once(' ').context("a command has arguments")?;
        // One dead package source fails the refresh, and the install may work all the same.
        failure = command(program, arguments).run().err();
    }
    if let Some(failure) = failure {
        bail!("{failure:#}. Once this works, try again:\n    {script}");
    }
    let left = unmet(missing);
    ensure!(
        left.is_empty(),
        "{} did not provide {}; please install that yourself",
        manager.program,
        names(&left)
    );
    Ok(())
}

fn unmet<'a>(needs: impl IntoIterator<Item = &'a Need>) -> Vec<&'a Need> {
    let mut seen = BTreeSet::new();
    (needs.into_iter())
        .filter(|need| seen.insert(need.what) && !(need.is_met)())
        .collect()
}

fn names(needs: &[&Need]) -> String {
    Vec::from_iter(needs.iter().map(|need| need.what)).join("; ")
}

/// Nobody agrees where there is nobody to ask.
fn agrees(script: &str) -> Result<bool> {
    if !io::stdin().is_terminal() {
        return Ok(false);
    }
    eprint!("Run `{script}`? [y/N] ");
    let mut reply = String::new();
    io::stdin().read_line(&mut reply)?;
    Ok(matches!(reply.trim().to_lowercase().as_str(), "y" | "yes"))
}
