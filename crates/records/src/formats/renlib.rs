//! RenLib libraries: a header, then a tree in pre-order at two bytes a node.

use std::collections::HashMap;

use encoding_rs::Encoding;
use rules::{Action, Size};

use super::encoding;
use crate::{
    Fault, Opened, ReadError, Warning,
    assume::{Evidence, Request},
    limits,
};

const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const TEXTS_TO_SAMPLE: usize = 500;

const HAS_SIBLING: u8 = 0x80;
const HAS_NO_CHILD: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_EXTENSION: u8 = 0x01;
/// In the extension's second byte: a label to show on the node's point follows.
const HAS_LABEL: u8 = 0x01;

struct Node<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn read(bytes: &[u8], request: Request) -> Result<Opened, ReadError> {
    let body = bytes.get(HEADER_BYTES..).ok_or(ReadError::RenLibHeader)?;
    let cut_short = ReadError::RenLibCutShort { byte: bytes.len() };
    match nodes(body).count() {
        0 => return Err(cut_short),
        count if count > limits::NODES => return Err(ReadError::TooManyNodes),
        _ => {}
    }
    let encoding = usual_encoding(body);
    let evidence = Evidence {
        size: Some(Size::STANDARD),
        suggests_renju: true,
        ..Evidence::default()
    };
    let mut builder = request.settle(evidence).start_empty();
    let mut forks = Vec::new();
    let mut flaw = Some(cut_short);
    for (index, (node, left)) in nodes(body).enumerate() {
        if node.flags & HAS_SIBLING != 0 {
            forks.push(builder.depth());
        }
        let is_root = index == 0 && node.point == 0;
        if !is_root && node.flags & IS_NO_MOVE == 0 {
            match action_at(node.point) {
                Ok(action) => builder.play(action),
                Err(written) => builder.cut(written.clone(), Fault::NoPoint(written)),
            }
        }
        for text in [node.label, node.comment]
            .into_iter()
            .filter(|text| !text.is_empty())
        {
            // A backspace ends the one-line comment and starts the longer one.
            builder.comment(
                encoding::decode(encoding, text)
                    .replace('\u{8}', "\n")
                    .trim(),
            );
        }
        if node.flags & HAS_NO_CHILD != 0 {
            let Some(depth) = forks.pop() else {
                let byte = bytes.len() - left;
                flaw = (left > 0).then_some(ReadError::RenLibOverrun { byte });
                break;
            };
            builder.branch_at(depth);
        }
    }
    if let Some(error) = flaw {
        builder.warn(Warning::Broken(error));
    }
    Ok(builder.finish())
}

/// The encoding of most of the text. A library has had many authors, and one comment in another
/// encoding must not spoil the rest; yet a label alone is too short to tell by.
fn usual_encoding(body: &[u8]) -> &'static Encoding {
    let texts = nodes(body).flat_map(|(node, _)| [node.comment, node.label]);
    let mut votes = HashMap::<_, usize>::new();
    for text in texts.filter(|text| !text.is_ascii()).take(TEXTS_TO_SAMPLE) {
        let weight = text.iter().filter(|byte| !byte.is_ascii()).count();
        *votes.entry(encoding::guess(text)).or_default() += weight;
    }
    let winner = votes
        .into_iter()
        .max_by_key(|&(encoding, votes)| (votes, encoding.name()));
    winner.map_or(encoding_rs::UTF_8, |(encoding, _)| encoding)
}

fn action_at(point: u8) -> Result<Action, String> {
    let Some(index) = point.checked_sub(1) else {
        return Ok(Action::Pass);
    };
    let found = Size::STANDARD.point_from_top((index % 16).into(), (index / 16).into());
    found
        .map(Action::Place)
        .ok_or_else(|| format!("{point:#04x}"))
}

/// Each whole node, with the number of bytes that follow it.
fn nodes(mut rest: &[u8]) -> impl Iterator<Item = (Node<'_>, usize)> {
    std::iter::from_fn(move || {
        let [point, flags] = take_pair(&mut rest)?;
        let [_, extension] = match flags & HAS_EXTENSION {
            0 => [0, 0],
            _ => take_pair(&mut rest)?,
        };
        let node = Node {
            point,
            flags,
            comment: take_text(&mut rest, flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0)?,
            label: take_text(&mut rest, extension & HAS_LABEL != 0)?,
        };
        Some((node, rest.len()))
    })
}

fn take_pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    rest.split_off(..2)?.try_into().ok()
}

/// A text ends in a zero, and is padded to an even length.
fn take_text<'a>(rest: &mut &'a [u8], is_there: bool) -> Option<&'a [u8]> {
    if !is_there {
        return Some(&[]);
    }
    let length = rest.iter().position(|&byte| byte == 0)?;
    Some(&rest.split_off(..(length + 1).next_multiple_of(2))?[..length])
}
