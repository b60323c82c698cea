//! The typefaces: small ones for our own text, and a large one fetched when people's text needs it.

use bevy::{
    prelude::*,
    text::{FontCx, TextLayoutInfo},
};
use parley::{
    GenericFamily,
    fontique::{Blob, FamilyId, FontInfoOverride},
};

use swash::FontRef;

use crate::{
    Step,
    platform::{HostEvent, Platform},
};

const TEXT: &[u8] = include_bytes!("../../assets/fonts/text.otf");
const TEXT_CJK: &[u8] = include_bytes!("../../assets/fonts/text-cjk.otf");
const STRONG: &[u8] = include_bytes!("../../assets/fonts/strong.otf");
const STRONG_CJK: &[u8] = include_bytes!("../../assets/fonts/strong-cjk.otf");
const TITLE: &[u8] = include_bytes!("../../assets/fonts/title.otf");

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_small_fonts)
        .add_systems(Update, add_large_font.in_set(Step::Receive))
        .add_systems(PostUpdate, fetch_large_font)
        .add_systems(Last, snap_glyphs);
}

/// A way to set text: a stack of fonts, in which each character takes the first that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Text,
    Strong,
    Title,
}

impl Face {
    const ALL: [Self; 3] = [Self::Text, Self::Strong, Self::Title];

    pub fn font(self, size: f32) -> TextFont {
        TextFont {
            font: self.family().0,
            font_size: FontSize::Px(size),
            ..default()
        }
    }

    /// Bevy can name a stack of fonts only as a generic family, so each face borrows one.
    fn family(self) -> (FontSource, GenericFamily) {
        match self {
            Self::Text => (FontSource::SansSerif, GenericFamily::SansSerif),
            Self::Strong => (FontSource::SystemUi, GenericFamily::SystemUi),
            Self::Title => (FontSource::Serif, GenericFamily::Serif),
        }
    }

    fn files(self) -> &'static [&'static [u8]] {
        match self {
            Self::Text => &[TEXT, TEXT_CJK],
            Self::Strong => &[STRONG, STRONG_CJK],
            Self::Title => &[TITLE, STRONG, STRONG_CJK],
        }
    }

    fn append(self, fonts: &mut FontCx, family: FamilyId) {
        (fonts.collection).append_generic_families(self.family().1, [family].into_iter());
    }
}

/// Registers a font under a name of its own, so that no two of ours compete as one family.
fn register(fonts: &mut FontCx, name: &str, bytes: Vec<u8>) -> Option<FamilyId> {
    let info = FontInfoOverride {
        family_name: Some(name),
        ..default()
    };
    let families = (fonts.collection).register_fonts(Blob::from(bytes), Some(info));
    families.first().map(|(family, _)| *family)
}

fn add_small_fonts(mut fonts: ResMut<FontCx>) {
    for face in Face::ALL {
        for (index, file) in face.files().iter().enumerate() {
            let family = register(&mut fonts, &format!("{face:?} {index}"), file.to_vec());
            face.append(&mut fonts, family.expect("our fonts parse"));
        }
    }
}

fn fetch_large_font(
    platform: Res<Platform>,
    texts: Query<&Text, Changed<Text>>,
    fields: Query<&bevy::text::EditableText, Changed<bevy::text::EditableText>>,
    mut asked: Local<bool>,
) {
    let small = [TEXT, TEXT_CJK].map(|file| FontRef::from_index(file, 0));
    let is_missing = |c: char| {
        let has = |font: &FontRef| font.charmap().map(c) != 0;
        !c.is_ascii() && !small.iter().flatten().any(has)
    };
    let shown = texts.iter().flat_map(|text| text.chars());
    let typed = fields.iter().flat_map(|f| f.editor.raw_text().chars());
    if !*asked && shown.chain(typed).any(is_missing) {
        platform.load_large_font();
        *asked = true;
    }
}

fn add_large_font(
    mut events: MessageReader<HostEvent>,
    mut fonts: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    for event in events.read() {
        if let host::Event::LargeFont(bytes) = &**event
            && let Some(family) = register(&mut fonts, "Large", bytes.clone())
        {
            for face in Face::ALL {
                face.append(&mut fonts, family);
            }
            texts.iter_mut().for_each(|mut font| font.set_changed());
        }
    }
}

/// Bevy draws a glyph once and slides it by fractions of a pixel, which blurs small text.
fn snap_glyphs(mut texts: Query<&mut TextLayoutInfo, Changed<TextLayoutInfo>>) {
    for mut text in &mut texts {
        for glyph in &mut text.glyphs {
            let half = glyph.atlas_info.rect.size() / 2.0;
            glyph.position = (glyph.position - half).round() + half;
        }
    }
}
