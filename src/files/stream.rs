//! Unpacks and decodes a file a piece at a time.

use std::io::{BufRead, BufReader, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};
use flate2::read::MultiGzDecoder;

use super::Error;
use super::decode::decode_into;
use super::limits::read_within_limit;
use super::open::GZIP_MAGIC;

/// A piece is this many bytes and the rest of the line, which is too few to pass the limit on rows.
const PIECE: u64 = 1_500_000;

pub struct TextStream {
    reader: BufReader<Box<dyn Read + Send>>,
    is_gzipped: bool,
    /// The next piece, not yet decoded. Empty at the end of the file.
    bytes: Vec<u8>,
    /// For UTF-16, whose pieces may end in the middle of a letter.
    decoder: Option<Decoder>,
    /// How many bytes of the next piece are a byte order mark.
    mark: usize,
    /// Letters lost so far.
    pub lost: usize,
}

impl TextStream {
    pub fn new(reader: impl Read + Send + 'static) -> Result<Self, Error> {
        let mut reader = BufReader::new(reader);
        let is_gzipped = reader.fill_buf()?.starts_with(GZIP_MAGIC);
        let reader: Box<dyn Read + Send> =
            if is_gzipped { Box::new(MultiGzDecoder::new(reader)) } else { Box::new(reader) };
        let mut stream = Self {
            reader: BufReader::new(reader),
            is_gzipped,
            bytes: Vec::new(),
            decoder: None,
            mark: 0,
            lost: 0,
        };
        stream.fill()?;
        match Encoding::for_bom(&stream.bytes) {
            Some((encoding, length)) if encoding == UTF_8 => stream.mark = length,
            found => stream.decoder = found.map(|(encoding, _)| encoding.new_decoder()),
        }
        Ok(stream)
    }

    /// The bytes of the first piece, until it has been read.
    pub fn opening(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether the first piece is the whole file.
    pub fn is_short(&self) -> bool {
        (self.bytes.len() as u64) < PIECE
    }

    /// All that has not been read, undecoded.
    pub fn into_bytes(self) -> Result<Vec<u8>, Error> {
        read_within_limit(self.bytes.chain(self.reader)).map_err(|error| match error {
            Error::Io(error) => explain(error, self.is_gzipped),
            error => error,
        })
    }

    /// Appends the next piece to `text`. Returns whether any more follows it.
    pub fn read_more(&mut self, text: &mut String) -> Result<bool, Error> {
        let bytes = std::mem::take(&mut self.bytes);
        self.fill()?;
        let is_last = self.bytes.is_empty();
        match &mut self.decoder {
            Some(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                let _all_fits = decoder.decode_to_string(&bytes, text, is_last);
            }
            None => self.lost += decode_into(&bytes[std::mem::take(&mut self.mark)..], text),
        }
        Ok(!is_last)
    }

    fn fill(&mut self) -> Result<(), Error> {
        let Self { reader, bytes, .. } = self;
        let read = reader.by_ref().take(PIECE).read_to_end(bytes);
        read.and_then(|_| reader.by_ref().take(PIECE / 4).read_until(b'\n', bytes))
            // A very long line is cut between words, and so between letters.
            .and_then(|_| match bytes.last() {
                Some(b'\n') => Ok(0),
                _ => reader.by_ref().take(PIECE / 4).read_until(b' ', bytes),
            })
            .map(drop)
            .map_err(|error| explain(error, self.is_gzipped))
    }
}

fn explain(error: std::io::Error, is_gzipped: bool) -> Error {
    if is_gzipped { Error::damaged("gzip", error) } else { error.into() }
}
