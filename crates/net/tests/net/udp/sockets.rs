//! Real sockets on loopback. The terminal's tests play whole games over them.

use std::{
    net::{SocketAddr, UdpSocket},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use gomoku_net::{
    LinkError, LinkEvent, Route, Terms,
    protocol::{Hello, Intent, ToRoom},
    sockets::Link,
    udp::UdpError,
};

struct Open(Link, Receiver<LinkEvent>);

impl Open {
    fn new(route: Route) -> Self {
        let (sender, events) = mpsc::channel();
        Self(
            Link::open(route, move |event| drop(sender.send(event))),
            events,
        )
    }

    fn host(address: &str) -> Self {
        let address = address.into();
        Self::new(Route::HostUdp { address })
    }

    fn join(address: &str) -> Self {
        let address = address.into();
        Self::new(Route::JoinUdp { address })
    }

    fn next(&self) -> LinkEvent {
        self.1.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    /// Makes a host's room, and gives its address.
    fn open_room(&self) -> SocketAddr {
        let LinkEvent::Hosting(addresses) = self.next() else {
            panic!("the host has no address");
        };
        let (terms, seat) = (Terms::default(), None);
        let hello = Hello::new("", Intent::Create { terms, seat });
        self.0.send(ToRoom::Hello(hello).to_json());
        addresses[0]
    }
}

fn closed(error: UdpError) -> LinkEvent {
    LinkEvent::Closed(LinkError::Udp(error))
}

#[test]
fn a_guest_finds_a_host_by_address_name_or_port() {
    let mut cases = vec![
        ("127.0.0.1:0", "127.0.0.1:"),
        ("localhost:0", "localhost:"),
        ("127.0.0.1:0", ""),
    ];
    // Not every machine has IPv6.
    cases.extend(UdpSocket::bind("[::1]:0").map(|_| ("[::1]:0", "[::1]:")));
    for (hosted, joined) in cases {
        let host = Open::host(hosted);
        let guest = Open::join(&format!("{joined}{}", host.open_room().port()));
        assert_eq!(guest.next(), LinkEvent::Opened, "{joined}");
        drop(host);
        assert_eq!(guest.next(), closed(UdpError::PeerLeft));
    }
}

#[test]
fn a_port_is_in_use_until_its_link_is_dropped() {
    let host = Open::host("127.0.0.1:0");
    let address = host.open_room();
    let typed = address.to_string();
    assert_eq!(
        Open::host(&typed).next(),
        closed(UdpError::PortInUse(address.port()))
    );
    drop(host);
    assert_eq!(
        Open::join(&typed).next(),
        closed(UdpError::Refused(address))
    );
    assert_eq!(Open::host(&typed).open_room(), address);
}

#[test]
fn a_guest_needs_a_whole_address() {
    for typed in ["", "127.0.0.1:0", "127.0.0.1:x"] {
        assert_eq!(
            Open::join(typed).next(),
            closed(UdpError::BadAddress(typed.into()))
        );
    }
}
