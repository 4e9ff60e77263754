//! Works on several bytes of a text at once, as the bits of one integer.

use std::ops::Range;

/// The bytes from `at` on as a little-endian number, with zeros past the end.
#[inline]
pub fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    match bytes[at..].first_chunk() {
        Some(eight) => u64::from_le_bytes(*eight),
        None => bytes[at..].iter().rfold(0, |eight, &byte| eight << 8 | u64::from(byte)),
    }
}

/// Sets the lower-case bit of each ASCII byte, and leaves the bytes of other characters alone.
#[inline]
pub fn lowercase_letters(eight: u64) -> u64 {
    eight | (!eight & 0x8080_8080_8080_8080) >> 2
}

/// A bit for each byte that passes the test, the first byte's lowest.
#[inline]
pub fn mask_of(bytes: &[u8; 64], test: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(bytes) {
        *flag = u8::from(test(byte));
    }
    // The product has the eight flags as the bits of its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |mask, eight| mask << 8 | gather(eight))
}

/// Clears the lowest run of ones and sets the bit after it. Zero if the run reaches the top.
#[inline]
pub fn carry_past_lowest_run(bits: u64) -> u64 {
    bits.wrapping_add(bits & bits.wrapping_neg())
}

/// The first eight bytes of a word, and zeros after a shorter one.
#[inline]
pub fn first_eight(bytes: &[u8], word: Range<usize>) -> u64 {
    let kept = u64::MAX.checked_shr(8 * 8u32.saturating_sub(word.len() as u32)).unwrap_or(0);
    eight_bytes(bytes, word.start) & kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_ascii_letters_change_case() {
        let lower = lowercase_letters(eight_bytes("-AÇÃOzZ".as_bytes(), 1));
        assert_eq!(lower.to_le_bytes(), "aÇÃozz".as_bytes());
        assert_eq!(eight_bytes(b"abc", 1), 0x6362);
        assert_eq!([1..1, 1..3].map(|word| first_eight(b"abcdefghijk", word)), [0, 0x6362]);
    }

    #[test]
    fn a_mask_has_a_bit_for_each_byte() {
        let bytes = std::array::from_fn(|at| at as u8);
        assert_eq!(mask_of(&bytes, |byte| [0, 9, 63].contains(&byte)), 1 | 1 << 9 | 1 << 63);
    }

    #[test]
    fn a_carry_ends_the_lowest_run() {
        assert_eq!(carry_past_lowest_run(0b1100_1110), 0b1101_0000);
        assert_eq!(carry_past_lowest_run(u64::MAX << 60), 0);
    }
}
