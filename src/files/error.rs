//! Why a file could not be read or written.

use super::limits::{
    MAX_ARCHIVE_DEPTH, MAX_ARCHIVE_FILES, MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_CORPUS, MAX_DEPTH,
    MAX_ROWS, MAX_UNPACKED_BYTES,
};
use super::note::numbered;
use crate::TextTooLong;

/// Why a file could not be read or written. The message names the cause and, if there is one, the fix.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("there is no text in it")]
    Empty,
    #[error("this is {}; {}", .0.words().1, .0.words().2)]
    Unsupported(Foreign),
    #[error("this {format} file is damaged or incomplete: {detail}")]
    Damaged { format: &'static str, detail: String },
    #[error("the file is locked by a password; save a copy without one")]
    Locked,
    #[error(
        "this PDF has no readable text, so it is probably scanned; run OCR on it, or type its objeto"
    )]
    Scanned,
    #[error(
        "this PDF has no readable text on {}, probably scanned, and the rest states no objeto; \
         run OCR on it, or type its objeto",
        numbered("page", .0)
    )]
    PagesScanned(Vec<usize>),
    #[error("this PDF is damaged, or over the limit on time or memory; give its text instead")]
    PdfTooHeavy,
    #[error(
        "the archive is over the limit of {MAX_ARCHIVE_FILES} files, {} MB unpacked or \
         {MAX_ARCHIVE_DEPTH} archives one inside another; unpack it and give the files inside",
        MAX_UNPACKED_BYTES / 1_000_000
    )]
    ArchiveTooLarge,
    #[error("{part}: {error}")]
    InPart { part: String, error: Box<Error> },
    #[error(
        "this is a server's error reply, which holds no notices ({0}); download the file again"
    )]
    ErrorReply(String),
    #[error("{TextTooLong}")]
    TextTooLong,
    #[error("row {row}: {TextTooLong}")]
    CellTooLong { row: usize },
    #[error("line {line} opens a quotation mark that is never closed; close it or remove it")]
    UnclosedQuote { line: usize },
    #[error(
        "line {line} has {cells} cells but the header has {columns}; \
         put quotation marks around any cell that contains {separator:?}"
    )]
    RaggedRow { line: usize, cells: usize, columns: usize, separator: char },
    #[error("the file is over the limit of {} MB; split it", MAX_BYTES / 1_000_000)]
    TooLarge,
    #[error("{part} unpacks to over the limit of {} MB; split the file", limit / 1_000_000)]
    UnpacksTooLarge { part: &'static str, limit: u64 },
    #[error("the table is over the limit of {MAX_ROWS} rows; split it")]
    TooManyRows,
    #[error("the table is over the limit of {MAX_COLUMNS} columns; remove some")]
    TooManyColumns,
    #[error("the table is over the limit of {MAX_CELLS} cells; split it or remove some columns")]
    TooManyCells,
    #[error(
        "the corpus is over the limit of {} rows or {} MB of text; use a sample of it",
        MAX_CORPUS.0,
        MAX_CORPUS.1 / 1_000_000
    )]
    CorpusTooLarge,
    #[error("the JSON is nested deeper than the limit of {MAX_DEPTH} levels")]
    TooDeep,
    #[error("this is a document, where a table (CSV, TSV, XLSX, JSON or JSON Lines) is needed")]
    NotATable,
    #[error("no column is named {name:?}; the columns are {}", list(columns))]
    NoSuchColumn { name: String, columns: Vec<String> },
    #[error(
        "cannot tell which column holds the text that says what is bought; name one of {}",
        list(columns)
    )]
    NoTextColumn { columns: Vec<String> },
    #[error("cannot tell which column holds the label; name one of {}", list(columns))]
    NoLabelColumn { columns: Vec<String> },
    #[error(
        "the label may be Crivo's answer or the file's own; name one of {} with --label-column",
        list(columns)
    )]
    RivalLabelColumns { columns: Vec<String> },
    #[error("cannot write the spreadsheet: {0}")]
    Unwritable(String),
}

