//! The layer that reads terms.
//!
//! A term's weights are copied into a full row the first time a thread meets the term, and from then
//! on are added with vector instructions. Among hundreds of outputs, a few weights are scattered instead.

use std::hint::black_box;

use super::float_bits::{Rounded, quantization_unit};
use super::sum::{CHUNK, Chunk, MOST_TERMS, sum};
use crate::features::Row;

/// A thread's dense rows are dropped when they pass this many chunks: 16 MB.
const MAX_CHUNKS: usize = (16 << 20) / CHUNK;

/// A chunk of a full row costs about as much as scattering this many weights.
const CHUNK_COST: usize = 4;

/// Weights are whole multiples of one step, and zeros take no room.
#[derive(Clone)]
pub struct SparseLayer {
    /// Where each term's weights start, and then where the last ones end.
    starts: Vec<u32>,
    /// The output that each weight feeds, and its level: its size in steps.
    entries: Vec<(u16, i16)>,
    /// Whether any level needs a second byte.
    wide: bool,
    pub step: f32,
    pub bias: Vec<f32>,
}

/// A level is its low byte plus 256 times its high one, both signed.
#[inline]
pub fn signed_bytes(level: i16) -> [i8; 2] {
    [level as i8, (level.wrapping_sub(i16::from(level as i8)) >> 8) as i8]
}

/// The full rows of the terms that one thread has met. It serves one layer only.
#[derive(Clone, Default)]
pub struct DenseRowCache {
    /// For each term, where its row ends in `chunks`, or zero.
    ends: Vec<u32>,
    /// A row is its low bytes and then, if the layer has them, its high bytes.
    chunks: Vec<Chunk>,
    /// The last row scored: where each term's chunks start, and its value in units.
    terms: Vec<(u32, i16)>,
    unit: f32,
}

impl SparseLayer {
    /// The largest level that two signed bytes can hold on both sides of zero.
    pub const MAX_LEVEL: i16 = 127 * 256 + 127;

    /// `entries` holds outputs and levels, and `starts` where each term's begin.
    pub fn new(starts: Vec<u32>, entries: Vec<(u16, i16)>, step: f32, bias: Vec<f32>) -> Self {
        let wide =
            entries.iter().fold(false, |wide, entry| wide | (entry.1 != entry.1 as i8 as i16));
        Self { starts, entries, wide, step, bias }
    }

    /// Rounds each term's weights, given with their outputs in order, to whole steps.
    pub fn rounded(
        terms: impl Iterator<Item = impl Iterator<Item = (usize, f32)>>,
        step: f32,
        bias: Vec<f32>,
    ) -> Self {
        let (mut starts, mut entries) = (vec![0], Vec::new());
        for weights in terms {
            let kept = weights.filter(|(_, weight)| weight.abs() * 2.0 >= step);
            entries.extend(
                kept.map(|(output, weight)| (output as u16, (weight / step).round() as i16)),
            );
            starts.push(entries.len() as u32);
        }
        Self::new(starts, entries, step, bias)
    }

    /// The step at which a weight as large as `largest` just fits in `bits`.
    pub fn step_for(largest: f32, bits: u32) -> f32 {
        largest.max(1e-9) / ((1 << (bits - 1)) - 1).min(i32::from(Self::MAX_LEVEL)) as f32
    }

