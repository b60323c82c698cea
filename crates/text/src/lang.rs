//! The languages, and choosing one by a tag.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A language that the game speaks. It is stored as its tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
    #[serde(rename = "zh-Hant")]
    ZhHant,
    Ja,
    Ko,
    Ru,
    Vi,
}

impl Lang {
    pub const ALL: [Self; 7] = [
        Self::En,
        Self::Zh,
        Self::ZhHant,
        Self::Ja,
        Self::Ko,
        Self::Ru,
        Self::Vi,
    ];

    /// The first of the system's languages that the game speaks, or English.
    pub fn of_system() -> Self {
        (sys_locale::get_locales().find_map(|tag| tag.parse().ok())).unwrap_or_default()
    }

    /// The BCP 47 tag, which also names its folders of messages and fonts.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
            Self::ZhHant => "zh-Hant",
            Self::Ja => "ja",
            Self::Ko => "ko",
            Self::Ru => "ru",
            Self::Vi => "vi",
        }
    }

    /// What its speakers call it. This is no message, since a page lists languages that it has
    /// not fetched.
    pub const fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Zh => "简体中文",
            Self::ZhHant => "繁體中文",
            Self::Ja => "日本語",
            Self::Ko => "한국어",
            Self::Ru => "Русский",
            Self::Vi => "Tiếng Việt",
        }
    }
}

/// A tag for a language that the game does not speak.
#[derive(Debug, thiserror::Error)]
#[error("the languages are {}", Lang::ALL.map(Lang::tag).join(", "))]
pub struct UnknownLang;

impl FromStr for Lang {
    type Err = UnknownLang;

    /// Reads a tag, and also a locale such as `zh-TW` or `en_GB.UTF-8`.
    fn from_str(tag: &str) -> Result<Self, UnknownLang> {
        let tag = tag.to_ascii_lowercase();
        let mut subtags = tag.split(['-', '_', '.']);
        // A script comes before a region, so `zh-Hans-HK` stays Simplified.
        match (subtags.next(), subtags.next()) {
            (Some("zh"), Some("hant" | "tw" | "hk" | "mo")) => Ok(Self::ZhHant),
            (language, _) => (Self::ALL.into_iter())
                .find(|lang| Some(lang.tag()) == language)
                .ok_or(UnknownLang),
        }
    }
}
