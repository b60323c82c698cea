//! Over UDP on loopback: terminal against terminal, and against a plain peer.

use crate::{
    plain_peer::PlainPeer,
    play::{assert_says_in_order, typed},
    shell::run,
    terminal::Terminal,
};

fn host(args: &str) -> (Terminal, String) {
    let mut host = Terminal::start(&format!("play --host-udp 127.0.0.1:0 {args}"));
    let address = host
        .sees("guest at ")
        .reads_until(", which works only on this machine");
    (host, address)
}

fn pair(host_args: &str, guest_args: &str) -> (Terminal, Terminal) {
    let (mut host, address) = host(&format!("--name Ann {host_args}"));
    let mut guest = Terminal::start(&format!(
        "play --join-udp {address} --name 小明 {guest_args}"
    ));
    host.sees("小明 is at the table.");
    guest.sees("Waiting for the host");
    (host, guest)
}

fn under_way(host_args: &str) -> (Terminal, Terminal) {
    let (mut host, mut guest) = pair(host_args, "");
    host.types("h8");
    guest.types("i9").sees("White i9");
    host.sees("White i9");
    (host, guest)
}

#[test]
fn a_direct_guest_keeps_the_seat_that_nobody_else_could_take() {
    let (mut host, mut guest) = pair("", "");
    host.types("free").sees("That needs a room").types("h8");
    guest.types("i9").sees("White i9");
}

#[test]
fn two_terminals_play_swap2_and_a_rematch() {
    let (mut host, mut guest) = pair(
        "--rule standard --opening swap2 --clock 5+3",
        "--save g.sgf --size 9",
    );
    guest
        .sees("Standard · 15 × 15 · Swap2 · 5 min + 3 s")
        .sees("differ from your options");
    guest.sees("Ann (First player) · You (Second player)");
    host.types(&typed("h8 a1 i8 a3 a5 a7"));
    guest.sees("3 or add").types(&typed("1 j8 k8 l8"));
    host.sees("Second player takes the black stones")
        .sees("You (White)>");
    host.sees("Black wins. Five in a row.\n小明 has won.");
    guest
        .sees("You have won.")
        .sees("Saved g.sgf")
        .types("rematch");
    host.sees("小明 offers a rematch.")
        .types("同意")
        .sees("New board");
    guest
        .sees("You are the first player.")
        .sees("Place stone 1")
        .types(&typed("c3 resign"));
    guest.sees("Saved g-2.sgf").types("quit");

    assert_says_in_order(
        &host.ends(),
        &["Black resigns", "You have won.", "player has left."],
    );
    assert_eq!(guest.ends().out.matches("Black wins").count(), 1);
    let [first, second] = ["g.sgf", "g-2.sgf"].map(|name| guest.shell.read(name));
    assert!(
        first.contains("PB[小明]") && first.contains("PW[Ann]") && first.contains("RE[B+"),
        "{first}"
    );
    assert!(second.contains("RE[W+R]"), "{second}");
}

#[test]
fn undo_and_a_draw_need_consent_and_there_are_no_hints() {
    let (mut host, mut guest) = under_way("");
    host.types("hint")
        .sees("no hints")
        .types("yes")
        .sees("Nobody has asked");
    host.types("i9").sees("i9 already has a stone");
    guest.types("undo").sees("has been asked");
    host.sees("asks to take back").sees("yes or no").types("no");
    guest.sees("Ann declines to undo").types("悔棋");
    host.sees("asks to take back")
        .types("yes")
        .sees("Taken back to move 1");
    guest.sees("You (White)>").types(&typed("a1 draw"));
    host.sees("White a1").sees("offers a tie").types("draw");
    for player in [&mut host, &mut guest] {
        player.sees("Draw. By agreement.\nMoves: h8a1\nType rematch");
    }
}

#[test]
fn chat_stays_text_and_can_be_muted() {
    let (mut host, mut guest) = pair("", "");
    guest.types("say 你好\x1b[2J\x07\u{202e}{ $x }");
    host.sees("小明: 你好[2J{ $x }\n")
        .types("mute")
        .sees("muted");
    guest.types("say unheard").sees("小明: unheard");
    host.types("say aloud")
        .sees("Ann: aloud")
        .types("unmute")
        .sees("shown again");
    guest
        .types("说heard")
        .types(&format!("say {}", "x".repeat(201)));
    guest.sees("200 characters at most");
    let ran = host.sees("小明: heard").types("quit").ends();
    assert!(!ran.out.contains(['\x1b', '\x07']) && !ran.out.contains("unheard"));
}

