//! Walks the XML of an office file in flat memory.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Cursor, Read, Take};

use quick_xml::escape::{resolve_predefined_entity, unescape};
use quick_xml::events::{BytesStart, Event};

use crate::files::Error;
use crate::files::decode::decode;
use crate::files::limits::{MAX_XML_DEPTH, MAX_XML_PIECE_BYTES, read_within_limit};

/// Elements and attributes go by their names without a prefix.
pub enum Node<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

#[derive(Clone, Copy)]
pub struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    pub fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut attributes = self.0.attributes();
        let found = attributes
            .with_checks(false)
            .map_while(Result::ok)
            .find(|found| found.key.local_name().as_ref() == name)?;
        Some(match found.value {
            Cow::Borrowed(value) => unescape(value).unwrap_or(value.into()),
            owned => owned,
        })
    }

    /// Each attribute's whole name and its value as written, in one pass.
    pub fn for_each(self, mut visit: impl FnMut(&str, &str)) {
        for found in self.0.attributes().with_checks(false).map_while(Result::ok) {
            visit(found.key.as_ref(), &found.value);
        }
    }

    pub fn number<T: std::str::FromStr>(self, name: &str) -> Option<T> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn is_set(self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value == "1" || value == "true")
    }
}

/// `format` names the file in an error.
pub fn walk<'a>(
    format: &'static str,
    source: impl Read + 'a,
    mut visit: impl FnMut(Node) -> Result<(), Error>,
) -> Result<(), Error> {
    let damaged = |detail: &dyn std::fmt::Display| Error::damaged(format, detail);
    let buffered = |source: Box<dyn Read + 'a>| BufReader::with_capacity(1 << 16, source);
    let mut source = buffered(Box::new(source));
    if let [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] =
        source.fill_buf().map_err(|error| damaged(&error))?
    {
        source =
            buffered(Box::new(Cursor::new(decode(&read_within_limit(source)?).0.into_owned())));
    }
    let mut xml = quick_xml::Reader::from_reader(source.take(0));
    xml.config_mut().check_end_names = false;
    let mut walk = Walk { format, xml, buffer: Vec::new(), depth: 0 };
    while walk.step(&mut visit)? {}
    Ok(())
}

struct Walk<'a> {
    format: &'static str,
    xml: quick_xml::Reader<Take<BufReader<Box<dyn Read + 'a>>>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl Walk<'_> {
    /// False at the end. It is a function apart because browsers optimise wasm only between calls.
    #[inline(never)]
    fn step(&mut self, visit: &mut dyn FnMut(Node) -> Result<(), Error>) -> Result<bool, Error> {
        let Self { format, xml, buffer, depth } = self;
        let damaged = |detail: &dyn std::fmt::Display| Error::damaged(format, detail);
        if *depth > MAX_XML_DEPTH {
            return Err(damaged(&"its elements are nested too deeply"));
        }
        buffer.clear();
        xml.get_mut().set_limit(MAX_XML_PIECE_BYTES);
        let event = xml.read_event_into(buffer);
        if xml.get_ref().limit() == 0 {
            let (part, limit) = ("one cell, paragraph or tag", MAX_XML_PIECE_BYTES);
            return Err(Error::UnpacksTooLarge { part, limit });
        }
        match event.map_err(|error| damaged(&error))? {
            Event::Start(tag) => {
                *depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), Tag(&tag)))?;
            }
            Event::Empty(tag) => {
                visit(Node::Open(tag.local_name().as_ref(), Tag(&tag)))?;
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::End(tag) => {
                *depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => visit(Node::Text(character.encode_utf8(&mut [0; 4])))?,
                _ => visit(Node::Text(resolve_predefined_entity(&entity).unwrap_or(" ")))?,
            },
            Event::Eof if *depth > 0 => return Err(damaged(&"it ends too soon")),
            Event::Eof => return Ok(false),
            _ => {}
        }
        Ok(true)
    }
}

/// Follows a walk, and tells when it is inside an element whose content is left out.
#[derive(Default)]
pub struct Skipper {
    /// How many elements are open, from the one that is left out on.
    open: usize,
}

impl Skipper {
    /// Leaves out the element that has just been opened, with its end.
    pub fn skip(&mut self) {
        self.open = 1;
    }

    /// Whether `node` is left out.
    pub fn skips(&mut self, node: &Node) -> bool {
        match node {
            _ if self.open == 0 => return false,
            Node::Open(..) => self.open += 1,
            Node::Close(_) => self.open -= 1,
            Node::Text(_) => {}
        }
        true
    }
}
