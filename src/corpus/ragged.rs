//! Mends rows of a CSV that have more cells than the header.
//!
//! Some portals do not quote the notice's text, so a separator in it splits it. The pieces are put
//! back together when the rest of the row then looks like the other rows.

use super::Error;
use super::header::{OPENING_ROWS, is_figure};
use super::table::{Table, is_blank};

/// `rows` starts with the header, and `lines` says where each row is in the file.
pub fn mend(
    rows: &mut [Vec<String>],
    lines: &[usize],
    separator: char,
    wanted: Option<&str>,
) -> Result<(), Error> {
    let columns = rows[0].len();
    let is_long = |row: &[String]| !row.iter().skip(columns).all(|cell| is_blank(cell));
    let mut layout = None;
    for index in 1..rows.len() {
        if !is_long(&rows[index]) {
            rows[index].truncate(columns);
            continue;
        }
        let layout = layout.get_or_insert_with(|| {
            let regular = rows[1..].iter().filter(|row| row.len() == columns);
            Layout::of(
                &rows[0],
                regular.take(OPENING_ROWS).cloned().collect(),
                wanted,
            )
        });
        let row = &mut rows[index];
        let refusal = Error::RaggedRow {
            line: lines[index],
            cells: row.len(),
            columns,
            separator,
        };
        if !layout
            .as_ref()
            .is_some_and(|layout| layout.rejoin(row, separator))
        {
            return Err(refusal);
        }
    }
    Ok(())
}

/// What the regular rows are like.
struct Layout {
    text: usize,
    /// For each column, whether it holds figures or words, if it holds only one of them.
    figures: Vec<Option<bool>>,
}

impl Layout {
    fn of(header: &[String], regular: Vec<Vec<String>>, wanted: Option<&str>) -> Option<Self> {
        let holds_figures = |column: usize| {
            let mut kinds = regular
                .iter()
                .map(|row| &row[column])
                .filter(|cell| !is_blank(cell))
                .map(|cell| is_figure(cell));
            kinds
                .next()
                .filter(|&first| kinds.all(|kind| kind == first))
        };
        let figures = (0..header.len()).map(holds_figures).collect();
        let text = Table {
            columns: header.to_vec(),
            rows: regular,
            ..Table::default()
        }
        .text_column(wanted)
        .ok()?;
        Some(Self { text, figures })
    }

    fn rejoin(&self, row: &mut Vec<String>, separator: char) -> bool {
        let last = self.text + row.len() - self.figures.len();
        // An unquoted 1234,56 beside the text splits too, and half of it would end up in the text.
        let spills_from = |column: Option<usize>, piece: &str| {
            is_figure(piece)
                && column
                    .and_then(|column| self.figures.get(column))
                    .is_some_and(|&figures| figures != Some(false))
        };
        if spills_from(self.text.checked_sub(1), &row[self.text])
            || spills_from(Some(self.text + 1), &row[last])
        {
            return false;
        }
        let text = row[self.text..=last].join(&separator.to_string());
        row.splice(self.text..=last, [text]);
        let fits = |(cell, figures): (&String, &Option<bool>)| {
            is_blank(cell) || figures.is_none_or(|figures| figures == is_figure(cell))
        };
        row.iter().zip(&self.figures).all(fits)
    }
}
