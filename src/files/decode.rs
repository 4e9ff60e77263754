//! Turns bytes into text.
//!
//! Brazilian files are in UTF-8 or Windows-1252, and exports that were joined or cut are in both, so
//! the choice is made line by line. A detector of all encodings rules one out at a single stray byte.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// The text, and how many of its letters were lost.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, usize) {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return (encoding.decode_without_bom_handling(bytes).0, 0);
    }
    UTF_8.decode_without_bom_handling_and_without_replacement(bytes).map_or_else(
        || {
            let mut text = String::with_capacity(bytes.len() + bytes.len() / 8);
            let lost = decode_into(bytes, &mut text);
            (text.into(), lost)
        },
        |text| (text, 0),
    )
}

/// Appends bytes that have no byte order mark to `text`. Returns how many letters were lost.
pub fn decode_into(bytes: &[u8], text: &mut String) -> usize {
    if let Some(valid) = UTF_8.decode_without_bom_handling_and_without_replacement(bytes) {
        text.push_str(&valid);
        return 0;
    }
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    lines.map(|line| decode_line(line, text)).sum()
}

fn decode_line(line: &[u8], text: &mut String) -> usize {
    let (mut letters, mut strays) = (0, 0);
    for chunk in line.utf8_chunks() {
        letters += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        strays += chunk.invalid().len().min(1);
    }
    let is_utf8 = letters >= strays;
    let legacy = |bytes: &[u8], text: &mut String| {
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0);
    };
    let mut lost = 0;
    for chunk in line.utf8_chunks() {
        if is_utf8 || chunk.valid().is_ascii() {
            text.push_str(chunk.valid());
        } else {
            // Punctuation pasted in UTF-8 is kept. Any other valid sequence, as in `MAÇÃ”`, is chance.
            for c in chunk.valid().chars() {
                match c {
                    '\u{2000}'..='\u{2122}' => text.push(c),
                    _ => legacy(c.encode_utf8(&mut [0; 4]).as_bytes(), text),
                }
            }
        }
        match chunk.invalid() {
            [0xC2 | 0xC3] | [0xE2, 0x80] if is_utf8 => {
                text.push(char::REPLACEMENT_CHARACTER);
                lost += 1;
            }
            stray => legacy(stray, text),
        }
    }
    lost
}
