//! Every sentence that people read, in each language. The messages are the Fluent files in
//! `locales/`, one folder for a language and one file for a subject.
//!
//! ```
//! use gomoku_text::{Lang, tr};
//!
//! assert_eq!(tr!(Lang::En, "illegal-occupied", point = "h8"), "h8 already has a stone.");
//! ```

mod lang;
mod messages;
mod rules_words;
mod typed;

pub use fluent_bundle::FluentArgs;
pub use lang::{Lang, UnknownLang};
pub use messages::NotMessages;
pub use rules_words::{clock_face, ending, instruction, seat_name, terms};
pub use typed::{narrow, plain};

/// A value that can be put into words for people.
pub trait Describe {
    fn describe(&self, lang: Lang) -> String;
}

/// The message with an id, in a language, with named strings or numbers filled in.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message($id, None)
    };
    ($lang:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $lang.message($id, Some(&args))
    }};
}
