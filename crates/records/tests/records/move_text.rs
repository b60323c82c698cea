use gomoku_records::{Assume, Assumed, Format, Loss, Warning, move_text, read, write};
use rules::{Rule, Size};

use crate::samples::{actions, open, random_game, refusal, warnings};

#[test]
fn people_type_one_game_in_many_ways() {
    for typed in [
        "h8i9j10a1",
        "H8, I9, J10, A1.",
        "1. h8 2. i9 3. j10 4. a1",
        "1.h8 i9\r\n2.j10 a1\r\n",
        "1) h8\r2) i9\r3) j10\r4) a1",
        "\u{feff}\n\n  h8\n\ni9\tj10;a1\n   \n",
        "Club final, 2024-05-01\nRound 1: A1 vs B2\nh8 i9 j10 a1",
        "第一局\n１、Ｈ８，２、Ｉ９\u{3000}第3手 黑j10 白a1",
        "Moves: h8-i9-j10-a1",
        "Black h8\nWhite i9\nBlack j10\nWhite a1",
        "```text\n# not b2\nh8 i9 j10 a1\n```",
    ] {
        let opened = open(typed);
        assert_eq!(
            opened.record.game().actions(),
            actions("h8 i9 j10 a1"),
            "{typed}"
        );
        assert_eq!(warnings(&opened), "", "{typed}");
    }
    assert_eq!(open("决赛\nh8").record.title, "决赛");
}

#[test]
fn a_game_opens_up_to_its_fault() {
    for (typed, kept, warning) in [
        ("h8 i9 h8 a1", 2, "move 3 (h8). h8 already has a stone."),
        ("h8 i9 z30 a1", 2, "move 3 (z30). z30 is off the board."),
        (
            "h8 i9 jj10 a1",
            2,
            "move 3 (jj10). “jj10” is not a point on this board.",
        ),
        (
            "h8 9 j10",
            1,
            "move 2 (9). “9” is not a point on this board.",
        ),
        ("a1b1a2b2a3b3a4b4a5b5", 9, "move 10 (b5). The game is over."),
    ] {
        let opened = open(typed);
        assert_eq!(opened.record.game().actions().len(), kept, "{typed}");
        assert_eq!(
            warnings(&opened),
            format!("The game stops before {warning}")
        );
    }
    assert_eq!(warnings(&open("a1b1a2b2a3b3a4b4a5 1-0, Black wins")), "");
}

#[test]
fn a_slip_in_the_first_move_is_not_taken_for_a_title() {
    for (typed, message) in [
        (
            "\n  hh8 i9\nj10",
            "Line 2, column 3: expected a move such as h8, but found “hh8”.",
        ),
        (
            "Dear Sir",
            "Line 1, column 1: expected a move such as h8, but found “Dear Sir”.",
        ),
    ] {
        assert_eq!(refusal(typed).to_string(), message);
    }
}

#[test]
fn what_is_not_stated_is_assumed_and_can_be_changed() {
    assert_eq!(
        open("h8".to_owned() + &"pass".repeat(100_000))
            .record
            .game()
            .actions()
            .len(),
        3
    );
    let record = open("h8passi9").record;
    assert_eq!(record.game().actions(), actions("h8 pass i9"));
    assert_eq!(record.game().rule(), Rule::Renju);
    assert_eq!(
        record.assumed,
        Assumed {
            rule: true,
            size: true
        }
    );
    assert_eq!(
        open("h8 t20").warnings,
        [Warning::Enlarged(Size::new(20).unwrap())]
    );

    // Six in a row ends a Freestyle game, and under Standard the next move is back.
    let typed = b"a1a9b1c9c1e9e1g9f1i9d1k9";
    assert_eq!(open(typed).record.game().actions().len(), 11);
    let assume = Assume {
        rule: Some(Rule::Standard),
        size: None,
    };
    assert_eq!(
        read(None, typed, assume).unwrap()[0]
            .record
            .game()
            .actions()
            .len(),
        12
    );
}

#[test]
fn the_stones_come_back_unless_a_loss_says_otherwise() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for game in (0..400)
        .map(|_| random_game(rng))
        .filter(|game| game.moves().count() > 0)
    {
        let written = write(&[gomoku_records::Record::of_game(&game)], Format::MoveText);
        assert_eq!(written.bytes, (move_text(&game) + "\n").into_bytes());
        if !written.losses.contains(&Loss::Setup) {
            let told = |loss| written.losses.contains(&loss);
            let assume = Assume {
                rule: Some(game.rule()).filter(|&rule| told(Loss::Rule(rule))),
                size: Some(game.size()).filter(|&size| told(Loss::Size(size))),
            };
            let back = read(None, &written.bytes, assume).unwrap()[0].record.game();
            assert_eq!((back.board(), back.rule()), (game.board(), game.rule()));
            assert_eq!(back.outcome() == game.outcome(), !told(Loss::Result));
        }
    }
}
