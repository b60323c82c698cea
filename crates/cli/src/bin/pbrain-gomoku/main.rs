//! The engine under the Gomocup protocol, for tournament managers and board programs.

mod brain;
mod command;
mod limits;
mod swap2;

use std::io::{self, Write};

use brain::Brain;
use command::{Command, Commands};

/// Why a command was refused. The protocol asks for English.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{0:?} is not a command")]
    Unknown(String),
    #[error("expected {0}, not {1:?}")]
    Malformed(&'static str, String),
    #[error("START must come first")]
    NotStarted,
    #[error(transparent)]
    Variant(#[from] rules::VariantError),
    #[error("rule {0} is not played; the rules are 0, 1, 4, 8 and 9")]
    Rule(i64),
    #[error("max_memory must be at least {0} bytes")]
    Memory(u64),
    #[error("{0} is off the board")]
    OffBoard(command::Square),
    #[error("{0} is occupied")]
    Occupied(command::Square),
    #[error("{0} has no stone")]
    Vacant(command::Square),
    #[error("the game is over")]
    GameOver,
    #[error("SWAP2BOARD takes 0, 3 or 5 stones, not {0}")]
    Swap2Stones(usize),
}

fn main() -> io::Result<()> {
    let mut brain = Brain::default();
    for command in Commands(io::stdin().lock()) {
        if matches!(command, Ok(Command::End)) {
            break;
        }
        let answer = match command.and_then(|command| brain.obey(command)) {
            Ok(None) => continue,
            Ok(Some(answer)) => answer,
            Err(refusal @ Refusal::Unknown(_)) => format!("UNKNOWN {refusal}"),
            Err(refusal) => format!("ERROR {refusal}"),
        };
        write!(io::stdout(), "{answer}\r\n")?;
    }
    Ok(())
}
