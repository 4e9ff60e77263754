//! A layer's parameters on the GPU, and the buffers that a batch passes through.

use ndarray::{Array2, ArrayView1, ArrayView2, Axis};
use wgpu::Buffer;

use super::Error;
use super::memory::Memory;
use super::slab::{Extras, Slab, cuts, padded};
use crate::model::Dense;
use crate::train::mlp::Job;
use crate::train::training_set::Weights;

/// The most bytes in a slab of a dense layer, which keeps one launch on it short.
const DENSE_SLAB: u64 = 128 << 20;

pub struct Layer {
    pub name: String,
    pub inputs: usize,
    /// Its outputs, padded.
    pub width: usize,
    /// The first layer is cut between its columns and the others between their rows.
    pub weights: Vec<Slab>,
    pub bias: Slab,
    /// After the ReLU and dropout. The last layer has no use for it.
    pub outputs: Buffer,
    /// The loss's slopes along the outputs.
    pub slopes: Buffer,
}

impl Layer {
    pub fn upload_all(memory: &Memory, job: &Job, weights: &Weights) -> Result<Vec<Self>, Error> {
        let later = weights.dense.iter().map(|layer| (layer.weights.view(), layer.bias.view()));
        let layers = std::iter::once((weights.first.view(), weights.bias.view())).chain(later);
        let upload = |(number, (weights, bias))| Self::upload(memory, job, number, weights, bias);
        layers.enumerate().map(upload).collect()
    }

    fn upload(
        memory: &Memory,
        job: &Job,
        number: usize,
        weights: ArrayView2<f32>,
        bias: ArrayView1<f32>,
    ) -> Result<Self, Error> {
        let ((inputs, outputs), bytes) = (weights.dim(), memory.gpu.slab_bytes);
        let name = format!("layer {} ({inputs} × {outputs})", number + 1);
        let places: Vec<_> = if number == 0 {
            cuts(outputs, inputs, bytes).map(|columns| [0..inputs, columns]).collect()
        } else {
            cuts(inputs, outputs, bytes.min(DENSE_SLAB)).map(|rows| [rows, 0..outputs]).collect()
        };
        let extras = |adam| Extras { adam, best: job.stops_early };
        let slab = |place| {
            let what = format!("the weights of {name}");
            Slab::upload(memory, &what, weights, place, extras(number > 0))
        };
        let batch = |what| memory.zeros(&format!("{what} of {name}"), job.batch * padded(outputs));
        let (what, bias) = (format!("the bias of {name}"), bias.insert_axis(Axis(0)));
        Ok(Self {
            inputs,
            width: padded(outputs),
            weights: places.into_iter().map(slab).collect::<Result<_, _>>()?,
            bias: Slab::upload(memory, &what, bias, [0..1, 0..outputs], extras(true))?,
            outputs: batch("a batch's outputs")?,
            slopes: batch("a batch's slopes")?,
            name,
        })
    }

    pub fn slabs(&self) -> impl Iterator<Item = &Slab> {
        self.weights.iter().chain([&self.bias])
    }
}

/// Reads a network back from the buffer that `choose` takes of each slab.
pub fn download(
    memory: &Memory,
    layers: &[Layer],
    choose: impl Fn(&Slab) -> &Buffer,
) -> Result<Weights, Error> {
    let mut dense = Vec::new();
    for layer in layers {
        let outputs = layer.bias.columns.len();
        let whole = |slabs: &[Slab], rows| {
            let mut whole = Array2::zeros((rows, outputs));
            slabs.iter().try_for_each(|slab| slab.download(memory, choose(slab), &mut whole))?;
            Ok(whole)
        };
        let bias = whole(std::slice::from_ref(&layer.bias), 1)?.remove_axis(Axis(0));
        dense.push(Dense { weights: whole(&layer.weights, layer.inputs)?, bias });
    }
    let Dense { weights: first, bias } = dense.remove(0);
    Ok(Weights { first, bias, dense })
}