#[test]
fn a_flag_falls_while_both_wait_for_input() {
    let (mut host, mut guest) = under_way("--clock 1s");
    host.sees("White wins. On time.\n小明 has won.");
    guest.sees("White wins. On time.\nYou have won.");
}

#[test]
fn leaving_forfeits_the_game() {
    let (mut host, mut guest) = under_way("--save g.sgf");
    assert_says_in_order(&host.types("quit").ends(), &["White wins", "Saved g.sgf"]);
    assert!(host.shell.read("g.sgf").contains("RE[W+F]"));
    assert_says_in_order(
        &guest.ends(),
        &["You have won.", "The other player has left."],
    );
}

#[test]
fn a_guest_learns_that_the_host_was_killed() {
    let (host, mut guest) = under_way("");
    drop(host);
    assert_says_in_order(
        &guest.ends(),
        &["Moves: h8i9", "The other player has left."],
    );
}

#[test]
fn a_plain_guest_plays_a_whole_game() {
    let (mut host, address) = host("--rule renju --as white");
    let mut plain = PlainPeer::join(&address);
    host.sees("replaces the one you chose").sees("only moves");
    host.types("say hello")
        .sees("only moves")
        .types(&typed("h8 i8 j8 k8 l8"));
    plain.play((0..4).map(|row| (0, row)));
    plain.hear_out();
    assert_says_in_order(
        &host.ends(),
        &["Black h8", "White a15", "Black wins", "You have won."],
    );
    assert!(plain.has_five() && plain.stones.len() == 9 && plain.is_alone);
    assert_eq!(plain.over.as_deref(), Some("黑方你赢了"));
}

#[test]
fn a_plain_host_plays_a_whole_game_against_a_script() {
    let mut plain = PlainPeer::host();
    let args = format!("play --join-udp {} --rule caro", plain.address());
    let guest = std::thread::spawn(move || run(&args, typed("a1 a2 a3 a4")));
    plain.play((3..8).map(|column| (column, 4)));
    plain.hear_out();
    let phrases = [
        "Waiting for the host",
        "Freestyle · 15 × 15",
        "differ from your options",
        "New board",
        "Black d11",
        "White a4",
        "Black wins",
        "Host has won.",
    ];
    assert_says_in_order(&guest.join().unwrap(), &phrases);
    assert_eq!(plain.stones[..4], [(3, 4), (0, 14), (4, 4), (0, 13)]);
    assert_eq!((plain.stones.len(), plain.over), (9, None));
}

#[test]
fn a_plain_peer_cannot_claim_a_win() {
    let (mut host, address) = host("");
    let mut plain = PlainPeer::join(&address);
    host.types("h8");
    plain.play([(0, 0)]);
    plain.send("over|白方你赢了");
    plain.send("exit|");
    let ran = host.ends();
    assert_says_in_order(
        &ran,
        &["Black wins. The opponent left.", "player has left."],
    );
    assert!(!ran.out.contains("White wins"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_tells_the_peer() {
    let mut plain = PlainPeer::host();
    let mut guest = Terminal::start(&format!("play --join-udp {}", plain.address()));
    plain.play([(7, 7)]);
    guest.sees("Black h8").interrupt();
    plain.hear_out();
    assert_says_in_order(&guest.ends(), &["Moves: h8"]);
}

#[test]
fn a_port_that_is_in_use_busy_or_closed_is_explained() {
    let (mut host, address) = host("");
    let fails = |flag: &str, message: &str| {
        let ran = run(&format!("play {flag} {address}"), "");
        assert!(ran.code == 1 && ran.err.contains(message), "{ran:?}");
    };
    fails("--host-udp", "is in use");
    fails("--lang zh --host-udp", "已被其他程序占用");
    let _plain = PlainPeer::join(&address);
    host.sees("Guest is at the table");
    fails("--join-udp", "already playing someone else");
    drop(host);
    fails("--join-udp", "nobody is hosting there");
}
