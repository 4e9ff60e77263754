//! Why a file could not be read or written.

use std::path::{Path, PathBuf};

use super::limits::{
    MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_CORPUS, MAX_DEPTH, MAX_PDF_BYTES_IN_MEMORY,
    MAX_PDF_SECONDS, MAX_ROWS,
};

/// Why a file could not be read or written. The message names the cause and, if there is one, the fix.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {error}", path.display())]
    InFile { path: PathBuf, error: Box<Error> },
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("there is no text in it")]
    Empty,
    #[error("this is {kind}; {advice}")]
    Unsupported { kind: &'static str, advice: &'static str },
    #[error("this {format} file is damaged or incomplete: {detail}")]
    Damaged { format: &'static str, detail: String },
    #[error("the file is locked by a password; save a copy without one")]
    Locked,
    #[error(
        "this PDF has no readable text, so it is probably scanned; run OCR on it, or type its objeto"
    )]
    Scanned,
    #[error(
        "this PDF is damaged, or takes over the limit of {MAX_PDF_SECONDS} seconds or {} MB to read; \
         give its text instead",
        MAX_PDF_BYTES_IN_MEMORY / 1_000_000
    )]
    PdfTooHeavy,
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
    #[error("cannot tell which column holds the text; name one of {}", list(columns))]
    NoTextColumn { columns: Vec<String> },
    #[error("cannot tell which column holds the label; name one of {}", list(columns))]
    NoLabelColumn { columns: Vec<String> },
    #[error(
        "a folder given as a corpus needs one subfolder of files per class; if a table in it holds the labels, give that file"
    )]
    NoClassFolders,
    #[error("cannot write the spreadsheet: {0}")]
    Unwritable(String),
}

impl Error {
    /// A stable name for the cause, for callers that word their own messages.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn code(&self) -> &'static str {
        match self {
            Self::InFile { error, .. } => error.code(),
            Self::Io(_) => "file-io",
            Self::Empty => "file-empty",
            Self::Unsupported { .. } | Self::NotATable | Self::NoClassFolders => "file-unsupported",
            Self::Damaged { .. } | Self::PdfTooHeavy => "file-damaged",
            Self::Locked => "file-locked",
            Self::Scanned => "file-scanned",
            Self::UnclosedQuote { .. } => "unclosed-quote",
            Self::RaggedRow { .. } => "ragged-row",
            Self::TooLarge | Self::CorpusTooLarge | Self::UnpacksTooLarge { .. } => {
                "file-too-large"
            }
            Self::TooManyRows => "too-many-rows",
            Self::TooManyColumns => "too-many-columns",
            Self::TooManyCells => "too-many-cells",
            Self::TooDeep => "too-deep",
            Self::NoSuchColumn { .. } | Self::NoTextColumn { .. } | Self::NoLabelColumn { .. } => {
                "no-column"
            }
            Self::Unwritable(_) => "write-failed",
        }
    }

    /// The line of a CSV at which the trouble is.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::InFile { error, .. } => error.line(),
            Self::UnclosedQuote { line } | Self::RaggedRow { line, .. } => Some(*line),
            _ => None,
        }
    }

    /// The same error, with a message that starts with the file's path.
    pub fn in_file(self, path: &Path) -> Self {
        match self {
            Self::InFile { .. } => self,
            error => Self::InFile { path: path.to_owned(), error: Box::new(error) },
        }
    }

    pub(super) fn damaged(format: &'static str, detail: impl ToString) -> Self {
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
