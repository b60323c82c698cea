//! Bytes into text. What a file says of its own encoding is too often wrong to be asked.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Up to this many bytes beyond ASCII, such as two names, are too few to tell an encoding by.
const FEW_BYTES: usize = 12;

pub fn guess(bytes: &[u8]) -> &'static Encoding {
    // With little to go on, the detector is told to expect Chinese, unless a lone byte rules out
    // GB 2312: as Chinese, the `é` of `PB[José]` would swallow its bracket.
    let mut runs = bytes.split(u8::is_ascii).map(<[u8]>::len);
    let expects_chinese = runs.clone().sum::<usize>() <= FEW_BYTES && runs.all(|run| run % 2 == 0);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    detector.guess(expects_chinese.then_some(b"cn"), Utf8Detection::Allow)
}

/// The text with `\n` for every line end. A byte-order mark overrules `encoding`.
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> String {
    let (text, _, _) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn is_damaged(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}
