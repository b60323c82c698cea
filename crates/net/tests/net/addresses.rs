//! Addresses, codes and invites, as people type and paste them.

use gomoku_net::{Address, Code, Invite, InviteError, Pin, Server};

use crate::{messages::mutate, world::timed};

const INVITES: [(&str, &str); 14] = [
    ("k7mq2x", "https://usual.example/#room=K7MQ2X"),
    (" K7M Q2X\n", "https://usual.example/#room=K7MQ2X"),
    ("ｋ７ｍ－ｑ２ｘ", "https://usual.example/#room=K7MQ2X"),
    ("room=K7MQ2X", "https://usual.example/#room=K7MQ2X"),
    ("a.example/#room=k7mq2x", "https://a.example/#room=K7MQ2X"),
    (
        "HTTP://A.example:80/Go/index.html?lang=zh#room=K7MQ2X",
        "http://a.example/Go/#room=K7MQ2X",
    ),
    (
        "Play me (https://a.example/#room=K7MQ2X).",
        "https://a.example/#room=K7MQ2X",
    ),
    (
        "来下棋：https://a.example/#room=K7MQ2X，等你。",
        "https://a.example/#room=K7MQ2X",
    ),
    (
        "<https://a.example/#room=K7MQ2X>",
        "https://a.example/#room=K7MQ2X",
    ),
    (
        "192.168.1.5：8080 k7m q2x",
        "http://192.168.1.5:8080/#room=K7MQ2X",
    ),
    ("localhost K7MQ2X", "http://localhost/#room=K7MQ2X"),
    (
        "wss://[::1]:9/go/rooms/K7MQ2X",
        "https://[::1]:9/go/#room=K7MQ2X",
    ),
    (
        "https://a.example/go#server=wss%3A%2F%2Fb.example&room=K7MQ2X",
        "https://a.example/go/#room=K7MQ2X&server=https://b.example/",
    ),
    (
        "#room=K7MQ2X&server=b.example/a%26b",
        "https://usual.example/#room=K7MQ2X&server=https://b.example/a%26b/",
    ),
];

fn parse(text: &str) -> Result<Invite, InviteError> {
    Invite::parse(text, Some(&"usual.example".parse().unwrap()))
}

#[test]
fn invites_are_read_as_people_give_them() {
    for (text, link) in INVITES {
        assert_eq!(
            parse(text).map(|invite| invite.to_string()),
            Ok(link.into()),
            "{text}"
        );
    }
}

#[test]
fn what_is_no_invite_is_refused_with_the_reason() {
    for (text, error) in [
        ("", InviteError::BadCode),
        ("K7MQ2O", InviteError::BadCode),
        ("K7MQ2XX", InviteError::BadCode),
        ("https://a.example/#room=K7M", InviteError::BadCode),
        ("a.example:8080", InviteError::NoCode),
        ("https://a.example/server", InviteError::NoCode),
        ("ftp://a.example/#room=K7MQ2X", InviteError::BadAddress),
        ("https://me@a.example/#room=K7MQ2X", InviteError::BadAddress),
        ("a.example:99999 K7MQ2X", InviteError::BadAddress),
    ] {
        assert_eq!(parse(text), Err(error), "{text}");
    }
    assert_eq!(Invite::parse("K7MQ2X", None), Err(InviteError::NoServer));
    assert_eq!("12345".parse::<Pin>(), Err(InviteError::BadPin));
}

#[test]
fn an_address_gives_the_urls_and_says_who_can_reach_it() {
    for (text, url, is_local_only) in [
        ("a.example", "wss://a.example/", false),
        ("a.example:443/go", "wss://a.example/go/", false),
        ("a.example:8080", "ws://a.example:8080/", false),
        ("study.local", "ws://study.local/", false),
        ("http://192.168.1.5:8080/", "ws://192.168.1.5:8080/", false),
        ("localhost:8080", "ws://localhost:8080/", true),
        ("127.0.0.2", "ws://127.0.0.2/", true),
        ("0.0.0.0:8080", "ws://0.0.0.0:8080/", true),
        ("[::1]", "ws://[::1]/", true),
    ] {
        let server: Server = text.parse().unwrap();
        assert_eq!(
            server.room_url("k7mq2x".parse().unwrap()),
            format!("{url}rooms/K7MQ2X")
        );
        assert_eq!(
            server.pair_url(&timed(60, 2)),
            format!("{url}pair/freestyle-15-free-60-2")
        );
        assert_eq!(server.address.is_local_only(), is_local_only, "{text}");
    }
}

#[test]
fn codes_use_their_whole_alphabet_and_no_look_alikes() {
    let drawn: String = (0..500).map(|_| Code::random().to_string()).collect();
    let unused = ('0'..='9').chain('A'..='Z').filter(|&c| !drawn.contains(c));
    assert_eq!(String::from_iter(unused), "01ILO");
}

#[test]
fn a_qr_code_has_its_margin_and_fits_the_longest_invite() {
    let qr = parse("K7MQ2X").unwrap().qr_code();
    let diagonal: Vec<_> = (3..12).map(|n| u8::from(qr.is_dark(n, n))).collect();
    assert_eq!((qr.size(), diagonal), (37, vec![0, 1, 0, 1, 1, 1, 0, 1, 0]));

    let address =
        |letter: &str, count| format!("http://a/{}", letter.repeat(count)).parse::<Address>();
    assert_eq!(address("a", 491), Err(InviteError::BadAddress));
    let (address, page) = (address("&", 490).unwrap(), address("a", 490).unwrap());
    let (server, code) = (Server { address, page }, Code::random());
    assert!(Invite { server, code }.qr_code().size() > 100);
}

#[test]
fn whatever_is_read_prints_as_a_link_that_reads_the_same() {
    let (mut rng, mut read) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..30_000 {
        let text = mutate(rng.choice(INVITES).unwrap().0, &mut rng);
        if let Ok(invite) = parse(&text) {
            assert_eq!(
                Invite::parse(&invite.to_string(), None),
                Ok(invite),
                "{text}"
            );
            read += 1;
        }
    }
    assert!(read > 1000);
}
