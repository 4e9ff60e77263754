//! The trainer that uses the CPU's cores.
//!
//! A step has two parallel halves. First each shard of rows goes forward and back. Then each part
//! of the weights is stepped by one thread, which reads the shards in order. So the number of
//! threads never changes the result.

use crate::train::Stage;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array1, Array2, Axis, s};
use rayon::prelude::*;

use super::sparse::{self, Buckets, Entry, Part};
use super::{Dropout, Job, Step, Trainer, adam_rate, row_key};
use crate::model::{Dense, softmax};
use crate::train::Error;
use crate::train::adam::Adam;
use crate::train::prefetch::prefetch_row;
use crate::train::training_set::Weights;

/// The rows in a shard.
const SHARD: usize = 32;
/// A dense layer is stepped in blocks of this many inputs.
const BLOCK: usize = 64;
/// Terms are sorted by kind and spelling, so several parts a thread even out the work.
const PARTS_A_THREAD: usize = 4;

pub struct CpuTrainer<'a> {
    job: &'a Job<'a>,
    weights: Weights,
    best: Option<Weights>,
    /// One for each layer's bias.
    bias_optimisers: Vec<Adam>,
    /// For each dense layer, one for each block.
    optimisers: Vec<Vec<Adam>>,
    /// A part of the first layer has 2^`shift` terms.
    shift: u32,
}

/// A few rows after the pass forward.
struct Pass {
    /// The terms that dropout left.
    entries: Vec<Entry>,
    /// What each dense layer read.
    hidden: Vec<Array2<f32>>,
    probabilities: Array2<f32>,
}

/// A few rows after the pass back.
struct Shard {
    /// The terms, each with its value times its step size.
    buckets: Buckets,
    hidden: Vec<Array2<f32>>,
    /// The loss's slopes along each layer's outputs, row by row.
    slopes: Vec<Array2<f32>>,
    bias_slopes: Vec<Array1<f32>>,
}

impl<'a> CpuTrainer<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        let weights = job.initial_weights();
        let blocks = |layer: &Dense| {
            layer.weights.axis_chunks_iter(Axis(0), BLOCK).map(|block| Adam::new(&block)).collect()
        };
        let parts = PARTS_A_THREAD * rayon::current_num_threads();
        Self {
            job,
            best: None,
            bias_optimisers: job.widths.iter().map(|&w| Adam::new(&Array1::zeros(w))).collect(),
            optimisers: weights.dense.iter().map(blocks).collect(),
            shift: (weights.first.nrows() / parts).max(1).ilog2(),
            weights,
        }
    }

    fn step(&mut self, step: &Step) {
        let shard = |(number, rows)| self.shard(rows, number * SHARD, step);
        let shards: Vec<Shard> = step.rows.par_chunks(SHARD).enumerate().map(shard).collect();

        let Self { job, weights: Weights { first, bias, dense }, shift, .. } = self;
        let (width, keep_zeros) = (bias.len(), job.set.pruned.is_some());
        let step_part = |(number, weights)| {
            let mut part = Part { weights, first_term: number << *shift, width, keep_zeros };
            for shard in &shards {
                let slopes = shard.slopes[0].as_slice().expect("standard order");
                sparse::descend(&mut part, shard.buckets.part(number), slopes);
            }
        };
        let parts = first.as_slice_mut().expect("standard order").par_chunks_mut(width << *shift);
        rayon::join(
            || parts.enumerate().with_max_len(1).for_each(step_part),
            || {
                let layers = dense.iter_mut().zip(&mut self.optimisers);
                for (number, (layer, optimisers)) in layers.enumerate() {
                    step_dense(&mut layer.weights, optimisers, &shards, number, step.rate);
                }
            },
        );

        let biases = std::iter::once(bias).chain(dense.iter_mut().map(|layer| &mut layer.bias));
        for (number, (bias, optimiser)) in biases.zip(&mut self.bias_optimisers).enumerate() {
            let add = |sum, shard: &Shard| sum + &shard.bias_slopes[number];
            let slopes = shards.iter().fold(Array1::zeros(bias.len()), add);
            let inputs = job.widths[number.saturating_sub(1)];
            optimiser.step(bias, &slopes, step.rate * adam_rate(inputs));
        }
    }

    fn forward(&self, rows: &[usize], keys: &[u32], dropouts: [Dropout; 2]) -> Pass {
        let Weights { first, bias, dense } = &self.weights;
        let terms_of = |row: &usize| self.job.set.matrix.row(*row);
        // A batch's rows lie all over the corpus.
        for row in rows {
            prefetch_row(terms_of(row));
            prefetch_row(self.job.set.targets.shares.row(*row).to_slice().unwrap_or_default());
        }
        let mut entries = vec![Entry::default(); rows.iter().map(|row| terms_of(row).len()).sum()];
        let mut kept = 0;
        for (slot, (row, &key)) in (0..).zip(rows.iter().zip(keys)) {
            for &(term, value) in terms_of(row) {
                // Written either way: a branch on a coin's toss is mispredicted half the time.
                let value = value * dropouts[0].factor(key, 0, term);
                entries[kept] = Entry { term, slot, value };
                kept += usize::from(value != 0.0);
            }
        }
        entries.truncate(kept);

        let mut outputs = repeated(bias, rows.len());
        let sums = outputs.as_slice_mut().expect("standard order");
        sparse::gather(first.as_slice().expect("standard order"), bias.len(), &entries, sums);
        let mut hidden = Vec::new();
        for (number, layer) in (1..).zip(dense) {
            for (units, &key) in outputs.rows_mut().into_iter().zip(keys) {
                activate(units.into_slice().expect("standard order"), dropouts[1], key, number);
            }
            let mut next = repeated(&layer.bias, rows.len());
            general_mat_mul(1.0, &outputs, &layer.weights, 1.0, &mut next);
            hidden.push(std::mem::replace(&mut outputs, next));
        }
        for scores in outputs.rows_mut() {
            softmax(scores.into_slice().expect("standard order"), 1.0);
        }
        Pass { entries, hidden, probabilities: outputs }
    }

    /// One pass forward and one back, for the step's rows from `first_slot` on.
    fn shard(&self, rows: &[usize], first_slot: usize, step: &Step) -> Shard {
        let job = self.job;
        let keys: Vec<u32> =
            (0..rows.len()).map(|at| row_key(step.seed, first_slot + at)).collect();
        let Pass { mut entries, hidden, probabilities: mut last } =
            self.forward(rows, &keys, [job.input_dropout, job.dropout]);
        for (&row, mut slopes) in rows.iter().zip(last.rows_mut()) {
            for (slope, wanted) in slopes.iter_mut().zip(job.wanted(row)) {
                *slope = job.set.targets.weights[row] * (*slope - wanted);
            }
        }
        let mut slopes = vec![last];
        for (layer, inputs) in self.weights.dense.iter().zip(&hidden).rev() {
            let mut back = Array2::zeros(inputs.raw_dim());
            general_mat_mul(job.dropout.boost, &slopes[0], &layer.weights.t(), 0.0, &mut back);
            back.zip_mut_with(inputs, |slope, &input| {
                *slope = if input > 0.0 { *slope } else { 0.0 }
            });
            slopes.insert(0, back);
        }
        for entry in &mut entries {
            entry.value *= step.rate * job.term_rates[entry.term as usize];
        }
        Shard {
            buckets: Buckets::new(&entries, job.term_rates.len(), self.shift),
            hidden,
            bias_slopes: slopes.iter().map(|slopes| slopes.sum_axis(Axis(0))).collect(),
            slopes,
        }
    }
}

