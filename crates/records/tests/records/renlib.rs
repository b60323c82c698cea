use gomoku_records::{ReadError, Warning, limits};
use rules::Rule;

use crate::samples::{open, outline, refusal, renlib};

#[test]
fn the_tree_has_its_shape_with_or_without_an_empty_root() {
    let nodes = b"\x78\x80\x01\x80\x00\x40\xef\x48one\x08two\x00\x0f\x41\x00\x01A\x00";
    for file in [renlib(nodes), renlib(&[b"\0\0", &nodes[..]].concat())] {
        let opened = open(file);
        assert_eq!(
            outline(&opened.record),
            "1:h8 2:a15 3:pass 2:o1{one\ntwo} 1:o15{A}"
        );
        assert_eq!(
            (opened.record.game().rule(), opened.warnings),
            (Rule::Renju, vec![])
        );
    }
}

#[test]
fn comments_share_one_encoding() {
    let gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    let nodes = [
        b"\x78\x08",
        &gbk("欢迎使用这个棋谱库")[..],
        b"\0\0\x79\x48",
        &gbk("胜"),
        b"\0\0",
    ];
    assert_eq!(
        outline(&open(renlib(&nodes.concat())).record),
        "1:h8{欢迎使用这个棋谱库} 2:i8{胜}"
    );
}

#[test]
fn damage_is_placed() {
    for (nodes, error) in [
        (
            &b"\x78\x00\x79\x48lost"[..],
            ReadError::RenLibCutShort { byte: 28 },
        ),
        (b"\x78\x40\x79\x40", ReadError::RenLibOverrun { byte: 22 }),
    ] {
        let opened = open(renlib(nodes));
        assert_eq!(outline(&opened.record), "1:h8");
        assert_eq!(opened.warnings, [Warning::Broken(error)]);
    }
    assert_eq!(refusal(b"\xffRenLib\xff"), ReadError::RenLibHeader);
    assert_eq!(
        refusal(renlib(&vec![0; 2 * limits::NODES + 2])),
        ReadError::TooManyNodes
    );
}

#[test]
fn a_comment_in_another_encoding_does_not_spoil_the_rest() {
    let chinese = encoding_rs::GBK.encode("黑棋必胜").0;
    let nodes = [b"\x78\x08\xf6 \xd6\0\x79\x48", &chinese[..], b"\0\0"];
    assert!(outline(&open(renlib(&nodes.concat())).record).ends_with("2:i8{黑棋必胜}"));
}
