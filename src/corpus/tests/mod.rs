//! The readers and writers, through the module's public functions.

mod real;
