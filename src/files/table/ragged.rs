//! Mends the rows of a CSV that have more or fewer cells than the header.
//!
//! Some portals quote prose badly or not at all, so a separator or a line break in it splits it. The
//! pieces are put back together when the rest of the row then looks like the other rows.

use std::cmp::Reverse;

use super::furniture::is_footer;
use super::header::OPENING_ROWS;
use super::{Record, Table};
use crate::files::cell::{count_words, is_blank, is_figure};
use crate::files::{Cell, Error};

/// How many columns, the text's first and then the wordiest, are tried as the one that was split.
const SUSPECTS: usize = 4;
/// How many lines one row may have been broken into.
const MOST_LINES: usize = 100;

/// What the regular rows are like.
pub struct Shape {
    pub text: Option<usize>,
    suspects: Vec<usize>,
    /// For each column, whether it holds figures or words, if it holds only one of them.
    figures: Vec<Option<bool>>,
    /// Whether none starts with a small letter, as the rest of a sentence does.
    opens_in_capitals: bool,
}

impl Shape {
    pub fn of(names: &[String], records: &[Record], wanted: Option<&str>) -> Self {
        let columns = names.len();
        // Totals and footers leave most cells empty.
        let is_regular = |record: &&Record| {
            record.len() == columns
                && record.iter().filter(|cell| !is_blank(cell)).count() > 1.min(columns - 1)
        };
        let rows =
            records.iter().filter(is_regular).take(OPENING_ROWS).map(|record| record.cells.clone());
        let sample = Table { columns: names.to_vec(), rows: rows.collect(), ..Table::default() };
        let cells = |column: usize| sample.sample(column, OPENING_ROWS);
        let holds_figures = |column| {
            let mut kinds = cells(column).map(|cell| is_figure(cell));
            kinds.next().filter(|&first| kinds.all(|kind| kind == first))
        };
        let figures: Vec<_> = (0..columns).map(holds_figures).collect();
        // A position counts the columns that are kept, and these are all of the file's.
        let is_position = wanted.is_some_and(|wanted| wanted.parse::<usize>().is_ok());
        let text = sample
            .text_column(wanted)
            .ok()
            .filter(|_| !is_position || !names.iter().any(|name| is_blank(name)));
        let mut suspects: Vec<_> = (0..columns)
            .filter(|&column| Some(column) == text || figures[column] == Some(false))
            .collect();
        suspects.sort_by_cached_key(|&column| {
            (
                Some(column) != text,
                Reverse(cells(column).map(|cell| count_words(cell)).sum::<usize>()),
            )
        });
        suspects.truncate(SUSPECTS);
        let opens_in_capitals = !cells(0).any(|cell| cell.starts_with(char::is_lowercase));
        Self { text, suspects, figures, opens_in_capitals }
    }

    /// Joins the lines of each row that an unquoted line break split, and adds its line to `mended`.
    pub fn join_lines(&self, mut records: Vec<Record>, mended: &mut Vec<usize>) -> Vec<Record> {
        if records.iter().all(|record| record.len() >= self.figures.len()) {
            return records;
        }
        let (mut joined, mut at) = (Vec::with_capacity(records.len()), 0);
        while at < records.len() {
            let pieces = self.count_pieces(&records[at..]);
            let mut row = std::mem::take(&mut records[at]);
            for piece in &mut records[at + 1..at + pieces] {
                let mut cells = std::mem::take(&mut piece.cells).into_iter();
                let (before, after) =
                    (row.cells.pop().unwrap_or_default(), cells.next().unwrap_or_default());
                row.cells.push(format!("{}\n{}", &*before, &*after).into());
                row.cells.extend(cells);
            }
            mended.extend((pieces > 1).then_some(row.line));
            joined.push(row);
            at += pieces;
        }
        joined
    }

    /// How many of `records` make up the row that the first of them starts.
    fn count_pieces(&self, records: &[Record]) -> usize {
        let columns = self.figures.len();
        let is_prose = |column: usize| self.figures.get(column) != Some(&Some(true));
        let first = &records[0];
        if first.len() > columns || !is_prose(first.len() - 1) || !self.fits(first, 0) {
            return 1;
        }
        // A break in the last column leaves lone words where a row would open with a figure.
        if first.len() == columns {
            let goes_on =
                |next: &&Record| next.len() == 1 && !is_figure(&next[0]) && !is_footer(&next[0]);
            let may_go_on = columns > 1
                && self.figures[0] == Some(true)
                && self.figures[columns - 1] == Some(false);
            return 1 + if may_go_on {
                records[1..].iter().take(MOST_LINES).take_while(goes_on).count()
            } else {
                0
            };
        }
        let mut width = first.len();
        for (index, next) in records.iter().enumerate().take(MOST_LINES).skip(1) {
            let starts_a_row =
                next.len() > 1 && self.figures[0] == Some(true) && is_figure(&next[0]);
            let (broken, rest) = (width - 1, &next[1..]);
            width += rest.len();
            if next.len() == columns
                || width > columns
                || starts_a_row
                || !is_prose(broken)
                || !self.fits(rest, broken + 1)
            {
                break;
            }
            if width == columns {
                // Two rows that merely lack their last cells must not pass for one.
                let has_figure = rest
                    .iter()
                    .zip(&self.figures[broken + 1..])
                    .any(|(cell, figures)| *figures == Some(true) && is_figure(cell));
                let goes_on =
                    self.opens_in_capitals && next[0].trim_start().starts_with(char::is_lowercase);
                return if has_figure || goes_on || self.figures[0] == Some(true) {
                    index + 1
                } else {
                    1
                };
            }
        }
        1
    }

    /// Joins the pieces of each cell that an unquoted separator split, and adds its line to `mended`.
    pub fn join_cells(
        &self,
        records: &mut [Record],
        separator: char,
        mended: &mut Vec<usize>,
    ) -> Result<(), Error> {
        let columns = self.figures.len();
        for Record { line, cells } in records {
            if cells.iter().skip(columns).all(|cell| is_blank(cell)) {
                cells.truncate(columns);
                continue;
            }
            let Some(&split) = self.suspects.iter().find(|&&column| self.explains(cells, column))
            else {
                return Err(Error::RaggedRow {
                    line: *line,
                    cells: cells.len(),
                    columns,
                    separator,
                });
            };
            let pieces = split..=split + cells.len() - columns;
            let whole = Vec::from_iter(cells[pieces.clone()].iter().map(|cell| &**cell))
                .join(&separator.to_string());
            cells.splice(pieces, [whole.into()]);
            mended.push(*line);
        }
        Ok(())
    }

    /// Whether the row looks regular if all its surplus cells are pieces of `column`.
    fn explains(&self, row: &[Cell], column: usize) -> bool {
        let last = column + row.len() - self.figures.len();
        // An unquoted 1234,56 beside the column splits too, and half of it would be taken for prose.
        let spilt_from = |neighbour: Option<usize>, piece: &str| {
            let figures = neighbour.and_then(|neighbour| self.figures.get(neighbour));
            is_figure(piece) && figures.is_some_and(|&figures| figures != Some(false))
        };
        !spilt_from(column.checked_sub(1), &row[column])
            && !spilt_from(Some(column + 1), &row[last])
            && self.fits(&row[..column], 0)
            && self.fits(&row[last + 1..], column + 1)
    }

    /// Whether the cells are like those of the columns from `first` on.
    fn fits(&self, cells: &[Cell], first: usize) -> bool {
        cells.iter().zip(&self.figures[first..]).all(|(cell, figures)| {
            is_blank(cell) || figures.is_none_or(|figures| figures == is_figure(cell))
        })
    }
}
