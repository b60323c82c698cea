//! `cargo web`: builds the page in `dist/web`, and serves it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    USAGE,
    shell::{Run, cargo, command, root, target},
    tools,
    wasm::{TARGET, Toolchain},
};

const PORT: u16 = 8080;
/// The most that the page may fetch before the first move, with Brotli.
const BUDGET_BYTES: u64 = 4_500_000;
/// How the names start of the files that are fetched later, or never.
const NOT_AT_START: [&str; 3] = ["gomoku_worker", "large.otf", "OFL-"];
const ASSETS: [&str; 4] = [
    "icon.png",
    "fonts/large.otf",
    "fonts/OFL-Inter.txt",
    "fonts/OFL-Noto-CJK.txt",
];
/// Stands in `index.html` for the size of the game's WASM, which the progress bar needs.
const SIZE_SLOT: &str = "__WASM_BYTES__";

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Shipping,
    Quick,
}

impl Build {
    pub fn profile(self) -> &'static str {
        match self {
            Self::Shipping => "web",
            Self::Quick => "web-quick",
        }
    }
}

pub fn run(flags: &[&str]) -> Result<()> {
    let (mut kind, mut serves, mut lan) = (Build::Shipping, true, false);
    for &flag in flags {
        match flag {
            "--build" => serves = false,
            "--quick" => kind = Build::Quick,
            "--lan" => lan = true,
            _ => bail!("`{flag}` is not a flag of `cargo web`\n\n{USAGE}"),
        }
    }
    ensure!(
        serves || !lan,
        "--build does not serve, so it cannot go with --lan"
    );
    build(kind)?;
    if serves {
        let host = if lan { "0.0.0.0" } else { "127.0.0.1" };
        let listen = format!("run --package gomoku-server -- --listen {host}:{PORT} --web");
        cargo(&listen).arg(dist()).run()?;
    }
    Ok(())
}

pub fn dist() -> PathBuf {
    root().join("dist").join("web")
}

pub fn build(kind: Build) -> Result<()> {
    let (toolchain, wasm_bindgen) = (Toolchain::get()?, tools::wasm_bindgen()?);
    let profile = kind.profile();
    let game = format!("--package gomoku --bin gomoku --profile {profile}");
    toolchain.cargo("build", &game)?.run()?;
    // Cargo skips link-time optimisation for a library that is an rlib too. The profile has its
    // own folder, so the flag leaves the game's build alone.
    let worker = "--package gomoku-worker --lib --crate-type cdylib --profile worker --config";
    let simd = format!("target.{TARGET}.rustflags=['-Ctarget-feature=+simd128']");
    toolchain.cargo("rustc", worker)?.arg(simd).run()?;

    let (built, dist) = (target()?.join(TARGET), dist());
    tools::remove_folder(&dist)?;
    for (profile, module) in [(profile, "gomoku.wasm"), ("worker", "gomoku_worker.wasm")] {
        let mut bind = command(&wasm_bindgen, "--target web --no-typescript");
        if kind == Build::Shipping {
            bind.args(["--remove-name-section", "--remove-producers-section"]);
        }
        bind.arg(built.join(profile).join(module));
        bind.arg("--out-dir").arg(&dist).run()?;
    }
    add_page(&root(), &dist)?;
    if kind == Build::Shipping {
        (cargo("run --release --package gomoku-squeeze --").args(files_in(&dist)?)).run()?;
        weigh(&dist)?;
    }
    eprintln!("Built {}.", dist.display());
    Ok(())
}

/// Puts the page and its assets beside the WASM.
fn add_page(root: &Path, dist: &Path) -> Result<()> {
    let copy = |from: &Path, name: &Path| {
        let to = dist.join(name);
        fs::create_dir_all(to.parent().unwrap_or(dist))?;
        fs::copy(from, to).with_context(|| format!("copying {}", from.display()))
    };
    let web = root.join("web");
    for file in files_in(&web)? {
        let name = file.strip_prefix(&web)?;
        if !name.starts_with("tests") && name.extension().is_none_or(|kind| kind != "ts") {
            copy(&file, name)?;
        }
    }
    for asset in ASSETS.map(|asset| root.join("assets").join(asset)) {
        copy(&asset, asset.file_name().unwrap_or_default().as_ref())?;
    }
    let index = dist.join("index.html");
    let page = fs::read_to_string(&index).context("reading index.html")?;
    ensure!(page.contains(SIZE_SLOT), "index.html lacks {SIZE_SLOT}");
    let size = fs::metadata(dist.join("gomoku_bg.wasm"))?.len();
    Ok(fs::write(
        index,
        page.replace(SIZE_SLOT, &size.to_string()),
    )?)
}

/// Lists what the page fetches before the first move, and holds the total to the budget.
fn weigh(dist: &Path) -> Result<()> {
    eprintln!("Fetched before the first move, in bytes with Brotli:");
    let mut total = 0;
    for file in files_in(dist)? {
        let name = file.strip_prefix(dist)?.to_string_lossy();
        let is_copy = name.ends_with(".br") || name.ends_with(".gz");
        if !is_copy && !NOT_AT_START.iter().any(|start| name.starts_with(start)) {
            let packed = fs::metadata(file.with_added_extension("br"));
            let size = packed.or_else(|_| fs::metadata(&file))?.len();
            eprintln!("{size:>10}  {name}");
            total += size;
        }
    }
    eprintln!("{total:>10}  in all, of {BUDGET_BYTES} allowed");
    ensure!(
        total <= BUDGET_BYTES,
        "the page is {} bytes over its budget",
        total - BUDGET_BYTES
    );
    Ok(())
}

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
