// Finishes a hidden layer backward: slopes pass only through the units that fired.

struct Shape {
    parts: u32,
    // The slab of the layer's columns that the parts hold.
    first_column: u32,
    columns: u32,
    width: u32,
}

@group(1) @binding(2) var<storage> outputs: array<vec4f>;
@group(1) @binding(3) var<storage, read_write> slopes: array<vec4f>;

@compute @workgroup_size(256)
fn gate(@builtin(global_invocation_id) id: vec3u) {
    let size = step.batch * shape.columns;
    if id.x < size {
        let own = id.x / shape.columns * shape.width + shape.first_column + id.x % shape.columns;
        let slope = step.boost * sum_parts(id.x, size, 0u, 1u);
        slopes[own] = select(vec4(0.0), slope, outputs[own] > vec4(0.0));
    }
}
