// Finishes a hidden layer forward: its bias, ReLU and dropout.

struct Shape {
    parts: u32,
    columns: u32,
    // The layer that reads these outputs.
    reader: u32,
}

@group(1) @binding(2) var<storage> picks: array<Pick>;
@group(1) @binding(3) var<storage> bias: array<vec4f>;
@group(1) @binding(4) var<storage, read_write> outputs: array<vec4f>;

@compute @workgroup_size(256)
fn activate(@builtin(global_invocation_id) id: vec3u) {
    let size = step.batch * shape.columns;
    if id.x < size {
        let quad = id.x % shape.columns;
        let key = picks[step.number * step.batch + id.x / shape.columns].key;
        outputs[id.x] = activated(sum_parts(id.x, size, 0u, 1u) + bias[quad], key, shape.reader, quad);
    }
}
