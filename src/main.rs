//! The `crivo` command.

fn main() {}
