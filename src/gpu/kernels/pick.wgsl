// Copies a group's rows out of one buffer of the corpus, and applies dropout to their terms.
// A workgroup takes one slot of one step.

struct Shape {
    part: u32,
    classes: u32,
}

@group(1) @binding(0) var<uniform> shape: Shape;
@group(1) @binding(1) var<storage> picks: array<Pick>;
// Each row is the probability wanted of each class, and then its terms with their values.
@group(1) @binding(2) var<storage> corpus: array<u32>;
@group(1) @binding(3) var<storage, read_write> entries: array<Entry>;
@group(1) @binding(4) var<storage, read_write> wanted: array<f32>;

const THREADS = 64u;

@compute @workgroup_size(THREADS)
fn pick(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let place = group.y * step.batch + group.x;
    let row = picks[place];
    if row.part != shape.part {
        return;
    }
    for (var at = thread; at < shape.classes; at += THREADS) {
        wanted[place * shape.classes + at] = bitcast<f32>(corpus[row.start + at]);
    }
    for (var at = thread; at < row.length; at += THREADS) {
        let word = row.start + shape.classes + 2u * at;
        let term = corpus[word];
        let value = bitcast<f32>(corpus[word + 1u]) * factors(row.key, 0u, vec4(term)).x;
        // Hidden terms all read the first row of weights, which stays in the cache.
        entries[row.to + at] = Entry(select(term, 0u, value == 0.0), value);
    }
}
