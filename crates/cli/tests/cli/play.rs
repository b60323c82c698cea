use crate::shell::{Ran, Shell, run};

pub fn typed(words: &str) -> String {
    words.replace(' ', "\n").replace('_', " ") + "\n"
}

pub fn assert_says_in_order(ran: &Ran, phrases: &[&str]) {
    assert_eq!((ran.code, &*ran.err), (0, ""));
    let mut rest = ran.out.as_str();
    for phrase in phrases {
        rest = rest
            .split_once(phrase)
            .unwrap_or_else(|| panic!("{phrase}: {}", ran.out))
            .1;
    }
}

#[test]
fn two_people_play_to_five() {
    let ran = run(
        "play --as white",
        typed("h8 1.1 I8 １５。１５ j8 a1 k_8 a2 8.12 a3"),
    );
    let phrases = [
        "New board",
        "Player 2 (Black)",
        "Black h8",
        "Player 1 (White)",
        "White a15",
    ];
    assert_says_in_order(&ran, &phrases);
    assert_says_in_order(
        &ran,
        &[
            "White o1",
            "Black k8",
            "(X X X X X)",
            "Black l8",
            "Black wins",
        ],
    );
    for once in ["New board", "Black h8", "Black wins"] {
        assert_eq!(ran.out.matches(once).count(), 1);
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let moves = "a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5";
    assert_says_in_order(
        &run("play --size 5", typed(moves)),
        &["Draw. The board is full."],
    );
}

#[test]
fn each_mistake_has_its_message_and_another_try() {
    let mut input = typed("undo h8 8,8 h16 0.3 99999999999.1 h8 pass save i9").into_bytes();
    input.extend([&[0xff; 20_000][..], b"\nundo\nredo\nquit\na1\n"].concat());
    let ran = run("play", input);
    let phrases = [
        "nothing to undo",
        "not a point",
        "h16 is off the board",
        "0.3 is off",
        ".1 is off",
        "h8 already has a stone",
        "Only Renju",
        "Name a file",
        "White i9",
        "not a point",
        "Took back one move",
        "White i9",
        "Moves: h8i9\n",
    ];
    assert_says_in_order(&ran, &phrases);
    assert_eq!(ran.out.matches("not a point").count(), 2);
}

#[test]
fn renju_marks_and_refuses_a_foul() {
    let ran = run(
        "play --rule renju",
        typed("h8 a1 i8 a3 j9 a5 j10 pass j8 resign"),
    );
    assert_says_in_order(
        &ran,
        &[
            "X X !",
            "White passes",
            "j8 is forbidden",
            "Black resigns",
            "White wins",
        ],
    );
}

#[test]
fn the_board_lines_up_and_has_colour_only_where_wanted() {
    let plain = run("play --size 20", typed("t20"));
    let top = [
        "     a b c d e f g h i j k l m n o p q r s t",
        " 20  . . . . . . . . . . . . . . . . . . .(X) 20",
        " 19  . . . . . . . . . . . . . . . . . . . .  19",
    ];
    assert_says_in_order(&plain, &[&top.join("\n"), "\n  1  . ."]);
    assert!(!plain.out.contains('\x1b'));

    let shell = Shell::with(&[]);
    let forced = |no_color| {
        let mut command = shell.command("play --size 20", typed("t20"));
        Ran::of(command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color)).out
    };
    assert!(forced("").contains("\x1b[48;5;179m●"));
    assert_eq!(forced("1"), plain.out);
}

#[test]
fn a_game_is_saved_on_demand_or_as_it_goes() {
    let shell = Shell::with(&[]);
    let input = typed("h8 save_no/a.sgf save_a.doc save_\"My_game.txt\" i9 resign");
    let ran = shell.run("play --save all.sgf", input);
    assert_says_in_order(
        &ran,
        &[
            "was not written",
            "must end in",
            "Saved My game.txt",
            "Saved all.sgf",
        ],
    );
    assert_eq!(shell.run("play --save all.sgf", "a1").code, 2);
    assert_eq!(shell.read("My game.txt"), "h8\n");
    assert!(shell.read("all.sgf").contains("RE[W+R]\n;B[hh];W[ig]"));
}

#[test]
fn the_computer_opens_as_black_and_undo_takes_back_both_moves() {
    let ran = run("play --vs 1 --as white", typed("a1 hint undo"));
    assert_says_in_order(
        &ran,
        &[
            "\nBlack ",
            "You (White)",
            "White a1",
            "\nBlack ",
            "Took back 2 moves",
        ],
    );
}

#[test]
fn the_game_speaks_chinese() {
    assert_says_in_order(
        &run("play --lang zh", typed("h8 认输")),
        &["新棋盘", "黑方 h8", "黑方获胜"],
    );
}

#[test]
fn save_writes_over_its_own_file_and_no_other() {
    let shell = Shell::with(&[]);
    shell.run("play", typed("h8 save_a.txt i9 save_a.txt"));
    let ran = shell.run("play", typed("c3 save_a.txt"));
    assert_says_in_order(&ran, &["a.txt exists already"]);
    assert_eq!(shell.read("a.txt"), "h8i9\n");
}
