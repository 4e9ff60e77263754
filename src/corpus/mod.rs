//! Reads and writes users' files.
//!
//! [`read_bytes`] is the one reader behind the page and every command: it recognises the format
//! and gives a document's text or a [`Table`]. The functions that take a path are built on it.

mod archive;
mod columns;
mod contents;
mod decode;
mod delimited;
mod disk;
mod docx;
mod error;
mod examples;
mod export;
mod formula;
mod header;
mod json;
mod limits;
mod ragged;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

pub use contents::{Contents, lines_of, read_bytes};
pub use disk::{files_under, read_file, read_table, read_text};
pub use error::Error;
pub use examples::{Columns, Example, read_corpus, read_texts};
pub use export::{Cell, Sheet, write_csv, write_xlsx};
#[cfg(target_arch = "wasm32")]
pub(crate) use limits::check_size;
pub use table::{Table, place_columns};
