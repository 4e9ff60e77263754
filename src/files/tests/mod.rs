//! The readers and writers, through the module's public functions.

mod archives;
mod csv;
mod documents;
mod json;
mod layouts;
mod lists;
mod office;
mod parts;
mod real;
mod written;

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::error::Details;
use super::{Contents, Document, Error, List, Options, Parsed, Table, open, parse};

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Contents, Error> {
    open(name, bytes.as_ref(), &Options::default())
}

#[track_caller]
fn table(name: &str, bytes: impl AsRef<[u8]>) -> Table {
    match parse(name, bytes.as_ref(), &Options::default()) {
        Ok(Parsed::Table(table)) => table,
        other => panic!("{name} is not a table: {other:?}"),
    }
}

#[track_caller]
fn list(name: &str, bytes: impl AsRef<[u8]>) -> List {
    match read(name, bytes) {
        Ok(Contents::List(list)) => list,
        other => panic!("{name} is not a list: {other:?}"),
    }
}

#[track_caller]
fn document(name: &str, bytes: impl AsRef<[u8]>) -> Document {
    match read(name, bytes) {
        Ok(Contents::Document(document)) => document,
        other => panic!("{name} is not a document: {other:?}"),
    }
}

/// The cells of the column that is found to hold the text.
#[track_caller]
fn texts(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    list(name, bytes).rows.into_iter().map(|row| row.text).collect()
}

/// The error's code and, if it has one, its line or its format.
#[track_caller]
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let error = read(name, bytes).unwrap_err();
    match error.details() {
        Details { code, line: Some(line), .. } => format!("{code} at {line}"),
        Details { format: Some(format), .. } => format.to_owned(),
        Details { code, .. } => code.to_owned(),
    }
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
