//! Studies the terms of a corpus or of a count matrix, and chooses among them.

mod charts;
mod frequency;
mod reduce;
mod reduce_report;
mod report;
mod statistics;
mod sweep;

pub use reduce::{Reduction, Rule, Thresholds};
pub use statistics::Statistics;
pub use sweep::Sweep;