/// A format that Crivo knows by its bytes and does not read.
#[derive(Debug, Clone, Copy)]
pub enum Foreign {
    Rar,
    SevenZip,
    Image,
    Presentation,
    Xml,
    Binary,
}

impl Foreign {
    /// Its code, its name and what to do with it.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        const UNPACK: &str = "unpack it and give the files inside, or pack them as a ZIP";
        match self {
            Self::Rar => ("rar", "a RAR archive", UNPACK),
            Self::SevenZip => ("7z", "a 7z archive", UNPACK),
            Self::Image => {
                ("image", "an image", "if it is a scan, run OCR on it or type its objeto")
            }
            Self::Presentation => ("presentation", "a presentation", "save it as PDF"),
            Self::Xml => ("xml", "XML", "save it as XLSX, CSV, DOCX or TXT"),
            Self::Binary => (
                "binary",
                "not text, or is UTF-16 with no byte order mark",
                "give a PDF, a Word document, a spreadsheet, JSON or text in UTF-8",
            ),
        }
    }
}

/// An error as data, for callers that word their own messages.
#[derive(Debug, serde::Serialize)]
pub struct Details<'a> {
    pub code: &'static str,
    /// The line of a CSV, or the row of a list, at which the trouble is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pages: Option<&'a [usize]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<&'static str>,
}

impl Error {
    pub fn details(&self) -> Details<'_> {
        let plain = |code| Details { code, line: None, pages: None, columns: None, format: None };
        let at = |code, line: &usize| Details { line: Some(*line), ..plain(code) };
        match self {
            Self::InPart { error, .. } => error.details(),
            Self::Io(_) | Self::Damaged { .. } => plain("file-damaged"),
            Self::Empty => plain("file-empty"),
            Self::Unsupported(foreign) => {
                Details { format: Some(foreign.words().0), ..plain("file-unsupported") }
            }
            Self::Locked => plain("file-locked"),
            Self::Scanned => plain("file-scanned"),
            Self::PagesScanned(pages) => Details { pages: Some(pages), ..plain("file-scanned") },
            Self::PdfTooHeavy => plain("pdf-too-heavy"),
            Self::ArchiveTooLarge => plain("archive-too-large"),
            Self::ErrorReply(_) => plain("error-reply"),
            Self::TextTooLong => plain("text-too-long"),
            Self::CellTooLong { row } => at("cell-too-long", row),
            Self::UnclosedQuote { line } => at("unclosed-quote", line),
            Self::RaggedRow { line, .. } => at("ragged-row", line),
            Self::TooLarge | Self::CorpusTooLarge | Self::UnpacksTooLarge { .. } => {
                plain("file-too-large")
            }
            Self::TooManyRows => plain("too-many-rows"),
            Self::TooManyColumns => plain("too-many-columns"),
            Self::TooManyCells => plain("too-many-cells"),
            Self::TooDeep => plain("too-deep"),
            Self::NoSuchColumn { columns, .. } => {
                Details { columns: Some(columns), ..plain("no-such-column") }
            }
            Self::NoTextColumn { columns } => {
                Details { columns: Some(columns), ..plain("no-text-column") }
            }
            Self::NotATable | Self::NoLabelColumn { .. } => plain("not-corrections"),
            Self::RivalLabelColumns { .. } => plain("rival-label-columns"),
            Self::Unwritable(_) => plain("write-failed"),
        }
    }

    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        self.details().code
    }

    pub fn damaged(format: &'static str, detail: impl ToString) -> Self {
        // A parser may quote any length of the file.
        Self::Damaged { format, detail: detail.to_string().chars().take(200).collect() }
    }
}

fn list(columns: &[String]) -> String {
    const SHOWN: usize = 60;
    let quote = |name: &String| format!("{:?}", name.chars().take(60).collect::<String>());
    let mut names: Vec<String> = columns.iter().take(SHOWN).map(quote).collect();
    if columns.len() > SHOWN {
        names.push(format!("and {} more", columns.len() - SHOWN));
    }
    names.join(", ")
}
