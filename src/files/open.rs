//! Tells a file's format by its bytes, and hands it to that format's reader.

use std::borrow::Cow;

use flate2::read::MultiGzDecoder;

use super::archive::{Archive, Budget};
use super::cell::{is_blank, opens_with};
use super::decode::decode;
use super::error::Foreign;
use super::formats::{self, delimited, html, json, pdf, rtf};
use super::limits::{MAX_UNPACKED_BYTES, check_shape, check_size, read_within_limit};
use super::table::{Schema, Table};
use super::{Contents, Document, Error, List, Remark, tender};
use crate::TextTooLong;

pub(super) const GZIP_MAGIC: &[u8] = b"\x1F\x8B";

/// What the user says of a file, and how a PDF's pages are got at.
#[derive(Clone)]
pub struct Options {
    /// The text column, by name or by position from 1.
    pub column: Option<String>,
    /// The command has [`pdf::extract`] run in a process of its own.
    pub extract_pdf: fn(&[u8]) -> Result<pdf::Pages, Error>,
}

impl Default for Options {
    fn default() -> Self {
        Self { column: None, extract_pdf: pdf::extract }
    }
}

/// A file that has been parsed, before a table's columns are given a meaning.
#[derive(Debug, Clone, PartialEq)]
pub enum Parsed {
    Document(Document),
    Table(Table),
    /// An archive of several notices.
    Folder(List),
}

impl Parsed {
    pub(super) fn document(name: &str, text: String, remarks: Vec<Remark>) -> Result<Self, Error> {
        if is_blank(&text) {
            return Err(Error::Empty);
        }
        Ok(Self::Document(Document::new(name, text, remarks)))
    }

    pub(super) fn into_contents(self, name: &str, options: &Options) -> Result<Contents, Error> {
        Ok(match self {
            Self::Document(document) => {
                TextTooLong::check(&document.text).map_err(|_| Error::TextTooLong)?;
                Contents::Document(document.with_facts())
            }
            Self::Table(table) => {
                Contents::List(Schema::new(name, &table, options.column.as_deref())?.list(table)?)
            }
            Self::Folder(list) => Contents::List(list),
        })
    }
}

/// Reads a file. Its bytes decide the format, and `name` only tells plain text from a list.
pub fn open(name: &str, bytes: &[u8], options: &Options) -> Result<Contents, Error> {
    parse(name, bytes, options)?.into_contents(name, options)
}

/// Reads a file, and leaves a table as the file has it.
pub fn parse(name: &str, bytes: &[u8], options: &Options) -> Result<Parsed, Error> {
    parse_within(name, bytes, options, &mut Budget::default())
}

pub(super) fn parse_within(
    name: &str,
    bytes: &[u8],
    options: &Options,
    budget: &mut Budget,
) -> Result<Parsed, Error> {
    let bytes = gunzip(bytes)?;
    if let Cow::Owned(unpacked) = &bytes {
        budget.spend(unpacked.len() as u64)?;
    }
    let column = options.column.as_deref();
    match Binary::of(&bytes) {
        Some(Binary::Zip) => {
            let mut archive = Archive::open(&bytes)?;
            let office = formats::Office::of(&mut archive);
            if office.is_some() && archive.size > MAX_UNPACKED_BYTES {
                return Err(Error::UnpacksTooLarge { part: "the file", limit: MAX_UNPACKED_BYTES });
            }
            budget.spend(archive.size)?;
            match office {
                Some(office) => office.read(name, &bytes, archive, options, budget),
                None => tender::read(name, archive, options, budget),
            }
        }
        Some(Binary::OldOffice) => formats::read_old_office(name, &bytes, column),
        Some(Binary::Pdf) => {
            let (text, remarks) = (options.extract_pdf)(&bytes)?.into_text()?;
            Parsed::document(name, text, remarks)
        }
        Some(Binary::Rtf) => Parsed::document(name, rtf::read(&bytes)?, Vec::new()),
        Some(Binary::Foreign(foreign)) => Err(Error::Unsupported(foreign)),
        None => parse_text(name, &bytes, column),
    }
}

/// The formats that are told by a signature.
pub(super) enum Binary {
    Zip,
    OldOffice,
    Pdf,
    Rtf,
    Foreign(Foreign),
}

impl Binary {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Some(match bytes {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => Self::Zip,
            [0xD0, 0xCF, 0x11, 0xE0, ..] => Self::OldOffice,
            [b'R', b'a', b'r', b'!', 0x1A, 7, ..] => Self::Foreign(Foreign::Rar),
            [b'7', b'z', 0xBC, 0xAF, ..] => Self::Foreign(Foreign::SevenZip),
            [0x89, b'P', b'N', b'G', ..]
            | [0xFF, 0xD8, 0xFF, ..]
            | [b'I', b'I', 42, 0, ..]
            | [b'M', b'M', 0, 42, ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Self::Foreign(Foreign::Image),
            _ if bytes.trim_ascii_start().starts_with(b"{\\rtf") => Self::Rtf,
            _ if is_pdf(bytes) => Self::Pdf,
            _ => return None,
        })
    }
}

