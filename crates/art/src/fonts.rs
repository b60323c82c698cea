//! Subsets of Inter and Noto CJK, cut by HarfBuzz's `hb-subset`.

use std::{collections::BTreeSet, fs, ops::RangeInclusive, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK};
use fluent_syntax::{ast::Entry, parser, serializer};

use crate::{in_repository, seal::SEALS, write_asset};

type Characters = BTreeSet<char>;

/// A font file, and the place of a face in it.
type Face = (&'static str, u8);

const INTER: Face = ("inter/Inter-Regular.otf", 0);
const INTER_SEMIBOLD: Face = ("inter/Inter-SemiBold.otf", 0);
const SANS_SC: Face = ("noto/NotoSansCJK-Regular.ttc", 2);
const SANS_SC_BOLD: Face = ("noto/NotoSansCJK-Bold.ttc", 2);
const SERIF_SC_BOLD: Face = ("noto/NotoSerifCJK-Bold.ttc", 2);

const ASCII: RangeInclusive<char> = ' '..='~';
const LATIN_1_AND_EXTENDED_A: RangeInclusive<char> = '\u{a0}'..='\u{17f}';
const PUNCTUATION: &str = "–—‘’‚“”„•…‹›′″€−←↑→↓≈≤≥✓";
const BLOCKS_FOR_NAMES: [RangeInclusive<char>; 6] = [
    '\u{a0}'..='\u{52f}',    // Latin, Greek and Cyrillic
    '\u{1e00}'..='\u{1eff}', // Vietnamese
    '\u{2000}'..='\u{27bf}', // punctuation and symbols
    '\u{3000}'..='\u{318f}', // CJK punctuation, kana, bopomofo and jamo
    '\u{fe30}'..='\u{fe6f}', // small and vertical forms
    '\u{ff00}'..='\u{ffef}', // full and half widths
];

/// Cuts the fonts in the folder `sources`.
pub fn write_subsets(sources: &Path) -> Result<()> {
    let mut own = in_messages(|_| true)?;
    own.extend(ASCII);
    let mut latin = own.clone();
    latin.extend(LATIN_1_AND_EXTENDED_A.chain(PUNCTUATION.chars()));
    let mut title = in_messages(is_title)?;
    title.extend(ASCII.chain("五子棋".chars()));
    title.extend(SEALS.map(|(_, character)| character));
    let large = &latin | &in_common_use();

    for (name, face, characters) in [
        ("text", INTER, &latin),
        ("strong", INTER_SEMIBOLD, &latin),
        ("text-cjk", SANS_SC, &own),
        ("strong-cjk", SANS_SC_BOLD, &own),
        ("title", SERIF_SC_BOLD, &title),
        ("large", SANS_SC, &large),
    ] {
        write_asset(
            &format!("fonts/{name}.otf"),
            &subset(sources, face, characters)?,
        )?;
    }
    Ok(())
}

fn is_title(id: &str) -> bool {
    id.starts_with("result-") || id.starts_with("title-")
}

/// The characters of the messages with a `wanted` id, and of all terms, in every language.
fn in_messages(wanted: fn(&str) -> bool) -> Result<Characters> {
    let mut characters = Characters::new();
    for language in fs::read_dir(in_repository("crates/text/locales"))? {
        for file in fs::read_dir(language?.path())? {
            let path = file?.path();
            let mut resource = parser::parse_runtime(fs::read_to_string(&path)?)
                .map_err(|(_, errors)| anyhow!("{}: {errors:?}", path.display()))?;
            resource.body.retain(|entry| match entry {
                Entry::Message(message) => wanted(&message.id.name),
                _ => true,
            });
            let source = serializer::serialize(&resource);
            characters.extend(source.chars().filter(|character| !character.is_control()));
        }
    }
    Ok(characters)
}

/// What people's names and comments are likely to hold. The national character sets list the
/// hanzi, kanji and Hangul in common use.
fn in_common_use() -> Characters {
    let national_sets = [
        two_byte_codes(GBK, 0xb0a1..=0xf7fe, 0xa1),    // GB 2312
        two_byte_codes(BIG5, 0xa440..=0xc67e, 0x40),   // Big5, level 1
        two_byte_codes(EUC_JP, 0xb0a1..=0xcfd3, 0xa1), // JIS X 0208, level 1
        two_byte_codes(EUC_KR, 0xb0a1..=0xc8fe, 0xa1), // KS X 1001, Hangul
    ];
    let blocks = BLOCKS_FOR_NAMES.into_iter().flatten();
    national_sets.into_iter().flatten().chain(blocks).collect()
}

fn two_byte_codes(
    encoding: &'static Encoding,
    codes: RangeInclusive<u16>,
    least_second_byte: u8,
) -> Characters {
    (codes.map(u16::to_be_bytes))
        .filter(|bytes| bytes[1] >= least_second_byte)
        .filter_map(|bytes| {
            let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes)?;
            text.chars().next()
        })
        .collect()
}

/// The face with just those of the characters that it has.
fn subset(sources: &Path, (file, index): Face, characters: &Characters) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (list, output) = (
        folder.path().join("characters"),
        folder.path().join("subset"),
    );
    let codes = characters.iter().map(|&c| format!("{:x}\n", u32::from(c)));
    fs::write(&list, codes.collect::<String>())?;
    let status = Command::new("hb-subset")
        .arg(sources.join(file))
        .arg(format!("--face-index={index}"))
        .arg(format!("--unicodes-file={}", list.display()))
        .arg(format!("--output-file={}", output.display()))
        // Brotli packs plain outlines better than ones with subroutines.
        .args(["--no-hinting", "--desubroutinize", "--notdef-outline"])
        .args([
            "--layout-features=kern,tnum,ccmp,mark",
            "--name-IDs+=13,14,16,17",
        ])
        .arg("--drop-tables+=vhea,vmtx,VORG,BASE")
        .status()
        .context("running hb-subset")?;
    ensure!(status.success(), "hb-subset could not cut {file}");
    Ok(fs::read(output)?)
}

#[cfg(test)]
mod tests {
    use ab_glyph::{Font, FontVec};

    use super::*;
    use crate::read_asset;

    fn assert_covered(characters: impl IntoIterator<Item = char>, names: &[&str]) {
        let fonts: Vec<_> = (names.iter())
            .map(|name| read_asset(&format!("fonts/{name}.otf")).unwrap())
            .map(|bytes| FontVec::try_from_vec(bytes).unwrap())
            .collect();
        let missing: String = (characters.into_iter())
            .filter(|&character| fonts.iter().all(|font| font.glyph_id(character).0 == 0))
            .collect();
        assert_eq!(missing, "", "not in {names:?}; run `cargo xtask fonts`");
    }

    #[test]
    fn the_small_fonts_hold_every_message() {
        let characters = in_messages(|_| true).unwrap();
        assert!(characters.contains(&'黑') && characters.contains(&'B'));
        assert_covered(characters.clone(), &["text", "text-cjk"]);
        assert_covered(characters, &["strong", "strong-cjk"]);
    }

    #[test]
    fn the_title_font_holds_every_title() {
        let characters = in_messages(is_title).unwrap();
        assert!(characters.contains(&'胜'));
        assert_covered(characters, &["title"]);
    }

    #[test]
    fn names_from_many_countries_can_be_shown() {
        assert_covered(
            "吴镝 陳科翰 桜井さくら 김민준 Nguyễn Иван αβγ".chars(),
            &["large"],
        );
        assert_covered("Łukasz Dvořák Gergő Çağrı".chars(), &["text"]);
    }
}
