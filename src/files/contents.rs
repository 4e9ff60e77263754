//! Recognises a file's format and hands it to that format's reader.

use std::borrow::Cow;

use flate2::read::MultiGzDecoder;

use super::cell::is_blank;
use super::decode::decode;
use super::limits::{check_shape, check_size, read_within_limit};
use super::table::Table;
use super::{Error, archive, delimited, docx, json, workbook};

pub(super) const GZIP_MAGIC: &[u8] = b"\x1F\x8B";
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const OLD_OFFICE_MAGIC: &[u8] = b"\xD0\xCF\x11\xE0";

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Contents {
    /// Running text: a TXT, DOCX or PDF.
    Document(String),
    /// A list: a CSV, TSV, XLSX, JSON or JSON Lines file.
    Table(Table),
}

/// Reads a file from its bytes. The content decides the format, and `name` only tells plain text
/// from a list. `column`, if the user named the text column, helps to find the header.
pub fn read_bytes(name: &str, bytes: &[u8], column: Option<&str>) -> Result<Contents, Error> {
    let (extension, bytes) = (extension_of(name), unpack(bytes)?);
    if !is_container(&bytes, &extension) {
        read_plain(&extension, decode(&bytes), column)
    } else if bytes.starts_with(ZIP_MAGIC) {
        read_archive(&bytes, column)
    } else if bytes.starts_with(OLD_OFFICE_MAGIC) {
        // Office keeps a password-protected XLSX or DOCX in its old container.
        let marker: Vec<u8> =
            "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
        if contains(&bytes, &marker) {
            return Err(Error::Locked);
        }
        Err(unsupported("an old Excel or Word file (XLS or DOC)", SAVE_AS))
    } else {
        read_pdf(&bytes)
    }
}

/// In lower case, and the one before any ".gz".
pub(super) fn extension_of(name: &str) -> String {
    let name = name.to_lowercase();
    let name = name.strip_suffix(".gz").unwrap_or(&name);
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_owned()
}

/// Whether the bytes open as an office file or a PDF, and not as plain text.
pub(super) fn is_container(bytes: &[u8], extension: &str) -> bool {
    [ZIP_MAGIC, OLD_OFFICE_MAGIC, b"%PDF-"].iter().any(|magic| bytes.starts_with(magic))
        || extension == "pdf" && contains(&bytes[..bytes.len().min(1024)], b"%PDF-")
}

/// The lines of a text that are not blank, as a list with one notice a line.
pub fn lines_of(text: &str) -> Result<Vec<String>, Error> {
    let lines = || text.split(['\n', '\r']).filter(|line| !is_blank(line));
    check_shape(lines().count(), 1)?;
    Ok(lines().map(str::to_owned).collect())
}

const SAVE_AS: &str = "save it as XLSX, CSV, DOCX or TXT";

fn unsupported(kind: &'static str, advice: &'static str) -> Error {
    Error::Unsupported { kind, advice }
}

fn contains(bytes: &[u8], marker: &[u8]) -> bool {
    bytes.windows(marker.len()).any(|window| window == marker)
}

/// The bytes themselves or, if they are gzipped, what they unpack to.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    check_size(bytes.len() as u64)?;
    if !bytes.starts_with(GZIP_MAGIC) {
        return Ok(bytes.into());
    }
    match read_within_limit(MultiGzDecoder::new(bytes)) {
        Err(Error::Io(error)) => Err(Error::damaged("gzip", error)),
        unpacked => unpacked.map(Cow::Owned),
    }
}

fn read_archive(bytes: &[u8], column: Option<&str>) -> Result<Contents, Error> {
    let mut archive = archive::open(bytes)?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    if let Some(part) =
        ["word/document.xml", "word/document2.xml"].into_iter().find(|part| has(part))
    {
        docx::read(&mut archive, part).map(Contents::Document)
    } else if has("xl/workbook.bin") {
        Err(unsupported("a binary Excel workbook (XLSB)", SAVE_AS))
    } else if has("xl/workbook.xml") || has("xl\\workbook.xml") {
        workbook::read(bytes, column).map(Contents::Table)
    } else if has("content.xml") {
        Err(unsupported("an OpenDocument file (ODS or ODT)", SAVE_AS))
    } else {
        Err(unsupported("a ZIP archive", "unpack it and give the files inside"))
    }
}

#[cfg(feature = "cli")]
fn read_pdf(bytes: &[u8]) -> Result<Contents, Error> {
    super::pdf::read(bytes).map(Contents::Document)
}

#[cfg(not(feature = "cli"))]
fn read_pdf(_: &[u8]) -> Result<Contents, Error> {
    Err(unsupported("a PDF", "this build reads none, so give its text"))
}

/// Whether the opening has more control characters than a stray few.
fn is_binary(text: &str) -> bool {
    let opening = &text.as_bytes()[..text.len().min(4096)];
    let controls = opening.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    controls > 2 + opening.len() / 50
}

fn read_plain(extension: &str, text: Cow<str>, column: Option<&str>) -> Result<Contents, Error> {
    let format = Plain::of(extension, &text, column)?;
    // Database exports do leave the odd NUL in a text.
    let text = if text.contains('\0') { text.replace('\0', " ").into() } else { text };
    match format {
        Plain::Json => json::read(&text, column).map(Contents::Table),
        Plain::Delimited { tabs_expected } => {
            delimited::read(&text, tabs_expected, column).map(Contents::Table)
        }
        Plain::Document => Ok(Contents::Document(text.into_owned())),
    }
}

/// The formats that are plain text.
pub(super) enum Plain {
    Json,
    Delimited { tabs_expected: bool },
    Document,
}

impl Plain {
    pub fn of(extension: &str, text: &str, column: Option<&str>) -> Result<Self, Error> {
        let opening = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
        if opening.is_empty() {
            return Err(Error::Empty);
        }
        if is_binary(text) {
            return Err(unsupported(
                "not text, or is UTF-16 with no byte order mark",
                "give a CSV, XLSX, JSON, TXT, DOCX or PDF, with text in UTF-8",
            ));
        }
        if ["<!doctype html", "<html", "<table", "<?xml"].iter().any(|tag| opening.starts_with(tag))
        {
            return Err(unsupported("a web page or XML", SAVE_AS));
        }
        if opening.starts_with("{\\rtf") {
            return Err(unsupported("an RTF document", SAVE_AS));
        }
        match extension {
            "pdf" => Err(Error::damaged("PDF", "it does not start as one")),
            "docx" => Err(Error::damaged("DOCX", "it does not start as one")),
            "json" | "jsonl" | "ndjson" => Ok(Self::Json),
            _ if json::opens_as_json(text) => Ok(Self::Json),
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
