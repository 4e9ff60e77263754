//! Turns bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Decodes by the byte order mark, or else by the encoding likeliest for a Brazilian file.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes).0
}
