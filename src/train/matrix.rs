//! A corpus as sparse rows.

use rayon::prelude::*;

use crate::features::{Row, Vectorizer, Workspace};

pub struct Matrix {
    pub columns: usize,
    starts: Vec<usize>,
    entries: Vec<(u32, f32)>,
}

impl Matrix {
    pub fn new(columns: usize) -> Self {
        Self { columns, starts: vec![0], entries: Vec::new() }
    }

    pub fn vectorize(vectorizer: &Vectorizer, texts: &[&str]) -> Self {
        let columns = vectorizer.vocabulary().len();
        let share = texts.len().div_ceil(rayon::current_num_threads()).max(1);
        let parts = texts.par_chunks(share).map(|texts| {
            let (mut part, mut workspace) = (Self::new(columns), Workspace::default());
            for text in texts {
                part.push(vectorizer.vectorize(text, &mut workspace).row);
            }
            part
        });
        let joined = parts.reduce_with(|mut all, part| {
            part.rows().for_each(|row| all.push(row));
            all
        });
        joined.unwrap_or_else(|| Self::new(columns))
    }

    pub fn push(&mut self, row: &Row) {
        self.entries.extend_from_slice(row);
        self.starts.push(self.entries.len());
    }

    #[inline]
    pub fn row(&self, number: usize) -> &Row {
        &self.entries[self.starts[number]..self.starts[number + 1]]
    }

    /// What `row` reads first.
    pub fn place_of(&self, number: usize) -> &usize {
        &self.starts[number]
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Row> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }
}
