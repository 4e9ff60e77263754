//! Reads and writes users' files.
//!
//! `read_bytes` is the one reader behind the page and every command: it recognises the format and
//! gives a document's text or a `Table`. The functions that take a path are built on it.

// The page and the command each use only a part of this module, and the command's build lints it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod archive;
mod cell;
mod columns;
mod contents;
mod decode;
mod delimited;
#[cfg(feature = "cli")]
mod disk;
mod docx;
mod error;
#[cfg(feature = "cli")]
mod examples;
mod export;
mod formula;
mod header;
mod json;
mod limits;
#[cfg(feature = "cli")]
pub mod matrix;
mod names;
#[cfg(feature = "cli")]
mod original;
#[cfg(feature = "cli")]
mod parts;
#[cfg(feature = "cli")]
pub mod pdf;
mod ragged;
#[cfg(feature = "cli")]
mod stream;
mod table;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod workbook;

#[cfg(any(test, feature = "fuzz", target_arch = "wasm32"))]
pub use contents::read_bytes;
pub use contents::{Contents, lines_of};
#[cfg(feature = "cli")]
pub use disk::{files_under, read_table, read_text};
pub use error::Error;
#[cfg(feature = "cli")]
pub use examples::{Columns, Example, Needs, read_corpus, read_texts, read_whole_corpus};
pub use export::{Cell, Sheet, write_csv, write_xlsx};
#[cfg(target_arch = "wasm32")]
pub use limits::check_size;
#[cfg(feature = "cli")]
pub use original::Original;
#[cfg(feature = "cli")]
pub use parts::{Parts, read_parts, read_stdin_parts};
pub use table::{Table, place_columns};
