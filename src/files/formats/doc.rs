//! Reads the body of a Word 97 to 2003 document, by the piece table that [MS-DOC] describes.

use std::io::{Cursor, Read};

use cfb::CompoundFile;
use encoding_rs::{UTF_16LE, WINDOWS_1252};

use crate::files::Error;

/// Places in the File Information Block.
const VERSION: usize = 0x02;
const FLAGS: usize = 0x0A;
const BODY_LENGTH: usize = 0x4C;
const PIECE_TABLE: usize = 0x1A2;
const IS_ENCRYPTED: usize = 0x100;
const USES_TABLE_1: usize = 0x200;
const WORD_97: usize = 0xC0;
/// Marks the place of a piece that has a byte for each character.
const IS_NARROW: usize = 1 << 30;

pub fn read(container: &mut CompoundFile<Cursor<&[u8]>>) -> Result<String, Error> {
    let mut stream = |name: &str| {
        let mut bytes = Vec::new();
        let read =
            container.open_stream(name).and_then(|mut stream| stream.read_to_end(&mut bytes));
        read.map(|_| bytes).map_err(|error| Error::damaged("DOC", error))
    };
    let main = stream("WordDocument")?;
    let [version, flags] = [VERSION, FLAGS].map(|at| number(&main, at, 2).unwrap_or(0));
    if flags & IS_ENCRYPTED != 0 {
        return Err(Error::Locked);
    } else if version < WORD_97 {
        return Err(Error::damaged("DOC", "it is from before Word 97; save it as DOCX"));
    }
    let table = stream(if flags & USES_TABLE_1 == 0 { "0Table" } else { "1Table" })?;
    let body =
        join_pieces(&main, &table).ok_or(Error::damaged("DOC", "its text cannot be found"))?;
    Ok(shown(&body))
}

/// A little-endian number of so many bytes.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    Some(
        bytes
            .get(at..)?
            .get(..length)?
            .iter()
            .rev()
            .fold(0, |sum, &byte| sum << 8 | usize::from(byte)),
    )
}

fn join_pieces(main: &[u8], table: &[u8]) -> Option<String> {
    let mut rest = table.get(number(main, PIECE_TABLE, 4)?..)?;
    // Formatting comes first.
    while *rest.first()? == 1 {
        rest = rest.get(3 + number(rest, 1, 2)?..)?;
    }
    let list = rest.get(5..)?.get(..number(rest, 1, 4)?)?;
    let pieces = list.len().checked_sub(4)? / 12;
    let (mut text, body_length) = (String::new(), number(main, BODY_LENGTH, 4)?.min(main.len()));
    let mut reached = 0;
    for piece in 0..pieces {
        let end = number(list, 4 * piece + 4, 4)?.min(body_length);
        let (length, place) =
            (end.checked_sub(reached)?, number(list, 4 * pieces + 4 + 8 * piece + 2, 4)?);
        let (encoding, bytes) = match place & IS_NARROW {
            0 => (UTF_16LE, main.get(place..)?.get(..2 * length)?),
            _ => (WINDOWS_1252, main.get((place - IS_NARROW) / 2..)?.get(..length)?),
        };
        text.push_str(&encoding.decode_without_bom_handling(bytes).0);
        reached = end;
    }
    Some(text)
}

/// Without the codes of fields, and with Word's marks as breaks.
fn shown(body: &str) -> String {
    let mut text = String::new();
    // For each open field, whether its code has given way to its result.
    let (mut fields, mut open_codes) = (Vec::new(), 0);
    for c in body.chars() {
        match c {
            '\u{13}' => {
                fields.push(false);
                open_codes += 1;
            }
            '\u{14}' | '\u{15}' => {
                open_codes -= usize::from(fields.pop() == Some(false));
                fields.extend((c == '\u{14}').then_some(true));
            }
            _ if open_codes > 0 => {}
            // A row ends in one more of the marks that end its cells.
            '\u{7}' if text.ends_with('\t') => super::docx::end_with(&mut text, '\n'),
            '\u{7}' | '\t' => text.push('\t'),
            '\r' | '\u{B}' | '\u{C}' => text.push('\n'),
            '\u{1E}' => text.push('-'),
            c if c.is_control() => {}
            c => text.push(c),
        }
    }
    text
}
