//! Compiles the WGSL files beside this one.

use wgpu::{BufferBindingType, ComputePipeline};

use crate::train::adam::{EPSILON, MEAN_DECAY, SQUARE_DECAY};

/// How many threads share a sum in the kernel for biases.
pub const BIAS_LANES: usize = 16;

/// A kernel's source: the files named, after the common one.
macro_rules! source {
    ($($file:literal),+) => {
        concat!(include_str!("common.wgsl"), $(include_str!(concat!($file, ".wgsl"))),+)
    };
}

pub struct Kernels {
    /// Every kernel's group 0: the `Step`, at an offset that moves from step to step.
    pub step_layout: wgpu::BindGroupLayout,
    pub pick: ComputePipeline,
    pub sort: [ComputePipeline; 4],
    pub embed: ComputePipeline,
    pub descend: ComputePipeline,
    /// Inputs × weights.
    pub forward: ComputePipeline,
    /// Slopes × weightsᵀ.
    pub backward: ComputePipeline,
    /// Inputsᵀ × slopes.
    pub weight_slopes: ComputePipeline,
    pub activate: ComputePipeline,
    pub gate: ComputePipeline,
    pub softmax: ComputePipeline,
    pub adam: ComputePipeline,
    pub bias_adam: ComputePipeline,
}

impl Kernels {
    pub fn compile(device: &wgpu::Device) -> Self {
        let step_layout = layout(device, &[BufferBindingType::Uniform], true);
        // Group 1 is a kernel's `Shape`, the buffers that it reads, and those that it writes.
        let kernel = |source: &str, name: &str, [reads, writes]: [usize; 2], constants: &[_]| {
            let storage = |read_only, count| vec![BufferBindingType::Storage { read_only }; count];
            let kinds =
                [vec![BufferBindingType::Uniform], storage(true, reads), storage(false, writes)];
            let own = layout(device, &kinds.concat(), false);
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&step_layout), Some(&own)],
                ..Default::default()
            });
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: Some(&layout),
                module: &module(device, source),
                entry_point: Some(name),
                compilation_options: wgpu::PipelineCompilationOptions {
                    constants,
                    zero_initialize_workgroup_memory: false,
                },
                cache: None,
            })
        };
        let product = |left: bool, right: bool| {
            let constants = [("LEFT_DEEP", left.into()), ("RIGHT_DEEP", right.into())];
            kernel(source!("product"), "product", [2, 1], &constants)
        };
        let adam = |lanes: usize| {
            let constants = [
                ("LANES", lanes as f64),
                ("MEAN_DECAY", MEAN_DECAY.into()),
                ("SQUARE_DECAY", SQUARE_DECAY.into()),
                ("EPSILON", EPSILON.into()),
            ];
            kernel(source!("parts", "adam"), "adam", [1, 3], &constants)
        };
        Self {
            pick: kernel(source!("pick"), "pick", [2, 2], &[]),
            sort: ["mark", "reserve", "place", "unmark"]
                .map(|name| kernel(source!("sort"), name, [3, 4], &[])),
            embed: kernel(source!("sparse", "embed"), "embed", [4, 1], &[]),
            descend: kernel(source!("sparse", "descend"), "descend", [4, 1], &[]),
            forward: product(true, false),
            backward: product(true, true),
            weight_slopes: product(false, false),
            activate: kernel(source!("parts", "activate"), "activate", [3, 1], &[]),
            gate: kernel(source!("parts", "gate"), "gate", [2, 1], &[]),
            softmax: kernel(source!("parts", "softmax"), "softmax", [4, 2], &[]),
            adam: adam(1),
            bias_adam: adam(BIAS_LANES),
            step_layout,
        }
    }
}

fn layout(
    device: &wgpu::Device,
    kinds: &[BufferBindingType],
    has_dynamic_offset: bool,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset, min_binding_size: None },
        count: None,
    };
    let entries: Vec<_> = (0..).zip(kinds).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

fn module(device: &wgpu::Device, source: &str) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    // wgpu would add a counter to each loop, which stops drivers unrolling it.
    let checks = wgpu::ShaderRuntimeChecks {
        force_loop_bounding: false,
        ..wgpu::ShaderRuntimeChecks::checked()
    };
    // SAFETY: every loop in the kernels counts up to a bound, and bounds checks stay on.
    unsafe {
        device.create_shader_module_trusted(
            wgpu::ShaderModuleDescriptor { label: None, source },
            checks,
        )
    }
}
