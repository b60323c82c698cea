//! The languages hold the same messages, with the same arguments, and each step gets the right one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use gomoku_text::{FluentArgs, Lang, instruction, tr};
use rules::{Game, Opening, Rule, Variant};

type Arguments = BTreeSet<String>;

/// Each message's id, with the names of its arguments.
fn catalogue(lang: Lang) -> BTreeMap<String, Arguments> {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
    let mut messages = BTreeMap::<_, Arguments>::new();
    for file in fs::read_dir(locales.join(lang.tag())).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        // The files are joined, in the game and in the page.
        assert!(source.ends_with('\n'));
        for entry in parser::parse_runtime(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let arguments = message.value.iter().flat_map(of_pattern).collect();
                messages.insert(message.id.name.to_owned(), arguments);
            }
        }
    }
    assert!(messages["move-place"].contains("point"));
    messages
}

fn of_pattern(pattern: &Pattern<&str>) -> Arguments {
    let placeables = pattern.elements.iter().filter_map(|element| match element {
        PatternElement::Placeable { expression } => Some(expression),
        PatternElement::TextElement { .. } => None,
    });
    placeables.flat_map(of_expression).collect()
}

fn of_expression(expression: &Expression<&str>) -> Arguments {
    match expression {
        Expression::Inline(inline) => of_inline(inline),
        Expression::Select { selector, variants } => (variants.iter())
            .flat_map(|variant| of_pattern(&variant.value))
            .chain(of_inline(selector))
            .collect(),
    }
}

fn of_inline(inline: &InlineExpression<&str>) -> Arguments {
    match inline {
        InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
        InlineExpression::Placeable { expression } => of_expression(expression),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(of_inline).collect()
        }
        _ => Arguments::new(),
    }
}

#[test]
fn every_language_has_the_same_messages_and_arguments() {
    let english = BTreeSet::from_iter(catalogue(Lang::En));
    let differences = Lang::ALL.into_iter().flat_map(|lang| {
        let (own, tag) = (BTreeSet::from_iter(catalogue(lang)), lang.tag());
        let lacking = (english.difference(&own)).map(|entry| format!("{tag} lacks {entry:?}"));
        let surplus = (own.difference(&english)).map(|entry| format!("{tag} adds {entry:?}"));
        Vec::from_iter(lacking.chain(surplus))
    });
    let differences: Vec<_> = differences.collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn every_message_can_be_put_into_words() {
    for lang in Lang::ALL {
        let messages = catalogue(lang);
        // A message may use another, and so that one's arguments.
        let arguments: FluentArgs = messages.values().flatten().map(|name| (name, 2)).collect();
        for id in messages.keys() {
            let words = lang.message(id, Some(&arguments));
            assert!(!words.is_empty() && !words.contains("{$"), "{id}: {words}");
        }
    }
}

#[test]
fn an_instruction_speaks_of_no_choice_that_the_step_lacks() {
    let renju = Variant::nearest(Rule::Renju, 15).with_opening(Opening::Soosyrv8);
    let mut game = Game::new(renju.unwrap());
    for (words, lang, ending) in [
        ("", Lang::En, "on the centre."),
        ("h8", Lang::En, "may then choose a colour."),
        (
            "h9 h10 take-white h7 count-1",
            Lang::Zh,
            "给出一个第五手打点。",
        ),
        ("take-black", Lang::En, "White must keep it."),
        (
            "offer-g8",
            Lang::En,
            "make it Black’s fifth move. You then play stone 6.",
        ),
    ] {
        for word in words.split_whitespace() {
            game.play(word.parse().unwrap()).unwrap();
        }
        let said = instruction(&game, lang).unwrap();
        assert!(said.ends_with(ending), "{said}");
    }
}

#[test]
fn a_locale_chooses_its_language_and_script() {
    for (locales, lang) in [
        ("en EN en_GB.UTF-8", Lang::En),
        ("zh zh-CN zh_SG zh-Hans zh-Hans-HK zh.UTF-8", Lang::Zh),
        ("zh-Hant zh-hant-CN zh-TW zh_HK.UTF-8 zh-MO", Lang::ZhHant),
        ("ja ja-JP", Lang::Ja),
        ("ko ko_KR.EUC-KR", Lang::Ko),
        ("ru ru-KZ", Lang::Ru),
        ("vi vi-VN", Lang::Vi),
    ] {
        for locale in locales.split(' ') {
            assert_eq!(locale.parse().ok(), Some(lang), "{locale}");
        }
    }
    for unknown in ["", "C", "kok-IN", "fr-TW"] {
        assert!(unknown.parse::<Lang>().is_err(), "{unknown}");
    }
}

#[test]
fn the_help_lists_every_language_in_each() {
    for lang in Lang::ALL {
        let help = tr!(lang, "help-lang");
        assert!(Lang::ALL.iter().all(|l| help.contains(l.tag())), "{help}");
    }
}

#[test]
fn russian_counts_and_declines() {
    let games = [1, 2, 5, 11, 21, 104].map(|count| tr!(Lang::Ru, "games-count", count = count));
    assert_eq!(
        games.join(", "),
        "1 партия, 2 партии, 5 партий, 11 партий, 21 партия, 104 партии"
    );
    let white = tr!(Lang::Ru, "color-white");
    assert_eq!(
        tr!(Lang::Ru, "defences-none", color = &white),
        "У белых нет защиты."
    );
    assert!(tr!(Lang::Ru, "advice-bad", color = &white).contains(" белые "));
}

#[test]
fn a_web_page_in_place_of_messages_is_refused() {
    assert!(Lang::Vi.learn("<!doctype html>\n".into()).is_err());
    assert_eq!(tr!(Lang::Vi, "color-black"), "Đen");
}
