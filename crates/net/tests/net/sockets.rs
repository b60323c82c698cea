//! The WebSocket link, against small servers on loopback.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::Duration,
};

use gomoku_net::{LinkError, LinkEvent, Route, protocol::MAX_TO_CLIENT_BYTES, sockets::Link};
use tokio_tungstenite::tungstenite::{self, Message};

fn serve<T: Send + 'static>(
    scheme: &str,
    answer: impl FnOnce(TcpStream) -> T + Send + 'static,
) -> (Link, Receiver<LinkEvent>, JoinHandle<T>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("{scheme}://{}/rooms/K7MQ2X", listener.local_addr().unwrap());
    let server = thread::spawn(move || answer(listener.accept().unwrap().0));
    let (tell, events) = mpsc::channel();
    let link = Link::open(Route::Socket(url), move |event| {
        tell.send(event).unwrap_or_default()
    });
    (link, events, server)
}

fn next(events: &Receiver<LinkEvent>) -> LinkEvent {
    events.recv_timeout(Duration::from_secs(60)).unwrap()
}

#[test]
fn a_link_answers_pings_by_itself_and_sends_everything_before_it_closes() {
    let (link, events, server) = serve("ws", |stream| {
        let mut socket = tungstenite::accept(stream).unwrap();
        socket.send(Message::Ping("?".into())).unwrap();
        assert!(socket.read().unwrap().is_pong());
        socket.send("你好".into()).unwrap();
        std::iter::from_fn(|| socket.read().ok())
            .filter(Message::is_text)
            .count()
    });
    assert_eq!(
        [next(&events), next(&events)],
        [LinkEvent::Opened, LinkEvent::Message("你好".into())]
    );
    (0..100).for_each(|number| link.send(number.to_string()));
    drop(link);
    assert_eq!(server.join().unwrap(), 100);
    assert_eq!(events.iter().count(), 0);
}

#[test]
fn a_message_past_the_limit_ends_the_link() {
    let (_link, events, _) = serve("ws", |stream| {
        let mut socket = tungstenite::accept(stream).unwrap();
        socket.send("x".repeat(MAX_TO_CLIENT_BYTES + 1).into()).ok();
        socket.read().ok();
    });
    assert_eq!(
        [next(&events), next(&events)],
        [LinkEvent::Opened, LinkEvent::Closed(LinkError::Dropped)]
    );
}

#[test]
fn a_link_that_does_not_open_says_why() {
    for (scheme, status, cause) in [
        ("ws", Some(404), LinkError::NoServer),
        ("ws", Some(200), LinkError::NoServer),
        ("ws", Some(403), LinkError::Forbidden),
        ("ws", Some(502), LinkError::Unreachable),
        ("ws", Some(503), LinkError::Busy),
        ("ws", None, LinkError::Unreachable),
        ("wss", Some(400), LinkError::Tls),
    ] {
        let (_link, events, _) = serve(scheme, move |mut stream| {
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            let answer = status.map(|status| format!("HTTP/1.1 {status} So\r\n\r\n"));
            stream.write_all(answer.unwrap_or_default().as_bytes())
        });
        assert_eq!(
            next(&events),
            LinkEvent::Closed(cause),
            "{scheme} {status:?}"
        );
    }
}
