//! Measures how good a model is.

mod evaluation;
mod metrics;

pub use evaluation::{Evaluation, evaluate};
pub use metrics::{Report, Scores};
