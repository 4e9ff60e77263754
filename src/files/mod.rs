//! Reads users' files from their bytes, and writes spreadsheets. Nothing here touches a disk.
//!
//! [`open`] is the one reader behind the page and the command. It tells the format, has one of
//! `formats` parse it, and gives a [`Document`] or a [`List`]. On the way from a sheet's cells to a
//! list, `table` finds the header, the text column and what the other columns mean.

mod archive;
mod cell;
mod corpus;
mod decode;
mod document;
mod error;
mod export;
mod fact_columns;
mod formats;
mod join;
mod limits;
mod list;
#[cfg(feature = "cli")]
pub mod matrix;
mod note;
mod objeto;
mod open;
mod parts;
pub mod profiles;
mod stream;
mod table;
mod tender;
#[cfg(all(test, feature = "cli"))]
mod tests;

pub use cell::{Cell, Typed, is_web_address};
pub use document::{Attachment, Document, Origin};
pub use error::Error;
pub use export::{CsvWriter, Sheet, Workbook, write_csv, write_xlsx};
pub use formats::pdf;
pub use join::{gather, place_columns};
pub use limits::{check_corpus, check_size, read_within_limit};
pub use list::{Column, Contents, Fields, Kind, List, Role, Row};
pub use note::{Note, Remark};
pub use open::{Options, Parsed, is_cells, is_litter, lines_of, open, parse, plain_text};
pub use parts::{Parts, open_in_parts, parse_in_parts};
pub use table::{Table, place_names, spread};
