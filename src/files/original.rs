//! A corpus with all of its columns, to be written back.

use super::{Error, Example, Table};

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
    pub(super) fn of(examples: &[Example]) -> Self {
        let rows = examples.iter().map(|row| vec![row.text.clone(), row.label.clone()]).collect();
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
            let name = &self.table.columns[ours];
            if let Some(namesake) = other.table.column(&[name]) {
                other.table.columns.swap(namesake, theirs);
            }
            other.table.columns[theirs].clone_from(name);
        }
        self.table.append(other.table)
    }
}
