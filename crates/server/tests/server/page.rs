//! The files of the web game.

use std::fs;

use tempfile::TempDir;

use crate::support::{Server, get};

/// Serves files that each hold their own name.
fn serving_files() -> (Server, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    fs::create_dir_all(web.join("build-1")).unwrap();
    for name in "index.html a.js a.wasm a.wasm.br a.wasm.gz build-1/a.js ../outside".split(' ') {
        fs::write(web.join(name), name).unwrap();
    }
    (Server::start(&["--web", web.to_str().unwrap()]), folder)
}

#[test]
fn files_come_with_their_type_in_the_best_encoding() {
    let (server, _files) = serving_files();
    for (path, encodings, header, body) in [
        ("/?lang=zh", "br", "content-type: text/html", "index.html"),
        ("/a.js", "br", "content-type: text/javascript", "a.js"),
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
        let answer = get(
            &server.address,
            path,
            &format!("Accept-Encoding: {encodings}"),
        );
        assert!(
            answer.contains(header) && answer.ends_with(body),
            "{answer}"
        );
    }
}

#[test]
fn only_the_files_of_a_build_may_be_kept_without_asking() {
    let (server, _files) = serving_files();
    for (path, rule) in [
        ("/", "no-cache"),
        ("/a.js", "no-cache"),
        ("/build-1/a.js", "max-age=31536000, immutable"),
        ("/build-2/a.js", "no-cache"),
        ("/health", "no-store"),
    ] {
        let answer = get(&server.address, path, "Accept: */*");
        let header = format!("cache-control: {rule}");
        assert!(answer.contains(&header), "{path}: {answer}");
    }
}

#[test]
fn only_the_folder_is_served() {
    let (server, _files) = serving_files();
    for path in ["/missing.js", "/../outside", "/%2e%2e/outside"] {
        let answer = get(&server.address, path, "Accept-Encoding: br");
        assert!(answer.starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn a_file_that_a_browser_has_is_not_sent_again() {
    let (server, _files) = serving_files();
    let first = get(&server.address, "/a.wasm", "Accept-Encoding: br");
    assert!(first.contains("vary: accept-encoding"), "{first}");
    let date = (first.lines()).find_map(|line| line.strip_prefix("last-modified: "));
    let headers = format!(
        "Accept-Encoding: br\r\nIf-Modified-Since: {}",
        date.unwrap()
    );
    let again = get(&server.address, "/a.wasm", &headers);
    assert!(again.starts_with("HTTP/1.0 304"), "{again}");
}
