//! The first layer's arithmetic on the CPU, where the time goes in waiting for rows of weights.

use crate::train::prefetch::prefetch_row;

/// How many entries ahead a term's weights are asked for.
const AHEAD: usize = 4;

/// A term of one row of a batch.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub term: u32,
    /// The row's place in its shard.
    pub slot: u32,
    pub value: f32,
}

/// A shard's entries, grouped by which part of the vocabulary their terms are in.
pub struct Buckets {
    entries: Vec<Entry>,
    starts: Vec<usize>,
}

impl Buckets {
    /// A part has 2^`shift` terms. Within a part, the entries keep their order.
    pub fn new(unsorted: &[Entry], terms: usize, shift: u32) -> Self {
        let part = |entry: &Entry| entry.term as usize >> shift;
        let mut starts = vec![0; (terms >> shift) + 3];
        unsorted.iter().for_each(|entry| starts[part(entry) + 2] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut entries = vec![Entry::default(); unsorted.len()];
        for entry in unsorted {
            let next = &mut starts[part(entry) + 1];
            entries[*next] = *entry;
            *next += 1;
        }
        Self { entries, starts }
    }

    pub fn part(&self, number: usize) -> &[Entry] {
        &self.entries[self.starts[number]..self.starts[number + 1]]
    }
}

/// Adds to each entry's row of `sums` its term's row of `weights`, times its value.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn gather(weights: &[f32], width: usize, entries: &[Entry], sums: &mut [f32]) {
    let of = |entry: &Entry| &weights[entry.term as usize * width..][..width];
    for (at, entry) in entries.iter().enumerate() {
        if let Some(later) = entries.get(at + AHEAD) {
            prefetch_row(of(later));
        }
        for (sum, weight) in sums[entry.slot as usize * width..][..width].iter_mut().zip(of(entry))
        {
            *sum += entry.value * weight;
        }
    }
}

/// The weights of a run of terms, which one thread steps.
pub struct Part<'a> {
    pub weights: &'a mut [f32],
    pub first_term: usize,
    pub width: usize,
    /// Whether weights that are zero, having been pruned, stay so.
    pub keep_zeros: bool,
}

/// Takes from each entry's term its row of `slopes`, times its value.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn descend(part: &mut Part, entries: &[Entry], slopes: &[f32]) {
    let Part { first_term, width, keep_zeros, .. } = *part;
    let start = |entry: &Entry| (entry.term as usize - first_term) * width;
    for (at, entry) in entries.iter().enumerate() {
        if let Some(later) = entries.get(at + AHEAD) {
            prefetch_row(&part.weights[start(later)..][..width]);
        }
        let slopes = &slopes[entry.slot as usize * width..][..width];
        for (weight, slope) in part.weights[start(entry)..][..width].iter_mut().zip(slopes) {
            *weight -= if keep_zeros && *weight == 0.0 { 0.0 } else { entry.value * slope };
        }
    }
}
