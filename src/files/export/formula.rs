//! Keeps text in a CSV from being run as a formula by the spreadsheet that opens it.

use std::borrow::Cow;

/// Puts an apostrophe before a cell that a spreadsheet would evaluate.
pub fn guard(cell: &str) -> Cow<'_, str> {
    if needs_guard(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// Undoes [`guard`], so that a written file reads back as it was.
pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

fn needs_guard(cell: &str) -> bool {
    let is_negative_number = cell
        .strip_prefix('-')
        .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_digit() || c == ',' || c == '.'));
    // Apostrophes are skipped so that a cell which looks guarded already survives the round trip.
    let opening =
        cell.trim_start_matches(|c: char| c == '\'' || c.is_whitespace() || c.is_control());
    !is_negative_number && opening.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
