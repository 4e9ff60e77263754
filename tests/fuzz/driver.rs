//! Hands libFuzzer the target that `FUZZ_TARGET` names.

#![no_main]

use std::sync::LazyLock;

use crivo::fuzz::{TARGETS, Target};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_TARGET").unwrap_or_default();
    TARGETS.into_iter().find(|(name, _)| *name == wanted).expect("no such FUZZ_TARGET").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));
