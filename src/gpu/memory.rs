//! A network's buffers on the GPU: making them within its limits, filling them and reading them.

use std::cell::Cell;
use std::sync::mpsc;

use bytemuck::Pod;
use wgpu::{Buffer, BufferUsages as Usages};

use super::{Error, Gpu};

/// Data crosses in pieces of about this many bytes, so that its copy in transit stays small.
pub const PIECE: usize = 32 << 20;

pub struct Memory<'a> {
    pub gpu: &'a Gpu,
    /// The bytes made so far.
    held: Cell<u64>,
}

impl<'a> Memory<'a> {
    pub fn new(gpu: &'a Gpu) -> Self {
        Self { gpu, held: Cell::new(0) }
    }

    /// A buffer of so many 32-bit words, all zero. `what` names it if it does not fit.
    pub fn zeros(&self, what: &str, words: usize) -> Result<Buffer, Error> {
        self.make(what, words, Usages::STORAGE | Usages::COPY_SRC)
    }

    pub fn uniform(&self, words: usize) -> Result<Buffer, Error> {
        self.make("the kernels' settings", words, Usages::UNIFORM)
    }

    pub fn filled<T: Pod>(&self, what: &str, values: &[T]) -> Result<Buffer, Error> {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        let buffer = self.zeros(what, bytes.len() / 4)?;
        for (number, piece) in bytes.chunks(PIECE).enumerate() {
            self.write(&buffer, number * PIECE / 4, piece)?;
        }
        Ok(buffer)
    }

    fn make(&self, what: &str, words: usize, usage: Usages) -> Result<Buffer, Error> {
        let Gpu { name, device, limit, .. } = self.gpu;
        // No binding may be empty, or end in the middle of a quad.
        let bytes = 4 * words.max(1).next_multiple_of(4) as u64;
        if bytes > *limit {
            return Err(Error::TooLarge {
                gpu: name.clone(),
                what: what.into(),
                bytes,
                limit: *limit,
            });
        }
        let scope = device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(what),
            size: bytes,
            usage: usage | Usages::COPY_DST,
            mapped_at_creation: false,
        });
        let held = self.held.replace(self.held.get() + bytes);
        match pollster::block_on(scope.pop()) {
            Some(_) => {
                Err(Error::OutOfMemory { gpu: name.clone(), what: what.into(), bytes, held })
            }
            None => Ok(buffer),
        }
    }

    /// Writes from word `start` on, and waits until the values have arrived.
    pub fn write<T: Pod>(&self, buffer: &Buffer, start: usize, values: &[T]) -> Result<(), Error> {
        self.gpu.queue.write_buffer(buffer, 4 * start as u64, bytemuck::cast_slice(values));
        self.gpu.wait(self.gpu.submit(self.gpu.encoder())?)
    }

    /// `count` numbers from word `start` on, once all earlier work is done.
    pub fn read(&self, buffer: &Buffer, start: usize, count: usize) -> Result<Vec<f32>, Error> {
        let (gpu, bytes) = (self.gpu, 4 * count as u64);
        let staging = self.make("a copy to read back", count, Usages::MAP_READ)?;
        self.held.set(self.held.get() - staging.size());
        let mut encoder = gpu.encoder();
        encoder.copy_buffer_to_buffer(buffer, 4 * start as u64, &staging, 0, bytes);
        let submission = gpu.submit(encoder)?;
        let (sender, mapped) = mpsc::channel();
        staging.map_async(wgpu::MapMode::Read, .., move |outcome| drop(sender.send(outcome)));
        gpu.wait(submission)?;
        mapped.try_recv().map_err(|error| gpu.lost(error))?.map_err(|error| gpu.lost(error))?;
        let view = staging.get_mapped_range(..).map_err(|error| gpu.lost(error))?;
        Ok(bytemuck::cast_slice(&view[..bytes as usize]).to_vec())
    }
}
