//! The learners that ask whether a term's weight passes a threshold: the forest and the rules.

pub mod c45rules;
mod c45tree;
mod cases;
pub mod cn2;
mod columns;
pub mod forest;
mod grow;
mod rule_list;
mod simplify;
mod statistics;

pub use rule_list::words_behind;
