//! The words by which a stored game is shown and found.

use engine::Level;
use records::{Record, Verdict};
use rules::{Color, Game};
use text::{Describe, Lang, tr};

use crate::platform::local_time;

/// A player's own name, else the computer's level, else the seat or the colour.
fn player_name(record: &Record, game: &Game, color: Color, lang: Lang) -> String {
    let player = &record.players[game.seat_of(color).index()];
    match player.level.and_then(Level::new) {
        _ if !player.name.is_empty() => player.name.clone(),
        Some(level) => tr!(lang, "player-computer-level", level = level.number()),
        None => text::seat_name(game, game.seat_of(color), lang),
    }
}

/// What a list shows of a game.
pub struct Caption {
    pub title: String,
    pub players: String,
    pub variant: String,
    pub date: String,
    pub result: String,
}

impl Caption {
    pub fn of(record: &Record, game: &Game, lang: Lang) -> Self {
        let [black, white] = Color::ALL.map(|color| player_name(record, game, color, lang));
        let verdict = game.outcome().map(Verdict::from);
        let verdict = verdict.or(record.stated.map(|stated| stated.verdict));
        let moves = game.moves().count();
        let with_moves =
            |result: String| tr!(lang, "result-and-moves", result = result, moves = moves);
        let result = match verdict {
            Some(verdict) => with_moves(verdict.describe(lang)),
            None if record.has_branches() => tr!(lang, "game-with-branches"),
            None if moves == 0 => tr!(lang, "game-position"),
            None => with_moves(tr!(lang, "game-unfinished")),
        };
        let created = || local_time(record.created).strftime("%F %R").to_string();
        Self {
            title: record.title.clone(),
            players: tr!(lang, "players", black = black, white = white),
            variant: text::terms(game, record.clocks.control(), lang),
            date: if record.date.is_empty() {
                created()
            } else {
                record.date.clone()
            },
            result,
        }
    }
}

/// A game's captions in a language and in English, and its comments, in lower case.
pub struct Summary(String);

impl Summary {
    pub fn of(record: &Record, lang: Lang) -> Self {
        let game = record.game();
        let english = (lang != Lang::En).then_some(Lang::En);
        let captions = english.into_iter().chain([lang]).map(|lang| {
            let c = Caption::of(record, &game, lang);
            [c.title, c.players, c.variant, c.date, c.result].join("\n")
        });
        let captions: Vec<_> = captions.collect();
        let comments = record.nodes().map(|(node, _)| record.comment(node));
        let texts = (captions.iter().map(String::as_str))
            .chain(record.details.values().map(String::as_str))
            .chain(comments.filter(|comment| !comment.is_empty()));
        Self(texts.collect::<Vec<_>>().join("\n").to_lowercase())
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }
}
