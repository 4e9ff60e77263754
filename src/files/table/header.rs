//! Finds the header among the first rows of a sheet, under any titles, or finds that there is none.

use super::Record;
use super::names::{TextName, has_word, is_known_name, key, text_name};
use crate::files::Cell;
use crate::files::cell::{count_words, is_blank, is_figure, opens_with};
use crate::text::single_spaced;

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
pub fn find(rows: &[Record], wanted: Option<&str>) -> Header {
    let rows = &rows[..rows.len().min(OPENING_ROWS)];
    let widest = rows.iter().map(|row| filled(row).count()).max().unwrap_or(0);
    // Titles and "Emitido em: | 01/02/2025" lines fill few of the table's columns.
    let is_full = |row: &[Cell]| {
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
        let is_data = |row: &[Cell]| is_full(row) && widest > 2 && !could_be_names(row);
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

/// The names of the columns, and whether `below[0]` is the header's second row and so among them.
pub fn names(top: &[Cell], below: &[Record]) -> (Vec<String>, bool) {
    let own = |row: &[Cell], column: usize| {
        row.get(column).map_or(String::new(), |cell| single_spaced(cell))
    };
    let Some((second, _)) =
        below.split_first().filter(|(second, data)| is_second_row(top, second, data))
    else {
        return ((0..top.len()).map(|column| own(top, column)).collect(), false);
    };
    // A name that spans columns stands over the first of them.
    let mut spanning = String::new();
    let name = |column: usize| {
        let (upper, lower) = (own(top, column), own(second, column));
        if lower.is_empty() || lower == upper {
            spanning.clear();
            return upper;
        }
        if !upper.is_empty() {
            spanning = upper;
        }
        format!("{spanning} {lower}").trim_start().to_owned()
    };
    ((0..top.len().max(second.len())).map(name).collect(), true)
}

/// It names a column that the row above leaves unnamed, and has no figures where the data has.
fn is_second_row(top: &[Cell], second: &[Cell], data: &[Record]) -> bool {
    let has = |row: &[Cell], column: usize| row.get(column).is_some_and(|cell| !is_blank(cell));
    let is_spanned =
        |column: usize| !has(top, column) || column > 0 && top[column] == top[column - 1];
    let is_name =
        |cell: &str| !is_figure(cell) && (count_words(cell) <= 3 || is_known_name(cell, None));
    let text = top.iter().position(|cell| is_known_name(cell, None) && text_name(cell).is_some());
    let has_notice = text.is_some_and(|text| {
        has(second, text)
            && second[text] != top[text]
            && count_words(&second[text]) > 1
            && !is_known_name(&second[text], None)
    });
    second.len() <= top.len().max(data.first().map_or(0, |row| row.len()))
        && (0..second.len()).any(|column| has(second, column) && is_spanned(column))
        && filled(second).all(is_name)
        && !has_notice
        && data.first().is_some_and(|row| filled(row).any(is_figure))
}

/// Whether a row further down starts another table, or another page of a report.
pub fn starts_again(row: &[Cell], header: &[Cell], after_a_title: bool) -> bool {
    if row == header {
        return true;
    }
    // Nearly every row leaves here.
    let may_name_text = |cell: &Cell| {
        let opens_name = |(at, _)| {
            ["objet", "descri", "especific"].iter().any(|stem| opens_with(&cell[at..], stem))
        };
        cell.len() <= 40 && cell.match_indices(['o', 'O', 'd', 'D', 'e', 'E']).any(opens_name)
    };
    if row.iter().any(|cell| is_figure(cell)) || !row.iter().any(may_name_text) {
        return false;
    }
    let shared =
        filled(row).filter(|cell| filled(header).any(|name| key(name) == key(cell))).count();
    let cells = filled(row).count();
    names_a_column(row, None)
        && (shared >= 2.min(filled(header).count())
            || cells >= 2 && after_a_title
            || cells >= 3 && shared == 1)
}

/// Whether a row under a title heads a table that lists no notices, such as a summary by modality: it
/// names a total, and has single words where `last`, the row above the title, has figures and the notice.
pub fn heads_a_summary(row: &[Cell], last: &[Cell], header: &[Cell]) -> bool {
    let is_word = |cell: &Cell| count_words(cell) == 1 && !cell.trim().contains(' ');
    let mut under_text = header.iter().zip(row).filter(|(name, _)| text_name(name).is_some());
    header.len() > 2
        && filled(row).any(|cell| has_word(cell, "total quantidade qtd qtde soma"))
        && could_be_names(row)
        && under_text.all(|(_, cell)| is_word(cell) || is_blank(cell))
        && row.iter().zip(last).any(|(cell, above)| is_figure(above) && count_words(cell) > 0)
}

/// Whether the rows are labels beside their values, as on the cover of an edital.
pub fn is_cover(rows: &[Record]) -> bool {
    let pairs: Vec<Vec<&str>> = rows.iter().map(|row| filled(row).collect()).collect();
    let states_objeto = |(index, pair): (usize, &Vec<&str>)| {
        let [label, value] = pair[..] else { return false };
        let least_words = if index > 0 || label.ends_with(':') { 2 } else { 6 };
        let is_objeto = text_name(label).is_some_and(|name| name <= TextName::Objetivo);
        is_objeto && is_known_name(label, None) && count_words(value) >= least_words
    };
    let Some(objeto) = pairs.iter().enumerate().position(states_objeto) else { return false };
    let is_field = |pair: &Vec<&str>| {
        pair.len() < 2 || pair.len() == 2 && count_words(pair[0]) <= 7 || pair[0].ends_with(':')
    };
    let is_header = |row: &Record| {
        filled(row).count() > 1
            && names_a_column(row, None)
            && !filled(row).any(|cell| cell.ends_with(':'))
    };
    // Under "Objeto: | Bens e serviços", a header shows that those were a report's filters.
    pairs[..=objeto].iter().all(is_field)
        && (objeto == 0 || pairs[0].len() < 2 || !is_header(&rows[0]))
        && !rows[objeto + 1..].iter().any(|row| {
            is_header(row)
                && filled(row)
                    .any(|cell| text_name(cell).is_some_and(|name| name <= TextName::Objetivo))
        })
}

pub fn filled(row: &[Cell]) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| !is_blank(cell)).map(|cell| cell.trim())
}

