//! Renju's 26 named openings.

use std::collections::HashSet;

use gomoku_rules::{Action, Game, NamedOpening, Opening, Variant};

use crate::{actions, opened};

/// Where the third stone stands in the usual diagrams, around Black's `X` and White's `O`.
const DIAGRAMS: [(&str, [&str; 5]); 2] = [
    (
        "h9",
        [
            ". . D1 D2 D3",
            ". . O D4 D5",
            ". . X D6 D7",
            ". . D8 D9 D10",
            ". . D11 D12 D13",
        ],
    ),
    (
        "i9",
        [
            ". . . . I1",
            ". . . O I2",
            ". . X I6 I3",
            ". I11 I9 I7 I4",
            "I13 I12 I10 I8 I5",
        ],
    ),
];

#[test]
fn each_has_its_place_in_the_diagrams() {
    for (second, rows) in DIAGRAMS {
        for (row, codes) in (6..=10).rev().zip(rows) {
            for (column, code) in ('f'..)
                .zip(codes.split(' '))
                .filter(|(_, code)| code.len() > 1)
            {
                let game = opened(Opening::Free, &format!("h8 {second} {column}{row} a1"));
                assert_eq!(NamedOpening::of(&game).unwrap().code(), code);
            }
        }
    }
}

#[test]
fn every_start_that_a_tournament_allows_is_one_of_the_26() {
    let mut games = vec![opened(Opening::Soosyrv8, "")];
    for _ in 0..3 {
        assert!(games.iter().all(|game| NamedOpening::of(game).is_none()));
        let next = |game: &Game, action: Action| {
            let mut game = game.clone();
            game.play(action).unwrap();
            game
        };
        games = (games.iter())
            .flat_map(|game| game.legal_actions().map(|action| next(game, action)))
            .collect();
    }
    let named = HashSet::<_>::from_iter(games.iter().map(|game| NamedOpening::of(game).unwrap()));
    assert_eq!((games.len(), named.len()), (8 * 23, 26));
}

#[test]
fn other_starts_and_other_rules_have_no_name() {
    for words in ["h8 h9 h11", "g8 g9 g10", "h8 pass h10"] {
        assert_eq!(NamedOpening::of(&opened(Opening::Free, words)), None);
    }
    let freestyle = Game::replay(Variant::default().into(), actions("h8 h9 h10")).unwrap();
    assert_eq!(NamedOpening::of(&freestyle), None);
}
