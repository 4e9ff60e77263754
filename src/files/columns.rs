//! Tells which column holds the text and which the label.

use std::collections::HashSet;

use super::Error;
use super::cell::{count_words, is_blank};
use super::names::{LABEL_NAMES, TextName, text_name};
use super::table::{Table, unnamed_column};

/// How many rows, spread over the table, a column is judged by.
const SAMPLED_ROWS: usize = 500;

impl Table {
    /// The column that holds the notices: the one `wanted`, by name or by position from 1, or else
    /// the likeliest.
    pub fn text_column(&self, wanted: Option<&str>) -> Result<usize, Error> {
        match wanted {
            Some(name) => self.named_column(name),
            None => {
                find_text(self).ok_or_else(|| Error::NoTextColumn { columns: self.columns.clone() })
            }
        }
    }

    /// Whether a column is so plainly the text that choosing it needs no mention.
    pub fn is_plainly_text(&self, column: usize) -> bool {
        self.columns.len() == 1 || text_name(&self.columns[column]) == Some(TextName::Exact)
    }
}

/// How much prose a column holds.
struct Prose {
    /// Words per filled cell.
    mean_words: f32,
    /// Words in distinct cells, so that a buyer's long name on every row counts once.
    distinct_words: usize,
}

fn measure(table: &Table, column: usize) -> Prose {
    let step = table.rows.len().div_ceil(SAMPLED_ROWS).max(1);
    let cells = table.rows.iter().step_by(step).map(|row| row[column].as_str());
    let (mut filled, mut words, mut distinct_words) = (0, 0, 0);
    let mut seen = HashSet::new();
    for cell in cells.filter(|cell| !is_blank(cell)) {
        let count = count_words(cell);
        filled += 1;
        words += count;
        if seen.insert(cell) {
            distinct_words += count;
        }
    }
    Prose { mean_words: words as f32 / filled.max(1) as f32, distinct_words }
}

/// The best-named column that holds phrases; failing that a well-named one with any words, or the
/// one with most prose.
fn find_text(table: &Table) -> Option<usize> {
    if table.columns.len() == 1 {
        return Some(0);
    }
    let rank = |column: usize| {
        let prose = measure(table, column);
        let name = text_name(&table.columns[column]);
        let kind = match name {
            Some(_) if prose.mean_words >= 2.0 => 0,
            Some(TextName::Exact) if prose.distinct_words > 0 => 1,
            Some(_) if prose.distinct_words > 0 => 2,
            Some(TextName::Exact | TextName::Objeto)
                if prose.distinct_words == 0
                    && table.rows.iter().all(|row| is_blank(&row[column])) =>
            {
                3
            }
            None if prose.mean_words >= 2.0 => 4,
            Some(TextName::Exact) => 5,
            _ => return None,
        };
        Some((kind, name, std::cmp::Reverse(prose.distinct_words), column))
    };
    (0..table.columns.len()).filter_map(rank).min().map(|(.., column)| column)
}

/// The column with a label's usual name or, in two columns with no header, the one beside the text.
pub fn find_label(table: &Table, text: usize) -> Option<usize> {
    let named =
        LABEL_NAMES.iter().filter_map(|name| table.column(&[name])).find(|&column| column != text);
    named.or_else(|| (table.columns == [unnamed_column(0), unnamed_column(1)]).then(|| 1 - text))
}
