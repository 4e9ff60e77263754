// The first layer forward, with its ReLU and dropout. `table` is a slab of the weights, and a
// workgroup takes one slot.

@group(1) @binding(3) var<storage> picks: array<Pick>;
@group(1) @binding(4) var<storage> bias: array<vec4f>;
@group(1) @binding(5) var<storage, read_write> outputs: array<vec4f>;

@compute @workgroup_size(QUADS, LANES)
fn embed(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) thread: vec3u) {
    let row = picks[step.number * step.batch + group.y];
    let column = group.x * QUADS + thread.x;
    let inside = column < shape.columns;
    let sum = sum_rows_together(row.to, select(0u, row.to + row.length, inside), thread, column, shape.columns);
    if thread.y == 0u && inside {
        let quad = shape.first_column + column;
        outputs[group.y * shape.width + quad] = activated(sum + bias[quad], row.key, 1u, quad);
    }
}
