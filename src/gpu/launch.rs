//! Kernels bound to their buffers once, and then queued step after step.

use std::collections::VecDeque;

use wgpu::{Buffer, ComputePipeline};

use super::memory::Memory;
use super::{Error, Gpu};

/// The multiplications in one submission. A slow integrated GPU takes a fraction of a second over
/// them, well short of the two seconds after which Windows resets a driver.
const SUBMISSION_WORK: usize = 10_000_000_000;
/// The submissions that may be waiting, so that the GPU has work while the next is written.
const QUEUED: usize = 3;
/// A number read from a GPU's memory costs about as much time as this many multiplications.
pub const READ_COST: usize = 10;

pub struct Launch {
    kernel: ComputePipeline,
    bindings: wgpu::BindGroup,
    groups: [u32; 3],
    /// Its time, in multiplications.
    work: usize,
}

impl Launch {
    /// `shape` is the fields of the kernel's `Shape`, and `buffers` its other bindings in order.
    pub fn new(
        memory: &Memory,
        kernel: &ComputePipeline,
        shape: &[usize],
        buffers: &[&Buffer],
        groups: [usize; 3],
        work: usize,
    ) -> Result<Self, Error> {
        let Gpu { device, queue, .. } = memory.gpu;
        let words: Vec<u32> = shape.iter().map(|&field| field as u32).collect();
        let shape = memory.uniform(words.len())?;
        queue.write_buffer(&shape, 0, bytemuck::cast_slice(&words));
        let entry = |(binding, buffer)| wgpu::BindGroupEntry {
            binding,
            resource: Buffer::as_entire_binding(buffer),
        };
        let entries: Vec<_> = (0..).zip([&[&shape], buffers].concat()).map(entry).collect();
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &kernel.get_bind_group_layout(1),
            entries: &entries,
        });
        Ok(Self {
            kernel: kernel.clone(),
            bindings,
            groups: groups.map(|count| count as u32),
            work,
        })
    }
}

/// Keeps the GPU fed, a few submissions ahead.
pub struct Feed<'a> {
    gpu: &'a Gpu,
    waiting: VecDeque<u64>,
}

impl<'a> Feed<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, waiting: VecDeque::new() }
    }

    /// Queues the launches in as few submissions as is safe. Each comes with the offset of its
    /// `Step` in `steps`.
    pub fn send<'b>(
        &mut self,
        steps: &wgpu::BindGroup,
        launches: impl Iterator<Item = (u32, &'b Launch)>,
    ) -> Result<(), Error> {
        let mut launches = launches.peekable();
        while launches.peek().is_some() {
            let mut encoder = self.gpu.encoder();
            let mut pass = encoder.begin_compute_pass(&Default::default());
            let (mut work, mut bound) = (0, None);
            while let Some((offset, launch)) =
                launches.next_if(|(_, launch)| work == 0 || work + launch.work <= SUBMISSION_WORK)
            {
                pass.set_pipeline(&launch.kernel);
                if bound.replace(offset) != Some(offset) {
                    pass.set_bind_group(0, steps, &[offset]);
                }
                pass.set_bind_group(1, &launch.bindings, &[]);
                let [x, y, z] = launch.groups;
                pass.dispatch_workgroups(x, y, z);
                work += launch.work;
            }
            drop(pass);
            self.waiting.push_back(self.gpu.submit(encoder)?);
            self.wait_until(QUEUED)?;
        }
        Ok(())
    }

    /// Waits until at most so many submissions are unfinished.
    pub fn wait_until(&mut self, left: usize) -> Result<(), Error> {
        let done = self.waiting.len().saturating_sub(left);
        self.waiting.drain(..done).next_back().map_or(Ok(()), |latest| self.gpu.wait(latest))
    }
}
