// Sorts each step of a group by term, so that each weight has one writer and no float atomics
// are needed. The kernels run in the order written, with a workgroup for each slot of each step.
//
// A term has a bit for each slot, and an entry's place in its term's run is the count of the bits
// below its own. So wherever the runs land, each is summed in the same order every time.

struct Shape {
    terms: u32,
}

const WORDS = 8u;

struct Marks {
    slots: array<atomic<u32>, WORDS>,
    start: atomic<u32>,
}

// A step has as much room for runs as for entries. Rare terms fill it from the front, and frequent
// ones from the back.
struct Cursors {
    entry: atomic<u32>,
    rare: atomic<u32>,
    frequent: atomic<u32>,
}

@group(1) @binding(0) var<uniform> shape: Shape;
@group(1) @binding(1) var<storage> picks: array<Pick>;
@group(1) @binding(2) var<storage> entries: array<Entry>;
@group(1) @binding(3) var<storage> term_rates: array<f32>;
@group(1) @binding(4) var<storage, read_write> marks: array<Marks>;
@group(1) @binding(5) var<storage, read_write> cursors: array<Cursors>;
@group(1) @binding(6) var<storage, read_write> runs: array<Run>;
@group(1) @binding(7) var<storage, read_write> sorted: array<Entry>;

const THREADS = 64u;
// A term in more of a step's rows than this is summed by a whole workgroup.
const RARE = 16u;

// How many slots hold a term: those below `slot`, and all.
fn count(term: u32, slot: u32) -> vec2u {
    var counts = vec2(0u);
    for (var word = 0u; word < WORDS; word++) {
        let bits = atomicLoad(&marks[term].slots[word]);
        let below = select(select(0u, bits, word < slot / 32u), bits & ((1u << (slot % 32u)) - 1u), word == slot / 32u);
        counts += countOneBits(vec2(below, bits));
    }
    return counts;
}

// Does one kernel's work on each entry of a slot that dropout left.
fn visit(kernel: u32, group: vec3u, thread: u32) {
    let slot = group.x;
    let row = picks[group.y * step.batch + slot];
    for (var at = thread; at < row.length; at += THREADS) {
        let entry = entries[row.to + at];
        if entry.value == 0.0 {
            continue;
        }
        let term = group.y * shape.terms + entry.index;
        switch kernel {
            case MARK {
                atomicOr(&marks[term].slots[slot / 32u], 1u << (slot % 32u));
            }
            case RESERVE {
                let counts = count(term, slot);
                if counts.x == 0u {
                    open_run(group.y, entry.index, counts.y);
                }
            }
            case PLACE {
                sorted[atomicLoad(&marks[term].start) + count(term, slot).x] = Entry(slot, entry.value);
            }
            default {
                atomicStore(&marks[term].slots[slot / 32u], 0u);
            }
        }
    }
}

fn open_run(number: u32, term: u32, length: u32) {
    let start = atomicAdd(&cursors[number].entry, length);
    atomicStore(&marks[number * shape.terms + term].start, start);
    let run = Run(term, start, start + length, term_rates[term]);
    if length <= RARE {
        runs[atomicAdd(&cursors[number].rare, 1u)] = run;
    } else {
        runs[atomicSub(&cursors[number].frequent, 1u) - 1u] = run;
    }
}

const MARK = 0u;
const RESERVE = 1u;
const PLACE = 2u;
const UNMARK = 3u;

@compute @workgroup_size(THREADS)
fn mark(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    if group.x == 0u && thread == 0u {
        let first = picks[group.y * step.batch].to;
        let last = picks[(group.y + 1u) * step.batch - 1u];
        atomicStore(&cursors[group.y].entry, first);
        atomicStore(&cursors[group.y].rare, first);
        atomicStore(&cursors[group.y].frequent, last.to + last.length);
    }
    visit(MARK, group, thread);
}

@compute @workgroup_size(THREADS)
fn reserve(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    visit(RESERVE, group, thread);
}

@compute @workgroup_size(THREADS)
fn place(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    visit(PLACE, group, thread);
}

// Clears only the marks that were set, so that a step costs nothing for the terms it lacks.
@compute @workgroup_size(THREADS)
fn unmark(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    visit(UNMARK, group, thread);
}
