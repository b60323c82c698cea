//! SGF's brackets and escapes, with no knowledge of games.

use std::borrow::Cow;

use crate::{Place, ReadError, error::excerpt, limits};

const LONGEST_NAME: usize = 64;
const FIRST_NAMES: [&str; 7] = ["GM", "FF", "CA", "AP", "SZ", "AB", "B"];

/// One value of a property, with its escapes.
pub struct Property<'a> {
    pub name: Cow<'a, str>,
    pub raw: &'a str,
}

pub enum Item<'a> {
    /// A variation begins.
    Open,
    Close,
    /// A node begins.
    Node,
    Property(Property<'a>),
}

impl<'a> Item<'a> {
    pub fn property(&self) -> Option<&Property<'a>> {
        match self {
            Self::Property(property) => Some(property),
            Self::Open | Self::Close | Self::Node => None,
        }
    }
}

impl Property<'_> {
    pub fn is_move(&self) -> bool {
        matches!(&*self.name, "B" | "W")
    }

    pub fn is_setup(&self) -> bool {
        matches!(&*self.name, "AB" | "AW" | "AE")
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut letters = self.raw.chars();
        while let Some(letter) = letters.next() {
            match letter {
                '\\' => text.extend(letters.next().filter(|&escaped| escaped != '\n')),
                _ => text.push(letter),
            }
        }
        text.trim().to_owned()
    }

    /// The text with its line breaks as spaces.
    pub fn line(&self) -> String {
        self.text().replace('\n', " ")
    }
}

pub fn property(name: &str, text: &str) -> String {
    format!("{name}[{}]", text.replace('\\', r"\\").replace(']', r"\]"))
}

/// What stands before the first game, if there is one.
pub fn preamble(text: &str) -> Option<&str> {
    text.strip_suffix(next_game(text)?)
}

pub fn missing_start(text: &str) -> ReadError {
    unexpected(text.trim(), text)
}

/// The text from the next game's `(` on. Anything may stand before and between games.
fn next_game(text: &str) -> Option<&str> {
    let starts_game = |rest: &&str| {
        let inside = rest[1..].trim_start();
        let after_semicolon = inside.strip_prefix(';').map(str::trim_start);
        let (name, after) = split_name(after_semicolon.unwrap_or(inside));
        match name {
            "" => after_semicolon.is_some() && after.starts_with([';', '(', ')']),
            // Without its semicolon, a game must be told from prose such as `(see[1])`.
            _ => {
                after.starts_with('[') && (after_semicolon.is_some() || FIRST_NAMES.contains(&name))
            }
        }
    };
    text.match_indices('(')
        .map(|(at, _)| &text[at..])
        .find(starts_game)
}

fn split_name(text: &str) -> (&str, &str) {
    let after = text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    (&text[..text.len() - after.len()], after.trim_start())
}

/// Old files pad names with small letters, as in `AddBlack`; people type them all small.
fn normal_name(name: &str) -> Cow<'_, str> {
    if !name.contains(|letter: char| letter.is_ascii_lowercase()) {
        name.into()
    } else if name.contains(|letter: char| letter.is_ascii_uppercase()) {
        name.replace(|letter: char| letter.is_ascii_lowercase(), "")
            .into()
    } else {
        name.to_ascii_uppercase().into()
    }
}

fn unexpected(rest: &str, text: &str) -> ReadError {
    ReadError::SgfSyntax {
        at: Place::of(rest, text),
        found: excerpt(rest),
    }
}

/// Takes the games of a collection one by one.
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// How many property values have been read; a move is one.
    values: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            rest: text,
            values: 0,
        }
    }

    /// The next game's items, as far as they could be read, and what stopped that.
    pub fn next_game(&mut self) -> Option<(Vec<Item<'a>>, Result<(), ReadError>)> {
        self.rest = next_game(self.rest)?;
        let mut items = Vec::new();
        let ending = self.scan(&mut items);
        Some((items, ending))
    }

    fn scan(&mut self, items: &mut Vec<Item<'a>>) -> Result<(), ReadError> {
        let mut open = Vec::<&str>::new();
        // Some programs leave out semicolons, so a move starts a node unless one is waiting for it.
        let (mut seen_root, mut awaits_move) = (false, false);
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.as_bytes().first() {
                None => return Err(self.unclosed(open.last().unwrap_or(&self.rest))),
                Some(b'(') if open.len() == limits::NESTING => {
                    let at = Place::of(self.rest, self.text);
                    return Err(ReadError::TooDeep { at });
                }
                Some(b'(') => {
                    open.push(self.rest);
                    items.push(Item::Open);
                }
                Some(b')') => {
                    open.pop();
                    items.push(Item::Close);
                }
                Some(b';') => {
                    items.push(Item::Node);
                    (seen_root, awaits_move) = (true, seen_root);
                }
                Some(_) => {
                    self.scan_property(items, &mut awaits_move)?;
                    seen_root = true;
                    continue;
                }
            }
            self.rest = &self.rest[1..];
            // No value needs more around it than `(`, `;` and `)`.
            if items.len() > 4 * limits::NODES {
                return Err(ReadError::TooManyNodes);
            }
            if open.is_empty() {
                return Ok(());
            }
        }
    }

    fn scan_property(
        &mut self,
        items: &mut Vec<Item<'a>>,
        awaits_move: &mut bool,
    ) -> Result<(), ReadError> {
        let (name, after) = split_name(self.rest);
        if !(1..=LONGEST_NAME).contains(&name.len()) || !after.starts_with('[') {
            return Err(unexpected(self.rest, self.text));
        }
        let name = normal_name(name);
        self.rest = after;
        while let Some(inside) = self.rest.strip_prefix('[') {
            let mut escaped = false;
            let end = inside.bytes().position(|byte| {
                let closes = byte == b']' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            });
            let (raw, after) = inside.split_at(end.ok_or_else(|| self.unclosed(self.rest))?);
            self.rest = after[1..].trim_start();
            let name = name.clone();
            let property = Property { name, raw };
            if property.is_move() && !std::mem::take(awaits_move) {
                items.push(Item::Node);
            }
            items.push(Item::Property(property));
            self.values += 1;
            if self.values > limits::NODES {
                return Err(ReadError::TooManyNodes);
            }
        }
        Ok(())
    }

    fn unclosed(&self, bracket: &str) -> ReadError {
        let at = Place::of(bracket, self.text);
        ReadError::Unclosed { at }
    }
}
