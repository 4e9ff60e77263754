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

/// Adds `scale` times the sum to `outputs`. Each term is a place in `chunks` and a value.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn add_sum(chunks: &[Chunk], terms: &[(u32, i16)], scale: f32, outputs: &mut [f32; CHUNK]) {
    let mut sums = [0; CHUNK];
    for &(place, value) in terms {
        for (sum, level) in sums.iter_mut().zip(&chunks[place as usize].0) {
            *sum += i32::from(value) * i32::from(*level);
        }
    }
    for (output, sum) in outputs.iter_mut().zip(sums) {
        *output += scale * sum as f32;
    }
}

/// Takes two terms with each multiplication, and half a chunk at a time so that the sums stay in
/// registers.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(never)]
pub fn add_sum(chunks: &[Chunk], terms: &[(u32, i16)], scale: f32, outputs: &mut [f32; CHUNK]) {
    use std::arch::wasm32::*;

    const HALF: usize = CHUNK / 2;
    let (pairs, odd) = terms.as_chunks::<2>();
    for (half, outputs) in outputs.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
        let mut sums = [i32x4_splat(0); HALF / 4];
        let mut add = |[a, b]: [(u32, i16); 2]| {
            let values = u32x4_splat(u32::from(a.1 as u16) | u32::from(b.1 as u16) << 16);
            let [a, b] = [a, b].map(|(place, _)| &chunks[place as usize].0[half * HALF..][..HALF]);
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
        };
        pairs.iter().copied().chain(odd.iter().map(|&last| [last, (last.0, 0)])).for_each(&mut add);
        for (four, sum) in outputs.as_chunks_mut::<4>().0.iter_mut().zip(sums) {
            let (four, scaled) =
                (four.as_mut_ptr().cast(), f32x4_mul(f32x4_splat(scale), f32x4_convert_i32x4(sum)));
            // SAFETY: it is four floats, which need no alignment as a vector.
            unsafe { v128_store(four, f32x4_add(v128_load(four), scaled)) };
        }
    }
}
