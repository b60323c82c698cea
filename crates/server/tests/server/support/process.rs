//! Running `gomoku-server`, for the tests and the load generator.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_gomoku-server"))
}

/// A server on loopback, with a folder of its own for its data and its log.
pub struct Server {
    pub process: Child,
    pub address: String,
    pub folder: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let flags = Vec::from_iter(flags.iter().map(|flag| flag.to_string()));
        let (process, address) = launch(&folder, "127.0.0.1:0", &flags);
        Self {
            process,
            address,
            folder,
            flags,
        }
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// Kills it if it still runs, and starts it again with the same port and data.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, _) = launch(&self.folder, &self.address, &self.flags);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Waits until it has printed its address.
fn launch(folder: &TempDir, listen: &str, flags: &[String]) -> (Child, String) {
    let log = folder.path().join("log");
    let mut process = (program().current_dir(folder).args(flags))
        .args(["--lang", "en", "--data", "data", "--listen", listen])
        .stdout(Stdio::piped())
        .stderr(
            File::options()
                .create(true)
                .append(true)
                .open(&log)
                .unwrap(),
        )
        .spawn()
        .unwrap();
    let Some(Ok(greeting)) = BufReader::new(process.stdout.take().unwrap())
        .lines()
        .next()
    else {
        panic!("{:?}: {:?}", process.wait(), std::fs::read_to_string(log));
    };
    (process, greeting.split('/').nth(2).unwrap().to_owned())
}
