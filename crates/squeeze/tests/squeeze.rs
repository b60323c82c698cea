use std::{
    fs::{self, File},
    io::read_to_string,
    process::Command,
};

#[test]
fn text_comes_back_whole_and_a_picture_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let text = "五子棋 five in a row\n".repeat(500);
    fs::write(path("a.js"), &text).unwrap();
    fs::write(
        path("b.png"),
        include_bytes!("../../../assets/icons/gomoku.png"),
    )
    .unwrap();

    let mut squeeze = Command::new(env!("CARGO_BIN_EXE_gomoku-squeeze"));
    assert!(
        squeeze
            .args(["a.js", "b.png"].map(path))
            .status()
            .unwrap()
            .success()
    );

    let brotli = brotli::Decompressor::new(File::open(path("a.js.br")).unwrap(), 4096);
    let gzip = flate2::read::GzDecoder::new(File::open(path("a.js.gz")).unwrap());
    assert_eq!(read_to_string(brotli).unwrap(), text);
    assert_eq!(read_to_string(gzip).unwrap(), text);
    assert!(!path("b.png.br").exists() && !path("b.png.gz").exists());
}
