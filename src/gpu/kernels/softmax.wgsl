// Finishes the last layer: each row's cross-entropy, and its slopes along the scores. A workgroup
// takes one slot.

struct Shape {
    parts: u32,
    columns: u32,
    classes: u32,
}

@group(1) @binding(2) var<storage> picks: array<Pick>;
@group(1) @binding(3) var<storage> bias: array<vec4f>;
@group(1) @binding(4) var<storage> wanted: array<vec4f>;
@group(1) @binding(5) var<storage, read_write> slopes: array<vec4f>;
@group(1) @binding(6) var<storage, read_write> losses: array<f32>;

const THREADS = 32u;
// The score of padding, which gets no probability.
const NEVER = -1e30;

// A summary of some scores: the highest; the sum of e to each, with the highest taken from it; and
// the sum of each times its wanted probability.
var<workgroup> summaries: array<vec3f, THREADS>;

// e^x for x ≤ 0. Far below zero, WGSL promises nothing of `exp`.
fn decay(x: vec4f) -> vec4f {
    return select(exp(max(x, vec4(-80.0))), vec4(0.0), x < vec4(-80.0));
}

fn merged(a: vec3f, b: vec3f) -> vec3f {
    let highest = max(a.x, b.x);
    return vec3(highest, dot(vec2(a.y, b.y), decay(vec4(a.x, b.x, highest, highest) - highest).xy), a.z + b.z);
}

@compute @workgroup_size(THREADS)
fn softmax(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let place = step.number * step.batch + group.x;
    let row = group.x * shape.columns;

    var own = vec3(NEVER, 0.0, 0.0);
    for (var quad = thread; quad < shape.columns; quad += THREADS) {
        let sums = sum_parts(row + quad, step.batch * shape.columns, 0u, 1u) + bias[quad];
        let scores = select(vec4(NEVER), sums, 4u * quad + vec4(0u, 1u, 2u, 3u) < vec4(shape.classes));
        slopes[row + quad] = scores;
        let highest = max(max(scores.x, scores.y), max(scores.z, scores.w));
        let total = dot(decay(scores - highest), vec4(1.0));
        own = merged(own, vec3(highest, total, dot(sums, wanted[place * shape.columns + quad])));
    }
    summaries[thread] = own;
    workgroupBarrier();

    var whole = summaries[0];
    for (var other = 1u; other < min(THREADS, shape.columns); other++) {
        whole = merged(whole, summaries[other]);
    }
    let weight = picks[place].weight;
    for (var quad = thread; quad < shape.columns; quad += THREADS) {
        let probabilities = decay(slopes[row + quad] - whole.x) / whole.y;
        slopes[row + quad] = weight * (probabilities - wanted[place * shape.columns + quad]);
    }
    if thread == 0u {
        losses[place] = weight * (whole.x - whole.z + log(whole.y));
    }
}
