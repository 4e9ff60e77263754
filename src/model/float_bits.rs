//! Arithmetic on the bits of an `f32`, where the plain way would branch or not vectorise.

const MANTISSA_BITS: u32 = 23;
const EXPONENT_BIAS: u32 = 127;

/// The whole number nearest to a float under 2^22, ties to even. Adding 1.5 × 2^23 leaves no room
/// for a fraction, so the number stands in the sum's low bits.
#[derive(Clone, Copy)]
pub struct Rounded(f32);

impl Rounded {
    const SHIFT: f32 = (3 << (MANTISSA_BITS - 1)) as f32;

    #[inline]
    pub fn new(value: f32) -> Self {
        Self(value + Self::SHIFT)
    }

    #[inline]
    pub fn to_f32(self) -> f32 {
        self.0 - Self::SHIFT
    }

    #[inline]
    pub fn to_i16(self) -> i16 {
        self.0.to_bits() as i16
    }

    /// Two to this power, which must be from −126 to 127.
    #[inline]
    pub fn exp2(self) -> f32 {
        f32::from_bits(self.0.to_bits().wrapping_add(EXPONENT_BIAS) << MANTISSA_BITS)
    }
}

/// The power of two of which the largest magnitude is from 2^13 to 2^14 times, so that each value,
/// counted in it, fits an `i16`.
#[inline]
pub fn quantization_unit(values: impl Iterator<Item = f32>) -> f32 {
    const KEPT_BITS: u32 = 13;
    // Positive floats are ordered as their bits. The floor keeps the unit and its inverse normal.
    let floor = (KEPT_BITS + 2) << MANTISSA_BITS;
    let largest = values.map(|value| value.abs().to_bits()).fold(floor, u32::max);
    f32::from_bits(((largest >> MANTISSA_BITS) - KEPT_BITS) << MANTISSA_BITS)
}

/// An integer that rises with the float. −0 and 0 give the same.
#[inline]
pub fn ordered_bits(value: f32) -> u32 {
    let bits = (value + 0.0).to_bits();
    let all_if_negative = ((bits as i32) >> 31) as u32;
    bits ^ (all_if_negative | 1 << 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_agrees_with_the_library() {
        for value in (-480..480).map(|quarters| quarters as f32 / 4.0) {
            let (rounded, expected) = (Rounded::new(value), value.round_ties_even());
            assert_eq!((rounded.to_f32(), rounded.to_i16()), (expected, expected as i16));
            assert_eq!(rounded.exp2(), 2f32.powi(expected as i32));
        }
    }

    #[test]
    fn the_largest_value_fills_fourteen_bits_of_its_unit() {
        for largest in [1e-20, 0.3, 1.0, 1.999, 77.0, 3e30] {
            let unit = quantization_unit([largest / 9.0, -largest].into_iter());
            assert!((8192.0..16384.0).contains(&(largest / unit)), "{largest}");
        }
        assert!(quantization_unit([0.0].into_iter()).recip().is_finite());
    }

    #[test]
    fn bits_are_ordered_as_their_floats() {
        let rising = [f32::NEG_INFINITY, -2.0, -1e-30, 0.0, 1e-30, 1.5, f32::INFINITY];
        assert!(rising.map(ordered_bits).is_sorted_by(|a, b| a < b));
        assert_eq!(ordered_bits(-0.0), ordered_bits(0.0));
    }
}
