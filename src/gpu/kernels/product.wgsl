// A matrix product, left × right. A workgroup makes a tile of 64 × 64, and each thread keeps a
// block of 4 × 4 in registers.
//
// A batch times 56 classes is only four tiles, which would leave most of a card idle. So the depth
// (the dimension summed over) is cut into parts. Each part's product is written by itself, and the
// kernel that reads them adds them up in order.

// Whether a factor's quads run along the depth. If not, each of its rows is one level of depth.
override LEFT_DEEP: bool;
override RIGHT_DEEP: bool;

// The product's sizes count numbers; the rest count quads.
struct Shape {
    rows: u32,
    columns: u32,
    depth: u32,
    part_depth: u32,
    left_start: u32,
    left_width: u32,
    right_width: u32,
    first_part: u32,
}

@group(1) @binding(0) var<uniform> shape: Shape;
@group(1) @binding(1) var<storage> left: array<vec4f>;
@group(1) @binding(2) var<storage> right: array<vec4f>;
@group(1) @binding(3) var<storage, read_write> parts: array<vec4f>;

const TILE = 64u;
const DEPTH = 16u;
// Sixteen quads and one of padding, which spreads a column over the memory's banks.
const PITCH = 17u;

// DEPTH levels of each factor, as blocks of 4 × 4 in the factor's own orientation. Line `line` of
// the block `across` the tile and `down` the depth is at (4 * line + down) * PITCH + across.
var<workgroup> left_tile: array<vec4f, DEPTH * PITCH>;
var<workgroup> right_tile: array<vec4f, DEPTH * PITCH>;

// The quad that a thread copies from a factor to its tile.
struct Share {
    // Its first number's place across the factor, and below the tile's first level.
    across: u32,
    down: u32,
    in_tile: u32,
}

fn share_of(thread: u32, tile: u32, deep: bool) -> Share {
    let across = select(4u * (thread % 16u), thread / 4u, deep);
    let down = select(thread / 16u, 4u * (thread % 4u), deep);
    let line = select(down, across, deep) % 4u;
    return Share(tile * TILE + across, down, (4u * line + down / 4u) * PITCH + across / 4u);
}

fn address(share: Share, level: u32, width: u32, deep: bool) -> u32 {
    let down = level + share.down;
    return select(down * width + share.across / 4u, share.across * width + down / 4u, deep);
}

// A thread's quad of each factor, or zeros beyond its edge.
fn fetch(of_left: Share, of_right: Share, level: u32, end: u32) -> mat2x4f {
    var quads = mat2x4f();
    if of_left.across < shape.rows && level + of_left.down < end {
        quads[0] = left[shape.left_start + address(of_left, level, shape.left_width, LEFT_DEEP)];
    }
    if of_right.across < shape.columns && level + of_right.down < end {
        quads[1] = right[address(of_right, level, shape.right_width, RIGHT_DEEP)];
    }
    return quads;
}

// What four levels add to a thread's block. Each vector of the result is a row of the product.
fn block(down: u32, row: u32, column: u32) -> mat4x4f {
    let lines = (vec4(0u, 4u, 8u, 12u) + down) * PITCH;
    let l = lines + row;
    let r = lines + column;
    var rows = mat4x4(left_tile[l.x], left_tile[l.y], left_tile[l.z], left_tile[l.w]);
    var levels = mat4x4(right_tile[r.x], right_tile[r.y], right_tile[r.z], right_tile[r.w]);
    if !LEFT_DEEP {
        rows = transpose(rows);
    }
    if RIGHT_DEEP {
        levels = transpose(levels);
    }
    return levels * rows;
}

@compute @workgroup_size(256)
fn product(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let of_left = share_of(thread, group.y, LEFT_DEEP);
    let of_right = share_of(thread, group.x, RIGHT_DEEP);
    let start = group.z * shape.part_depth;
    let end = min(start + shape.part_depth, shape.depth);
    let row = thread / 16u;
    let column = thread % 16u;

    var sums = mat4x4f();
    var next = fetch(of_left, of_right, start, end);
    for (var level = start; level < end; level += DEPTH) {
        left_tile[of_left.in_tile] = next[0];
        right_tile[of_right.in_tile] = next[1];
        workgroupBarrier();
        // The next tile travels from memory while this one is multiplied.
        next = fetch(of_left, of_right, level + DEPTH, end);
        sums += block(0u, row, column);
        sums += block(1u, row, column);
        sums += block(2u, row, column);
        sums += block(3u, row, column);
        workgroupBarrier();
    }

    let top = group.y * TILE + 4u * row;
    store(group, top, column, sums[0]);
    store(group, top + 1u, column, sums[1]);
    store(group, top + 2u, column, sums[2]);
    store(group, top + 3u, column, sums[3]);
}

fn store(group: vec3u, row: u32, column: u32, sum: vec4f) {
    let quads = shape.columns / 4u;
    let quad = group.x * TILE / 4u + column;
    if row < shape.rows && quad < quads {
        parts[((shape.first_part + group.z) * shape.rows + row) * quads + quad] = sum;
    }
}
