//! From a file's bytes to records: which encoding, and which format.

use std::path::Path;

use crate::{
    Assume, Opened, ReadError, Warning,
    assume::Request,
    backup,
    formats::{encoding, link, moves, psq, renlib, sgf},
    limits,
};

/// Opens every game in a file or in pasted text: move text, a link, PSQ, SGF or RenLib. There is
/// at least one. A backup gives [`ReadError::IsBackup`].
///
/// The content decides the format. The name only chooses the error for a file that looks like
/// none, and is the title of a game that has neither a title nor players.
///
/// To change what was assumed, read the same bytes again: unlike
/// [`Record::with_variant`](crate::Record::with_variant), that brings back moves that were cut off.
pub fn read(name: Option<&str>, bytes: &[u8], assume: Assume) -> Result<Vec<Opened>, ReadError> {
    let insists = false;
    let mut games = open(name, bytes, Request { assume, insists })?;
    let stem = name.and_then(|name| Path::new(name).file_stem()?.to_str());
    for Opened { record, .. } in &mut games {
        if record.title.is_empty() && record.players.iter().all(|player| player.name.is_empty()) {
            record.title = stem.unwrap_or_default().to_owned();
        }
    }
    Ok(games)
}

/// [`read`] for a command line: a rule that is asked for replaces the file's own, and no title is
/// made up. A stated size always holds, since the file's points are counted on it.
pub fn read_as(name: Option<&str>, bytes: &[u8], assume: Assume) -> Result<Vec<Opened>, ReadError> {
    let insists = true;
    open(name, bytes, Request { assume, insists })
}

fn open(name: Option<&str>, bytes: &[u8], request: Request) -> Result<Vec<Opened>, ReadError> {
    let limit = limits::FILE_BYTES;
    if backup::is_backup(bytes) {
        return Err(ReadError::IsBackup);
    } else if bytes.len() > limit {
        return Err(ReadError::TooLarge { limit });
    } else if renlib::recognises(bytes) {
        return Ok(vec![renlib::read(bytes, request)?]);
    }
    let text = encoding::decode(encoding::guess(bytes), bytes);
    let extension = name.and_then(|name| Path::new(name).extension());
    let is_named = |wanted| extension.is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    let mut games = if text.trim().is_empty() {
        return Err(ReadError::Empty);
    } else if is_binary(&text) {
        return Err(if is_named("lib") {
            ReadError::RenLibHeader
        } else {
            ReadError::Binary
        });
    } else if sgf::preamble(&text).is_some_and(|before| !psq::recognises(before)) {
        sgf::read(&text, request)?
    } else if psq::recognises(&text) {
        vec![psq::read(&text, request)?]
    } else if link::recognises(&text) {
        vec![link::open(&text, request)?]
    } else {
        vec![moves::read(&text, request).map_err(|error| match error {
            _ if is_named("sgf") => sgf::missing_start(&text),
            _ if is_named("psq") => psq::missing_header(&text),
            _ if is_named("lib") => ReadError::RenLibHeader,
            error => error,
        })?]
    };
    if encoding::is_damaged(&text) {
        games[0].warnings.push(Warning::DamagedText);
    }
    Ok(games)
}

/// Pictures, archives and programs have a zero among their first bytes. Text may end in one.
fn is_binary(text: &str) -> bool {
    (text.trim_end_matches('\0').chars().take(32)).any(|letter| letter == '\0')
}
