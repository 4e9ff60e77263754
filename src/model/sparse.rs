//! The layer that reads terms, as it is stored. `dense_rows` scores with it.

use std::hint::black_box;

use crate::features::Row;

/// Weights are whole multiples of one step, and zeros take no room.
#[derive(Clone)]
pub struct SparseLayer {
    /// Where each term's weights start, and then where the last ones end.
    starts: Vec<u32>,
    /// The output that each weight feeds, and its level: its size in steps.
    entries: Vec<(u16, i16)>,
    /// Whether any level needs a second byte.
    pub(super) wide: bool,
    pub step: f32,
    pub bias: Vec<f32>,
}

/// A level is its low byte plus 256 times its high one, both signed.
#[inline]
pub fn signed_bytes(level: i16) -> [i8; 2] {
    [level as i8, (level.wrapping_sub(i16::from(level as i8)) >> 8) as i8]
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
}
