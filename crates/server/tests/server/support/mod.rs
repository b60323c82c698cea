mod player;
mod process;
mod wire;

use std::{
    fs,
    io::{Write, read_to_string},
    net::TcpStream,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

pub use player::Player;
pub use process::{Server, program};
pub use wire::Wire;

/// Only a failure waits this long, so it can suit the slowest machine.
pub const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it did not happen");
        thread::sleep(Duration::from_millis(20));
    }
}

pub fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The whole answer.
pub fn get(address: &str, path: &str, headers: &str) -> String {
    let mut stream = connect(address);
    let request = format!("GET {path} HTTP/1.0\r\n{headers}\r\n\r\n");
    stream.write_all(request.as_bytes()).unwrap();
    read_to_string(stream).unwrap()
}

impl Server {
    pub fn at(&self) -> net::Server {
        self.address.parse().unwrap()
    }

    pub fn health(&self) -> serde_json::Value {
        let answer = get(&self.address, "/health", "Accept: */*");
        serde_json::from_str(answer.lines().last().unwrap()).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data().join("rooms.sqlite")).unwrap()
    }
}

pub fn signal(process: &std::process::Child, name: &str) {
    let mut shell = std::process::Command::new("sh");
    let line = format!("kill -s {name} {}", process.id());
    assert!(shell.args(["-c", &line]).status().unwrap().success());
}
