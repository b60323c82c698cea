//! A peer that knows only the four plain datagrams, and shares no code with the product.

use std::net::{SocketAddr, UdpSocket};

use crate::terminal::PATIENCE;

pub struct PlainPeer {
    socket: UdpSocket,
    /// Columns and rows in the order played, so Black's are the even ones.
    pub stones: Vec<(i32, i32)>,
    /// The words of the other side's `over`.
    pub over: Option<String>,
    pub is_alone: bool,
    is_host: bool,
}

impl PlainPeer {
    pub fn host() -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self {
            socket,
            stones: Vec::new(),
            over: None,
            is_alone: true,
            is_host: true,
        }
    }

    pub fn join(host: &str) -> Self {
        let mut guest = Self::host();
        (guest.is_host, guest.is_alone) = (false, false);
        guest.socket.connect(host).unwrap();
        guest.send("join|");
        guest
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    pub fn send(&self, text: &str) {
        self.socket.send(text.as_bytes()).unwrap();
    }

    /// Plays these in turn, until they run out or the other side leaves.
    pub fn play(&mut self, moves: impl IntoIterator<Item = (i32, i32)>) {
        while self.is_alone {
            self.listen();
        }
        for (column, row) in moves {
            while self.stones.len().is_multiple_of(2) != self.is_host {
                if self.is_alone {
                    return;
                }
                self.listen();
            }
            self.stones.push((column, row));
            self.send(&format!("move|{column},{row}"));
            if self.has_five() {
                self.send("over|你赢了");
            }
        }
    }

    pub fn hear_out(&mut self) {
        while !self.is_alone {
            self.listen();
        }
    }

    fn listen(&mut self) {
        let mut buffer = [0; 1024];
        let (length, from) = self.socket.recv_from(&mut buffer).unwrap();
        let text = str::from_utf8(&buffer[..length]).unwrap();
        match text.split_once('|').unwrap_or((text, "")) {
            ("join", _) => {
                self.socket.connect(from).unwrap();
                self.is_alone = false;
            }
            ("move", point) => {
                let (column, row) = point.split_once(',').unwrap();
                (self.stones).push((column.parse().unwrap(), row.parse().unwrap()));
            }
            ("over", words) => self.over = Some(words.into()),
            ("exit" | "", _) => self.is_alone = true,
            _ => {}
        }
    }

    /// For whoever moved last.
    pub fn has_five(&self) -> bool {
        let own: Vec<_> = self.stones.iter().rev().step_by(2).copied().collect();
        let runs_from = |(x, y), (dx, dy)| (0..5).all(|n| own.contains(&(x + n * dx, y + n * dy)));
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        (own.iter()).any(|&stone| lines.iter().any(|&line| runs_from(stone, line)))
    }
}
