//! The readers and writers, through the module's public functions.

mod csv;
mod examples;
mod json;
mod office;
mod parts;
mod real;
mod written;

use super::{Contents, Table, read_bytes};

fn table(name: &str, bytes: impl AsRef<[u8]>) -> Table {
    match read_bytes(name, bytes.as_ref(), None) {
        Ok(Contents::Table(table)) => table,
        other => panic!("{name} is not a table: {other:?}"),
    }
}

/// The cells of the column that is found to hold the text.
fn texts(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let table = table(name, bytes);
    let column = table.text_column(None).unwrap();
    table.rows.iter().map(|row| row[column].clone()).collect()
}

/// The error's code and, if it has one, its line.
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let error = read_bytes(name, bytes.as_ref(), None).unwrap_err();
    error.line().map_or(error.code().to_owned(), |line| format!("{} at {line}", error.code()))
}

fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
