//! Scores a row of terms with a `SparseLayer`.
//!
//! A term's weights are copied into a full row the first time a thread meets the term, and from then
//! on are added with vector instructions. Among hundreds of outputs, a few weights are scattered instead.

use std::hint::black_box;

use super::float_bits::{Rounded, quantization_unit};
use super::sparse::{SparseLayer, signed_bytes};
use super::sum::{CHUNK, Chunk, MOST_TERMS, add_sum};
use crate::features::Row;

/// A thread's dense rows are dropped when they pass this many chunks: 16 MB.
const MAX_CHUNKS: usize = (16 << 20) / CHUNK;
/// A chunk of a full row costs about as much as scattering this many weights.
const CHUNK_COST: usize = 4;
/// In place of where a term's row ends: it has too few weights to be worth one.
const SCATTERED: u32 = u32::MAX;

/// The full rows of the terms that one thread has met. It serves one layer only, and either
/// `forward` or `sum_parts`.
#[derive(Clone, Default)]
pub struct DenseRowCache {
    /// For each term, where its row ends in `chunks`, or `SCATTERED`, or zero until it is met.
    ends: Vec<u32>,
    /// A row is its low bytes and then, if the layer has them, its high bytes.
    chunks: Vec<Chunk>,
    /// For each term of the last row scored, its entry of `ends`.
    row_ends: Vec<u32>,
    /// The terms last added: where each one's chunks start, and its value in units.
    terms: Vec<(u32, i16)>,
    /// Those that were scattered.
    scattered: Vec<(u32, f32)>,
    unit: f32,
}

impl SparseLayer {
    /// How many chunks a plane of a row takes, and what a level of each plane is worth.
    fn layout(&self) -> (usize, &'static [f32]) {
        (self.bias.len().div_ceil(CHUNK), if self.wide { &[1.0, 256.0] } else { &[1.0] })
    }

    /// The outputs, and then as many more as fill a whole chunk.
    pub fn padded_outputs(&self) -> usize {
        self.bias.len().next_multiple_of(CHUNK)
    }

    pub fn forward(&self, row: &Row, cache: &mut DenseRowCache, outputs: &mut Vec<f32>) {
        self.gather(row, None, cache);
        outputs.clone_from(&self.bias);
        outputs.resize(self.padded_outputs(), 0.0);
        self.add_rows(&cache.terms, cache, self.step, outputs);
        outputs.truncate(self.bias.len());
    }

    /// Cuts the row before each of `starts`, which rise from zero, and scatters each part apart:
    /// `sums` gets `padded_outputs` for one part after another.
    pub fn sum_parts(
        &self,
        row: &Row,
        starts: impl ExactSizeIterator<Item = usize>,
        cache: &mut DenseRowCache,
        sums: &mut Vec<f32>,
    ) {
        self.gather(row, Some(CHUNK_COST * self.layout().0), cache);
        sums.clear();
        sums.resize(starts.len() * self.padded_outputs(), 0.0);
        let (mut start, mut full, mut few) = (0, &cache.terms[..], &cache.scattered[..]);
        let ends = starts.skip(1).chain([row.len()]);
        for (end, sums) in ends.zip(sums.chunks_mut(self.padded_outputs())) {
            let count = cache.row_ends[start..end].iter().filter(|&&end| end == SCATTERED).count();
            self.scatter(&few[..count], sums);
            self.add_rows(&full[..end - start - count], cache, 1.0, sums);
            (full, few, start) = (&full[end - start - count..], &few[count..], end);
        }
    }

    /// Sorts the row into `terms` and `scattered`. A term with at most `few` weights is scattered.
    ///
    /// Each step is a loop of its own with no branch, in which the processor can wait for many loads.
    #[inline(never)]
    fn gather(&self, row: &Row, few: Option<usize>, cache: &mut DenseRowCache) {
        let DenseRowCache { ends, chunks, row_ends, terms, scattered, unit } = cache;
        let (width, planes) = self.layout();
        let length = width * planes.len();
        if chunks.len() > MAX_CHUNKS || ends.is_empty() {
            // Memory that is reserved but not written costs nothing, and spares copying as it fills.
            chunks.clear();
            chunks.reserve(MAX_CHUNKS.min(self.terms().saturating_mul(length)));
            *ends = vec![0; self.terms()];
        }
        row_ends.clear();
        row_ends.extend(row.iter().map(|&(term, _)| ends[term as usize]));
        *unit = quantization_unit(row.iter().map(|&(_, value)| value));
        terms.resize(row.len(), (0, 0));
        scattered.resize(row.len(), (0, 0.0));
        let (per_unit, mut full) = (unit.recip(), 0);
        let (to_add, to_scatter) = (&mut terms[..], &mut scattered[..]);
        for (place, (&(term, value), end)) in row.iter().zip(row_ends).enumerate() {
            if *end == 0 {
                *end = self.densify(term as usize, few, chunks);
                ends[term as usize] = *end;
            }
            // It is written to both, and then written over in one.
            to_add[full] = (*end - length as u32, Rounded::new(value * per_unit).to_i16());
            to_scatter[place - full] = (term, value);
            full += usize::from(*end != SCATTERED);
        }
        terms.truncate(full);
        scattered.truncate(row.len() - full);
        self.prefetch(scattered);
        black_box(terms.iter().fold(0, |any, term| any | chunks[term.0 as usize].0[0]));
    }

    fn add_rows(
        &self,
        terms: &[(u32, i16)],
        cache: &DenseRowCache,
        step: f32,
        outputs: &mut [f32],
    ) {
        let ((width, planes), DenseRowCache { chunks, unit, .. }) = (self.layout(), cache);
        for terms in terms.chunks(MOST_TERMS) {
            for (plane, worth) in planes.iter().enumerate() {
                for (chunk, outputs) in outputs.as_chunks_mut().0.iter_mut().enumerate() {
                    add_sum(&chunks[plane * width + chunk..], terms, worth * step * unit, outputs);
                }
            }
        }
    }

    /// Appends a term's full row, and returns where it ends.
    #[inline(never)]
    fn densify(&self, term: usize, few: Option<usize>, chunks: &mut Vec<Chunk>) -> u32 {
        let ((width, planes), start) = (self.layout(), chunks.len());
        if few.is_some_and(|few| self.levels_of(term).len() <= few) {
            return SCATTERED;
        }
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
        let (row, mut scattered, mut added) = ([(1, 0.5), (0, 0.25)], [0.0; 256], Vec::new());
        let mut cache = DenseRowCache::default();
        layer.scatter(&row, &mut scattered);
        layer.sum_parts(&row, [0, 2].into_iter(), &mut cache, &mut added);
        assert_eq!(added, scattered);
        layer.sum_parts(&row, [0, 1].into_iter(), &mut cache, &mut added);
        assert_eq!([7, 8, 128 + 7].map(|at| added[at]), [1.5, 0.0, -10.75]);
    }
}
