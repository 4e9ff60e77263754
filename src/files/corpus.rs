//! Finds the texts and the labels in a table, for training and for the page's corrections.

use super::table::{LABEL_NAMES, unnamed_column};
use super::{Error, Table};

impl Table {
    /// The text's column and the label's, each as the user names it or else by its usual names. With
    /// two columns and no header, the label is beside the text.
    pub fn corpus_columns(
        &self,
        text: Option<&str>,
        label: Option<&str>,
    ) -> Result<(usize, Option<usize>), Error> {
        let text = self.text_column(text)?;
        if label.is_none() {
            self.check_rivals(text)?;
        }
        let mut usual = LABEL_NAMES.iter().filter_map(|name| self.column(&[name]));
        let is_pair = self.columns == [unnamed_column(0), unnamed_column(1)];
        let label = match label {
            Some(name) => Some(self.named_column(name)?),
            None if self.columns.len() == 1 => usual.next(),
            None => usual.find(|&column| column != text).or(is_pair.then(|| 1 - text)),
        };
        if label == Some(text) {
            return Err(Error::NoTextColumn { columns: self.columns.clone() });
        }
        Ok((text, label))
    }

    /// In a sheet that Crivo has answered, a person may have corrected its `area` or her own labels.
    fn check_rivals(&self, text: usize) -> Result<(), Error> {
        let is_answered = self.column(&["confidence", "confianca"]).is_some();
        let named = LABEL_NAMES.iter().filter_map(|name| self.column(&[name]));
        let rivals = named.filter(|&column| column != text).map(|at| self.columns[at].clone());
        let columns = Vec::from_iter(rivals);
        if is_answered && columns.len() > 1 && self.column(&["area"]).is_some() {
            return Err(Error::RivalLabelColumns { columns });
        }
        Ok(())
    }
}
