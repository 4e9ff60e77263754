//! Adds rows of weights, each times its term's value: the inner loop of scoring.
//!
//! The sums are whole numbers, so every processor and wasm reach the same bits.

/// The outputs in a cache line.
pub const CHUNK: usize = 64;
/// The sum of this many terms cannot overflow.
pub const MOST_TERMS: usize = 500;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Chunk(pub [i8; CHUNK]);

/// Each term is a place in `chunks` and a value.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn sum(chunks: &[Chunk], terms: &[(u32, i16)]) -> [i32; CHUNK] {
    let mut sums = [0; CHUNK];
    for &(place, value) in terms {
        for (sum, level) in sums.iter_mut().zip(&chunks[place as usize].0) {
            *sum += i32::from(value) * i32::from(*level);
        }
    }
    sums
}

/// Takes two terms with each multiplication, and half a chunk at a time so that the sums stay in
/// registers.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(never)]
pub fn sum(chunks: &[Chunk], terms: &[(u32, i16)]) -> [i32; CHUNK] {
    use std::arch::wasm32::*;

    let halves = [0, CHUNK / 2].map(|first| {
        let mut sums = [i32x4_splat(0); CHUNK / 8];
        for pair in terms.chunks(2) {
            let (a, b) = (pair[0], pair.get(1).copied().unwrap_or((pair[0].0, 0)));
            let values = u32x4_splat(u32::from(a.1 as u16) | u32::from(b.1 as u16) << 16);
            let [a, b] = [a, b].map(|(place, _)| &chunks[place as usize].0[first..][..CHUNK / 2]);
            for (eighth, sums) in sums.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                // SAFETY: each reads the eight bytes of its slice.
                let [a, b] = [a, b].map(|levels| unsafe {
                    i16x8_load_extend_i8x8(levels[8 * eighth..][..8].as_ptr())
                });
                let low = i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b);
                let high = i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b);
                for (sum, levels) in sums.iter_mut().zip([low, high]) {
                    *sum = i32x4_add(*sum, i32x4_dot_i16x8(levels, values));
                }
            }
        }
        sums
    });
    // SAFETY: a vector is four integers, and any bits are an integer.
    unsafe { std::mem::transmute(halves) }
}
