//! Why a matrix could not be read.

use super::MAX_LINE_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] crate::files::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error("{0}")]
    Companion(String),
    #[error("{0} is only for {1}")]
    WrongFlag(&'static str, &'static str),
    #[error("this is not text; save the matrix as CSV")]
    NotText,
    #[error("there are no counts in it; to count the words of texts, use `crivo table`")]
    NoCounts,
    #[error("cannot tell which way the terms run; give --terms rows or --terms columns")]
    Orientation,
    #[error("--carry names {0:?}, and the matrix has no such {1}")]
    NoSuchField(String, &'static str),
    #[error("line {line}, column {column}: {cell:?} {problem}")]
    BadCell { line: u64, column: usize, cell: String, problem: &'static str },
    #[error("line {line} has {cells} cells but the header has {columns}")]
    RaggedRow { line: u64, cells: usize, columns: usize },
    #[error("line {line} {problem}")]
    BadLine { line: u64, problem: &'static str },
    #[error("it announces {announced} entries but holds {found}, so it is damaged or incomplete")]
    EntryCount { announced: usize, found: usize },
    #[error("{file} has {lines} lines, but the matrix has {expected} {what}")]
    ListLength { file: String, lines: usize, expected: usize, what: &'static str },
    #[error("the matrix is over the limit of {limit} {what}; split it")]
    TooLarge { limit: usize, what: &'static str },
    #[error(
        "a row is over the limit of {} MB, or opens a quotation mark that is never closed",
        MAX_LINE_BYTES / 1_000_000
    )]
    LongRow,
}

impl Error {
    /// `column` counts from 0.
    pub(super) fn cell(line: u64, column: usize, cell: &str, problem: &'static str) -> Self {
        Self::BadCell { line, column: column + 1, cell: cell.chars().take(40).collect(), problem }
    }
}
