//! Scores a row by its likeness to some of the training rows.

use bincode::{BorrowDecode, Decode, Encode};

use crate::features::Row;
use crate::model::List;
use crate::model::exp_of_negative;
use crate::train::recipe::Shape;

/// Kernel values and stored numbers stay under this, so that their sums cannot overflow.
const LARGEST: f32 = 1e12;
/// A margin is 1 wide, so a score beyond this says no more.
const LARGEST_SCORE: f32 = 1e3;

#[derive(Clone, Copy, Encode, Decode)]
pub struct Kernel {
    pub shape: Shape,
    pub gamma: f32,
    pub coef0: f32,
    pub degree: u8,
}

impl Kernel {
    /// The kernel of two rows, from their dot product and the sum of their squared lengths.
    #[inline(always)]
    pub fn of(&self, dot: f32, squares: f32) -> f32 {
        let inner = self.gamma * dot + self.coef0;
        match self.shape {
            Shape::Rbf => exp_of_negative(self.gamma * (2.0 * dot - squares).min(0.0)),
            Shape::Polynomial => inner.powi(self.degree.into()).clamp(-LARGEST, LARGEST),
            Shape::Sigmoid => inner.tanh(),
        }
    }
}

/// Rows held by term, so that a dot product with all of them touches only those that share a term.
#[derive(Clone, Encode, BorrowDecode)]
pub struct Vectors {
    /// For each term, the rows that have it, in order, and its weight in each.
    pub postings: List<List<(u32, f32)>>,
    /// Each row's squared length.
    pub squares: List<f32>,
}

impl Vectors {
    pub fn new<'a>(rows: impl Iterator<Item = &'a Row>, terms: usize) -> Self {
        let (mut postings, mut squares) = (vec![List(Vec::new()); terms], Vec::new());
        for (number, row) in (0..).zip(rows) {
            for &(term, weight) in row {
                postings[term as usize].0.push((number, weight));
            }
            squares.push(square(row));
        }
        Self { postings: List(postings), squares: List(squares) }
    }

    /// Fills `values` with the kernel of `row` and each of the rows from `first` on.
    pub fn compare(&self, kernel: Kernel, row: &Row, first: usize, values: &mut [f32]) {
        values.fill(0.0);
        for &(term, weight) in row {
            let postings = &self.postings[term as usize];
            let start = postings.partition_point(|&(number, _)| (number as usize) < first);
            for &(number, other) in &postings[start..] {
                let Some(dot) = values.get_mut(number as usize - first) else { break };
                *dot += weight * other;
            }
        }
        apply(kernel, square(row), &self.squares[first..], values);
    }
}

fn square(row: &Row) -> f32 {
    row.iter().map(|(_, weight)| weight * weight).sum()
}

#[multiversion::multiversion(targets("x86_64+avx2+fma"))]
fn apply(kernel: Kernel, square: f32, squares: &[f32], dots: &mut [f32]) {
    let pairs = dots.iter_mut().zip(squares);
    if kernel.shape == Shape::Rbf {
        // With the shape a constant, this loop vectorises.
        for (dot, other) in pairs {
            *dot = Kernel { shape: Shape::Rbf, ..kernel }.of(*dot, square + other);
        }
    } else {
        // The others depend on the dot product alone, and most rows share no term.
        let unrelated = kernel.of(0.0, 0.0);
        for (dot, _) in pairs {
            *dot = if *dot == 0.0 { unrelated } else { kernel.of(*dot, 0.0) };
        }
    }
}

/// One support vector machine for each class. They share their vectors.
#[derive(Clone, Encode, BorrowDecode)]
pub struct KernelMachine {
    pub kernel: Kernel,
    pub vectors: Vectors,
    /// For each class, its bias, and its vectors with their coefficients.
    pub classes: List<(f32, List<(u32, f32)>)>,
}

