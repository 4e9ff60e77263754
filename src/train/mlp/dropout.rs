//! Dropout by hashing. A draw depends on no other, so it vectorises, and the GPU's kernels hide
//! the very terms and units that the CPU would.

/// 2³² over the golden ratio, which spreads neighbouring numbers far apart.
const SPREAD: u32 = 0x9e37_79b9;

/// `common.wgsl` has the same fields and the same arithmetic.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Dropout {
    /// Draws below it are hidden.
    threshold: u32,
    /// What the others are multiplied by, so that sums keep their size.
    pub boost: f32,
}

impl Dropout {
    pub fn new(share: f64) -> Self {
        Self { threshold: (share * f64::from(u32::MAX)) as u32, boost: 1.0 / (1.0 - share as f32) }
    }

    /// What a layer's input is multiplied by, in the row with this key.
    #[inline(always)]
    pub fn factor(self, key: u32, layer: u32, input: u32) -> f32 {
        let draw = mix(mix(key.wrapping_add(layer)).wrapping_add(input.wrapping_mul(SPREAD)));
        if draw < self.threshold { 0.0 } else { self.boost }
    }
}

/// Decides the dropout of the row at this place in a step.
pub fn row_key(seed: u32, slot: usize) -> u32 {
    mix(seed.wrapping_add((slot as u32).wrapping_mul(SPREAD)))
}

/// MurmurHash3's finaliser.
#[inline(always)]
fn mix(bits: u32) -> u32 {
    let bits = (bits ^ (bits >> 16)).wrapping_mul(0x85eb_ca6b);
    let bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    bits ^ (bits >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hides_its_share_afresh_in_each_row_and_layer() {
        let hidden =
            |slot, layer, input| Dropout::new(0.2).factor(row_key(7, slot), layer, input) == 0.0;
        let share =
            |of: &dyn Fn(u32) -> bool| (0..100_000).filter(|&at| of(at)).count() as f32 / 1e5;
        assert!((share(&|at| hidden(0, 0, at)) - 0.2).abs() < 0.005);
        assert!((share(&|at| hidden(0, 0, at) && hidden(1, 0, at)) - 0.04).abs() < 0.003);
        assert!((share(&|at| hidden(0, 0, at) && hidden(0, 1, at)) - 0.04).abs() < 0.003);
    }
}
