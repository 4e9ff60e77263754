// Adds up a product that was made in parts. The kernel after this declares the `Shape`.

@group(1) @binding(0) var<uniform> shape: Shape;
@group(1) @binding(1) var<storage> parts: array<vec4f>;

// Sums quad `at` of every `gap`th part, where a part has `size` quads.
fn sum_parts(at: u32, size: u32, first: u32, gap: u32) -> vec4f {
    let hop = gap * size;
    var sum = vec4(0.0);
    var part = first;
    for (; part + 3u * gap < shape.parts; part += 4u * gap) {
        let own = part * size + at;
        sum += (parts[own] + parts[own + hop]) + (parts[own + 2u * hop] + parts[own + 3u * hop]);
    }
    for (; part < shape.parts; part += gap) {
        sum += parts[part * size + at];
    }
    return sum;
}
