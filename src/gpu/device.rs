//! Where a run's networks are trained. It belongs to the run, so no recipe or bundle records it.

use std::sync::OnceLock;

use wgpu::DeviceType;

use super::{Error, Gpu, GpuTrainer};
use crate::train::mlp::{Backend, CpuTrainer, Job, Trainer};
use crate::train::{self, Stage};

/// The multiplications that a CPU does while a GPU's driver starts and compiles the kernels.
const START_COST: f64 = 2e10;
/// The multiplications that a CPU does while one step's kernels are launched.
const LAUNCH_COST: f64 = 3e6;
/// An integrated GPU shares the CPU's memory, so it gains only on this much dense work a step.
const INTEGRATED_STEP: f64 = 2e8;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum DeviceChoice {
    /// A hardware GPU if the network is large enough to gain by it, and else the CPU
    Auto,
    /// All the CPU's cores
    Cpu,
    /// The best adapter there is, even one emulated in software
    Gpu,
}

pub struct Device {
    choice: DeviceChoice,
    /// Opened when first wanted.
    gpu: OnceLock<Result<Gpu, Error>>,
}

impl Device {
    pub fn new(choice: DeviceChoice) -> Self {
        Self { choice, gpu: OnceLock::new() }
    }

    /// Fails now if a GPU is demanded and there is none.
    pub fn check(&self) -> Result<(), Error> {
        if self.choice == DeviceChoice::Gpu {
            self.gpu()?;
        }
        Ok(())
    }

    pub fn gpu(&self) -> Result<&Gpu, Error> {
        let open = || Gpu::open(self.choice == DeviceChoice::Gpu);
        self.gpu.get_or_init(open).as_ref().map_err(Clone::clone)
    }

    /// A trainer on the GPU, or the reason to use the CPU.
    fn if_faster<'a>(&'a self, job: &'a Job<'a>) -> Result<GpuTrainer<'a>, String> {
        let work = Work::of(job);
        if !work.gains_on(DeviceType::DiscreteGpu) {
            return Err("this job is too small to gain by a GPU".into());
        }
        let gpu = self.gpu().map_err(|error| error.to_string())?;
        if !work.gains_on(gpu.kind) {
            return Err(format!("this network is too narrow to gain by {}", gpu.name));
        }
        GpuTrainer::new(gpu, job).map_err(|error| error.to_string())
    }
}

impl Backend for Device {
    fn trainer<'a>(
        &'a self,
        job: &'a Job<'a>,
        stage: &Stage,
    ) -> Result<Box<dyn Trainer + 'a>, train::Error> {
        let say = |place: String| stage.note(&format!("Training on {place}."));
        let on_gpu = match self.choice {
            DeviceChoice::Cpu => Err(String::new()),
            DeviceChoice::Gpu => Ok(GpuTrainer::new(self.gpu()?, job)?),
            DeviceChoice::Auto => {
                self.if_faster(job).map_err(|reason| format!(", because {reason}"))
            }
        };
        Ok(match on_gpu {
            Ok(trainer) => {
                say(format!("the GPU: {}", self.gpu()?.name));
                Box::new(trainer)
            }
            Err(reason) => {
                say(format!("the CPU{reason}"));
                Box::new(CpuTrainer::new(job))
            }
        })
    }
}

/// A job in multiplications. The choice goes by these and never by a clock, so that the same
/// command on the same machine always makes the same bundle.
struct Work {
    /// In a step's first layer.
    sparse: f64,
    /// In a step's later layers.
    dense: f64,
    steps: f64,
}

impl Work {
    fn of(job: &Job) -> Self {
        let weights: usize = job.widths.windows(2).map(|shape| shape[0] * shape[1]).sum();
        let entries = job.entries_in_step() as f64 / f64::from(job.input_dropout.boost);
        Self {
            sparse: 2.0 * entries * job.widths[0] as f64,
            dense: 3.0 * (job.batch * weights) as f64,
            steps: job.steps as f64,
        }
    }

    fn gains_on(&self, kind: DeviceType) -> bool {
        let repays = (self.sparse + self.dense - LAUNCH_COST) * self.steps > START_COST;
        match kind {
            DeviceType::DiscreteGpu => repays,
            DeviceType::IntegratedGpu | DeviceType::VirtualGpu => {
                repays && self.dense > INTEGRATED_STEP
            }
            DeviceType::Cpu | DeviceType::Other => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_jobs_gain_by_more_kinds_of_adapter_but_never_by_software() {
        // Batches of 256 rows with 50 terms left in each, and 56 classes.
        let gains = |width: f64, steps| {
            let work = Work { sparse: 25_600.0 * width, dense: 43_008.0 * width, steps };
            [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::Cpu]
                .map(|kind| work.gains_on(kind))
        };
        assert_eq!(gains(16.0, 1e6), [false, false, false]);
        assert_eq!(gains(256.0, 200.0), [false, false, false]);
        assert_eq!(gains(256.0, 3_500.0), [true, false, false]);
        assert_eq!(gains(10_000.0, 3_500.0), [true, true, false]);
    }
}
