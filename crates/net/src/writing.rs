//! What people write for each other, made safe to show in a window, a page or a terminal.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};

/// A player's name, which may be empty.
pub type Name = Writing<24>;
/// What is said in one line of chat.
pub type Remark = Writing<200>;

/// One line of at most `MAX` characters, none of which controls a terminal or the text's direction.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Writing<const MAX: usize>(Box<str>);

impl<const MAX: usize> Writing<MAX> {
    pub const MAX_CHARS: usize = MAX;

    /// Cleans the text, and cuts it to length.
    pub fn new(text: &str) -> Self {
        let spaced = (text.chars())
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .filter(|&c| !c.is_control() && !is_bidi_control(c));
        let line: String = spaced.skip_while(|&c| c == ' ').take(MAX).collect();
        Self(line.trim_end().into())
    }
}

/// Unicode's `Bidi_Control` property.
fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl<const MAX: usize> From<String> for Writing<MAX> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl<const MAX: usize> Deref for Writing<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Writing<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
