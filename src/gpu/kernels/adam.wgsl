// Adam's step, from slopes that come in parts. A bias's parts are the rows of the batch, and being
// many they are shared among lanes.

override LANES: u32;
override MEAN_DECAY: f32;
override SQUARE_DECAY: f32;
override EPSILON: f32;

struct Shape {
    parts: u32,
    quads: u32,
    rate: f32,
}

@group(1) @binding(2) var<storage, read_write> parameters: array<vec4f>;
@group(1) @binding(3) var<storage, read_write> means: array<vec4f>;
@group(1) @binding(4) var<storage, read_write> squares: array<vec4f>;

const THREADS = 256u;

var<workgroup> lane_sums: array<vec4f, THREADS>;

@compute @workgroup_size(THREADS)
fn adam(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let across = THREADS / LANES;
    let own = group.x * across + thread % across;
    var slope = vec4(0.0);
    if own < shape.quads {
        slope = sum_parts(own, shape.quads, thread / across, LANES);
    }
    if LANES > 1u {
        lane_sums[thread] = slope;
        workgroupBarrier();
    }
    if thread >= across || own >= shape.quads {
        return;
    }
    for (var lane = 1u; lane < LANES; lane++) {
        slope += lane_sums[lane * across + thread];
    }
    let mean = means[own] + (1.0 - MEAN_DECAY) * (slope - means[own]);
    let square = squares[own] + (1.0 - SQUARE_DECAY) * (slope * slope - squares[own]);
    means[own] = mean;
    squares[own] = square;
    parameters[own] -= step.adam_rate * shape.rate * mean / (sqrt(square) + EPSILON);
}
