//! The rows and their targets, uploaded once, in as many buffers as they need.

use wgpu::Buffer;

use super::Error;
use super::memory::Memory;
use super::slab::padded;
use crate::train::mlp::Job;

/// The most bytes in a part. Each is put together in the CPU's memory first.
const LARGEST_PART: u64 = 256 << 20;

/// A row of the corpus, as `common.wgsl` describes it. The default is an empty slot.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Pick {
    part: u32,
    start: u32,
    pub length: u32,
    to: u32,
    key: u32,
    weight: f32,
}

impl Pick {
    /// This row with its entries bound for `to`, and its dropout decided by `key`.
    pub fn at(self, to: u32, key: u32) -> Self {
        Self { to, key, ..self }
    }
}

pub struct Corpus {
    /// Laid out as `pick.wgsl` reads them.
    pub parts: Vec<Buffer>,
    pub rows: Vec<Pick>,
}

impl Corpus {
    pub fn upload(memory: &Memory, job: &Job) -> Result<Self, Error> {
        let most = memory.gpu.slab_bytes.min(LARGEST_PART) as usize / 4;
        let classes = padded(job.set.targets.shares.ncols());
        let (mut parts, mut rows, mut words) = (Vec::new(), Vec::new(), Vec::new());
        for (number, &weight) in job.set.targets.weights.iter().enumerate() {
            let row = job.set.matrix.row(number);
            if !words.is_empty() && words.len() + classes + 2 * row.len() > most {
                parts.push(memory.filled("the corpus", &words)?);
                words.clear();
            }
            let [part, start, length] = [parts.len(), words.len(), row.len()].map(|n| n as u32);
            rows.push(Pick { part, start, length, to: 0, key: 0, weight });
            words.extend(job.wanted(number).map(f32::to_bits));
            words.resize(start as usize + classes, 0);
            words.extend(row.iter().flat_map(|&(term, value)| [term, value.to_bits()]));
        }
        parts.push(memory.filled("the corpus", &words)?);
        Ok(Self { parts, rows })
    }
}
