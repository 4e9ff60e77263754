//! Reads the numbers that flags take, with a decimal point or a decimal comma.

use std::ops::RangeInclusive;

pub fn probability(text: &str) -> Result<f32, &'static str> {
    share(text).map(|share| share as f32)
}

pub fn share(text: &str) -> Result<f64, &'static str> {
    within(text, 0.0..=1.0).ok_or("give a number from 0 to 1, such as 0.8")
}

/// A share that leaves something on both sides.
pub fn part(text: &str) -> Result<f64, &'static str> {
    within(text, 0.01..=0.99).ok_or("give a share from 0.01 to 0.99")
}

pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    within(text, 0.0..=f64::MAX).ok_or("give a number from 0 up")
}

fn within(text: &str, range: RangeInclusive<f64>) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number| range.contains(number))
}
