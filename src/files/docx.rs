//! Reads the text of a Word document: a line for each paragraph and each row of a table.

use std::io::BufReader;

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

use super::Error;
use super::archive::Archive;
use super::limits::{MAX_XML_DEPTH, check_size};

/// `part` is the name of the document's body within the archive.
pub fn read(archive: &mut Archive, part: &str) -> Result<String, Error> {
    let mut xml = Reader::from_reader(BufReader::new(archive.by_name(part).map_err(damaged)?));
    let mut buffer = Vec::new();
    let mut body = Body::default();
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => body.open(tag.local_name().as_ref()),
            Event::End(tag) => body.close(tag.local_name().as_ref()),
            Event::Empty(tag) => {
                body.open(tag.local_name().as_ref());
                body.close(tag.local_name().as_ref());
            }
            Event::Text(text) => body.write(&text),
            Event::CData(text) => body.write(&text),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(character) => body.write(character.encode_utf8(&mut [0; 4])),
                None => body.write(resolve_predefined_entity(&entity).unwrap_or(" ")),
            },
            Event::Eof => return Ok(body.text),
            _ => {}
        }
        check_size(body.text.len() as u64)?;
        if body.depth > MAX_XML_DEPTH {
            return Err(damaged("its elements are nested too deeply"));
        }
        buffer.clear();
    }
}

fn damaged(detail: impl ToString) -> Error {
    Error::damaged("DOCX", detail)
}

#[derive(Default)]
struct Body {
    text: String,
    depth: usize,
    in_text: bool,
    /// The depth of the open element whose content is not part of the text.
    skipping: Option<usize>,
}

impl Body {
    fn open(&mut self, name: &str) {
        self.depth += 1;
        if self.skipping.is_some() {
            return;
        }
        match name {
            // Tab stops, tracked removals, and the second copy of a text box kept for old readers.
            "pPr" | "del" | "moveFrom" | "Fallback" => self.skipping = Some(self.depth),
            "t" => self.in_text = true,
            "tab" => self.text.push('\t'),
            "br" | "cr" => self.text.push('\n'),
            "noBreakHyphen" => self.text.push('-'),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match (self.skipping, name) {
            (Some(depth), _) if depth == self.depth => self.skipping = None,
            (Some(_), _) => {}
            (None, "t") => self.in_text = false,
            (None, "p") => self.text.push('\n'),
            (None, "tc") => self.end_with('\t'),
            (None, "tr") => self.end_with('\n'),
            _ => {}
        }
        self.depth = self.depth.saturating_sub(1);
    }

    /// Replaces the break that ended a cell's last paragraph, or a row's last cell.
    fn end_with(&mut self, separator: char) {
        if self.text.ends_with(['\n', '\t']) {
            self.text.pop();
        }
        self.text.push(separator);
    }

    fn write(&mut self, text: &str) {
        if self.in_text {
            self.text.push_str(text);
        }
    }
}
