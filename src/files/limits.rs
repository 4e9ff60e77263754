//! How much the readers take. The limits keep one file within about a gigabyte of memory.

use std::io::Read;

use super::Error;

/// Bytes of a file, and of the text in all its cells.
pub const MAX_BYTES: usize = 200_000_000;
/// Bytes of XML that an XLSX or DOCX unpacks to.
pub const MAX_UNPACKED_BYTES: u64 = 400_000_000;
/// Lower limits for the parts of a workbook that are held whole, at several times their size.
pub const MAX_PART_BYTES: [(&str, u64); 4] = [
    ("sharedstrings.xml", 100_000_000),
    ("styles.xml", 16_000_000),
    ("workbook.xml", 16_000_000),
    (".rels", 40_000_000),
];
/// Bytes of one tag or one text in that XML.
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
/// Memory and time for extracting the text of one PDF.
pub const MAX_PDF_BYTES_IN_MEMORY: u64 = 900_000_000;
pub const MAX_PDF_SECONDS: u64 = 60;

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

    pub fn add_cell(&mut self, column: usize, text: &str) -> Result<(), Error> {
        self.columns = self.columns.max(column + 1);
        self.bytes += text.len();
        check_size(self.bytes as u64)?;
        check_shape(self.rows.saturating_sub(1), self.columns)
    }
}
