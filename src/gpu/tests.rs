//! The real kernels against the CPU's trainer. Any adapter will do, and CI uses lavapipe.

use super::*;
use crate::train::Progress;
use crate::train::mlp::tests::{Problem, assert_close, flatten, measured_slopes, on_cpu, slopes};

/// A GPU that splits weights and corpora at this size.
fn gpu(slab_bytes: u64) -> Gpu {
    let mut gpu = Gpu::open(true).unwrap();
    gpu.slab_bytes = slab_bytes;
    gpu
}

fn on<'a>(gpu: &'a Gpu, job: &'a Job<'a>) -> Box<dyn Trainer + 'a> {
    Box::new(GpuTrainer::new(gpu, job).unwrap())
}

/// Two epochs, of which the first is remembered. Gives the last losses and the weights.
fn practise(job: &Job, mut trainer: Box<dyn Trainer + '_>) -> (Vec<f32>, Vec<f32>) {
    let rows = Vec::from_iter(0..job.set.targets.weights.len());
    let step = |(seed, rows)| Step { rows, rate: 0.05, seed };
    let steps: Vec<Step> = (0..).zip(rows.chunks(job.batch)).map(step).collect();
    trainer.take(&steps, &Progress::SILENT.stage("")).unwrap();
    trainer.remember().unwrap();
    trainer.take(&steps, &Progress::SILENT.stage("")).unwrap();
    (trainer.losses(&rows).unwrap(), flatten(&trainer.finish().unwrap()))
}

#[test]
#[ignore = "needs a GPU adapter"]
fn slopes_match_finite_differences() {
    let (gpu, problem) = (gpu(1 << 20), Problem::random(40, 30, 3));
    let job = problem.job(&[7, 5]);
    assert_close(&slopes(&job, on(&gpu, &job)), &measured_slopes(&job), 1e-3);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn slopes_match_the_cpus_at_any_shape_and_however_buffers_are_split() {
    let shapes: [(_, _, &[usize]); 4] =
        [(256, 56, &[256]), (70, 131, &[301, 67, 130]), (5, 2, &[1]), (33, 3, &[10_000])];
    for gpu in [gpu(128 << 20), gpu(40_000)] {
        for (rows, classes, hidden) in shapes {
            let problem = Problem::random(rows, if hidden[0] > 1_000 { 40 } else { 500 }, classes);
            let job = problem.job(hidden);
            assert_close(&slopes(&job, on(&gpu, &job)), &slopes(&job, on_cpu(&job)), 2e-3);
        }
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn training_follows_the_cpus_and_repeats_exactly() {
    let problem = Problem::random(750, 200, 6);
    let mut job = problem.job(&[20, 9]);
    // More steps than a group holds, the last of them short.
    (job.batch, job.stops_early) = (20, true);
    let expected = practise(&job, on_cpu(&job));
    for gpu in [gpu(128 << 20), gpu(10_000)] {
        let found = practise(&job, on(&gpu, &job));
        assert_close(&found.0, &expected.0, 1e-3);
        assert_close(&found.1, &expected.1, 1e-3);
        assert!(found == practise(&job, on(&gpu, &job)));
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn pruned_weights_stay_pruned() {
    let (gpu, problem) = (gpu(1 << 20), Problem::random(100, 50, 3));
    let mut job = problem.job(&[10]);
    let mut pruned = job.initial_weights();
    pruned.first.mapv_inplace(|weight| weight.max(0.0));
    (job.set.pruned, job.stops_early) = (Some(&pruned), true);
    let (_, refitted) = practise(&job, on(&gpu, &job));
    for (&before, after) in pruned.first.iter().zip(&refitted) {
        assert_eq!(before == 0.0, *after == 0.0);
    }
    assert!(refitted[..pruned.first.len()] != flatten(&pruned)[..pruned.first.len()]);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn what_cannot_be_split_to_fit_is_named() {
    let (mut gpu, problem) = (gpu(1 << 20), Problem::random(256, 100, 2));
    gpu.limit = 1 << 20;
    let job = problem.job(&[2_048]);
    let message = GpuTrainer::new(&gpu, &job).err().unwrap().to_string();
    let expected = "a batch's outputs of layer 1 (100 × 2048) would take 2.00 MiB in one buffer";
    assert!(message.starts_with(expected) && message.ends_with("allows 1.00 MiB"), "{message}");
}