fn names_a_column(row: &[Cell], wanted: Option<&str>) -> bool {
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
fn heads_a_narrow_list(row: &[Cell], below: &[Record], wanted: Option<&str>) -> bool {
    let is_wider_header = |other: &Record| {
        filled(other).count() > filled(row).count()
            && names_a_column(other, wanted)
            && could_be_names(other)
    };
    !below.iter().take(5).any(is_wider_header)
}

fn could_be_names(row: &[Cell]) -> bool {
    // A few of many names may be sentences, as in a form's export.
    let long = filled(row).filter(|cell| count_words(cell) > 8).count();
    filled(row).all(|cell| !is_figure(cell) && count_words(cell) <= 30)
        && (long == 0
            || long * 2 < filled(row).count()
                && !filled(row).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit())))
}

/// Whether a row of unknown names differs from the rows below as a header would.
fn stands_out(row: &[Cell], below: &[Record]) -> bool {
    let under = |column: usize| {
        below.iter().filter_map(move |row| row.get(column)).filter(|cell| !is_blank(cell))
    };
    let named = || row.iter().enumerate().filter(|(_, cell)| !is_blank(cell));
    let repeats = named().any(|(column, cell)| under(column).any(|other| other == cell));
    let is_over_figures = |(column, _): &(usize, &Cell)| {
        under(*column).next().is_some() && under(*column).all(|cell| is_figure(cell.trim()))
    };
    let figure_columns = named().filter(is_over_figures).count();
    let over_figures = figure_columns > 0;
    // A form's export has questions for names.
    if figure_columns > 1
        && !repeats
        && !filled(row)
            .any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()) || is_figure(cell))
    {
        return true;
    }
    !below.is_empty()
        && could_be_names(row)
        && !repeats
        && (over_figures
            || filled(row).all(|cell| count_words(cell) <= 2)
            || filled(row).count() > 4 && filled(row).all(|cell| count_words(cell) <= 8))
}