impl KernelMachine {
    pub(super) fn score(&self, row: &Row, likeness: &mut Vec<f32>, scores: &mut Vec<f32>) {
        likeness.resize(self.vectors.squares.len(), 0.0);
        self.vectors.compare(self.kernel, row, 0, likeness);
        scores.clear();
        scores.extend(self.classes.iter().map(|(bias, coefficients)| {
            let pulls = coefficients.iter().map(|&(vector, by)| by * likeness[vector as usize]);
            (bias + pulls.sum::<f32>()).clamp(-LARGEST_SCORE, LARGEST_SCORE)
        }));
    }

    /// What each vector adds by having terms in common with the row is shared among those terms,
    /// by their parts of the dot product.
    pub(super) fn contributions(&self, row: &Row, slopes: &[f32]) -> Vec<f32> {
        let Vectors { postings, squares } = &self.vectors;
        let (mut pulls, mut dots) = (vec![0.0; squares.len()], vec![0.0; squares.len()]);
        for ((_, coefficients), slope) in self.classes.iter().zip(slopes) {
            for &(vector, by) in coefficients.iter() {
                pulls[vector as usize] += slope * by;
            }
        }
        let products = |&(term, weight): &(u32, f32)| {
            let postings = postings[term as usize].iter();
            postings.map(move |&(vector, other)| (vector as usize, weight * other))
        };
        row.iter().flat_map(products).for_each(|(vector, product)| dots[vector] += product);
        let own = square(row);
        for ((pull, &dot), other) in pulls.iter_mut().zip(&dots).zip(squares.iter()) {
            if dot > 0.0 {
                *pull *= self.kernel.of(dot, own + other) - self.kernel.of(0.0, own + other);
            }
        }
        let gain = |entry| {
            let shared = products(entry).filter(|&(_, product)| product > 0.0);
            shared.map(|(vector, product)| pulls[vector] * (product / dots[vector])).sum()
        };
        row.iter().map(gain).collect()
    }

    pub(super) fn is_sound(&self, terms: usize, classes: usize) -> bool {
        let (Vectors { postings, squares }, kernel) = (&self.vectors, self.kernel);
        let size = |value: &f32| (0.0..=LARGEST).contains(value);
        let known = |vector: &u32| (*vector as usize) < squares.len();
        let sound_term = |list: &List<(u32, f32)>| {
            list.is_sorted_by_key(|posting| posting.0)
                && list.iter().all(|(vector, weight)| known(vector) && size(weight))
        };
        let sound_class = |(bias, list): &(f32, List<(u32, f32)>)| {
            bias.is_finite() && list.iter().all(|(vector, by)| known(vector) && size(&by.abs()))
        };
        (postings.len(), self.classes.len()) == (terms, classes)
            && [kernel.gamma, kernel.coef0.abs()].iter().all(size)
            && squares.iter().all(|square| (0.0..=LARGEST * LARGEST).contains(square))
            && postings.iter().all(sound_term)
            && self.classes.iter().all(sound_class)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kernel_follows_its_formula() {
        let rows: [&Row; 3] = [&[(0, 9.0)], &[(1, 2.0), (0, 1.0)], &[(2, 1.0)]];
        let vectors = Vectors::new(rows.into_iter(), 3);
        // With the last two, the row has dot products of 6 and 0 and squared distances of 2 and 10.
        for (shape, expected) in [
            (Shape::Rbf, [(-0.5f32).exp(), (-2.5f32).exp()]),
            (Shape::Polynomial, [8.0, 0.125]),
            (Shape::Sigmoid, [2f32.tanh(), 0.5f32.tanh()]),
        ] {
            let (kernel, mut values) =
                (Kernel { shape, gamma: 0.25, coef0: 0.5, degree: 3 }, [7.0; 2]);
            vectors.compare(kernel, &[(1, 3.0)], 1, &mut values);
            assert!(values.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5), "{shape:?}");
        }
    }
}
