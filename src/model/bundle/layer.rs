//! A sparse layer as it is stored. Like values stand together, which lets gzip do well on them.

use std::borrow::Cow;

use bincode::{BorrowDecode, Encode};

use super::List;
use super::parts::{BROKEN, LARGEST, Outcome, ensure, moderate};
use crate::model::SparseLayer;
use crate::model::sparse::signed_bytes;

/// 16-bit numbers as their low bytes and their high bytes. The high ones are left out if all are zero.
#[derive(Encode, BorrowDecode)]
struct BytePlanes<'a>(Cow<'a, [u8]>, Cow<'a, [u8]>);

impl BytePlanes<'_> {
    fn new(numbers: impl Iterator<Item = [u8; 2]>) -> Self {
        let (low, mut high): (Vec<u8>, Vec<u8>) = numbers.map(|[low, high]| (low, high)).unzip();
        if high.iter().all(|&byte| byte == 0) {
            high.clear();
        }
        Self(low.into(), high.into())
    }

    fn holds(&self, count: usize) -> bool {
        self.0.len() == count && (self.1.is_empty() || self.1.len() == count)
    }
}

#[derive(Encode, BorrowDecode)]
pub struct StoredLayer<'a> {
    /// For each term, how many weights it has.
    counts: List<u32>,
    /// The output that each weight feeds. Format 2 has its distance from the term's last one.
    outputs: BytePlanes<'a>,
    levels: BytePlanes<'a>,
    step: f32,
    bias: List<f32>,
}

impl StoredLayer<'_> {
    pub fn new(layer: &SparseLayer) -> Self {
        let terms = || (0..layer.terms()).map(|term| layer.levels_of(term));
        let gaps = terms().flat_map(|entries| {
            entries.iter().scan(0u16, |last, &(output, _)| {
                Some(output.wrapping_sub(std::mem::replace(last, output)).to_le_bytes())
            })
        });
        let levels = terms().flatten().map(|entry| signed_bytes(entry.1).map(|byte| byte as u8));
        Self {
            counts: terms().map(|entries| entries.len() as u32).collect(),
            outputs: BytePlanes::new(gaps),
            levels: BytePlanes::new(levels),
            step: layer.step,
            bias: List(layer.bias.clone()),
        }
    }

    pub fn restore(self, format: u32) -> Outcome<SparseLayer> {
        let Self { counts, outputs, levels, step, bias } = self;
        let (mut starts, mut end) = (Vec::with_capacity(counts.len() + 1), 0u32);
        starts.push(0);
        for &count in &*counts {
            end = end.checked_add(count).ok_or(BROKEN)?;
            starts.push(end);
        }
        ensure(outputs.holds(end as usize) && levels.holds(end as usize), BROKEN)?;
        ensure(moderate(&bias, LARGEST) && moderate(&[step], LARGEST), BROKEN)?;

        let widen = |(&output, &level): (&u8, &u8)| (u16::from(output), i16::from(level as i8));
        let mut entries: Vec<_> = outputs.0.iter().zip(&*levels.0).map(widen).collect();
        for (entry, &high) in entries.iter_mut().zip(&*outputs.1) {
            entry.0 |= u16::from(high) << 8;
        }
        for (entry, &high) in entries.iter_mut().zip(&*levels.1) {
            entry.1 = entry.1.wrapping_add(i16::from(high) << 8);
        }
        if format > 1 {
            for ends in starts.windows(2) {
                let mut output = 0u16;
                for entry in &mut entries[ends[0] as usize..ends[1] as usize] {
                    output = output.wrapping_add(entry.0);
                    entry.0 = output;
                }
            }
        }
        let last = entries.iter().fold(0, |last, entry| entry.0.max(last));
        ensure(usize::from(last) < bias.len(), BROKEN)?;
        Ok(SparseLayer::new(starts, entries, step, bias.0))
    }
}
