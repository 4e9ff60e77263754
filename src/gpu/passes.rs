//! The launches that make up a step: the pass forward, and the pass back with the optimiser.

use wgpu::{Buffer, ComputePipeline};

use super::Error;
use super::kernels::{BIAS_LANES, Kernels};
use super::launch::{Launch, READ_COST};
use super::layer::Layer;
use super::memory::Memory;
use super::slab::{Slab, padded};
use super::step_group::StepGroup;
use crate::train::mlp::{Job, adam_rate};

/// The threads in most workgroups.
const THREADS: usize = 256;
/// The quads of a row that a workgroup of `sparse.wgsl` covers, and its lanes.
const SPARSE_GROUP: [usize; 2] = [32, 8];
/// The side of a tile in `product.wgsl`, and its depth.
const TILE: [usize; 2] = [64, 16];
/// Enough workgroups to fill a large card, which has over a hundred multiprocessors.
const FULL_CARD: usize = 256;

/// The sizes of a matrix product, and how its depth is cut into parts.
#[derive(Clone, Copy)]
struct Product {
    rows: usize,
    columns: usize,
    depth: usize,
    part_depth: usize,
    parts: usize,
}

impl Product {
    fn new(rows: usize, columns: usize, depth: usize) -> Self {
        let tiles = rows.div_ceil(TILE[0]) * columns.div_ceil(TILE[0]);
        let part_depth = depth.div_ceil(FULL_CARD.div_ceil(tiles)).next_multiple_of(2 * TILE[1]);
        Self { rows, columns, depth, part_depth, parts: depth.div_ceil(part_depth) }
    }

    fn words(&self) -> usize {
        self.parts * self.rows * self.columns
    }
}

/// Writes the launches of one pass.
pub struct Pass<'a> {
    memory: &'a Memory<'a>,
    kernels: &'a Kernels,
    job: &'a Job<'a>,
    group: &'a StepGroup,
    launches: Vec<Launch>,
}

impl<'a> Pass<'a> {
    pub fn new(memory: &'a Memory, job: &'a Job, group: &'a StepGroup) -> Self {
        Self { memory, kernels: &memory.gpu.kernels, job, group, launches: Vec::new() }
    }

    /// From a step's entries to its losses, and their slopes along the scores.
    pub fn forward(mut self, layers: &[Layer]) -> Result<Vec<Launch>, Error> {
        let Self { kernels, job, group: StepGroup { picks, entries, wanted, losses, .. }, .. } =
            self;
        let first = &layers[0];
        for slab in &first.weights {
            let buffers = [entries, &slab.values, picks, &first.bias.values, &first.outputs];
            self.sparse(&kernels.embed, first, slab, &buffers, job.batch)?;
        }
        for (number, (below, layer)) in (1..).zip(layers.iter().zip(&layers[1..])) {
            let product =
                |slab: &Slab| Product::new(job.batch, layer.width, padded(slab.rows.len()));
            let words = layer.weights.iter().map(|slab| product(slab).words()).sum();
            let sums = self.memory.zeros(&format!("a batch's sums in {}", layer.name), words)?;
            let mut parts = 0;
            for slab in &layer.weights {
                let places = [slab.rows.start, below.width, layer.width];
                let buffers = [&below.outputs, &slab.values, &sums];
                self.multiply(&kernels.forward, product(slab), places, parts, buffers)?;
                parts += product(slab).parts;
            }
            let (quads, bias) = (layer.width / 4, &layer.bias.values);
            if number + 1 < layers.len() {
                let (shape, buffers) =
                    ([parts, quads, number + 1], [&sums, picks, bias, &layer.outputs]);
                self.add_up(
                    &kernels.activate,
                    &shape,
                    &buffers,
                    (job.batch * quads).div_ceil(THREADS),
                )?;
            } else {
                let buffers = [&sums, picks, bias, wanted, &layer.slopes, losses];
                self.add_up(
                    &kernels.softmax,
                    &[parts, quads, job.widths[number]],
                    &buffers,
                    job.batch,
                )?;
            }
        }
        Ok(self.launches)
    }

