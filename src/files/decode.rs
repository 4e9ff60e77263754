//! Turns bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Decodes by the byte order mark, or else by the encoding likeliest for a Brazilian file.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    guess_encoding(bytes, true).decode(bytes).0
}

/// The encoding of text with no byte order mark. `is_last` says that no more bytes follow.
pub fn guess_encoding(bytes: &[u8], is_last: bool) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_last && sample.len() == bytes.len());
    detector.guess(Some(b"br"), Utf8Detection::Allow)
}
