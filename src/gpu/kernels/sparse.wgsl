// What the first layer's two kernels share: a sum of rows of a table, chosen and weighted by
// entries. A workgroup covers QUADS neighbouring columns, so its reads coalesce, in LANES lanes.

struct Shape {
    // The slab of the layer's columns that this launch works on.
    first_column: u32,
    columns: u32,
    // The whole layer's columns.
    width: u32,
    // Whether weights that are zero, having been pruned, stay so.
    keep_zeros: u32,
}

@group(1) @binding(0) var<uniform> shape: Shape;
@group(1) @binding(1) var<storage> entries: array<Entry>;
@group(1) @binding(2) var<storage> table: array<vec4f>;

const QUADS = 32u;
const LANES = 8u;

var<workgroup> lane_sums: array<vec4f, QUADS * LANES>;

fn weighted(at: u32, column: u32, width: u32) -> vec4f {
    let entry = entries[at];
    return entry.value * table[entry.index * width + column];
}

// Sums every `gap`th entry. Four at a time, their reads wait for memory together.
fn sum_rows(start: u32, end: u32, gap: u32, column: u32, width: u32) -> vec4f {
    var sum = vec4(0.0);
    var at = start;
    for (; at + 3u * gap < end; at += 4u * gap) {
        sum += (weighted(at, column, width) + weighted(at + gap, column, width))
            + (weighted(at + 2u * gap, column, width) + weighted(at + 3u * gap, column, width));
    }
    for (; at < end; at += gap) {
        sum += weighted(at, column, width);
    }
    return sum;
}

// The whole workgroup shares the entries out. Only the first lane gets the total.
fn sum_rows_together(start: u32, end: u32, thread: vec3u, column: u32, width: u32) -> vec4f {
    lane_sums[thread.y * QUADS + thread.x] = sum_rows(start + thread.y, end, LANES, column, width);
    workgroupBarrier();
    var sum = vec4(0.0);
    if thread.y == 0u {
        for (var lane = 0u; lane < LANES; lane++) {
            sum += lane_sums[lane * QUADS + thread.x];
        }
    }
    return sum;
}
