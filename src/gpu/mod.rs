//! The MLP's trainer on a GPU, through wgpu.
//!
//! The corpus and the weights are uploaded once, and every launch of a step is prepared once. An
//! epoch then only queues those launches, a group of steps at a time, and reads nothing back.
//! Every sum is taken in a fixed order, so a seed gives the same weights on the same device.

mod adapter;
mod corpus;
mod device;
mod error;
mod kernels;
mod launch;
mod layer;
mod memory;
mod passes;
mod slab;
mod step_group;
#[cfg(test)]
mod tests;

use crate::train::{self, Stage};

pub use adapter::Gpu;
pub use device::{Device, DeviceChoice};
pub use error::Error;

use crate::train::mlp::{Job, Step, Trainer};
use crate::train::training_set::Weights;
use launch::{Feed, Launch};
use layer::Layer;
use memory::Memory;
use passes::Pass;
use step_group::{STEP_BYTES, StepGroup};

pub struct GpuTrainer<'a> {
    job: &'a Job<'a>,
    memory: Memory<'a>,
    feed: Feed<'a>,
    group: StepGroup,
    layers: Vec<Layer>,
    forward: Vec<Launch>,
    backward: Vec<Launch>,
    /// The steps learnt from so far.
    taken: usize,
    remembered: bool,
}

impl<'a> GpuTrainer<'a> {
    /// Takes all the memory that training needs, so what does not fit is known before any step.
    pub fn new(gpu: &'a Gpu, job: &'a Job<'a>) -> Result<Self, Error> {
        let memory = Memory::new(gpu);
        let group = StepGroup::new(&memory, job)?;
        let layers = Layer::upload_all(&memory, job, &job.initial_weights())?;
        let forward = Pass::new(&memory, job, &group).forward(&layers)?;
        let backward = Pass::new(&memory, job, &group).backward(&layers)?;
        let feed = Feed::new(gpu);
        Ok(Self {
            job,
            memory,
            feed,
            group,
            layers,
            forward,
            backward,
            taken: 0,
            remembered: false,
        })
    }

    /// Queues as many of the steps as make one group, and says how many.
    fn queue_group(&mut self, steps: &[Step], learning: bool) -> Result<usize, Error> {
        let Self { group, forward, .. } = self;
        let count = group.load(&self.memory, self.job, steps, learning.then_some(self.taken));
        let (sorting, backward) =
            if learning { (&group.sorting[..], &self.backward[..]) } else { (&[][..], &[][..]) };
        let before = group.picking.iter().chain(sorting).map(|launch| (0, launch));
        let step = |number| {
            forward.iter().chain(backward).map(move |launch| (number * STEP_BYTES, launch))
        };
        self.feed.send(&group.step_bindings, before.chain((0..count as u32).flat_map(step)))?;
        Ok(count)
    }
}

impl Trainer for GpuTrainer<'_> {
    fn take(&mut self, mut steps: &[Step], stage: &Stage) -> Result<(), train::Error> {
        while !steps.is_empty() {
            let count = self.queue_group(steps, true)?;
            self.taken += count;
            stage.advance(count as u64);
            steps = &steps[count..];
        }
        Ok(self.feed.wait_until(0)?)
    }

    fn losses(&mut self, rows: &[usize]) -> Result<Vec<f32>, train::Error> {
        let batch = self.job.batch;
        let steps: Vec<Step> =
            rows.chunks(batch).map(|rows| Step { rows, rate: 0.0, seed: 0 }).collect();
        let mut losses = Vec::new();
        while losses.len() < rows.len() {
            let count = self.queue_group(&steps[losses.len() / batch..], false)?;
            losses.extend(self.memory.read(&self.group.losses, 0, count * batch)?);
        }
        losses.truncate(rows.len());
        Ok(losses)
    }

    fn remember(&mut self) -> Result<(), train::Error> {
        let mut encoder = self.memory.gpu.encoder();
        for slab in self.layers.iter().flat_map(Layer::slabs) {
            let best = slab.best.as_ref().expect("a job that stops early");
            encoder.copy_buffer_to_buffer(&slab.values, 0, best, 0, None);
        }
        self.memory.gpu.submit(encoder)?;
        self.remembered = true;
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<Weights, train::Error> {
        Ok(layer::download(&self.memory, &self.layers, |slab| {
            slab.best.as_ref().filter(|_| self.remembered).unwrap_or(&slab.values)
        })?)
    }

    #[cfg(test)]
    fn means(&self) -> Vec<f32> {
        let means = layer::download(&self.memory, &self.layers, |slab| {
            slab.averages.first().unwrap_or(&slab.values)
        });
        let means = means.unwrap();
        train::mlp::tests::flatten(&means).split_off(means.first.len())
    }
}
