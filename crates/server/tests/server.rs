//! The real program, asked over loopback.

use std::{
    fs,
    io::{BufRead, BufReader, Write, read_to_string},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

fn program(web: &Path, listen: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-server"));
    command
        .args(["--lang", "en", "--listen", listen, "--web"])
        .arg(web);
    command
}

struct Server {
    process: Child,
    address: String,
    folder: TempDir,
}

impl Server {
    /// Serves files that each hold their own name.
    fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let web = folder.path().join("web");
        fs::create_dir(&web).unwrap();
        for name in [
            "index.html",
            "a.js",
            "a.wasm",
            "a.wasm.br",
            "a.wasm.gz",
            "../outside",
        ] {
            fs::write(web.join(name), name).unwrap();
        }
        let mut process = (program(&web, "127.0.0.1:0").stdout(Stdio::piped()).spawn()).unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let greeting = lines.next().unwrap().unwrap();
        let address = greeting.split('/').nth(2).unwrap().to_owned();
        Self {
            process,
            address,
            folder,
        }
    }

    fn get(&self, path: &str, encodings: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(
            stream,
            "GET {path} HTTP/1.0\r\nAccept-Encoding: {encodings}\r\n\r\n"
        )
        .unwrap();
        read_to_string(stream).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn files_come_with_their_type_in_the_best_encoding() {
    let server = Server::start();
    for (path, encodings, header, body) in [
        ("/?lang=zh", "br", "content-type: text/html", "index.html"),
        ("/a.js", "br", "content-type: text/javascript", "a.js"),
        ("/a.js", "br", "cache-control: no-cache", "a.js"),
        (
            "/a.wasm",
            "identity",
            "content-type: application/wasm",
            "a.wasm",
        ),
        (
            "/a.wasm",
            "gzip, br",
            "content-type: application/wasm",
            "a.wasm.br",
        ),
        ("/a.wasm", "gzip, br", "content-encoding: br", "a.wasm.br"),
        ("/a.wasm", "gzip", "content-encoding: gzip", "a.wasm.gz"),
    ] {
        let answer = server.get(path, encodings);
        assert!(
            answer.contains(header) && answer.ends_with(body),
            "{answer}"
        );
    }
}

#[test]
fn only_the_folder_is_served() {
    let server = Server::start();
    for path in ["/missing.js", "/../outside", "/%2e%2e/outside"] {
        assert!(server.get(path, "br").starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn a_taken_port_and_a_wrong_folder_are_named() {
    let server = Server::start();
    let complaint = |web: &Path| {
        let output = program(web, &server.address).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let taken = complaint(&server.folder.path().join("web"));
    assert!(taken.starts_with(&format!("Cannot listen on {}", server.address)));
    assert!(complaint(server.folder.path()).contains("has no index.html"));
}

#[test]
fn help_follows_the_language() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-server"));
    let output = command.args(["--help", "--lang", "zh"]).output().unwrap();
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("监听的地址")
    );
}
