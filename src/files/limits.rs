//! How much the readers take. The limits keep one file within about a gigabyte of memory.

use std::io::Read;

use super::Error;

/// Bytes of a file, and of the text in all its cells.
pub const MAX_BYTES: usize = 200_000_000;
/// Bytes that an archive or an office file unpacks to, with the archives inside it.
pub const MAX_UNPACKED_BYTES: u64 = 400_000_000;
/// Files in an archive, with those in the archives inside it.
pub const MAX_ARCHIVE_FILES: usize = 2_000;
/// Archives one inside another.
pub const MAX_ARCHIVE_DEPTH: usize = 4;
/// A lower limit for the format that is held whole, at several times its size: XLSB.
pub const MAX_HELD_BYTES: u64 = 150_000_000;
/// Bytes of one tag or one text in XML.
pub const MAX_XML_PIECE_BYTES: u64 = 40_000_000;
/// Deeper than any real document, and shallow enough to keep the parser's stack of names small.
pub const MAX_XML_DEPTH: usize = 1_000;
pub const MAX_ROWS: usize = 1_000_000;
pub const MAX_COLUMNS: usize = 1_000;
/// Rows times columns, empty cells included.
pub const MAX_CELLS: usize = 10_000_000;
/// Rows and bytes of text in a corpus that is read in parts. Training holds it all in memory.
pub const MAX_CORPUS: (usize, usize) = (5_000_000, 1_000_000_000);
/// Levels of JSON objects inside one another.
pub const MAX_DEPTH: usize = 16;
/// Pages of a PDF that are read.
pub const MAX_PDF_PAGES: usize = 20_000;
/// Bytes that one stream of a PDF, such as a page's content, unpacks to.
pub const MAX_PDF_STREAM_BYTES: u64 = 100_000_000;

/// Reads a stream to its end, or stops as soon as it passes [`MAX_BYTES`].
pub fn read_within_limit(reader: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// Refuses a file, or an amount of text, that is too large.
pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES as u64 { Err(Error::TooLarge) } else { Ok(()) }
}

pub fn check_corpus(rows: usize, bytes: usize) -> Result<(), Error> {
    if rows > MAX_CORPUS.0 || bytes > MAX_CORPUS.1 { Err(Error::CorpusTooLarge) } else { Ok(()) }
}

/// Refuses a table that would be too large once every row is as wide as the widest.
pub fn check_shape(rows: usize, columns: usize) -> Result<(), Error> {
    if rows > MAX_ROWS {
        Err(Error::TooManyRows)
    } else if columns > MAX_COLUMNS {
        Err(Error::TooManyColumns)
    } else if rows * columns > MAX_CELLS {
        Err(Error::TooManyCells)
    } else {
        Ok(())
    }
}

/// Counts rows as they are read, so that a reader stops at a limit and not after it.
#[derive(Default)]
pub struct Tally {
    rows: usize,
    columns: usize,
    bytes: usize,
    visited: usize,
}

impl Tally {
    /// Counts a cell of a workbook, even one that has only a format, since those take time too.
    pub fn visit(&mut self) -> Result<(), Error> {
        self.visited += 1;
        if self.visited > 4 * MAX_CELLS { Err(Error::TooManyCells) } else { Ok(()) }
    }

    pub fn add_row(&mut self) -> Result<(), Error> {
        self.rows += 1;
        // The header is not one of the rows.
        check_shape(self.rows - 1, self.columns)
    }

    /// Counts text that is held beside the cells, such as a workbook's shared strings.
    pub fn add_text(&mut self, text: &str) -> Result<(), Error> {
        self.bytes += text.len();
        check_size(self.bytes as u64)
    }

    pub fn add_cell(&mut self, column: usize, text: &str) -> Result<(), Error> {
        self.columns = self.columns.max(column + 1);
        self.add_text(text)?;
        check_shape(self.rows.saturating_sub(1), self.columns)
    }
}
