// Comes before every kernel. Matrices are stored row by row, with their widths padded to whole
// quads (vec4), and unless it says otherwise a kernel's shape counts columns in quads.

// The step being taken, one of a group: the steps that are picked and sorted together.
struct Step {
    // Its place in the group.
    number: u32,
    // Where its entries start and end among the group's.
    first: u32,
    end: u32,
    rate: f32,
    // The `Dropout` of the terms.
    input_threshold: u32,
    input_boost: f32,
    // The rate with Adam's correction.
    adam_rate: f32,
    // The rows in a full step.
    batch: u32,
    // The `Dropout` of the hidden units.
    threshold: u32,
    boost: f32,
}

@group(0) @binding(0) var<uniform> step: Step;

// A row chosen for a slot of a step. An empty slot has no length and no weight.
struct Pick {
    // Which buffer of the corpus holds the row, and from which word on.
    part: u32,
    start: u32,
    length: u32,
    // Where its entries go among the group's.
    to: u32,
    key: u32,
    weight: f32,
}

// A term of a row or, once sorted, a slot that holds a term. One hidden by dropout has no value.
struct Entry {
    @align(8) index: u32,
    value: f32,
}

// The sorted entries of one term in one step.
struct Run {
    @align(16) term: u32,
    start: u32,
    end: u32,
    rate: f32,
}

fn scramble(bits: vec4u) -> vec4u {
    let once = (bits ^ (bits >> vec4(16u))) * 0x85ebca6bu;
    let twice = (once ^ (once >> vec4(13u))) * 0xc2b2ae35u;
    return twice ^ (twice >> vec4(16u));
}

// What dropout multiplies four of a layer's inputs by: `Dropout::factor` of the CPU's trainer.
fn factors(key: u32, layer: u32, inputs: vec4u) -> vec4f {
    let draws = scramble(scramble(vec4(key + layer)) + inputs * 0x9e3779b9u);
    let threshold = select(step.threshold, step.input_threshold, layer == 0u);
    let boost = select(step.boost, step.input_boost, layer == 0u);
    return select(vec4(boost), vec4(0.0), draws < vec4(threshold));
}

// The ReLU and dropout, for one quad of a layer's inputs.
fn activated(sums: vec4f, key: u32, layer: u32, quad: u32) -> vec4f {
    return max(sums, vec4(0.0)) * factors(key, layer, 4u * quad + vec4(0u, 1u, 2u, 3u));
}
