//! Learns several labels a row: a corpus's niches, and its second areas.

mod cells;
mod head;
mod hierarchy;
mod odds;

pub use cells::split_cells;
pub use head::{head, targets};
pub use hierarchy::{lexicon_samples, listed_in, niches};
pub use odds::{Case, fit_odds};
