//! One reader for each format.

pub mod delimited;
mod doc;
mod docx;
pub mod grid;
pub mod html;
pub mod json;
mod open_document;
mod package;
pub mod pdf;
mod records;
pub mod rtf;
mod sheets;
mod workbook;
mod xlsx;
mod xml;
pub mod xml_workbook;

use std::io::Cursor;

use super::archive::{Archive, Budget};
use super::error::Foreign;
use super::{Error, Options, Parsed};

/// The formats that are ZIP archives. Those of Microsoft Office come with their main part.
pub(super) enum Office {
    Docx(String),
    Xlsx(String),
    Xlsb,
    Odt,
    Ods,
    Presentation,
}

impl Office {
    /// None for an archive of files.
    pub fn of(archive: &mut Archive) -> Option<Self> {
        if let Some(index) = archive.find("content.xml") {
            let kind = archive.find("mimetype").and_then(|index| archive.bytes(index).ok());
            let kind = String::from_utf8_lossy(kind.as_deref().unwrap_or_default());
            return match kind.trim().strip_prefix("application/vnd.oasis.opendocument.") {
                Some(kind) if kind.starts_with("text") => Some(Self::Odt),
                Some(kind) if kind.starts_with("spreadsheet") => Some(Self::Ods),
                Some(_) => Some(Self::Presentation),
                None => open_document::is_spreadsheet(archive, index)
                    .map(|is| if is { Self::Ods } else { Self::Odt }),
            };
        }
        let main = package::main_part(archive)?;
        let lower = main.to_lowercase();
        Some(if lower.ends_with(".bin") {
            Self::Xlsb
        } else if lower.starts_with("xl/") || lower.contains("workbook") {
            Self::Xlsx(main)
        } else if lower.starts_with("ppt/") {
            Self::Presentation
        } else {
            Self::Docx(main)
        })
    }

    pub fn read(
        self,
        name: &str,
        bytes: &[u8],
        mut archive: Archive,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Parsed, Error> {
        let column = options.column.as_deref();
        match self {
            Self::Docx(main) => {
                let (text, remarks) = docx::read(&mut archive, &main, options, budget)?;
                Parsed::document(name, text, remarks)
            }
            Self::Odt => Parsed::document(name, open_document::read(&mut archive)?, Vec::new()),
            Self::Xlsx(main) => xlsx::read(&mut archive, &main, column).map(Parsed::Table),
            Self::Xlsb => workbook::read_xlsb(bytes, &mut archive, column).map(Parsed::Table),
            Self::Ods => open_document::read_sheets(&mut archive, column).map(Parsed::Table),
            Self::Presentation => Err(Error::Unsupported(Foreign::Presentation)),
        }
    }
}

/// Reads the container of Office 97 to 2003, in which later versions also keep a locked file.
pub(super) fn read_old_office(
    name: &str,
    bytes: &[u8],
    column: Option<&str>,
) -> Result<Parsed, Error> {
    let container = cfb::CompoundFile::open(Cursor::new(bytes));
    match container {
        Ok(container) if container.exists("EncryptedPackage") => Err(Error::Locked),
        Ok(container) if container.exists("PowerPoint Document") => {
            Err(Error::Unsupported(Foreign::Presentation))
        }
        Ok(mut container) if container.exists("WordDocument") => {
            Parsed::document(name, doc::read(&mut container)?, Vec::new())
        }
        // The workbook's reader is the more lenient of the two.
        _ => workbook::read_xls(bytes, column).map(Parsed::Table),
    }
}
