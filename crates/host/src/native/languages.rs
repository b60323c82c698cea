//! The fonts of every language, built in. So are the messages, by the `text` crate.

use serde_bytes::ByteBuf;
use text::Lang;

use crate::LanguagePack;

macro_rules! fonts {
    ($tag:literal) => {
        fonts!($tag: "text", "strong", "title")
    };
    ($tag:literal: $($face:literal),+) => {
        &[$(include_bytes!(concat!("../../../../assets/fonts/", $tag, "/", $face, ".otf"))),+]
    };
}

pub fn pack(lang: Lang) -> LanguagePack {
    let fonts: &[&[u8]] = match lang {
        Lang::En => &[],
        Lang::Zh => fonts!("zh"),
        Lang::ZhHant => fonts!("zh-Hant"),
        Lang::Ja => fonts!("ja"),
        Lang::Ko => fonts!("ko"),
        Lang::Ru => fonts!("ru"),
        Lang::Vi => fonts!("vi"),
    };
    LanguagePack {
        messages: None,
        fonts: fonts.iter().copied().map(ByteBuf::from).collect(),
    }
}
