//! A corpus with all of its columns, to be written back.

use super::Labelled;
use crate::files::{Error, Table};

/// It has a row for each example read.
#[derive(Default)]
pub struct Original {
    pub table: Table,
    /// The text's column.
    pub text: usize,
    /// The label's column.
    pub label: usize,
}

impl Original {
    /// For a corpus that has no columns of its own.
    pub fn of(examples: &[Labelled]) -> Self {
        let rows = examples
            .iter()
            .map(|row| vec![row.text.as_str().into(), row.label.as_str().into()])
            .collect();
        let columns = vec!["text".into(), "label".into()];
        Self { table: Table { columns, rows, ..Table::default() }, text: 0, label: 1 }
    }

    /// Texts go under texts and labels under labels, whatever their columns are called. Other
    /// columns are matched by name.
    pub fn append(&mut self, mut other: Self) -> Result<(), Error> {
        if self.table.columns.is_empty() {
            *self = other;
            return Ok(());
        }
        for (ours, theirs) in [(self.text, other.text), (self.label, other.label)] {
            other.table.rename(theirs, &self.table.columns[ours]);
        }
        self.table.append(other.table)
    }
}
