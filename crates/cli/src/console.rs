//! Everything that is printed, and how the program ends.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;
use text::{Lang, tr};

/// Why a command ends early, in words for people.
#[derive(Debug)]
pub enum Stop {
    /// Nothing is wrong: help was asked for, or whoever read the output has gone.
    Quietly,
    /// Exit code 1.
    Failed(String),
    /// Exit code 1, where the reasons have been printed already.
    Reported,
    /// The command line is wrong; exit code 2.
    Usage(String),
}

pub struct Console {
    pub lang: Lang,
}

impl Console {
    pub fn new(lang: Lang) -> Self {
        Self { lang }
    }

    /// False for a pipe, under `NO_COLOR`, and on a dumb terminal.
    pub fn has_color(&self) -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// Prints one line, which may quote a file or a person.
    pub fn say(&self, line: &str) -> Result<(), Stop> {
        self.draw(format_args!("{}\n", printable(line)))
    }

    pub fn json(&self, value: &impl Serialize) -> Result<(), Stop> {
        self.say(&serde_json::to_string(value).expect("reports fit in JSON"))
    }

    /// Prints the program's own text as it is, with its styles and line ends.
    pub fn draw(&self, text: impl Display) -> Result<(), Stop> {
        let mut out = anstream::stdout().lock();
        let written = out
            .write_all(text.to_string().as_bytes())
            .and_then(|()| out.flush());
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::Quietly,
            _ => Stop::Failed(tr!(
                self.lang,
                "cli-cannot-print",
                cause = error.to_string()
            )),
        })
    }

    /// Prints one line on standard error.
    pub fn warn(&self, line: &str) {
        // If standard error is gone too, there is nobody left to tell.
        writeln!(io::stderr(), "{}", printable(line)).ok();
    }

    pub fn finish(&self, ending: Result<(), Stop>) -> ExitCode {
        match ending {
            Ok(()) | Err(Stop::Quietly) => ExitCode::SUCCESS,
            Err(Stop::Reported) => ExitCode::FAILURE,
            Err(Stop::Failed(message)) => {
                self.warn(&message);
                ExitCode::FAILURE
            }
            Err(Stop::Usage(message)) => {
                self.warn(&message);
                self.warn(&tr!(self.lang, "usage-see-help"));
                ExitCode::from(2)
            }
        }
    }
}

/// Spells out control codes and direction overrides, which a terminal would obey.
pub fn printable(line: &str) -> String {
    let mut safe = String::with_capacity(line.len());
    for letter in line.chars() {
        if letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}
