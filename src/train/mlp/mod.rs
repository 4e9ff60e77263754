//! Trains a ReLU network with a softmax output on sparse rows.
//!
//! The first layer takes plain gradient steps, which touch only the terms in a batch and need no
//! further memory; its bias and the layers after it use Adam. This file is the schedule, which is
//! the same on every device. A `Trainer` does the arithmetic.

mod cpu;
mod dropout;
mod job;
mod sparse;
#[cfg(test)]
pub mod tests;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

pub use cpu::CpuTrainer;
pub use dropout::{Dropout, row_key};
pub use job::{Job, LARGEST_BATCH, adam_rate};

use super::training_set::{TrainingSet, Weights};
use super::{Error, Event, Stage, recipe};

/// With fewer rows than this to judge by, early stopping would only follow noise.
const LEAST_VALIDATION: usize = 50;

/// One batch.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub rows: &'a [usize],
    /// Multiplies every layer's own rate.
    pub rate: f32,
    /// Decides what dropout hides.
    pub seed: u32,
}

/// A network in training, on some device.
pub trait Trainer {
    /// Takes the steps in order, and returns when they are done.
    fn take(&mut self, steps: &[Step], stage: &Stage) -> Result<(), Error>;

    /// Each row's weighted cross-entropy, without dropout.
    fn losses(&mut self, rows: &[usize]) -> Result<Vec<f32>, Error>;

    /// Marks the present weights as the best so far.
    fn remember(&mut self) -> Result<(), Error>;

    /// The weights last remembered, or else the present ones.
    fn finish(self: Box<Self>) -> Result<Weights, Error>;

    /// Adam's mean slopes for the first layer's bias, then each later layer's weights and bias.
    #[cfg(test)]
    fn means(&self) -> Vec<f32>;
}

/// Chooses the trainer for a job.
pub trait Backend: Sync {
    fn trainer<'a>(
        &'a self,
        job: &'a Job<'a>,
        stage: &Stage,
    ) -> Result<Box<dyn Trainer + 'a>, Error>;
}

/// The backend that every build has.
pub struct Cpu;

impl Backend for Cpu {
    fn trainer<'a>(&'a self, job: &'a Job<'a>, _: &Stage) -> Result<Box<dyn Trainer + 'a>, Error> {
        Ok(Box::new(CpuTrainer::new(job)))
    }
}

pub fn train(
    set: TrainingSet,
    recipe: &recipe::Mlp,
    backend: &dyn Backend,
    stage: &Stage,
) -> Result<Weights, Error> {
    let mut random = Random::seed_from_u64(set.seed);
    let mut rows = set.targets.rows();
    rows.shuffle(&mut random);
    let set_aside = Some((rows.len() as f64 * recipe.validation) as usize)
        .filter(|&count| count >= LEAST_VALIDATION);
    let validation = rows.split_off(rows.len() - set_aside.unwrap_or(0));

    let job = Job::new(set, recipe, rows.len(), random.random());
    let mut trainer = backend.trainer(&job, stage)?;
    stage.start(job.steps as u64);
    let mut rates = (0..job.steps)
        .map(|step| recipe.learning_rate as f32 * (1.0 - step as f32 / job.steps as f32));
    let mut best: Option<(f32, usize)> = None;
    for epoch in 0..recipe.epochs {
        stage.tell(Event::EpochStarted);
        rows.shuffle(&mut random);
        let step = |(rows, rate)| Step { rows, rate, seed: random.random() };
        let steps: Vec<Step> = rows.chunks(job.batch).zip(&mut rates).map(step).collect();
        trainer.take(&steps, stage)?;
        stage.tell(Event::EpochEnded);
        stage.check()?;
        if validation.is_empty() {
            continue;
        }
        let loss: f32 = trainer.losses(&validation)?.iter().sum();
        match best {
            Some((least, at)) if loss >= least && epoch - at >= recipe.patience => break,
            Some((least, _)) if loss >= least => {}
            _ => {
                best = Some((loss, epoch));
                trainer.remember()?;
            }
        }
    }
    trainer.finish()
}
