//! Amounts, dates and states, read as Brazilians write them and written back.
//!
//! A few spellings can be read two ways: `1.500`, `07/01/2026`. Each parser takes the convention
//! to settle them by, and each convention can be told from a column of cells.

mod amount;
mod date;
mod state;

pub use amount::{Decimal, Value, parse_amount, parse_whole_amount, reais};
pub use date::{DateOrder, DateTime, Time, month_number};
pub use state::State;

/// Splits off the leading characters that pass `test`.
fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// Splits off the leading digits.
fn take_digits(text: &str) -> (&str, &str) {
    take_while(text, |c| c.is_ascii_digit())
}
