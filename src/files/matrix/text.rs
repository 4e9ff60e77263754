//! A file of any size, encoding and line ends as a stream of UTF-8 lines.

use std::io::{self, Read};

use super::Error;
use crate::files::stream::TextStream;

/// Every line ends in one line feed, even the last, so that line numbers can be trusted.
pub struct Text {
    stream: Option<TextStream>,
    part: String,
    taken: usize,
}

impl Text {
    pub fn new(file: impl Read + Send + 'static) -> Result<Self, Error> {
        let stream = TextStream::new(file)?;
        let mut text = Self { stream: Some(stream), part: String::new(), taken: 0 };
        text.read_part()?;
        if text.part.starts_with("PK\x03\x04") || text.part.contains('\0') {
            return Err(Error::NotText);
        }
        Ok(text)
    }

    /// The first few megabytes, until reading starts.
    pub fn opening(&self) -> &str {
        &self.part
    }

    /// Passes over the first bytes of the opening.
    pub fn skip(&mut self, bytes: usize) {
        self.taken = bytes;
    }

    fn read_part(&mut self) -> Result<(), crate::files::Error> {
        let ended_a_line = self.part.ends_with('\n');
        self.part.clear();
        self.taken = 0;
        let Some(stream) = &mut self.stream else { return Ok(()) };
        let more = stream.read_more(&mut self.part)?;
        if self.part.contains('\r') {
            self.part = self.part.replace("\r\n", "\n").replace('\r', "\n");
        }
        if !more {
            self.stream = None;
            if !(self.part.ends_with('\n') || self.part.is_empty() && ended_a_line) {
                self.part.push('\n');
            }
        }
        Ok(())
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.taken == self.part.len() && self.stream.is_some() {
            self.read_part().map_err(io::Error::other)?;
        }
        let length = (&self.part.as_bytes()[self.taken..]).read(buffer)?;
        self.taken += length;
        Ok(length)
    }
}
