//! The languages, and looking a message up in one.

use std::{str::FromStr, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// The first of the system's languages that the game speaks, or English.
    pub fn of_system() -> Self {
        (sys_locale::get_locales().find_map(|tag| tag.parse().ok())).unwrap_or_default()
    }

    /// The BCP 47 tag, which also names its folder of messages.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// What [`tr!`](crate::tr) calls. A missing message or argument is a bug: it panics in tests,
    /// and shows its id to a player.
    pub fn message(self, id: &str, args: Option<&FluentArgs>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let words = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "{id}: {errors:?}");
        words.unwrap_or(id.into()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let tag = self.tag().parse().expect("the tag is well formed");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Direction marks would show as boxes, and no language here runs right to left.
            bundle.set_use_isolating(false);
            let folder = LOCALES.get_dir(self.tag()).expect("the folder is embedded");
            for file in folder.files() {
                let source = file.contents_utf8().expect("messages are UTF-8");
                let messages = FluentResource::try_new(source.to_owned()).expect("messages parse");
                bundle.add_resource(messages).expect("ids are unique");
            }
            bundle
        })
    }
}

/// A tag for a language that the game does not speak.
#[derive(Debug, thiserror::Error)]
#[error("the languages are en and zh")]
pub struct UnknownLang;

impl FromStr for Lang {
    type Err = UnknownLang;

    /// Reads `zh`, and also a locale such as `zh-CN` or `en_GB.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, UnknownLang> {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        (Self::ALL.into_iter())
            .find(|lang| lang.tag().eq_ignore_ascii_case(language))
            .ok_or(UnknownLang)
    }
}
