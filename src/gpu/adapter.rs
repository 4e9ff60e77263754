//! Opens a GPU, sends it work, and notices when it fails.

use std::sync::{Arc, OnceLock};

use pollster::block_on;
use wgpu::DeviceType;

use super::Error;
use super::kernels::Kernels;

/// The most that is put in one buffer, where there is a choice. It keeps indices within 32 bits.
const LARGEST_SLAB: u64 = 1 << 30;

pub struct Gpu {
    pub name: String,
    pub kind: DeviceType,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub kernels: Kernels,
    /// The most bytes that a kernel may see of one buffer.
    pub limit: u64,
    /// The size at which weights and corpora are split.
    pub slab_bytes: u64,
    /// The first thing that went wrong. wgpu reports it to a callback, not to the caller.
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    /// The adapter likely to be fastest, with the kernels compiled for it.
    pub fn open(allow_software: bool) -> Result<Self, Error> {
        let settings = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let adapters =
            block_on(wgpu::Instance::new(settings).enumerate_adapters(wgpu::Backends::all()));
        let rank = |adapter: &wgpu::Adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu => 2,
            DeviceType::Other | DeviceType::Cpu => 3,
        };
        let allowed = adapters.into_iter().filter(|adapter| allow_software || rank(adapter) < 3);
        let missing = if allow_software { Error::NoAdapter } else { Error::NoHardware };
        let adapter = allowed.min_by_key(rank).ok_or(missing)?;

        let (info, limits) = (adapter.get_info(), adapter.limits());
        let software = if info.device_type == DeviceType::Cpu { " in software" } else { "" };
        let name = format!("{} on {:?}{software}", info.name, info.backend);
        let limit = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        let wanted = wgpu::DeviceDescriptor { required_limits: limits, ..Default::default() };
        let unusable = |cause: String| Error::Unusable { gpu: name.clone(), cause };
        let (device, queue) = block_on(adapter.request_device(&wanted))
            .map_err(|error| unusable(error.to_string()))?;

        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (fault.clone(), fault.clone());
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |reason, message| {
            drop(on_loss.set(if message.is_empty() { format!("{reason:?}") } else { message }));
        });
        let kernels = Kernels::compile(&device);
        if let Some(cause) = fault.get() {
            return Err(unusable(cause.clone()));
        }
        let (kind, slab_bytes) = (info.device_type, limit.min(LARGEST_SLAB));
        Ok(Self { name, kind, device, queue, kernels, limit, slab_bytes, fault })
    }

    /// Queues the commands, after any writes made so far, and returns a number to `wait` for.
    ///
    /// This and `wait` go to wgpu's core, because `wgpu::Device::poll` panics on a lost device.
    pub fn submit(&self, encoder: wgpu::CommandEncoder) -> Result<u64, Error> {
        let commands = encoder.finish().as_core().expect("a native backend");
        let number = self.queue.as_core().expect("a native backend").submit(&[commands]);
        self.check()?;
        number.ok_or_else(|| self.lost("it took no more work"))
    }

    pub fn wait(&self, submission: u64) -> Result<(), Error> {
        let until = wgpu::wgt::PollType::Wait { submission_index: Some(submission), timeout: None };
        let outcome = self.device.as_core().expect("a native backend").poll(until);
        outcome.map_err(|error| self.lost(error))?;
        self.check()
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    fn check(&self) -> Result<(), Error> {
        self.fault.get().map_or(Ok(()), |cause| Err(self.lost(cause)))
    }

    /// The first fault if there was one, and else this sign of it.
    pub fn lost(&self, sign: impl ToString) -> Error {
        let cause = self.fault.get_or_init(|| sign.to_string()).clone();
        Error::Lost { gpu: self.name.clone(), cause }
    }
}
