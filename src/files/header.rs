//! Finds the header among the first rows of a sheet, under any titles, or finds that there is none.

use super::cell::{count_words, is_blank, is_figure};
use super::names::{TextName, is_known_name, text_name};
use super::table::Table;

/// How far down a header is looked for, and how many rows show what the data is like.
pub const OPENING_ROWS: usize = 50;

/// Which of the non-blank rows is the header.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Header {
    /// This row is a header, with a name that text or label columns go by.
    Known(usize),
    /// This row looks like a header.
    Likely(usize),
    /// There is no header, and the data starts at the first row.
    Absent,
}

impl Header {
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Known(row) | Self::Likely(row) => Some(row),
            Self::Absent => None,
        }
    }
}

/// `wanted` is the name of a column that the user says is there.
pub fn find(rows: &[Vec<String>], wanted: Option<&str>) -> Header {
    let rows = &rows[..rows.len().min(OPENING_ROWS)];
    let widest = rows.iter().map(|row| filled(row).count()).max().unwrap_or(0);
    // Titles and "Emitido em: | 01/02/2025" lines fill few of the table's columns.
    let is_full = |row: &[String]| {
        let cells = filled(row).count();
        cells * 2 > widest || cells >= 3
    };
    for (index, row) in rows.iter().enumerate() {
        let below = &rows[index + 1..];
        if names_a_column(row, wanted) && (is_full(row) || heads_a_narrow_list(row, below, wanted))
        {
            return Header::Known(index);
        }
        // Two rows of data in a row: a cell further down that says "Outros objetos" is not a header.
        let is_data = |row: &[String]| is_full(row) && widest > 2 && !could_be_names(row);
        if is_data(row)
            && below.first().is_some_and(|next| is_data(next))
            && filled(row).count() == widest
        {
            break;
        }
    }
    match rows.iter().position(|row| is_full(row)) {
        Some(index) if widest > 1 && stands_out(&rows[index], &rows[index + 1..]) => {
            Header::Likely(index)
        }
        _ => Header::Absent,
    }
}

pub fn into_table(mut rows: Vec<Vec<String>>, start: Header) -> Table {
    Table::new(take_from(&mut rows, start.row()), rows)
}

/// Takes out the header at `start`. The titles above it go too, and so do the copies of it that
/// joined or paginated exports repeat.
pub fn take_from(rows: &mut Vec<Vec<String>>, start: Option<usize>) -> Vec<String> {
    let header = start.and_then(|index| rows.drain(..=index).next_back()).unwrap_or_default();
    rows.retain(|row| *row != header);
    header
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| !is_blank(cell)).map(|cell| cell.trim())
}

fn names_a_column(row: &[String], wanted: Option<&str>) -> bool {
    let cells = filled(row).count();

    let numbers = filled(row).filter(|cell| is_figure(cell)).count();
    // In "Objeto: | Todos" the name belongs to a filter of the report.
    let is_filter = cells == 2
        && filled(row).next().is_some_and(|cell| cell.ends_with(':'))
        && !filled(row).all(|cell| cell.ends_with(':'));
    let is_exact = filled(row).any(|cell| text_name(cell) == Some(TextName::Exact));
    !is_filter
        && filled(row).any(|cell| is_known_name(cell, wanted))
        && (could_be_names(row) || is_exact && numbers < cells - 1 && cells > 2)
}

/// A lone "Objeto" over lines that split at their own commas, or over unnamed columns.
fn heads_a_narrow_list(row: &[String], below: &[Vec<String>], wanted: Option<&str>) -> bool {
    let is_wider_header = |other: &Vec<String>| {
        filled(other).count() > filled(row).count()
            && names_a_column(other, wanted)
            && could_be_names(other)
    };
    !below.iter().take(5).any(is_wider_header)
}

fn could_be_names(row: &[String]) -> bool {
    filled(row).all(|cell| !is_figure(cell) && count_words(cell) <= 8)
}

/// Whether a row of unknown names differs from the rows below as a header would.
fn stands_out(row: &[String], below: &[Vec<String>]) -> bool {
    let under = |column: usize| {
        below.iter().filter_map(move |row| row.get(column)).filter(|cell| !is_blank(cell))
    };
    let named = || row.iter().enumerate().filter(|(_, cell)| !is_blank(cell));
    let repeats = named().any(|(column, cell)| under(column).any(|other| other == cell));
    let over_figures = named().any(|(column, _)| {
        under(column).next().is_some() && under(column).all(|cell| is_figure(cell.trim()))
    });
    !below.is_empty()
        && could_be_names(row)
        && !repeats
        && (over_figures
            || filled(row).all(|cell| count_words(cell) <= 2)
            || filled(row).count() > 4)
}
