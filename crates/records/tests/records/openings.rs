//! Openings, clocks and endings away from the board, in every format.

use gomoku_records::{Assume, Format, Loss, Record, Warning, link, read_as, write};
use rules::{Clocks, Color, Game, Opening, Rule, Seat, TimeControl, Variant};

use crate::samples::{actions, branch, open, outline, random_record, warnings};

const BLITZ: TimeControl = TimeControl::Increment {
    seconds: 180,
    increment: 2,
};

/// A timed game of Soosyrv-8, which Ann opens and in which Bo takes Black.
fn swapped(rest: &str) -> Record {
    let variant = Variant::nearest(Rule::Renju, 15).with_opening(Opening::Soosyrv8);
    let words = format!("h8 h9 j10 take-black i9 count-2 take-black offer-g7 {rest}");
    let game = Game::replay(variant.unwrap().into(), actions(&words)).unwrap();
    let mut record = Record::of_game(&game);
    record.players[0].name = "Ann".into();
    record.players[1].name = "Bo".into();
    record.clocks = Clocks::new(BLITZ);
    record.follow(&game);
    record
}

fn text(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let written = write(std::slice::from_ref(record), format);
    (String::from_utf8(written.bytes).unwrap(), written.losses)
}

fn names(record: &Record) -> [&str; 2] {
    record.players.each_ref().map(|player| &*player.name)
}

#[test]
fn sgf_names_whoever_ended_with_each_colour() {
    for (ending, result) in [
        ("first-resigns", "RE[B+R]"),
        ("first-times-out", "RE[B+T]"),
        ("second-forfeits", "RE[W+F]"),
        ("draw", "RE[0]"),
    ] {
        let record = swapped(ending);
        let (sgf, _) = text(&record, Format::Sgf);
        for part in [result, "PB[Bo]PW[Ann]", "TM[180]OT[2 fischer]"] {
            assert!(sgf.contains(part), "{part} in {sgf}");
        }
        let back = open(sgf).record;
        assert_eq!((back.game(), names(&back)), (record.game(), ["Ann", "Bo"]));
    }
}

#[test]
fn a_program_that_skips_our_properties_reads_the_stones_and_the_result() {
    let record = swapped("offer-g9 g9 a1 first-times-out");
    let (mut sgf, _) = text(&record, Format::Sgf);
    for ours in ["OPENING", "CLOCK", "CHOICE", "TIMEOUT"] {
        sgf = sgf.replace(ours, "XX");
    }
    let opened = open(sgf);
    assert_eq!(opened.record.game(), record.game().without_opening());
    assert_eq!(opened.record.result(), record.result());
    assert_eq!(
        (names(&opened.record), opened.warnings.len()),
        (["Bo", "Ann"], 0)
    );
}

#[test]
fn a_link_lists_the_choices_apart() {
    assert_eq!(
        link::write(&swapped("first-times-out").game(), BLITZ),
        "rule=renju&size=15&opening=soosyrv-8&clock=180+2&moves=h8h9j10i9\
         &choices=take-black.count-2.take-black.offer-g7&timeout=white"
    );
    let rng = &mut fastrand::Rng::with_seed(1);
    for record in (0..100).map(|_| random_record(rng)) {
        let fragment = link::write(&record.game(), record.clocks.control());
        let back = open(format!("(https://example.org/#{fragment}).")).record;
        assert_eq!(back.clocks, record.clocks);
    }
}

#[test]
fn a_link_of_the_first_release_opens() {
    let opened = link::read("#rule=standard&size=19&moves=j10k11k9&resigned=white").unwrap();
    assert_eq!(outline(&opened.record), "1:j10 2:k11 3:k9 4:second-resigns");
    assert_eq!(
        opened.record.setup().variant,
        Variant::nearest(Rule::Standard, 19)
    );
}

#[test]
fn one_line_formats_keep_the_stones_and_say_what_is_lost() {
    let record = swapped("offer-g9 g9 a1 draw");
    let lost = [Loss::Opening(Opening::Soosyrv8), Loss::Clock, Loss::Result];
    let (psq, losses) = text(&record, Format::Psq);
    assert_eq!(losses, lost);
    let back = open(psq).record;
    assert_eq!(
        (back.game(), names(&back)),
        (record.game().without_opening(), ["Bo", "Ann"])
    );
    let (moves, losses) = text(&record, Format::MoveText);
    assert_eq!(moves, "h8h9j10i9g9a1\n");
    assert!(losses.ends_with(&lost));
}

#[test]
fn the_word_draw_is_no_move() {
    let record = open("Draw in the final\nh8 i9").record;
    assert_eq!(
        (&*record.title, &*outline(&record)),
        ("Draw in the final", "1:h8 2:i9")
    );
}

