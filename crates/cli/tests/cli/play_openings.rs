use crate::{
    play::{assert_says_in_order, typed},
    shell::{Shell, run},
    terminal::Terminal,
};

#[test]
fn swap2_is_explained_and_the_win_goes_to_the_person() {
    let shell = Shell::with(&[]);
    let input = typed("black h8 a1 i8 j8 7 3 a2 j8 2 undo 白 a3 k8 a5 l8");
    let ran = shell.run("play --opening Swap2 --name Ann --save game.sgf", input);
    let phrases = [
        "One player places three stones.",
        "Ann (First player) · Player 2 (Second player)",
        "Place stone 1, a black one",
        "asks for a stone now",
        "Place stone 2, a white one",
        "Ann (Black)>",
        "  1 or black: Take Black\n  2 or white: Take White\n  3 or add: Add two",
        "asks for a choice of colour",
        "asks for a choice of colour",
        "Second player will add two stones",
        "First player takes the white stones",
        "Took back",
        "First player takes the white stones",
        "Ann (White)>",
        "Black wins",
        "Player 2 has won.",
    ];
    assert_says_in_order(&ran, &phrases);
    assert!(shell.read("game.sgf").contains("PW[Ann]"));
}

#[test]
fn the_allowed_area_is_shown_and_kept_to() {
    let ran = run("play --opening pro --size 9", typed("a1 e5 e6 e7 e8"));
    let phrases = [
        "  5  . . . . * . . . .  5",
        "this stone goes on the centre",
        "  7  * * + . . . + * *  7",
        "outside the central 5×5",
        "Not e7",
        "Black e8",
    ];
    assert_says_in_order(&ran, &phrases);
    assert!(!ran.out.split_once("Not e7").unwrap().1.contains('*'));
}

#[test]
fn soosyrv_names_the_opening_and_shows_its_offers() {
    let input = typed("h8 h9 h10 swap h7 9 2 stay g8 i8 g9 a1 g9");
    let ran = run("play --rule renju --opening soosyrv-8", input);
    let phrases = [
        "Black h10\nThis opening is Kansei (D1).",
        "Second player takes the black stones",
        "Type a number from 1 to 8.",
        "a number of offers now",
        "First player calls for 2 fifth moves",
        "Black offers g8",
        "i8 mirrors the offer g8",
        "  9  . . . . . . ? O",
        "  8  . . . . . . ? X",
        "a1 is not one of the offers",
        "  8  . . . . . . . X",
        "Black g9",
    ];
    assert_says_in_order(&ran, &phrases);
    assert_eq!(ran.out.matches("Kansei").count(), 1);
}

#[test]
fn taraguchi_is_played_in_chinese() {
    let input = typed("h8 不交换 h9 执黑 i9 ２ g7 十打 a1");
    let ran = run("play --lang zh --rule renju --opening taraguchi10", input);
    let phrases = [
        "花月",
        "3 或 ten：10 打",
        "指定 10 个打点",
        "黑方打点 a1",
        "第 2 个打点",
    ];
    assert_says_in_order(&ran, &phrases);
}

#[test]
fn the_computer_takes_either_seat_of_an_opening() {
    let mut second = Terminal::start("play --vs 1 --opening swap2 --as white");
    second.sees("The computer (First player) · You (Second player)");
    second.sees("3 or add").types("black");
    second.sees("You (Black)>").types("resign");
    assert_says_in_order(&second.ends(), &["White wins", "The computer has won."]);

    let ran = run("play --vs 1 --opening swap", typed("h8 draw"));
    assert_says_in_order(&ran, &["Black h8", "Second player takes", "plays on"]);
}

#[test]
fn a_choice_can_be_typed_as_the_menu_names_it() {
    let ran = Shell::with(&[]).run("play --opening swap", typed("h8") + "Take Black\n");
    assert_says_in_order(&ran, &["Second player takes the black stones"]);
}