/// Servers and digital signatures put bytes of their own before a PDF, as viewers allow.
fn is_pdf(bytes: &[u8]) -> bool {
    let holds = |length: usize, mark: &[u8]| {
        bytes[..bytes.len().min(length)].windows(mark.len()).any(|window| window == mark)
    };
    bytes.starts_with(b"%PDF-") || holds(1024, b"%PDF-") && holds(2048, b" 0 obj")
}

fn parse_text(name: &str, bytes: &[u8], column: Option<&str>) -> Result<Parsed, Error> {
    let (text, lost) = decode(bytes);
    let extension = extension_of(name);
    let format = Plain::of(&extension, &text, column)?;
    // Database exports do leave the odd NUL in a text.
    let text = if text.contains('\0') { text.replace('\0', " ").into() } else { text };
    let mut parsed = match format {
        Plain::Json => Parsed::Table(json::read(&text, column)?),
        Plain::Delimited { tabs_expected } => {
            Parsed::Table(delimited::read(&text, tabs_expected, column)?)
        }
        Plain::Html => html::read(name, &text, column)?,
        Plain::XmlWorkbook => Parsed::Table(formats::xml_workbook::read(&text, column)?),
        Plain::Document => Parsed::document(name, text.into_owned(), Vec::new())?,
    };
    match (&mut parsed, Remark::BadBytes { count: lost }) {
        (Parsed::Table(table), remark) if lost > 0 => table.remarks.push(remark),
        (Parsed::Document(document), remark) if lost > 0 => document.notes.push(remark.about(name)),
        _ => {}
    }
    Ok(parsed)
}

/// The formats that are plain text.
pub(super) enum Plain {
    Json,
    Delimited { tabs_expected: bool },
    Html,
    XmlWorkbook,
    Document,
}

impl Plain {
    pub fn of(extension: &str, text: &str, column: Option<&str>) -> Result<Self, Error> {
        let opening = text.trim_start();
        let opening = &opening[..opening.floor_char_boundary(4096)];
        if opening.is_empty() {
            return Err(Error::Empty);
        } else if is_binary(opening) {
            return Err(Error::Unsupported(Foreign::Binary));
        } else if opening.starts_with('<') && formats::xml_workbook::is_one(opening) {
            return Ok(Self::XmlWorkbook);
        } else if html::is_one(opening) {
            return Ok(Self::Html);
        } else if opens_with(opening, "<?xml") {
            return Err(Error::Unsupported(Foreign::Xml));
        }
        // What a server sends in place of a file is often a line of text under that file's name.
        let is_stand_in = !text.trim().contains('\n') && text.len() < 200;
        match extension {
            _ if json::opens_as_json(text) => Ok(Self::Json),
            "json" | "jsonl" | "ndjson" => Ok(Self::Json),
            "pdf" | "docx" | "zip" if is_stand_in => {
                Err(Error::ErrorReply(format!("{:?}", text.trim())))
            }
            _ if delimited::is_cover(text, column) => Ok(Self::Document),
            "tsv" | "tab" => Ok(Self::Delimited { tabs_expected: true }),
            // Portals often give a CSV the name of a workbook, so that Excel opens it.
            "csv" | "xls" => Ok(Self::Delimited { tabs_expected: false }),
            _ if column.is_some() && extension != "txt"
                || delimited::has_known_header(text, column) =>
            {
                Ok(Self::Delimited { tabs_expected: false })
            }
            "xlsx" => Err(Error::damaged("XLSX", "it does not start as one")),
            _ => Ok(Self::Document),
        }
    }
}

/// Whether the opening has more control characters than a stray few.
fn is_binary(opening: &str) -> bool {
    let controls = opening.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    controls > 2 + opening.len() / 50
}

/// In lower case, and the one before any ".gz".
pub(super) fn extension_of(name: &str) -> String {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}

/// The bytes themselves or, if they are gzipped, what they unpack to.
fn gunzip(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    check_size(bytes.len() as u64)?;
    if !bytes.starts_with(GZIP_MAGIC) {
        return Ok(bytes.into());
    }
    match read_within_limit(MultiGzDecoder::new(bytes)) {
        Err(Error::Io(error)) => Err(Error::damaged("gzip", error)),
        unpacked => unpacked.map(Cow::Owned),
    }
}

/// A file that is known to be text, in any encoding, gzipped or not.
pub fn plain_text(bytes: &[u8]) -> Result<String, Error> {
    Ok(decode(&gunzip(bytes)?).0.into_owned())
}

/// The lines of a text that are not blank, as a list with one notice a line.
pub fn lines_of(text: &str) -> Result<Vec<String>, Error> {
    let lines = || text.split(['\n', '\r']).filter(|line| !is_blank(line));
    check_shape(lines().count(), 1)?;
    Ok(lines().map(str::to_owned).collect())
}

/// Whether a pasted text is rows copied from a spreadsheet, and not an edital or its cover.
pub fn is_cells(pasted: &str) -> bool {
    delimited::has_even_tabs(pasted) && !delimited::is_cover(pasted, None)
}

/// Whether a file or folder of this name is one that systems and office suites leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["thumbs.db", "desktop.ini", "__macosx"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}
