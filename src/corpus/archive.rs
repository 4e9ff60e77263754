//! Opens the ZIP container of an XLSX or DOCX without trusting what it says of its size.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::Error;
use super::limits::{MAX_PART_BYTES, MAX_UNPACKED_BYTES};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Opens the archive once its parts are known to unpack within the limit.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(refusal)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let own_limit = MAX_PART_BYTES
            .into_iter()
            .find(|&(known, limit)| name.ends_with(known) && limit < left);
        let (what, limit) = own_limit.unwrap_or(("the file", MAX_UNPACKED_BYTES));
        let most = limit.min(left);
        let size = match part.size() {
            claimed if claimed > most => claimed,
            _ => io::copy(&mut part.take(most + 1), &mut io::sink())
                .map_err(|error| refusal(error.into()))?,
        };
        if size > most {
            return Err(Error::UnpacksTooLarge { part: what, limit });
        }
        left -= size;
    }
    Ok(archive)
}

fn refusal(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Error::Locked,
        error => Error::damaged("XLSX or DOCX", error),
    }
}
