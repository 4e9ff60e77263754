//! The flags that say how a corpus is split.

use anyhow::{Result, ensure};

use super::labelled::CorpusArgs;
use crate::study::Split;
use crate::train::Example;
use crate::train::Recipe;

/// For `--folds`. Each fold costs a training run.
pub fn fold_count() -> clap::builder::RangedU64ValueParser<usize> {
    (2..=1000).into()
}

#[derive(clap::Args)]
pub struct GroupArg {
    /// Keep rows that share this column's value, such as a buyer's, on one side of every split
    #[arg(long, value_name = "COLUMN")]
    group_by: Option<String>,
}

impl GroupArg {
    pub fn is_grouped(&self) -> bool {
        self.group_by.is_some()
    }

    /// Makes the column the recipe's buyer column, which is what grouped splits go by.
    pub fn apply(&self, recipe: &mut Recipe) {
        if let Some(column) = &self.group_by {
            recipe.rows.buyer_column.clone_from(column);
        }
    }

    /// The examples were read by such a recipe.
    pub fn check(&self, examples: &[Example]) -> Result<()> {
        let Some(column) = &self.group_by else { return Ok(()) };
        ensure!(
            examples.iter().any(|example| !example.buyer.is_empty()),
            "--group-by: the corpus has no column named {column:?}, or it is empty"
        );
        Ok(())
    }

    /// A sentence that says what was tested, and how.
    pub fn describe(&self, corpus: &CorpusArgs, rows: usize, split: Split) -> String {
        let how = match split {
            Split::File(examples) => format!("on a file of {} rows", examples.len()),
            Split::Share { test, .. } => format!("on a stratified {:.0}% of them", 100.0 * test),
            Split::Folds { count, .. } => format!("by stratified {count}-fold cross-validation"),
        };
        let grouped = self.group_by.as_ref().map(|column| format!(", grouped by {column}"));
        format!("{rows} rows of {}, tested {how}{}.", corpus.names(), grouped.unwrap_or_default())
    }
}
