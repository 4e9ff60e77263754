//! A step group: a run of steps whose rows the GPU picks from the corpus and sorts by term all at once.
//! For each step the CPU sends only where its rows are, and its rates.

use std::cmp::Reverse;

use wgpu::Buffer;

use super::Error;
use super::corpus::{Corpus, Pick};
use super::launch::{Launch, READ_COST};
use super::memory::Memory;
use super::slab::padded;
use crate::train::adam;
use crate::train::mlp::{Dropout, Job, LARGEST_BATCH, Step, row_key};

const MOST_STEPS: usize = 32;
/// A group has fewer steps if its buffers would be larger than this.
const BUFFER_BYTES: usize = 64 << 20;
/// The words of `Marks` in `sort.wgsl`: a bit for each slot, and a place.
const MARK_WORDS: usize = 9;
const _: () = assert!(32 * (MARK_WORDS - 1) >= LARGEST_BATCH);
/// The words of a `Run`, of which there may be one for each entry.
const RUN_WORDS: usize = 4;

/// The `Step` of `common.wgsl`, padded to where any adapter lets the next begin.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Settings {
    number: u32,
    first: u32,
    end: u32,
    rate: f32,
    input_dropout: Dropout,
    adam_rate: f32,
    batch: u32,
    dropout: Dropout,
    padding: [[u32; 27]; 2],
}

pub const STEP_BYTES: u32 = size_of::<Settings>() as u32;

pub struct StepGroup {
    corpus: Corpus,
    /// The most steps, and the most entries in them all.
    steps: usize,
    room: usize,
    settings: Buffer,
    pub step_bindings: wgpu::BindGroup,
    pub picks: Buffer,
    pub entries: Buffer,
    pub wanted: Buffer,
    pub sorted: Buffer,
    pub cursors: Buffer,
    pub runs: Buffer,
    pub losses: Buffer,
    /// Fills `entries` and `wanted`.
    pub picking: Vec<Launch>,
    /// Fills `sorted`, `cursors` and `runs`.
    pub sorting: Vec<Launch>,
}

impl StepGroup {
    pub fn new(memory: &Memory, job: &Job) -> Result<Self, Error> {
        let (gpu, terms) = (memory.gpu, job.term_rates.len());
        let classes = padded(job.set.targets.shares.ncols());
        // Steps vary in length, and a quarter to spare lets most groups go full.
        let usual = job.entries_in_step() * 5 / 4;
        let words = (terms * MARK_WORDS).max(usual * RUN_WORDS).max(job.batch * classes);
        let steps = (BUFFER_BYTES.min(gpu.slab_bytes as usize) / (4 * words)).clamp(1, MOST_STEPS);
        let mut lengths: Vec<usize> = job.lengths().collect();
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        let room = (steps * usual).max(lengths.iter().take(job.batch).sum());

        let slots = steps * job.batch;
        let batches = format!("the {room} terms of the longest batches");
        let settings = memory.uniform(steps * STEP_BYTES as usize / 4)?;
        let marks =
            memory.zeros(&format!("the index of {terms} terms"), steps * terms * MARK_WORDS)?;
        let group = Self {
            steps,
            room,
            step_bindings: bind_steps(memory, &settings),
            settings,
            runs: memory.zeros(&batches, room * RUN_WORDS)?,
            entries: memory.zeros(&batches, room * 2)?,
            sorted: memory.zeros(&batches, room * 2)?,
            picks: memory.zeros("the batches' rows", slots * size_of::<Pick>() / 4)?,
            wanted: memory.zeros("the batches' labels", slots * classes)?,
            losses: memory.zeros("the batches' losses", slots)?,
            cursors: memory.zeros("the batches' counts", steps * 3)?,
            corpus: Corpus::upload(memory, job)?,
            picking: Vec::new(),
            sorting: Vec::new(),
        };

        let Self { corpus, picks, entries, wanted, sorted, cursors, runs, .. } = &group;
        let (mut picking, mut sorting) = (Vec::new(), Vec::new());
        let (groups, work) = ([job.batch, steps, 1], room * MARK_WORDS * READ_COST);
        for (number, part) in corpus.parts.iter().enumerate() {
            let (shape, buffers) = ([number, classes], [picks, part, entries, wanted]);
            picking.push(Launch::new(memory, &gpu.kernels.pick, &shape, &buffers, groups, work)?);
        }
        let rates = memory.filled("the terms' rates", &job.term_rates)?;
        for kernel in &gpu.kernels.sort {
            let buffers = [picks, entries, &rates, &marks, cursors, runs, sorted];
            sorting.push(Launch::new(memory, kernel, &[terms], &buffers, groups, work)?);
        }
        Ok(Self { picking, sorting, ..group })
    }

    /// Queues the settings of as many of `steps` as there is room for, and says how many. `taken`
    /// counts the steps learnt from so far, and is `None` for a test, which has no dropout.
    pub fn load(&self, memory: &Memory, job: &Job, steps: &[Step], taken: Option<usize>) -> usize {
        let (mut picks, mut settings, mut end) = (Vec::new(), Vec::new(), 0);
        let dropout = |dropout| if taken.is_some() { dropout } else { Dropout::new(0.0) };
        for (number, step) in steps.iter().take(self.steps).enumerate() {
            let first = end;
            for (slot, &row) in step.rows.iter().enumerate() {
                let pick = self.corpus.rows[row].at(end, row_key(step.seed, slot));
                end += pick.length;
                picks.push(pick);
            }
            if end as usize > self.room {
                picks.truncate(number * job.batch);
                break;
            }
            picks.resize((number + 1) * job.batch, Pick::default().at(end, 0));
            let count = i32::try_from(taken.unwrap_or(0) + number + 1).unwrap_or(i32::MAX);
            settings.push(Settings {
                number: number as u32,
                first,
                end,
                rate: step.rate,
                input_dropout: dropout(job.input_dropout),
                adam_rate: step.rate * adam::correction(count),
                batch: job.batch as u32,
                dropout: dropout(job.dropout),
                padding: Default::default(),
            });
        }
        picks.resize(self.steps * job.batch, Pick::default());
        memory.gpu.queue.write_buffer(&self.picks, 0, bytemuck::cast_slice(&picks));
        memory.gpu.queue.write_buffer(&self.settings, 0, bytemuck::cast_slice(&settings));
        settings.len()
    }
}

fn bind_steps(memory: &Memory, buffer: &Buffer) -> wgpu::BindGroup {
    let one =
        wgpu::BufferBinding { buffer, offset: 0, size: wgpu::BufferSize::new(STEP_BYTES.into()) };
    memory.gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &memory.gpu.kernels.step_layout,
        entries: &[wgpu::BindGroupEntry {
            binding: 0,
            resource: wgpu::BindingResource::Buffer(one),
        }],
    })
}
