//! The Adam optimiser (Kingma and Ba, 2015), for one array of parameters.

use ndarray::{ArrayRef, Dimension};

pub const MEAN_DECAY: f32 = 0.9;
pub const SQUARE_DECAY: f32 = 0.999;
/// Keeps a step finite where the slopes have all been zero.
pub const EPSILON: f32 = 1e-8;

/// Its arrays must all be in standard order.
pub struct Adam {
    pub means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new<D: Dimension>(parameters: &ArrayRef<f32, D>) -> Self {
        Self { means: vec![0.0; parameters.len()], squares: vec![0.0; parameters.len()], steps: 0 }
    }

    pub fn step<D: Dimension>(
        &mut self,
        parameters: &mut ArrayRef<f32, D>,
        slopes: &ArrayRef<f32, D>,
        rate: f32,
    ) {
        self.steps = self.steps.saturating_add(1);
        update(
            self,
            parameters.as_slice_mut().expect("standard order"),
            slopes.as_slice().expect("standard order"),
            rate * correction(self.steps),
        );
    }
}

/// What a step, counted from 1, is multiplied by because the averages start at zero.
pub fn correction(step: i32) -> f32 {
    (1.0 - SQUARE_DECAY.powi(step)).sqrt() / (1.0 - MEAN_DECAY.powi(step))
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn update(adam: &mut Adam, parameters: &mut [f32], slopes: &[f32], rate: f32) {
    let averages = adam.means.iter_mut().zip(&mut adam.squares);
    for ((parameter, slope), (mean, square)) in parameters.iter_mut().zip(slopes).zip(averages) {
        // The tiny addition keeps a dead unit's averages out of the slow subnormal range.
        let slope = slope + 1e-15;
        *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
        *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
        *parameter -= rate * *mean / (square.sqrt() + EPSILON);
    }
}
