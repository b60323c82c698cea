//! The link to a room.

use std::{io::Write, net::TcpListener};

use gomoku_host::Event;
use net::{LinkError, LinkEvent, Order, Route};

use crate::{Window, assert_is};

#[test]
fn only_the_latest_link_is_heard() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/", listener.local_addr().unwrap());
    for status in [403, 404] {
        window.link(Order::Connect(Route::Socket(url.clone())));
        let (mut stream, _) = listener.accept().unwrap();
        assert!(stream.peek(&mut [0]).unwrap() > 0);
        let answer = format!("HTTP/1.1 {status} So\r\n\r\n");
        stream.write_all(answer.as_bytes()).unwrap();
        window.wakes.recv().unwrap();
    }
    assert_is!(
        &window.settle()[..],
        [Event::Link(LinkEvent::Closed(LinkError::NoServer))]
    );
}
