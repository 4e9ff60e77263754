//! The softmax and its parts, written so that they vectorise.

use std::array::from_fn;

use super::float_bits::Rounded;

pub fn softmax(values: &mut [f32], sharpness: f32) {
    let best = highest(values);
    for value in values.iter_mut() {
        *value = exp_of_negative((*value - best) * sharpness);
    }
    let scale = 1.0 / reduce(values, 0.0, |a, b| a + b);
    for value in values {
        *value *= scale;
    }
}

#[inline]
pub fn sigmoid(logit: f32) -> f32 {
    let odds = exp_of_negative(-logit.abs());
    (if logit < 0.0 { odds } else { 1.0 }) / (1.0 + odds)
}

pub fn highest(values: &[f32]) -> f32 {
    reduce(values, f32::NEG_INFINITY, higher)
}

/// Unlike `f32::max`, one instruction. It passes over a `value` that is NaN.
#[inline]
pub fn higher(best: f32, value: f32) -> f32 {
    if best < value { value } else { best }
}

/// Folds in four lanes, which the compiler may not do by itself with floats.
#[inline]
pub fn reduce(values: &[f32], start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (fours, rest) = values.as_chunks::<4>();
    lanes(fours, start, &join).iter().chain(rest).fold(start, |all, &value| join(all, value))
}

/// Folds each of the four places apart.
#[inline]
pub(super) fn lanes(fours: &[[f32; 4]], start: f32, join: impl Fn(f32, f32) -> f32) -> [f32; 4] {
    fours.iter().fold([start; 4], |lanes, four| from_fn(|at| join(lanes[at], four[at])))
}

/// e^x for x ≤ 0, within 1e-5 of its value. Unlike `f32::exp` it vectorises, and gives the same
/// bits natively and in wasm.
#[inline]
pub fn exp_of_negative(x: f32) -> f32 {
    let power = if x > -80.0 { x } else { -80.0 } * std::f32::consts::LOG2_E;
    let whole = Rounded::new(power);
    let r = (power - whole.to_f32()) * std::f32::consts::LN_2;
    let series =
        1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0)))));
    series * whole.exp2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_exponential_is_close() {
        for x in (0..4000).map(|step| step as f32 * -0.013) {
            assert!((exp_of_negative(x) / x.exp() - 1.0).abs() < 1e-5, "{x}");
        }
    }
}
