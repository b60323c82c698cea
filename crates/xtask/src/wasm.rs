//! A Rust toolchain that can build for the browser.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{
    needs::has_program,
    shell::{Run, cargo, command},
    tools::Cached,
};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest Rust that meets `rust-version` and has a WASM library on conda-forge.
const CONDA_RUST: &str = "1.96.0";

pub enum Toolchain {
    /// The one that builds everything else.
    Usual,
    /// One from conda-forge, with its programs in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// Gets the target from rustup if need be, or else a whole toolchain from micromamba.
    pub fn get() -> Result<Self> {
        let library = command("rustc", "--print target-libdir --target")
            .arg(TARGET)
            .answer();
        if library.is_some_and(|folder| Path::new(&folder).exists()) {
            return Ok(Self::Usual);
        }
        let conda = Cached::new("rust", CONDA_RUST)?;
        if !conda.is_installed() {
            eprintln!("Installing Rust's {TARGET} target with rustup.");
            match command("rustup", "target add").arg(TARGET).run() {
                Ok(()) => return Ok(Self::Usual),
                Err(error) => eprintln!("warning: {error:#}"),
            }
            ensure!(
                has_program("micromamba"),
                "Rust cannot build for the browser yet. Install micromamba, or run this:\n    \
                 rustup target add {TARGET}"
            );
        }
        let folder = conda.or_install(|folder| {
            command(
                "micromamba",
                "create --yes --override-channels --channel conda-forge",
            )
            .arg("--prefix")
            .arg(folder)
            .arg(format!("rust={CONDA_RUST}"))
            .arg(format!("rust-std-{TARGET}={CONDA_RUST}"))
            .run()
        })?;
        let programs = if cfg!(windows) { "Library/bin" } else { "bin" };
        Ok(Self::Conda(folder.join(programs)))
    }

    /// A subcommand of Cargo, aimed at the browser.
    pub fn cargo(&self, subcommand: &str, arguments: &str) -> Result<Command> {
        let arguments = format!("{subcommand} --target {TARGET} {arguments}");
        let Self::Conda(programs) = self else {
            return Ok(cargo(&arguments));
        };
        let usual = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(
            [programs.clone()]
                .into_iter()
                .chain(env::split_paths(&usual)),
        )?;
        let mut cargo = command(programs.join("cargo"), &arguments);
        cargo.env("PATH", path).env_remove("CARGO");
        Ok(cargo)
    }
}
