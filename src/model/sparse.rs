//! The layer that reads terms.
//!
//! It is held as it is stored, so loading only copies it. A term's weights are copied into a full
//! row the first time a thread meets the term, and from then on are added with vector instructions.

use std::hint::black_box;

use super::float_bits::{Rounded, quantization_unit};
use super::sum::{CHUNK, Chunk, MOST_TERMS, sum};
use crate::features::Row;

/// A thread's dense rows are dropped when they pass this many chunks: 16 MB.
const MAX_CHUNKS: usize = (16 << 20) / CHUNK;

/// 16-bit numbers as their low bytes and their high bytes. The high ones are left out if all are
/// zero, as they are for most models.
#[derive(Clone)]
pub struct BytePlanes {
    pub low: Vec<u8>,
    pub high: Vec<u8>,
}

impl BytePlanes {
    fn new(numbers: impl Iterator<Item = [u8; 2]>) -> Self {
        let (low, mut high): (Vec<u8>, Vec<u8>) = numbers.map(|[low, high]| (low, high)).unzip();
        if high.iter().all(|&byte| byte == 0) {
            high.clear();
        }
        Self { low, high }
    }

    #[inline]
    fn get(&self, at: usize) -> [u8; 2] {
        [self.low[at], self.high.get(at).copied().unwrap_or(0)]
    }

    fn holds(&self, count: usize) -> bool {
        self.low.len() == count && (self.high.is_empty() || self.high.len() == count)
    }

    fn largest(&self) -> usize {
        if self.high.is_empty() {
            return self.low.iter().fold(0, |largest, &byte| byte.max(largest)).into();
        }
        (0..self.low.len()).map(|at| u16::from_le_bytes(self.get(at))).max().unwrap_or(0).into()
    }
}

/// Weights are whole multiples of one step, and zeros take no room.
#[derive(Clone)]
pub struct SparseLayer {
    /// Where each term's weights start, and then where the last ones end.
    pub starts: Vec<u32>,
    /// The output that each weight feeds.
    pub outputs: BytePlanes,
    /// Each weight in steps: the low byte plus 256 times the high one, both signed.
    pub levels: BytePlanes,
    pub step: f32,
    pub bias: Vec<f32>,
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
    pub fn new(starts: Vec<u32>, entries: &[(u16, i16)], step: f32, bias: Vec<f32>) -> Self {
        let signed = |level: i16| [level as u8, ((level - i16::from(level as i8)) >> 8) as u8];
        let outputs = BytePlanes::new(entries.iter().map(|entry| entry.0.to_le_bytes()));
        let levels = BytePlanes::new(entries.iter().map(|entry| signed(entry.1)));
        Self { starts, outputs, levels, step, bias }
    }

    pub fn weight_count(&self) -> usize {
        self.starts.last().map_or(0, |&end| end as usize)
    }

    /// Whether every index is in range, given `starts` that never fall.
    pub fn is_sound(&self) -> bool {
        let count = self.weight_count();
        self.outputs.holds(count)
            && self.levels.holds(count)
            && self.outputs.largest() < self.bias.len()
    }

    /// A term's outputs, each with the two bytes of its level.
    fn stored(&self, term: usize) -> impl Iterator<Item = (usize, [i8; 2])> {
        (self.starts[term] as usize..self.starts[term + 1] as usize).map(|at| {
            (
                u16::from_le_bytes(self.outputs.get(at)).into(),
                self.levels.get(at).map(|byte| byte as i8),
            )
        })
    }

    pub fn weights_of(&self, term: usize) -> impl Iterator<Item = (usize, f32)> {
        self.stored(term).map(|(output, [low, high])| {
            (output, self.step * (f32::from(low) + 256.0 * f32::from(high)))
        })
    }

    /// How many chunks a plane of a row takes, and what a level of each plane is worth.
    fn layout(&self) -> (usize, &'static [f32]) {
        (
            self.bias.len().div_ceil(CHUNK),
            if self.levels.high.is_empty() { &[1.0] } else { &[1.0, 256.0] },
        )
    }

    pub fn forward(&self, row: &Row, cache: &mut DenseRowCache, outputs: &mut Vec<f32>) {
        let (width, planes) = self.layout();
        if cache.chunks.len() > MAX_CHUNKS || cache.ends.is_empty() {
            // Memory that is reserved but not written costs nothing, and spares copying as it fills.
            let most = MAX_CHUNKS.min(self.starts.len().saturating_mul(width * planes.len()));
            cache.chunks.clear();
            cache.chunks.reserve(most);
            cache.ends = vec![0; self.starts.len()];
        }
        let DenseRowCache { ends, chunks, terms, unit } = cache;
        *unit = quantization_unit(row.iter().map(|&(_, value)| value));
        let per_unit = unit.recip();
        terms.clear();
        terms.extend(row.iter().map(|&(term, value)| {
            let end = &mut ends[term as usize];
            if *end == 0 {
                *end = self.densify(term as usize, chunks);
            }
            (*end - (width * planes.len()) as u32, Rounded::new(value * per_unit).to_i16())
        }));
        // Touching the rows first lets the processor wait for many at once.
        black_box(terms.iter().fold(0, |any, term| any | chunks[term.0 as usize].0[0]));

        outputs.clone_from(&self.bias);
        for (plane, worth) in planes.iter().enumerate() {
            let scale = worth * self.step * *unit;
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
        for (output, bytes) in self.stored(term) {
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
        let entries = [(0, -1), (299, 200), (0, 32_639), (40, -32_639)];
        let layer = SparseLayer::new(vec![0, 2, 4], &entries, 0.5, vec![1.0; 300]);
        assert!(layer.is_sound());
        let (mut cache, mut outputs) = (DenseRowCache::default(), Vec::new());
        for _ in 0..2 {
            layer.forward(&[(1, 2.0), (0, 4.0)], &mut cache, &mut outputs);
            assert_eq!([0, 1, 40, 299].map(|at| outputs[at]), [32_638.0, 1.0, -32_638.0, 401.0]);
        }
        assert_eq!(layer.contributions(&cache, &[1.0; 300]), [0.0, 398.0]);
    }
}
