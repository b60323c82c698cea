//! Looking a message up. A page is built with English alone, and learns the others as it needs them.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use crate::Lang;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: [OnceLock<Bundle>; Lang::ALL.len()] = [const { OnceLock::new() }; _];

/// Text that is not a language's messages.
#[derive(Debug, thiserror::Error)]
#[error("not a Fluent file")]
pub struct NotMessages;

impl Lang {
    /// What [`tr!`](crate::tr) calls. What the language lacks is said in English. An unknown id
    /// or a missing argument is a bug: it panics in tests, and shows its id to a player.
    pub fn message(self, id: &str, args: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let words = [self, Self::En].into_iter().find_map(|lang| {
            let bundle = lang.bundle()?;
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, args, &mut errors))
        });
        debug_assert!(words.is_some() && errors.is_empty(), "{id}: {errors:?}");
        words.unwrap_or(id.into()).into_owned()
    }

    /// Takes the language's Fluent files, joined into one, unless it has its messages already.
    pub fn learn(self, source: String) -> Result<(), NotMessages> {
        let bundle = self.parse(source)?;
        BUNDLES[self as usize].get_or_init(|| bundle);
        Ok(())
    }

    fn bundle(self) -> Option<&'static Bundle> {
        let slot = &BUNDLES[self as usize];
        slot.get().or_else(|| {
            let files = built_in(self)?.files();
            let source = files.filter_map(|file| file.contents_utf8()).collect();
            Some(slot.get_or_init(|| self.parse(source).expect("our messages parse")))
        })
    }

    fn parse(self, source: String) -> Result<Bundle, NotMessages> {
        let tag = self.tag().parse().expect("the tag is well formed");
        let mut bundle = Bundle::new_concurrent(vec![tag]);
        // Direction marks would show as boxes, and no language here runs right to left.
        bundle.set_use_isolating(false);
        for (name, inflect) in INFLECTIONS {
            let added = bundle.add_function(name, move |arguments, _| match arguments {
                [FluentValue::String(words)] => inflect(words).into(),
                [other] => other.clone(),
                _ => FluentValue::Error,
            });
            added.expect("the functions' names differ");
        }
        let messages = FluentResource::try_new(source).map_err(|_| NotMessages)?;
        bundle.add_resource(messages).map_err(|_| NotMessages)?;
        Ok(bundle)
    }
}

type Inflection = fn(&str) -> String;

/// The functions by which a message fits another's words into its sentence.
const INFLECTIONS: [(&str, Inflection); 2] = [
    ("LOWER", str::to_lowercase),
    // Of a Russian plural adjective, as the colours are: Белые, белых.
    ("GENITIVE", |words| words.to_lowercase().replace("ые", "ых")),
];

#[cfg(not(target_arch = "wasm32"))]
fn built_in(lang: Lang) -> Option<&'static Dir<'static>> {
    static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
    LOCALES.get_dir(lang.tag())
}

#[cfg(target_arch = "wasm32")]
fn built_in(lang: Lang) -> Option<&'static Dir<'static>> {
    static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales/en");
    (lang == Lang::En).then_some(&ENGLISH)
}
