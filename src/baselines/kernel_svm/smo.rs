//! Sequential minimal optimisation, with second-order choice of the pair (Fan, Chen and Lin, 2005).
//!
//! Coefficients carry their rows' signs and sum to zero. A row's residual is its side, 1 or −1,
//! less its score without the bias. Each step raises the coefficient of a row with a high residual
//! and lowers that of one with a low residual, until no such pair is left.

use rayon::prelude::*;

use super::gram::{Gram, ROWS_A_JOB};

/// Stands in for the curvature between equal rows, and for the sigmoid kernel's negative ones.
const LEAST_CURVATURE: f32 = 1e-9;
/// A problem is given up after this many steps a row. Text takes one or two.
const MOST_STEPS: usize = 200;

pub struct Solution {
    /// The rows whose coefficients are not zero, in order.
    pub support: Vec<(usize, f32)>,
    pub bias: f32,
    pub converged: bool,
}

impl Solution {
    /// The solution with the sides swapped.
    pub fn mirrored(&self) -> Self {
        let support = self.support.iter().map(|&(row, coefficient)| (row, -coefficient)).collect();
        Self { support, bias: -self.bias, converged: self.converged }
    }
}

/// Each row's coefficient lies between zero and its bound, whose sign is the row's side.
pub fn solve(gram: &Gram, bounds: &[f32], tolerance: f32) -> Solution {
    let mut problem = Problem::new(gram, bounds);
    let mut highest = problem.shift(0.0, &gram.diagonal, &gram.diagonal);
    let converged = (0..MOST_STEPS * bounds.len())
        .any(|_| problem.step(highest, tolerance).map(|next| highest = next).is_none());
    let support =
        problem.coefficients.iter().copied().enumerate().filter(|&(_, value)| value != 0.0);
    Solution { support: support.collect(), bias: problem.bias(), converged }
}

/// A row, and the value that it was chosen for.
type Choice = (usize, f32);

struct Problem<'a> {
    gram: &'a Gram<'a>,
    bounds: &'a [f32],
    coefficients: Vec<f32>,
    residuals: Vec<f32>,
    /// Zero where a coefficient can still rise, and infinite elsewhere. Adding vectorises.
    no_rise: Vec<f32>,
    no_fall: Vec<f32>,
    scratch: Vec<f32>,
}

impl<'a> Problem<'a> {
    fn new(gram: &'a Gram, bounds: &'a [f32]) -> Self {
        let zeros = || vec![0.0; bounds.len()];
        let residuals = bounds.iter().map(|bound| bound.signum()).collect();
        let mut problem = Self {
            gram,
            bounds,
            coefficients: zeros(),
            residuals,
            no_rise: zeros(),
            no_fall: zeros(),
            scratch: zeros(),
        };
        (0..bounds.len()).for_each(|row| problem.set(row, 0.0));
        problem
    }

    fn range(&self, row: usize) -> (f32, f32) {
        (self.bounds[row].min(0.0), self.bounds[row].max(0.0))
    }

    fn set(&mut self, row: usize, coefficient: f32) {
        let ((low, high), bar) =
            (self.range(row), |barred| if barred { f32::INFINITY } else { 0.0 });
        self.coefficients[row] = coefficient.clamp(low, high);
        (self.no_rise[row], self.no_fall[row]) =
            (bar(coefficient >= high), bar(coefficient <= low));
    }

    /// Pairs the row of highest residual that can rise with the best partner, and moves both.
    /// Returns the next such row, or none at the optimum.
    fn step(&mut self, (up, highest): Choice, tolerance: f32) -> Option<Choice> {
        let (diagonal, likeness) = (&self.gram.diagonal, self.gram.row(up));
        let (down, gain) =
            best(self.scratch.par_chunks_mut(ROWS_A_JOB).enumerate().map(|(job, gains)| {
                let [residuals, no_fall, others, likeness] =
                    [&self.residuals, &self.no_fall, diagonal, &*likeness]
                        .map(|all| &all[job * ROWS_A_JOB..]);
                fill_gains(gains, highest, diagonal[up], [residuals, no_fall, others, likeness])
            }));
        let gap = highest - self.residuals[down];
        if gain <= 0.0 || (gap < tolerance && highest - self.lowest() < tolerance) {
            return None;
        }
        let (rise, fall) = (
            self.range(up).1 - self.coefficients[up],
            self.coefficients[down] - self.range(down).0,
        );
        let size =
            (gap / curvature(diagonal[up], diagonal[down], likeness[down])).min(rise).min(fall);
        // A coefficient that reaches its bound must do so exactly.
        self.set(up, if size == rise { f32::INFINITY } else { self.coefficients[up] + size });
        self.set(
            down,
            if size == fall { f32::NEG_INFINITY } else { self.coefficients[down] - size },
        );
        Some(self.shift(size, &likeness, &self.gram.row(down)))
    }