    pub fn terms(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn weight_count(&self) -> usize {
        self.entries.len()
    }

    pub fn largest_weight(&self) -> f32 {
        let levels = self.entries.iter().map(|entry| entry.1.unsigned_abs());
        self.step * f32::from(levels.max().unwrap_or(0))
    }

    /// A term's outputs, each with its level.
    #[inline]
    pub fn levels_of(&self, term: usize) -> &[(u16, i16)] {
        &self.entries[self.starts[term] as usize..self.starts[term + 1] as usize]
    }

    pub fn weights_of(&self, term: usize) -> impl Iterator<Item = (usize, f32)> {
        let weight = |&(output, level): &(u16, i16)| (output.into(), self.step * f32::from(level));
        self.levels_of(term).iter().map(weight)
    }

    /// Starts bringing the row's weights into the processor's cache, so that it waits for many at once.
    #[inline]
    pub fn prefetch(&self, row: &Row) {
        let first = |term: u32| self.entries.get(self.starts[term as usize] as usize);
        black_box(row.iter().fold(0, |any, term| any | first(term.0).map_or(0, |entry| entry.0)));
    }

    /// Adds to each output the row's levels, each times its term's value.
    #[inline]
    pub fn scatter(&self, row: &Row, outputs: &mut [f32]) {
        for &(term, value) in row {
            for &(output, level) in self.levels_of(term as usize) {
                outputs[usize::from(output)] += value * f32::from(level);
            }
        }
    }

    /// How many chunks a plane of a row takes, and what a level of each plane is worth.
    fn layout(&self) -> (usize, &'static [f32]) {
        (self.bias.len().div_ceil(CHUNK), if self.wide { &[1.0, 256.0] } else { &[1.0] })
    }

    pub fn forward(&self, row: &Row, cache: &mut DenseRowCache, outputs: &mut Vec<f32>) {
        self.start_row(row, cache);
        self.gather(row.iter().copied(), cache);
        outputs.clone_from(&self.bias);
        self.add_gathered(cache, self.step, outputs);
    }

    /// As `scatter`, but the terms with many weights are added as full rows.
    pub fn add_levels(&self, row: &Row, cache: &mut DenseRowCache, outputs: &mut [f32]) {
        self.start_row(row, cache);
        let most = CHUNK_COST * self.layout().0;
        let is_dense = |&(term, value): &(u32, f32)| {
            let few = self.levels_of(term as usize).len() <= most;
            if few {
                self.scatter(&[(term, value)], outputs);
            }
            !few
        };
        self.gather(row.iter().copied().filter(is_dense), cache);
        self.add_gathered(cache, 1.0, outputs);
    }

    fn start_row(&self, row: &Row, cache: &mut DenseRowCache) {
        if cache.chunks.len() > MAX_CHUNKS || cache.ends.is_empty() {
            let (width, planes) = self.layout();
            // Memory that is reserved but not written costs nothing, and spares copying as it fills.
            let most = MAX_CHUNKS.min(self.starts.len().saturating_mul(width * planes.len()));
            cache.chunks.clear();
            cache.chunks.reserve(most);
            cache.ends = vec![0; self.starts.len()];
        }
        cache.unit = quantization_unit(row.iter().map(|&(_, value)| value));
    }

    /// Finds the terms' full rows.
    #[inline]
    fn gather(&self, row: impl Iterator<Item = (u32, f32)>, cache: &mut DenseRowCache) {
        let ((width, planes), DenseRowCache { ends, chunks, terms, unit }) = (self.layout(), cache);
        let per_unit = unit.recip();
        terms.clear();
        terms.extend(row.map(|(term, value)| {
            let end = &mut ends[term as usize];
            if *end == 0 {
                *end = self.densify(term as usize, chunks);
            }
            (*end - (width * planes.len()) as u32, Rounded::new(value * per_unit).to_i16())
        }));
        // Touching the rows first lets the processor wait for many at once.
        black_box(terms.iter().fold(0, |any, term| any | chunks[term.0 as usize].0[0]));
    }

    fn add_gathered(&self, cache: &DenseRowCache, step: f32, outputs: &mut [f32]) {
        let ((width, planes), DenseRowCache { chunks, terms, unit, .. }) = (self.layout(), cache);
        for (plane, worth) in planes.iter().enumerate() {
            let scale = worth * step * unit;
            for (chunk, outputs) in outputs.chunks_mut(CHUNK).enumerate() {
                for terms in terms.chunks(MOST_TERMS) {
                    let sums = sum(&chunks[plane * width + chunk..], terms);
                    for (output, sum) in outputs.iter_mut().zip(sums) {
                        *output += scale * sum as f32;
                    }
                }
            }
        }
    }

    /// Appends a term's full row, and returns where it ends.
    #[inline(never)]
    fn densify(&self, term: usize, chunks: &mut Vec<Chunk>) -> u32 {
        let ((width, planes), start) = (self.layout(), chunks.len());
        chunks.resize(start + width * planes.len(), Chunk([0; CHUNK]));
        let (low, high) = chunks[start..].split_at_mut(width);
        for &(output, level) in self.levels_of(term) {
            let (output, bytes) = (usize::from(output), signed_bytes(level));
            low[output / CHUNK].0[output % CHUNK] = bytes[0];
            if let Some(chunk) = high.get_mut(output / CHUNK) {
                chunk.0[output % CHUNK] = bytes[1];
            }
        }
        chunks.len() as u32
    }

    /// What each term of the last row scored adds to the sum of the outputs, each times its slope.
    pub fn contributions(&self, cache: &DenseRowCache, slopes: &[f32]) -> Vec<f32> {
        let (width, planes) = self.layout();
        let mut gains = vec![0.0; cache.terms.len()];
        for (plane, worth) in planes.iter().enumerate() {
            let scale = worth * self.step * cache.unit;
            for (output, slope) in slopes.iter().enumerate().filter(|(_, slope)| **slope != 0.0) {
                for (gain, &(start, value)) in gains.iter_mut().zip(&cache.terms) {
                    let level = cache.chunks[start as usize + plane * width + output / CHUNK].0
                        [output % CHUNK];
                    *gain += scale * slope * f32::from(value) * f32::from(level);
                }
            }
        }
        gains
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_layers_and_fine_levels_use_both_planes() {
        let entries = vec![(0, -1), (299, 200), (0, 32_639), (40, -32_639)];
        let layer = SparseLayer::new(vec![0, 2, 4], entries, 0.5, vec![1.0; 300]);
        let (mut cache, mut outputs) = (DenseRowCache::default(), Vec::new());
        for _ in 0..2 {
            layer.forward(&[(1, 2.0), (0, 4.0)], &mut cache, &mut outputs);
            assert_eq!([0, 1, 40, 299].map(|at| outputs[at]), [32_638.0, 1.0, -32_638.0, 401.0]);
        }
        let mut levels = [0.0; 300];
        layer.scatter(&[(1, 2.0), (0, 4.0)], &mut levels);
        assert_eq!(levels.map(|sum| 1.0 + 0.5 * sum)[..], outputs);
        assert_eq!(layer.contributions(&cache, &[1.0; 300]), [0.0, 398.0]);
    }

    #[test]
    fn full_rows_add_up_as_scattered_weights_do() {
        let entries = (0..99).map(|output| (output, output as i16 - 50)).chain([(7, 3)]);
        let layer = SparseLayer::new(vec![0, 99, 100], entries.collect(), 0.5, vec![0.0; 99]);
        let (row, [mut scattered, mut added]) = ([(1, 0.5), (0, 0.25)], [[0.0; 99]; 2]);
        layer.scatter(&row, &mut scattered);
        layer.add_levels(&row, &mut DenseRowCache::default(), &mut added);
        assert_eq!(added, scattered);
    }
}
