//! Makes everything in `assets/`. Nothing here depends on the time or on unseeded chance.

mod board;
mod field;
mod fonts;
mod icon;
mod marks;
mod paint;
mod plain;
mod seal;
mod sounds;
mod sprite;
mod stones;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    match Vec::from_iter(env::args_os().skip(1)).as_slice() {
        [task] if task == "art" => write_art(),
        [task, sources] if task == "fonts" => fonts::write_subsets(sources.as_ref()),
        _ => bail!("run this as `cargo xtask art` or `cargo xtask fonts`"),
    }
}

fn write_art() -> Result<()> {
    let families = [
        board::sprites(),
        stones::sprites(),
        plain::sprites(),
        marks::sprites(),
        seal::sprites()?,
    ];
    for (name, sprite) in families.into_iter().flatten() {
        write_asset(&format!("sprites/{name}.png"), &sprite.to_png()?)?;
    }
    for (name, file) in icon::files()? {
        write_asset(&format!("icons/{name}"), &file)?;
    }
    for (name, sound) in sounds::all() {
        write_asset(&format!("sounds/{name}.wav"), &sound.to_wav()?)?;
    }
    Ok(())
}

fn in_repository(path: &str) -> PathBuf {
    // Read at run time, since several checkouts may share one build.
    let own = env::var_os("CARGO_MANIFEST_DIR").expect("the generator is run by Cargo");
    Path::new(&own).join("../..").join(path)
}

fn read_asset(name: &str) -> Result<Vec<u8>> {
    fs::read(in_repository("assets").join(name)).with_context(|| format!("reading assets/{name}"))
}

fn write_asset(name: &str, bytes: &[u8]) -> Result<()> {
    println!("{:>9}  assets/{name}", bytes.len());
    // Touching a file that has not changed would rebuild the game.
    if read_asset(name).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let path = in_repository("assets").join(name);
    fs::create_dir_all(path.parent().context("an asset has a folder")?)?;
    fs::write(path, bytes).with_context(|| format!("writing assets/{name}"))
}
