//! Opens the ZIP container of an XLSX or DOCX without trusting what it says of its size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Error;
use super::limits::MAX_UNPACKED_BYTES;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Opens the archive once its parts are known to unpack within the limit.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(refusal)?;
        if part.size() > left {
            return Err(Error::UnpacksTooLarge);
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink())
            .map_err(|error| refusal(error.into()))?;
        left = left.checked_sub(size).ok_or(Error::UnpacksTooLarge)?;
    }
    Ok(archive)
}

fn refusal(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Locked,
        error => Error::damaged("XLSX or DOCX", error),
    }
}
