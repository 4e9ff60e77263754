//! Mends rows of a CSV that have more cells than the header.
//!
//! Some portals quote prose badly or not at all, so a separator in it splits it. The pieces are put
//! back together when the rest of the row then looks like the other rows.

use std::cmp::Reverse;

use super::Error;
use super::cell::{count_words, is_blank, is_figure};
use super::header::OPENING_ROWS;
use super::table::Table;

/// How many columns, the text's first and then the wordiest, are tried as the one that was split.
const SUSPECTS: usize = 4;

/// `rows` starts with the header, and `lines` says where each row is in the file. Returns the
/// lines that were mended.
pub fn mend(
    rows: &mut [Vec<String>],
    lines: &[usize],
    separator: char,
    wanted: Option<&str>,
) -> Result<Vec<usize>, Error> {
    let columns = rows[0].len();
    let mut layout = None;
    let mut mended = Vec::new();
    for index in 1..rows.len() {
        if rows[index].iter().skip(columns).all(|cell| is_blank(cell)) {
            rows[index].truncate(columns);
            continue;
        }
        let layout = layout.get_or_insert_with(|| Layout::of(rows, wanted));
        let (row, line) = (&mut rows[index], lines[index]);
        let Some(&split) = layout.suspects.iter().find(|&&column| layout.explains(row, column))
        else {
            return Err(Error::RaggedRow { line, cells: row.len(), columns, separator });
        };
        let pieces = split..=split + row.len() - columns;
        let whole = row[pieces.clone()].join(&separator.to_string());
        row.splice(pieces, [whole]);
        mended.push(line);
    }
    Ok(mended)
}

/// What the regular rows are like.
struct Layout {
    suspects: Vec<usize>,
    /// For each column, whether it holds figures or words, if it holds only one of them.
    figures: Vec<Option<bool>>,
}

impl Layout {
    fn of(rows: &[Vec<String>], wanted: Option<&str>) -> Self {
        let columns = rows[0].len();
        let regular = rows[1..].iter().filter(|row| row.len() == columns);
        let sample = Table {
            columns: rows[0].clone(),
            rows: regular.take(OPENING_ROWS).cloned().collect(),
            ..Table::default()
        };
        let cells = |column: usize| {
            sample.rows.iter().map(move |row| row[column].as_str()).filter(|cell| !is_blank(cell))
        };
        let holds_figures = |column| {
            let mut kinds = cells(column).map(is_figure);
            kinds.next().filter(|&first| kinds.all(|kind| kind == first))
        };
        let figures: Vec<_> = (0..columns).map(holds_figures).collect();
        let text = sample.text_column(wanted).ok();
        let mut suspects: Vec<_> = (0..columns)
            .filter(|&column| Some(column) == text || figures[column] == Some(false))
            .collect();
        suspects.sort_by_cached_key(|&column| {
            (Some(column) != text, Reverse(cells(column).map(count_words).sum::<usize>()))
        });
        suspects.truncate(SUSPECTS);
        Self { suspects, figures }
    }

    /// Whether the row looks regular if all its surplus cells are pieces of `column`.
    fn explains(&self, row: &[String], column: usize) -> bool {
        let last = column + row.len() - self.figures.len();
        // An unquoted 1234,56 beside the column splits too, and half of it would be taken for prose.
        let spilt_from = |neighbour: Option<usize>, piece: &str| {
            let figures = neighbour.and_then(|neighbour| self.figures.get(neighbour));
            is_figure(piece) && figures.is_some_and(|&figures| figures != Some(false))
        };
        let fits = |(cell, figures): (&String, &Option<bool>)| {
            is_blank(cell) || figures.is_none_or(|figures| figures == is_figure(cell))
        };
        !spilt_from(column.checked_sub(1), &row[column])
            && !spilt_from(Some(column + 1), &row[last])
            && row[..column].iter().zip(&self.figures).all(fits)
            && row[last + 1..].iter().zip(&self.figures[column + 1..]).all(fits)
    }
}
