//! Starting and stopping, as an operator does.

use std::fs;

use crate::support::{Server, program};

/// What a second server says when it cannot start, in the first one's folder.
fn complaint(first: &Server, flags: &str) -> String {
    let output = (program().current_dir(&first.folder).args(["--lang", "en"]))
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn what_stops_a_start_is_named() {
    let server = Server::start(&[]);
    let taken = format!("--data other --listen {}", server.address);
    for (flags, cause) in [
        (taken.as_str(), "Cannot listen on 127.0.0.1"),
        ("--data other --web data", "data has no index.html"),
        ("--data data --listen 127.0.0.1:0", "another server"),
        (
            "--data log --listen 127.0.0.1:0",
            "Cannot keep rooms in log",
        ),
        ("--data other --public-url ftp://a", "--public-url"),
        ("--data other --allow-origin *", "--allow-origin"),
        ("--data other --trusted-proxy nginx", "--trusted-proxy"),
    ] {
        let said = complaint(&server, flags);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_database_that_is_newer_or_no_database_is_refused_and_left_as_it_is() {
    let mut server = Server::start(&[]);
    server.kill();
    let file = server.data().join("rooms.sqlite");
    let refuses = |cause| {
        let before = fs::read(&file).unwrap();
        let said = complaint(&server, "--data data --listen 127.0.0.1:0");
        assert!(said.contains(cause), "{said}");
        assert!(fs::read(&file).unwrap() == before);
    };
    (server.database().pragma_update(None, "user_version", 99)).unwrap();
    refuses("a newer server wrote them (version 99;");
    fs::write(&file, "My shopping list").unwrap();
    refuses("not a database");
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_gracefully_and_the_game_goes_on_afterwards() {
    use net::{
        Farewell, Terms,
        protocol::{Hello, Intent},
    };

    use crate::support::{Player, Wire, signal};

    let mut server = Server::start(&[]);
    let mut pair = Player::pair(server.at(), Terms::default());
    for (name, moves) in [("TERM", "h8 a1"), ("INT", "h9 a2")] {
        let hello = Hello::new("", Intent::Watch);
        let mut watcher = Wire::greet(&server.address, pair[0].invite().code, &hello, &[]);
        watcher.answer().unwrap();
        signal(&server.process, name);
        assert_eq!(watcher.farewell(), Farewell::Stopping);
        drop(watcher);
        assert!(server.process.wait().unwrap().success());
        assert!(!server.data().join("rooms.sqlite-wal").exists());
        server.restart();
        Player::play(&mut pair, moves);
    }
    let log = server.log();
    let message = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["message"].take();
    let messages = log.lines().map(message);
    assert_eq!(messages.filter(|said| said == "stopped").count(), 2);
}

#[test]
fn help_follows_the_language() {
    let output = program().args(["--help", "--lang", "zh"]).output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    assert!(help.contains("监听的地址"), "{help}");
}
