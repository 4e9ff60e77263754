//! Tells a file that `crivo classify` wrote from one of the user's own.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde_json::Value;

use crate::cli::disk::read_parts;
use crate::files::Parsed;

/// What a spreadsheet of answers has after the original columns.
pub const ANSWER_COLUMNS: [&str; 6] = ["area", "name", "group", "confidence", "review", "also"];

/// Whether the file opens as one of the formats of the answers does. An empty one, which is what
/// no answers give, has nothing to lose.
pub fn is_earlier_output(path: &Path) -> bool {
    const LONGEST_LINE: u64 = 50_000_000;
    let Ok(file) = File::open(path) else { return false };
    let mut lines = BufReader::new(file.take(LONGEST_LINE)).lines();
    let Some(first) = lines.next() else { return true };
    let first = first.unwrap_or_default();
    let words: Vec<_> = first.split_whitespace().take(7).collect();
    match words[..] {
        ["File" | "Row", "Area", "Confidence", "Review", "Also", "Niches" | "Objeto", ..] => true,
        ["Area", ..] if first.starts_with("Area        ") => {
            lines.take(3).flatten().any(|line| line.starts_with("Confidence  "))
        }
        _ => is_json_answer(&first) || has_answer_columns(path),
    }
}

fn is_json_answer(line: &str) -> bool {
    serde_json::from_str::<Value>(line).is_ok_and(|answer| {
        ["area", "confidence", "ranking", "objeto"].iter().all(|key| answer.get(key).is_some())
    })
}

fn has_answer_columns(path: &Path) -> bool {
    let Ok(Some(Ok(Parsed::Table(table)))) =
        read_parts(path, None, false).map(|mut parts| parts.next())
    else {
        return false;
    };
    let names: Vec<_> = table.columns.iter().map(|it| it.trim_start_matches("crivo_")).collect();
    names.windows(ANSWER_COLUMNS.len()).any(|run| run == ANSWER_COLUMNS)
}
