//! Opens the ZIP container of an XLSX or DOCX without trusting what it says of its size.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;
use zip::result::ZipError;

use super::Error;
use super::limits::{MAX_PART_BYTES, MAX_UNPACKED_BYTES, MAX_XML_DEPTH, MAX_XML_PIECE_BYTES};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Opens the archive once its parts are known to unpack within the limit.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(refusal)?;
        let (name, size) = (String::from_utf8_lossy(part.name_raw()).to_lowercase(), part.size());
        let own_limit = MAX_PART_BYTES.into_iter().find(|(known, _)| name.ends_with(known));
        if let Some((part, limit)) = own_limit.filter(|&(_, limit)| size > limit) {
            return Err(Error::UnpacksTooLarge { part, limit });
        }
        let too_large = Error::UnpacksTooLarge { part: "the file", limit: MAX_UNPACKED_BYTES };
        left = left.checked_sub(size).ok_or(too_large)?;

        let mut content = part.take(size + 1);
        if size > MAX_XML_PIECE_BYTES && name.ends_with(".xml") {
            check_xml(&mut content)?;
        }
        io::copy(&mut content, &mut io::sink()).map_err(|error| refusal(error.into()))?;
        if content.limit() == 0 {
            return Err(damaged("a part is larger than it claims"));
        }
    }
    Ok(archive)
}

/// The parsers hold a whole tag or text, several times over, and the name of each open element.
fn check_xml(content: impl Read) -> Result<(), Error> {
    let mut xml = Reader::from_reader(BufReader::new(content).take(0));
    xml.config_mut().check_end_names = false;
    let (mut buffer, mut depth) = (Vec::new(), 0usize);
    while depth <= MAX_XML_DEPTH {
        buffer.clear();
        xml.get_mut().set_limit(MAX_XML_PIECE_BYTES);
        let event = xml.read_event_into(&mut buffer);
        if xml.get_ref().limit() == 0 {
            let (part, limit) = ("one cell, paragraph or tag", MAX_XML_PIECE_BYTES);
            return Err(Error::UnpacksTooLarge { part, limit });
        }
        match event.map_err(damaged)? {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
    Err(damaged("its elements are nested too deeply"))
}

fn damaged(detail: impl ToString) -> Error {
    Error::damaged("XLSX or DOCX", detail)
}

fn refusal(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Locked,
        error => damaged(error),
    }
}
