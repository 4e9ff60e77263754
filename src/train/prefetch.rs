//! Asks the processor for memory that a loop will soon read.

/// The bytes in a cache line.
const LINE: usize = 64;
/// Past this many lines of a row, the processor sees the pattern by itself.
const FETCHED: usize = 16;

#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it only warms the cache.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}

#[inline(always)]
pub fn prefetch_row<T>(row: &[T]) {
    for item in row.iter().step_by(LINE / size_of::<T>()).take(FETCHED) {
        prefetch(item);
    }
}
