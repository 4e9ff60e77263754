//! The Adam optimiser (Kingma and Ba, 2015), for one array of parameters.

use ndarray::{Array, Dimension, Zip};

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;

pub struct Adam<D> {
    means: Array<f32, D>,
    squares: Array<f32, D>,
    steps: i32,
}

impl<D: Dimension> Adam<D> {
    pub fn new(parameters: &Array<f32, D>) -> Self {
        Self {
            means: Array::zeros(parameters.raw_dim()),
            squares: Array::zeros(parameters.raw_dim()),
            steps: 0,
        }
    }

    pub fn step(&mut self, parameters: &mut Array<f32, D>, slopes: &Array<f32, D>, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt()
            / (1.0 - MEAN_DECAY.powi(self.steps));
        let all = Zip::from(parameters).and(slopes).and(&mut self.means).and(&mut self.squares);
        all.for_each(|parameter, &slope, mean, square| {
            // The tiny addition keeps a dead unit's averages out of the slow subnormal range.
            let slope = slope + 1e-15;
            *mean += (1.0 - MEAN_DECAY) * (slope - *mean);
            *square += (1.0 - SQUARE_DECAY) * (slope * slope - *square);
            *parameter -= rate * *mean / (square.sqrt() + 1e-8);
        });
    }
}
