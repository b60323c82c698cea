//! A game that is still running, to which a test types and from which it reads.

use std::{
    io::{Read, Write},
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::shell::{Ran, Shell};

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub shell: Shell,
    child: Child,
    output: Receiver<Vec<u8>>,
    printed: Vec<u8>,
    /// How much of what was printed has been passed by [`Self::sees`].
    seen: usize,
}

impl Terminal {
    pub fn start(args: &str) -> Self {
        let shell = Shell::with(&[]);
        let mut command = shell.command(args, "");
        let mut child = (command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()).unwrap();
        let (mut stdout, (sender, output)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self {
            shell,
            child,
            output,
            printed: Vec::new(),
            seen: 0,
        }
    }

    pub fn types(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", line.trim_end()).unwrap();
        self
    }

    /// As Ctrl-C does.
    #[cfg(unix)]
    pub fn interrupt(&self) {
        let command = format!("kill -INT {}", self.child.id());
        let sent = std::process::Command::new("sh")
            .args(["-c", &command])
            .status();
        assert!(sent.unwrap().success());
    }

    /// Waits for a phrase that comes after the last one.
    pub fn sees(&mut self, phrase: &str) -> &mut Self {
        self.reads_until(phrase);
        self
    }

    /// The same, giving what came between the two.
    pub fn reads_until(&mut self, phrase: &str) -> String {
        loop {
            let unseen = String::from_utf8_lossy(&self.printed[self.seen..]);
            if let Some((before, _)) = unseen.split_once(phrase) {
                self.seen += before.len() + phrase.len();
                return before.to_owned();
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.printed.extend(chunk),
                Err(_) => panic!("no {phrase:?} in:\n{unseen}"),
            }
        }
    }

    /// Waits for the program to end by itself, with its input still open.
    pub fn ends(&mut self) -> Ran {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(chunk) => self.printed.extend(chunk),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
                Err(_) => panic!("still running:\n{}", self.printed.escape_ascii()),
            }
        }
        Ran {
            err: std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap(),
            code: self.child.wait().unwrap().code().unwrap(),
            out: String::from_utf8(self.printed.clone()).unwrap(),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
