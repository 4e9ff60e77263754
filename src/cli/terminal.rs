//! Tables, JSON and notes for a person or a program at the other end of the pipe.

use std::io::{self, Write};

use anyhow::Result;
use comfy_table::{CellAlignment, Table, presets};

pub use crate::study::percent;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ReportFormat {
    Table,
    Json,
}

/// Users' text with its control characters made spaces, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// To the nearest tenth, or from 100 KB to the nearest whole.
pub fn kilobytes(bytes: usize) -> String {
    format!("{:.*} KB", usize::from(bytes < 100_000), bytes as f64 / 1e3)
}

/// Columns from `first_number` on are aligned to the right.
pub fn table(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    first_number: usize,
) -> String {
    aligned(rows, first_number..usize::MAX)
}

/// The columns in `numbers` are aligned to the right.
pub fn aligned(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    numbers: std::ops::Range<usize>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(
        rows.into_iter()
            .map(|row| row.into_iter().map(|cell| printable(&cell)).collect::<Vec<_>>()),
    );
    for (number, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if numbers.contains(&number) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

pub fn print(text: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&serde_json::to_string_pretty(value)?)
}

/// One line of JSON Lines.
pub fn write_json_line(out: &mut dyn Write, value: &impl serde::Serialize) -> Result<()> {
    let json = serde_json::to_string(value)?;
    // JSON lets DEL and the C1 controls through, and terminals act on some of them.
    let mut written = 0;
    for at in memchr::memchr2_iter(0x7f, 0xc2, json.as_bytes()) {
        let Some(control) = json[at..].chars().next().filter(|c| c.is_control()) else { continue };
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(control))?;
        written = at + control.len_utf8();
    }
    Ok(writeln!(out, "{}", &json[written..])?)
}

/// Says something on standard error. The job goes on even if nobody is listening.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

#[test]
fn sizes_are_rounded_to_the_nearest() {
    assert_eq!([3_020, 3_960, 1_077_400].map(kilobytes), ["3.0 KB", "4.0 KB", "1077 KB"]);
}