impl Trainer for CpuTrainer<'_> {
    fn take(&mut self, steps: &[Step], stage: &Stage) -> Result<(), Error> {
        // Inside the pool, each half of a step starts without waking this thread.
        rayon::scope(|_| {
            for step in steps {
                self.step(step);
                stage.advance(1);
            }
        });
        Ok(())
    }

    fn losses(&mut self, rows: &[usize]) -> Result<Vec<f32>, Error> {
        let loss = |(&row, probabilities): (&usize, ndarray::ArrayView1<f32>)| {
            let terms = self.job.wanted(row).zip(probabilities);
            let loss: f32 = terms.map(|(wanted, probability)| -wanted * probability.ln()).sum();
            loss * self.job.set.targets.weights[row]
        };
        let shard = |rows: &[usize]| {
            let pass = self.forward(rows, &[0; SHARD], [Dropout::new(0.0); 2]);
            rows.iter().zip(pass.probabilities.rows()).map(loss).collect::<Vec<_>>()
        };
        Ok(rows.par_chunks(SHARD).flat_map_iter(shard).collect())
    }

    fn remember(&mut self) -> Result<(), Error> {
        let Weights { first, bias, dense } = &self.weights;
        // The large layer's memory is used again, which spares the system clearing it.
        let mut copy = self.best.take().map(|best| best.first).unwrap_or_default();
        copy.clone_from(first);
        self.best = Some(Weights { first: copy, bias: bias.clone(), dense: dense.clone() });
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<Weights, Error> {
        Ok(self.best.unwrap_or(self.weights))
    }

    #[cfg(test)]
    fn means(&self) -> Vec<f32> {
        let layers = self.optimisers.iter().zip(&self.bias_optimisers[1..]);
        let later = layers.flat_map(|(blocks, bias)| blocks.iter().chain([bias]));
        self.bias_optimisers[..1].iter().chain(later).flat_map(|adam| adam.means.clone()).collect()
    }
}

/// Steps the weights of dense layer `number`, a block at a time while its slopes are in the cache.
fn step_dense(
    weights: &mut Array2<f32>,
    optimisers: &mut [Adam],
    shards: &[Shard],
    number: usize,
    rate: f32,
) {
    let rate = rate * adam_rate(weights.nrows());
    let blocks: Vec<_> = weights.axis_chunks_iter_mut(Axis(0), BLOCK).collect();
    blocks.into_par_iter().zip(optimisers).enumerate().for_each(|(at, (mut block, optimiser))| {
        let mut slopes = Array2::zeros(block.raw_dim());
        for shard in shards {
            let inputs = shard.hidden[number].slice(s![.., at * BLOCK..at * BLOCK + block.nrows()]);
            general_mat_mul(1.0, &inputs.t(), &shard.slopes[number + 1], 1.0, &mut slopes);
        }
        optimiser.step(&mut block, &slopes, rate);
    });
}

fn repeated(bias: &Array1<f32>, rows: usize) -> Array2<f32> {
    let values = bias.as_slice().expect("standard order").repeat(rows);
    Array2::from_shape_vec((rows, bias.len()), values).expect("whole rows")
}

/// The ReLU, and then dropout.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn activate(units: &mut [f32], dropout: Dropout, key: u32, layer: u32) {
    for (unit, value) in units.iter_mut().enumerate() {
        *value = value.max(0.0) * dropout.factor(key, layer, unit as u32);
    }
}
