//! The kernel of every pair of rows, worked out a row at a time and kept while there is room.
//!
//! The hard rows of one class are mostly hard for others too, so all classes share one cache.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use crate::baselines::{Kernel, Vectors};
use crate::train::matrix::Matrix;

/// Work on this many rows is one job. A thread with no class of its own to solve takes some.
pub const ROWS_A_JOB: usize = 8192;

pub struct Gram<'a> {
    matrix: &'a Matrix,
    kernel: Kernel,
    vectors: Vectors,
    /// The kernel of each row with itself.
    pub diagonal: Vec<f32>,
    /// How many rows the cache holds.
    room: usize,
    cache: Mutex<Cache>,
}

/// When it is full it drops its oldest row, but passes over one that has been used again.
struct Cache {
    rows: Vec<Option<Arc<Vec<f32>>>>,
    used: Vec<bool>,
    oldest_first: VecDeque<usize>,
}

impl<'a> Gram<'a> {
    pub fn new(matrix: &'a Matrix, kernel: Kernel, cache_bytes: usize) -> Self {
        let (vectors, rows) = (Vectors::new(matrix.rows(), matrix.columns), matrix.rows().len());
        let diagonal =
            vectors.squares.iter().map(|&square| kernel.of(square, 2.0 * square)).collect();
        let cache = Cache {
            rows: vec![None; rows],
            used: vec![false; rows],
            oldest_first: VecDeque::new(),
        };
        let room = cache_bytes / (rows * size_of::<f32>());
        Self { matrix, kernel, vectors, diagonal, room, cache: Mutex::new(cache) }
    }

    /// The kernel of one row with each row.
    pub fn row(&self, number: usize) -> Arc<Vec<f32>> {
        let cache = || self.cache.lock().expect("no thread panics with the cache");
        if let Some(values) = cache().find(number) {
            return values;
        }
        let mut values = vec![0.0; self.diagonal.len()];
        values.par_chunks_mut(ROWS_A_JOB).enumerate().for_each(|(job, values)| {
            self.vectors.compare(self.kernel, self.matrix.row(number), job * ROWS_A_JOB, values);
        });
        let values = Arc::new(values);
        cache().keep(number, values.clone(), self.room);
        values
    }

    /// The share of the rows that the cache has no room for.
    pub fn miss_share(&self) -> f64 {
        (1.0 - self.room as f64 / self.diagonal.len() as f64).max(0.0)
    }

    /// How many entries are visited to work out an average row.
    pub fn row_cost(&self) -> f64 {
        let rows = self.diagonal.len() as f64;
        rows + self.vectors.postings.iter().map(|list| (list.len() as f64).powi(2)).sum::<f64>()
            / rows
    }
}

impl Cache {
    fn find(&mut self, number: usize) -> Option<Arc<Vec<f32>>> {
        self.used[number] = self.rows[number].is_some();
        self.rows[number].clone()
    }

    fn keep(&mut self, number: usize, values: Arc<Vec<f32>>, room: usize) {
        // Another thread may have worked the same row out meanwhile.
        if self.rows[number].replace(values).is_none() {
            self.oldest_first.push_back(number);
        }
        while self.oldest_first.len() > room
            && let Some(oldest) = self.oldest_first.pop_front()
        {
            if std::mem::take(&mut self.used[oldest]) {
                self.oldest_first.push_back(oldest);
            } else {
                self.rows[oldest] = None;
            }
        }
    }
}