    /// Brings the residuals up to date, and finds the highest among the rows that can rise.
    fn shift(&mut self, size: f32, up: &[f32], down: &[f32]) -> Choice {
        let jobs =
            self.residuals.par_chunks_mut(ROWS_A_JOB).zip(self.scratch.par_chunks_mut(ROWS_A_JOB));
        best(jobs.enumerate().map(|(job, (residuals, open))| {
            shift_residuals(
                residuals,
                open,
                size,
                [up, down, &self.no_rise].map(|all| &all[job * ROWS_A_JOB..]),
            )
        }))
    }

    /// The lowest residual among the rows that can fall.
    fn lowest(&self) -> f32 {
        self.residuals
            .iter()
            .zip(&self.no_fall)
            .map(|(residual, bar)| residual + bar)
            .fold(f32::INFINITY, f32::min)
    }

    /// Midway between the residuals that limit it. With rows of one side only, that side.
    fn bias(&mut self) -> f32 {
        let limits = [self.shift(0.0, &self.gram.diagonal, &self.gram.diagonal).1, self.lowest()];
        let finite = || limits.into_iter().filter(|limit| limit.is_finite());
        finite().sum::<f32>() / finite().count().max(1) as f32
    }
}

/// The best of the jobs' choices, as a row of the whole. Ties go to the earlier row.
fn best(jobs: impl IndexedParallelIterator<Item = Choice>) -> Choice {
    let choices = jobs.enumerate().map(|(job, (row, value))| (job * ROWS_A_JOB + row, value));
    choices.reduce_with(|a, b| if b.1 > a.1 { b } else { a }).expect("a corpus has rows")
}

#[inline(always)]
fn curvature(own: f32, other: f32, likeness: f32) -> f32 {
    larger(own + other - 2.0 * likeness, LEAST_CURVATURE)
}

/// How much the objective gains by each partner, and the best of them.
#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn fill_gains(gains: &mut [f32], highest: f32, own: f32, columns: [&[f32]; 4]) -> Choice {
    let [residuals, no_fall, diagonal, likeness] = columns;
    let rows = residuals.iter().zip(no_fall).zip(diagonal).zip(likeness);
    for (gain, (((residual, bar), &other), &likeness)) in gains.iter_mut().zip(rows) {
        let gap = larger(highest - residual - bar, 0.0);
        *gain = gap * gap / curvature(own, other, likeness);
    }
    first_highest(gains)
}

#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn shift_residuals(
    residuals: &mut [f32],
    open: &mut [f32],
    size: f32,
    columns: [&[f32]; 3],
) -> Choice {
    let [up, down, no_rise] = columns;
    let rows = up.iter().zip(down).zip(no_rise);
    for ((residual, open), ((up, down), bar)) in residuals.iter_mut().zip(&mut *open).zip(rows) {
        *residual -= size * (up - down);
        *open = *residual - bar;
    }
    first_highest(open)
}

/// Unlike `f32::max`, this is one instruction.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Finds the best block with vector instructions, and only then looks for the place in it.
#[inline(always)]
fn first_highest(values: &[f32]) -> Choice {
    const BLOCK: usize = 256;
    // Floats so changed are in the order of integers, whose maximum the compiler may reorder.
    let key = |value: f32| value.to_bits() as i32 ^ ((value.to_bits() as i32 >> 31) & i32::MAX);
    let (mut start, mut highest) = (0, i32::MIN);
    for (number, block) in values.chunks(BLOCK).enumerate() {
        let mut top = i32::MIN;
        for &value in block {
            top = top.max(key(value));
        }
        if top > highest {
            (start, highest) = (number * BLOCK, top);
        }
    }
    let place =
        start + values[start..].iter().position(|&value| key(value) == highest).unwrap_or(0);
    (place, values[place])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::baselines::Kernel;
    use crate::train::matrix::Matrix;
    use crate::train::recipe::Shape;

    /// Points at 1, 2, 4 and 7 on a line, the last two in the class, under a plain dot product.
    fn on_a_line(c: f32, cache_bytes: usize) -> Solution {
        let mut matrix = Matrix::new(1);
        [1.0, 2.0, 4.0, 7.0].into_iter().for_each(|x| matrix.push(&[(0, x)]));
        let kernel = Kernel { shape: Shape::Polynomial, gamma: 1.0, coef0: 0.0, degree: 1 };
        solve(&Gram::new(&matrix, kernel, cache_bytes), &[-c, -c, c, c], 1e-5)
    }

    #[test]
    fn finds_the_widest_margin_with_any_cache() {
        for cache_bytes in [0, 16, 1000] {
            // The score x − 3 is 4/2 − 2/2 times x, plus the bias.
            let Solution { support, bias, converged } = on_a_line(10.0, cache_bytes);
            assert_eq!((support, bias, converged), (vec![(1, -0.5), (2, 0.5)], -3.0, true));
        }
    }

    #[test]
    fn a_low_cost_caps_the_coefficients() {
        assert_eq!(on_a_line(0.25, 1000).support, [(1, -0.25), (2, 0.25)]);
    }
}
