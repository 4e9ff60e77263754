//! Opens a ZIP without trusting what it says of its size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Error;
use super::limits::{MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_FILES, MAX_UNPACKED_BYTES, check_size};

/// What one file has used of the limits on archives, with all the archives inside it.
#[derive(Default)]
pub struct Budget {
    bytes: u64,
    files: usize,
    depth: usize,
}

impl Budget {
    /// Runs `read` on an archive of so many files.
    pub fn within<T>(
        &mut self,
        files: usize,
        read: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.files += files;
        if self.files > MAX_ARCHIVE_FILES || self.depth == MAX_ARCHIVE_DEPTH {
            return Err(Error::ArchiveTooLarge);
        }
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    pub fn spend(&mut self, bytes: u64) -> Result<(), Error> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes > MAX_UNPACKED_BYTES { Err(Error::ArchiveTooLarge) } else { Ok(()) }
    }
}

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// With forward slashes. A folder's ends in one.
    pub names: Vec<String>,
    /// What its files claim to unpack to.
    pub size: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
        let (mut names, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let file = zip.by_index_raw(index).map_err(refusal)?;
            size = size.saturating_add(file.size());
            names.push(decode_name(file.name_raw()).replace('\\', "/"));
        }
        Ok(Self { zip, names, size })
    }

    /// Names match in any case, as they do for Office.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known.eq_ignore_ascii_case(name))
    }

    /// The file's content, which ends a byte after the size that it claims.
    pub fn reader(&mut self, index: usize) -> Result<io::Take<impl Read>, Error> {
        let file = self.zip.by_index(index).map_err(refusal)?;
        let size = file.size();
        Ok(file.take(size.saturating_add(1)))
    }

    pub fn bytes(&mut self, index: usize) -> Result<Vec<u8>, Error> {
        check_size(self.reader(index)?.limit() - 1)?;
        let mut bytes = Vec::new();
        self.copy(index, &mut bytes)?;
        Ok(bytes)
    }

    /// Fails if any file is larger than it claims, for a library that would unpack all of it.
    pub fn verify(&mut self) -> Result<(), Error> {
        (0..self.names.len()).try_for_each(|index| self.copy(index, &mut io::sink()))
    }

    fn copy(&mut self, index: usize, out: &mut impl io::Write) -> Result<(), Error> {
        let mut reader = self.reader(index)?;
        io::copy(&mut reader, out).map_err(|error| refusal(error.into()))?;
        if reader.limit() == 0 {
            return Err(Error::damaged("ZIP", "a part is larger than it claims"));
        }
        Ok(())
    }
}

/// Windows in Brazil writes names in code page 850.
fn decode_name(bytes: &[u8]) -> String {
    const CODES: &[u8] = b"\x80\x81\x82\x83\x85\x87\x88\x90\x93\xA0\xA1\xA2\xA3\xA6\xA7\xB5\xB6\xB7\xC6\xC7\xD2\xD6\xE0\xE2\xE4\xE5\xE9\xF8";
    const LETTERS: &str = "ÇüéâàçêÉôáíóúªºÁÂÀãÃÊÍÓÔõÕÚ°";
    let letter =
        |&byte: &u8| match CODES.iter().zip(LETTERS.chars()).find(|(code, _)| **code == byte) {
            Some((_, letter)) => letter,
            None if byte.is_ascii() => char::from(byte),
            None => '_',
        };
    String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| bytes.iter().map(letter).collect())
}

fn refusal(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Locked,
        error => Error::damaged("ZIP, XLSX or DOCX", error),
    }
}