    /// From the slopes along the scores to new weights.
    pub fn backward(mut self, layers: &[Layer]) -> Result<Vec<Launch>, Error> {
        let Self { kernels, job, group: StepGroup { sorted, cursors, runs, .. }, .. } = self;
        for (below, layer) in layers.iter().zip(&layers[1..]).rev() {
            let products = |slab: &Slab| {
                let inputs = padded(slab.rows.len());
                [
                    Product::new(job.batch, inputs, layer.width),
                    Product::new(inputs, layer.width, job.batch),
                ]
            };
            let words =
                layer.weights.iter().flat_map(products).map(|product| product.words()).max();
            let sums =
                self.memory.zeros(&format!("the slopes of {}", layer.name), words.unwrap_or(0))?;
            // A slab passes its slopes back before it is stepped, and no other slab reads it.
            for slab in &layer.weights {
                let ([back, own], start) = (products(slab), slab.rows.start);
                let buffers = [&layer.slopes, &slab.values, &sums];
                self.multiply(&kernels.backward, back, [0, layer.width, layer.width], 0, buffers)?;
                let shape = [back.parts, start / 4, back.columns / 4, below.width / 4];
                let groups = (job.batch * back.columns / 4).div_ceil(THREADS);
                self.add_up(
                    &kernels.gate,
                    &shape,
                    &[&sums, &below.outputs, &below.slopes],
                    groups,
                )?;

                let buffers = [&below.outputs, &layer.slopes, &sums];
                self.multiply(
                    &kernels.weight_slopes,
                    own,
                    [start, below.width, layer.width],
                    0,
                    buffers,
                )?;
                self.optimise(slab, &sums, [own.parts, own.rows * own.columns], layer.inputs, 1)?;
            }
            self.optimise(
                &layer.bias,
                &layer.slopes,
                [job.batch, layer.width],
                layer.inputs,
                BIAS_LANES,
            )?;
        }
        let first = &layers[0];
        self.optimise(
            &first.bias,
            &first.slopes,
            [job.batch, first.width],
            job.widths[0],
            BIAS_LANES,
        )?;
        // Dropout and repeats leave about a run for every four entries. If more, the kernel loops.
        let groups = (job.entries_in_step() / (4 * SPARSE_GROUP[1])).clamp(1, 4_096);
        for slab in &first.weights {
            let buffers = [sorted, &first.slopes, cursors, runs, &slab.values];
            self.sparse(&kernels.descend, first, slab, &buffers, groups)?;
        }
        Ok(self.launches)
    }

    /// A kernel of the first layer on one slab, with `down` workgroups for each run of columns.
    fn sparse(
        &mut self,
        kernel: &ComputePipeline,
        layer: &Layer,
        slab: &Slab,
        buffers: &[&Buffer],
        down: usize,
    ) -> Result<(), Error> {
        let (quads, pruned) = (slab.columns.len().div_ceil(4), self.job.set.pruned.is_some());
        let shape = [slab.columns.start / 4, quads, layer.width / 4, pruned.into()];
        let work = self.job.entries_in_step() * slab.columns.len() * READ_COST;
        self.push(kernel, &shape, buffers, [quads.div_ceil(SPARSE_GROUP[0]), down, 1], work)
    }

    /// `places` is where the left factor starts in its rows, and the widths of both factors' rows.
    fn multiply(
        &mut self,
        kernel: &ComputePipeline,
        Product { rows, columns, depth, part_depth, parts }: Product,
        places: [usize; 3],
        first_part: usize,
        buffers: [&Buffer; 3],
    ) -> Result<(), Error> {
        let [start, left, right] = places.map(|numbers| numbers / 4);
        let shape = [rows, columns, depth, part_depth, start, left, right, first_part];
        let groups = [columns.div_ceil(TILE[0]), rows.div_ceil(TILE[0]), parts];
        self.push(kernel, &shape, &buffers, groups, groups[0] * groups[1] * TILE[0].pow(2) * depth)
    }

    /// Adam's step for a slab of a layer with so many inputs. `slopes` has parts of `size` numbers.
    fn optimise(
        &mut self,
        slab: &Slab,
        slopes: &Buffer,
        [parts, size]: [usize; 2],
        inputs: usize,
        lanes: usize,
    ) -> Result<(), Error> {
        let kernel = if lanes == 1 { &self.kernels.adam } else { &self.kernels.bias_adam };
        let shape = [parts, size / 4, adam_rate(inputs).to_bits() as usize];
        let buffers = [slopes, &slab.values, &slab.averages[0], &slab.averages[1]];
        self.add_up(kernel, &shape, &buffers, (size / 4 * lanes).div_ceil(THREADS))
    }

    /// A kernel that adds up parts, and whose time goes in reading its buffers.
    fn add_up(
        &mut self,
        kernel: &ComputePipeline,
        shape: &[usize],
        buffers: &[&Buffer],
        groups: usize,
    ) -> Result<(), Error> {
        let words: u64 = buffers.iter().map(|buffer| buffer.size() / 4).sum();
        self.push(kernel, shape, buffers, [groups, 1, 1], words as usize * READ_COST)
    }

    fn push(
        &mut self,
        kernel: &ComputePipeline,
        shape: &[usize],
        buffers: &[&Buffer],
        groups: [usize; 3],
        work: usize,
    ) -> Result<(), Error> {
        self.launches.push(Launch::new(self.memory, kernel, shape, buffers, groups, work)?);
        Ok(())
    }
}