#[test]
fn under_a_rule_that_has_no_such_opening_the_stones_and_colours_stay() {
    let mut record = swapped("offer-g9 g9 a1 first-resigns");
    record.remote = [true, false];
    let standard = Variant::nearest(Rule::Standard, 15);
    assert_eq!(record.with_variant(standard).0.remote, [false, true]);
    let third = record.path(record.played())[2];
    let other = branch(&mut record, third, "take-white i8 first-resigns");
    record.set_comment(other, "Early.".into());
    let assume = Assume {
        rule: Some(Rule::Standard),
        size: None,
    };
    let reread = read_as(None, text(&record, Format::Sgf).0.as_bytes(), assume).unwrap();
    let reread = (reread[0].record.clone(), reread[0].warnings.clone());
    for (free, warnings) in [record.with_variant(standard), reread] {
        assert_eq!(
            outline(&free),
            "1:h8 2:h9 3:j10 4:i9 5:g9 6:a1 7:second-resigns 4:i8 5:first-resigns{Early.}"
        );
        assert_eq!(warnings, [Warning::Opening("soosyrv-8".into())]);
        assert_eq!(
            (names(&free), free.result()),
            (["Bo", "Ann"], record.result())
        );
        assert_eq!(free.clocks.control(), BLITZ);
    }
}

#[test]
fn an_opening_stays_under_a_rule_that_has_it() {
    let record = open("#opening=swap&moves=h8i9&choices=take-black").record;
    let (caro, warnings) = record.with_variant(Variant::nearest(Rule::Caro, 15));
    assert_eq!((outline(&caro), warnings), (outline(&record), vec![]));
    assert_eq!(caro.game().seat_of(Color::Black), Seat::Second);
}

#[test]
fn what_is_wrong_with_an_opening_is_told_by_the_number_of_the_stone() {
    for (file, kept, told) in [
        (
            "#opening=swap9&moves=h8i9&choices=take-black",
            2,
            "“swap9” does not apply",
        ),
        ("#opening=pro&black=a1&moves=b2", 1, "“pro” does not apply"),
        (
            "#opening=swap2&moves=h8i9j10a1b2c3&choices=add-two",
            6,
            "move 6 (c3). The opening asks for a choice",
        ),
        (
            "#opening=swap&moves=h8i9&choices=h9",
            1,
            "(h9). That is not a choice",
        ),
        (
            "#opening=swap&moves=h8&choices=take-white.add-two",
            2,
            "none is in progress",
        ),
        (
            "(;OPENING[swap];B[hh];CHOICE[take-black];W[hh])",
            2,
            "before move 2 (h8)",
        ),
        ("(;CLOCK[0+1];B[hh])", 1, "“0+1” is not a time control"),
    ] {
        let opened = open(file);
        assert_eq!(opened.record.game().actions().len(), kept, "{file}");
        assert!(warnings(&opened).contains(told), "{}", warnings(&opened));
    }
}

#[test]
fn the_opening_and_the_clock_tell_games_apart() {
    let links = ["", "&opening=swap", "&opening=swap2", "&clock=10/move"];
    let origins = links.map(|terms| open(format!("#moves=h8{terms}")).record.origin);
    assert_eq!(std::collections::HashSet::from(origins).len(), links.len());
}

#[test]
fn a_file_that_leaves_out_the_choices_keeps_its_stones_and_its_result() {
    let record = swapped("offer-g9 g9 a1 first-resigns");
    let sgf = text(&record, Format::Sgf).0.replace("CHOICE", "XX");
    let link = link::write(&record.game(), BLITZ).replace("choices", "xx");
    assert_eq!(names(&open(&sgf).record), ["Bo", "Ann"]);
    for opened in [sgf, link].map(open) {
        assert_eq!(
            outline(&opened.record),
            "1:h8 2:h9 3:j10 4:i9 5:g9 6:a1 7:second-resigns"
        );
        assert_eq!(opened.record.result(), record.result());
        assert_eq!(opened.warnings, [Warning::NoChoices(Opening::Soosyrv8)]);
    }
}

#[test]
fn a_branch_without_its_choice_costs_the_game_nothing() {
    let opened = open("(;OPENING[swap];B[hh](;)(;W[aa]))");
    assert_eq!(opened.record.setup().variant.opening(), Opening::Swap);
    assert!(warnings(&opened).starts_with("A branch stops before move 2"));
}

#[test]
fn an_opening_of_renju_needs_no_rule_beside_it() {
    for file in [
        "(;OPENING[Taraguchi-10];B[hh];CHOICE[take-black])",
        "#opening=taraguchi-10&moves=h8&choices=take-black",
    ] {
        let opened = open(file);
        assert_eq!(opened.record.game().rule(), Rule::Renju);
        assert_eq!(outline(&opened.record), "1:h8 2:take-black");
    }
}

#[test]
fn our_properties_may_be_typed_loosely() {
    for (clock, control) in [
        ("180 + 2", BLITZ),
        ("30/Move", TimeControl::PerMove { seconds: 30 }),
        ("", TimeControl::Unlimited),
    ] {
        let opened = open(format!("(;CLOCK[{clock}];B[hh];TIMEOUT[ w ])"));
        assert_eq!(opened.record.clocks.control(), control);
        assert_eq!(outline(&opened.record), "1:h8 2:second-times-out");
        assert_eq!(opened.warnings, []);
    }
}

#[test]
fn a_game_that_is_opened_has_full_clocks() {
    let record = open("#clock=180+2&moves=h8i9j10a1b2").record;
    let left = Seat::ALL.map(|seat| record.clocks.left(&record.game(), seat));
    assert_eq!(left.map(|left| left.unwrap().as_secs()), [180; 2]);
}
