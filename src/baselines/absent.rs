//! Stands for the baselines in a build without them, where no such scorer can be made.

use bincode::{BorrowDecode, Encode};

use crate::features::Row;

pub const AVAILABLE: bool = false;

#[derive(Clone, Encode, BorrowDecode)]
pub enum Baseline {}

impl Baseline {
    pub fn score(&self, _: &Row, _: &mut Vec<f32>, _: &mut Vec<f32>) {
        match *self {}
    }

    pub fn contributions(&self, _: &Row, _: &[f32]) -> Vec<f32> {
        match *self {}
    }

    pub fn is_sound(&self, _: usize, _: usize) -> bool {
        match *self {}
    }
}

pub fn train<S, R, V, P>(_: S, _: R, _: V, _: &[&str], _: P) -> Option<Baseline> {
    None
}
