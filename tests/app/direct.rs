//! Two windows that play each other over UDP, with the panel and the logic of a room.

use std::net::UdpSocket;

use bevy::input::keyboard::Key;
use gomoku::{Seal, Stone};

use crate::player::{Player, stored_games, stored_moves};

struct Pair {
    host: Player,
    guest: Player,
}

fn at_address(address: &str, name: &str) -> Player {
    let mut player = Player::new();
    player.press_all(&["Online", "Direct", "Your name"]);
    player.write(name);
    player.press("The host’s address");
    player.write(address);
    player
}

fn loopback() -> (UdpSocket, String) {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap().to_string();
    (socket, address)
}

impl Pair {
    fn new(choices: &[&str]) -> Self {
        let (_, address) = loopback();
        let mut host = at_address(&address, "Lynx");
        host.press_all(choices);
        host.press("Host a game");
        host.until_seen("Waiting for a guest");
        let mut guest = at_address(&address, "小明");
        guest.press("Join the host");
        let mut pair = Self { host, guest };
        pair.until_both_see("Say something");
        pair
    }

    fn until(&mut self, what: &str, is_done: impl Fn(&mut Player) -> bool) {
        let guest = &mut self.guest;
        self.host.until(what, |host| {
            guest.frames(1);
            is_done(host) && is_done(guest)
        });
        self.host.frames(2);
        guest.frames(2);
    }

    fn until_both_see(&mut self, words: &str) {
        self.until(words, |player| player.sees(words));
    }

    /// The host first, and then in turn.
    fn play(&mut self, moves: &str) {
        for (index, point) in moves.split(' ').enumerate() {
            let count = self.host.count::<Stone>() + 1;
            let mover = if index % 2 == 0 {
                &mut self.host
            } else {
                &mut self.guest
            };
            mover.play(point);
            assert_eq!(
                mover.count::<Stone>(),
                count,
                "one's own stone shows at once"
            );
            self.until(point, |player| player.count::<Stone>() == count);
        }
    }
}

#[test]
fn a_game_lands_in_both_libraries_and_the_rematch_swaps_colours() {
    let mut pair = Pair::new(&[]);
    pair.play("d8 d9 e8 e9 f8 f9 g8 g9 h8");
    assert_eq!(
        (pair.host.count::<Seal>(), pair.guest.count::<Seal>()),
        (1, 1)
    );
    pair.until("the board is cleared", |player| player.stones().is_empty());
    assert!(pair.guest.sees("Lynx: Winner"));
    pair.guest.press("Rematch");
    pair.host.until_seen("小明 offers a rematch.");
    pair.host.press("Accept");
    pair.guest.until_seen("小明: Your move");

    for player in [pair.host, pair.guest] {
        let games = stored_games(player.quit().path());
        let names = games[0]
            .players
            .each_ref()
            .map(|player| player.name.as_str());
        assert_eq!((games.len(), names), (1, ["Lynx", "小明"]));
        assert_eq!(games[0].game().actions().len(), 9);
    }
}

#[test]
fn undo_and_a_draw_need_consent() {
    let mut pair = Pair::new(&[]);
    pair.play("h8 i9");
    pair.host.press("Undo");
    pair.guest.until_seen("Lynx asks to take back");
    pair.guest.press("Decline");
    pair.host.until_seen("小明 declines");
    pair.until("the request is settled", |player| !player.sees("Decline"));
    assert_eq!(pair.host.stones(), "H8 i9");
    pair.guest.press("Undo");
    pair.host.until_seen("Accept");
    pair.host.press("Accept");
    pair.until("the undo", |player| player.stones() == "H8");
    pair.guest.press("Draw");
    pair.host.until_seen("Accept");
    pair.host.press("Accept");
    pair.until_both_see("By agreement.");
}

#[test]
fn enter_sends_a_line_and_muting_hides_the_chat() {
    let mut pair = Pair::new(&[]);
    pair.guest.press("Say something");
    pair.guest.write("你好");
    pair.guest.key(Key::Enter);
    pair.until_both_see("小明: 你好");
    assert_eq!(pair.guest.control("Say something").value, "");

    pair.host.press("Mute the chat");
    pair.host.heard();
    pair.guest.write("hello");
    pair.guest.key(Key::Enter);
    pair.play("h8 i9");
    assert!(!pair.host.sees("hello") && pair.host.heard() == ["Black h8", "White i9"]);
    pair.host.press("Unmute the chat");
    assert!(pair.host.sees("小明: hello"));
}

#[test]
fn a_live_game_has_no_hints_and_leaving_it_loses() {
    let mut pair = Pair::new(&["Next clock"]);
    pair.play("h8 i9");
    assert!(!pair.host.sees("Hint") && pair.guest.sees("1 min + 1 s"));
    pair.host
        .press_all(&["Games", "Lynx vs", "More", "Resume this game"]);
    assert!(pair.host.sees("Finish or leave your online game first."));

    pair.host.press_all(&["Leave", "Leave"]);
    pair.guest.until_seen("White wins");
    assert!(pair.host.stones().is_empty() && pair.host.sees("Play the computer"));
    assert_eq!(
        stored_moves(pair.host.quit().path()),
        ["h8 i9 first-forfeits"]
    );
}

#[test]
fn a_port_in_use_is_named() {
    let (_taken, address) = loopback();
    let mut player = at_address(&address, "");
    player.press("Host a game");
    player.until_seen("in use");
    assert!(player.sees("Host a game"));
}

#[test]
fn the_engine_helps_neither_player_until_the_game_ends() {
    let mut pair = Pair::new(&[]);
    pair.play("d8 d9 e8 e9 f8 f9 c8 g9");
    pair.host.press_all(&["Games", "Analysis board"]);
    for tab in ["Review", "Analysis"] {
        pair.host.press(tab);
        assert!(pair.host.sees("off while you are playing online") && !pair.host.sees("VCF"));
    }
    pair.host.press("Play");
    pair.play("a1 h9");
    pair.until("the board is cleared", |player| player.stones().is_empty());
    for (player, is_own) in [(&mut pair.host, true), (&mut pair.guest, false)] {
        player.press("Review");
        player.until_reviewed();
        player.press("9. a1");
        assert!(player.sees("Black could have won"));
        assert_eq!(player.sees("Saved as one of your puzzles"), is_own);
    }
}
