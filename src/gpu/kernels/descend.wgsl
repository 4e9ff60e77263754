// The first layer's gradient step, for the terms in the batch. `entries` are the sorted ones, and
// `table` holds the loss's slopes along the layer's outputs.

struct Cursors {
    entry: u32,
    rare: u32,
    frequent: u32,
}

@group(1) @binding(3) var<storage> cursors: array<Cursors>;
@group(1) @binding(4) var<storage> runs: array<Run>;
@group(1) @binding(5) var<storage, read_write> weights: array<vec4f>;

fn stepped(old: vec4f, run: Run, slope: vec4f) -> vec4f {
    let moved = old - step.rate * run.rate * slope;
    return select(moved, old, (old == vec4(0.0)) & vec4(shape.keep_zeros != 0u));
}

@compute @workgroup_size(QUADS, LANES)
fn descend(
    @builtin(workgroup_id) group: vec3u,
    @builtin(num_workgroups) groups: vec3u,
    @builtin(local_invocation_id) thread: vec3u,
) {
    let ends = cursors[step.number];
    let column = group.x * QUADS + thread.x;
    let inside = column < shape.columns;
    let quad = shape.first_column + column;

    // A frequent term gets all the lanes, so that the step does not wait on one long sum.
    for (var at = ends.frequent + group.y; at < step.end; at += groups.y) {
        let run = runs[at];
        let slope = sum_rows_together(run.start, select(0u, run.end, inside), thread, quad, shape.width);
        if thread.y == 0u && inside {
            let own = run.term * shape.columns + column;
            weights[own] = stepped(weights[own], run, slope);
        }
        workgroupBarrier();
    }
    if !inside {
        return;
    }
    for (var at = step.first + group.y * LANES + thread.y; at < ends.rare; at += groups.y * LANES) {
        let run = runs[at];
        let own = run.term * shape.columns + column;
        weights[own] = stepped(weights[own], run, sum_rows(run.start, run.end, 1u, quad, shape.width));
    }
}
