//! What a reader left out, mended or guessed, which the user should hear of.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// A remark on one file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Within an archive, `edital.zip/anexo.pdf`.
    pub file: String,
    /// The remark in English.
    pub message: String,
    #[serde(flatten)]
    pub remark: Remark,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Remark {
    ColumnGuessed {
        column: String,
    },
    /// Nothing in the file shows whether the comma of `1,500` is a decimal one.
    AmountsGuessed {
        column: String,
        example: String,
    },
    SheetsSkipped {
        sheets: Vec<String>,
    },
    LinesMended {
        lines: Vec<usize>,
    },
    /// Titles, totals and footers, each by its opening words.
    RowsSkipped {
        rows: Vec<String>,
    },
    HiddenCells {
        rows: usize,
        columns: Vec<String>,
    },
    /// Letters that were cut in half, and are lost.
    BadBytes {
        count: usize,
    },
    PagesScanned {
        pages: Vec<usize>,
    },
    PagesUnreadable {
        pages: Vec<usize>,
    },
    PagesUnread {
        read: usize,
        total: usize,
    },
    PartSkipped {
        /// The code of the error.
        cause: String,
        #[serde(skip)]
        why: String,
    },
    Duplicates {
        count: usize,
    },
}

impl Remark {
    pub fn about(self, file: &str) -> Note {
        Note { file: file.to_owned(), message: self.to_string(), remark: self }
    }

    pub(super) fn part_skipped(error: &super::Error) -> Self {
        Self::PartSkipped { cause: error.code().to_owned(), why: error.to_string() }
    }

    /// Adds it to `remarks`, as part of an earlier one of its kind if there is one.
    pub(super) fn add_to(mut self, remarks: &mut Vec<Self>) {
        for known in remarks.iter_mut() {
            match (known, &mut self) {
                (Self::LinesMended { lines }, Self::LinesMended { lines: more }) => {
                    return lines.append(more);
                }
                (Self::RowsSkipped { rows }, Self::RowsSkipped { rows: more }) => {
                    return rows.append(more);
                }
                _ => {}
            }
        }
        remarks.push(self);
    }
}

impl Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ColumnGuessed { column } => write!(out, "reading the column {column:?}"),
            Self::AmountsGuessed { column, example } => write!(
                out,
                "in the column {column:?}, the comma of {example} is read as a decimal one; \
                 if it marks thousands, remove it"
            ),
            Self::SheetsSkipped { sheets } => {
                write!(out, "left out sheets that lack the text column: {}", few(sheets))
            }
            Self::LinesMended { lines } => write!(
                out,
                "mended a cell with a stray separator, line break or quotation mark, on {}",
                numbered("line", lines)
            ),
            Self::RowsSkipped { rows } => {
                let quoted: Vec<_> = rows.iter().map(|row| format!("{row:?}")).collect();
                write!(out, "left out titles, totals and footers: {}", few(&quoted))
            }
            Self::HiddenCells { rows, columns } => {
                let rows = (*rows > 0)
                    .then(|| format!("{} (read like the others)", counted(*rows, "hidden row")));
                let columns = (!columns.is_empty()).then(|| {
                    format!(
                        "hidden columns, which stay hidden in XLSX and out of CSV: {}",
                        few(columns)
                    )
                });
                write!(
                    out,
                    "it has {}",
                    Vec::from_iter(rows.into_iter().chain(columns)).join(" and ")
                )
            }
            Self::BadBytes { count } => {
                write!(out, "lost {} that the file has cut in half", counted(*count, "letter"))
            }
            Self::PagesScanned { pages } => {
                write!(out, "no text was read from scanned {}", numbered("page", pages))
            }
            Self::PagesUnreadable { pages } => {
                write!(out, "could not read all the text of {}", numbered("page", pages))
            }
            Self::PagesUnread { read, total } => {
                write!(out, "read only the first {read} of its {total} pages")
            }
            Self::PartSkipped { why, .. } => write!(out, "left out a part: {why}"),
            Self::Duplicates { count } => {
                write!(out, "left out {} that an earlier file has too", counted(*count, "row"))
            }
        }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "page 3", "pages 3, 4".
pub fn numbered(noun: &str, numbers: &[usize]) -> String {
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, few(numbers))
}

/// The first several, and how many more there are.
fn few(items: &[impl Display]) -> String {
    const SHOWN: usize = 10;
    let shown = Vec::from_iter(items.iter().take(SHOWN).map(ToString::to_string)).join(", ");
    if items.len() > SHOWN { format!("{shown} and {} more", items.len() - SHOWN) } else { shown }
}
