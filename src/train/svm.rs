//! One-vs-rest linear SVM with squared hinge loss, by dual coordinate descent (Hsieh et al., 2008).
//!
//! Classes are solved sixteen at a time, one to a vector lane, so a pass over a row serves them all.
//! A row that belongs to a class by `p` must clear a margin of |2p − 1| on its side, which is the
//! usual 1 for plain labels and lets a teacher's doubts through.

use std::array::from_fn;

use ndarray::{Array2, ArrayView1};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::prefetch::prefetch;
use super::training_set::{TrainingSet, Weights};
use super::{Error, Stage, recipe};
use crate::model::SparseLayer;

/// One term's weights for a block fill a cache line.
const LANES: usize = 16;
/// The bias is the weight of a constant term of this value.
const BIAS_TERM: f32 = 0.5;

/// What `train_sparse` drops, and how finely it rounds the rest. Scores run from −1 to 1.
const LEAST_WEIGHT: f32 = 0.03;
const SPARSE_STEP: f32 = 1.0 / 256.0;

type Lanes = [f32; LANES];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line(Lanes);

pub fn train(set: TrainingSet, recipe: &recipe::Svm, stage: &Stage) -> Result<Weights, Error> {
    let (blocks, bias) = solve_blocks(set, recipe, stage, |weights| weights)?;
    let weight = |(term, class): (usize, usize)| blocks[class / LANES][term].0[class % LANES];
    let first = Array2::from_shape_fn((set.matrix.columns, bias.len()), weight);
    Ok(Weights { first, bias: bias.into(), dense: Vec::new() })
}

/// The same for hundreds of classes, whose weights are nearly all too small to keep.
pub fn train_sparse(
    set: TrainingSet,
    recipe: &recipe::Svm,
    stage: &Stage,
) -> Result<SparseLayer, Error> {
    let thin = |weights: Vec<Line>| {
        let large = |(_, weight): &(usize, f32)| weight.abs() >= LEAST_WEIGHT;
        let terms = weights.iter().map(|line| line.0.into_iter().enumerate().filter(large));
        SparseLayer::rounded(terms, SPARSE_STEP, Vec::new())
    };
    let (blocks, bias) = solve_blocks(set, recipe, stage, thin)?;
    let classes = bias.len();
    let weights_of = |term| {
        let weights = blocks.iter().enumerate().flat_map(move |(number, block)| {
            block.weights_of(term).map(move |(lane, weight)| (LANES * number + lane, weight))
        });
        weights.filter(move |&(class, _)| class < classes)
    };
    Ok(SparseLayer::rounded((0..set.matrix.columns).map(weights_of), SPARSE_STEP, bias))
}

/// What `keep` makes of each block's weights, and the biases of all classes.
fn solve_blocks<T: Send>(
    set: TrainingSet,
    recipe: &recipe::Svm,
    stage: &Stage,
    keep: impl Fn(Vec<Line>) -> T + Sync,
) -> Result<(Vec<T>, Vec<f32>), Error> {
    let classes = set.targets.shares.ncols();
    let firsts: Vec<usize> = (0..classes).step_by(LANES).collect();
    stage.start(firsts.len() as u64);
    let solve = |&first: &usize| {
        let mut block = Block::new(set, first, recipe.c as f32);
        let random = Xoshiro256PlusPlus::seed_from_u64(set.seed.wrapping_add(first as u64));
        block.solve(recipe, random, stage)?;
        stage.advance(1);
        Ok((keep(block.weights), block.bias))
    };
    let (blocks, biases): (Vec<T>, Vec<Lanes>) =
        firsts.par_iter().with_max_len(1).map(solve).collect::<Result<_, Error>>()?;
    Ok((blocks, biases.as_flattened()[..classes].iter().map(|bias| bias * BIAS_TERM).collect()))
}

/// One row's part in the dual problems of a block of classes.
struct Dual {
    /// The score wanted: its sign is the side, and its size the margin.
    target: Lanes,
    alpha: Lanes,
    /// One over the problem's curvature along this row.
    reach: Lanes,
    /// 1 / 2C, which the squared loss adds to the diagonal.
    diagonal: f32,
}

struct Block<'a> {
    set: TrainingSet<'a>,
    weights: Vec<Line>,
    bias: Lanes,
    duals: Vec<Dual>,
    /// For each term, a bit for each lane whose weight was not pruned. Empty if none was.
    kept: Vec<u16>,
}

impl<'a> Block<'a> {
    fn new(set: TrainingSet<'a>, first: usize, c: f32) -> Self {
        let TrainingSet { matrix, targets, pruned, .. } = set;
        // Spare lanes repeat the last class, and are thrown away.
        let class: [usize; LANES] = from_fn(|lane| (first + lane).min(targets.shares.ncols() - 1));
        let mask = |weights: ArrayView1<f32>| {
            class.iter().rfold(0, |mask, &class| mask << 1 | u16::from(weights[class] != 0.0))
        };
        let kept: Vec<u16> = match pruned {
            Some(pruned) => pruned.first.rows().into_iter().map(mask).collect(),
            None => Vec::new(),
        };
        let dual = |(number, weight): (usize, &f32)| {
            let diagonal = 0.5 / (c * weight);
            let mut curvature = [diagonal + BIAS_TERM * BIAS_TERM; LANES];
            for &(term, value) in matrix.row(number) {
                add(&mut curvature, value * value, &masked(&[1.0; LANES], kept.get(term as usize)));
            }
            let target = class.map(|class| 2.0 * targets.shares[[number, class]] - 1.0);
            Dual { target, alpha: [0.0; LANES], reach: curvature.map(f32::recip), diagonal }
        };
        let duals = targets.weights.iter().enumerate().map(dual).collect();
        Self {
            set,
            weights: vec![Line([0.0; LANES]); matrix.columns],
            bias: [0.0; LANES],
            duals,
            kept,
        }
    }

    fn solve(
        &mut self,
        recipe: &recipe::Svm,
        mut random: Xoshiro256PlusPlus,
        stage: &Stage,
    ) -> Result<(), Error> {
        let mut order = self.set.targets.rows();
        for _ in 0..recipe.max_epochs {
            stage.advance(0);
            stage.check()?;
            order.shuffle(&mut random);
            if (sweep(self, &order) / order.len() as f64).sqrt() < recipe.tolerance {
                break;
            }
        }
        Ok(())
    }

    /// Rows come in random order, so without this a step would mostly wait for memory. Each
    /// distance asks for what the next shorter one reads.
    #[inline(always)]
    fn prefetch(&self, coming: &[usize]) {
        let matrix = self.set.matrix;
        if let [_, next, _, later, _, _, last, ..] = *coming {
            prefetch(matrix.place_of(last));
            let Dual { target, alpha, reach, diagonal } = &self.duals[later];
            [&target[0], &alpha[0], &reach[0], diagonal].into_iter().for_each(prefetch);
            matrix.row(later).iter().step_by(8).for_each(prefetch);
            matrix.row(next).iter().for_each(|entry| prefetch(&self.weights[entry.0 as usize]));
        }
    }

    /// Moves one row's variables to their optimum. Returns its largest projected gradient.
    #[inline(always)]
    fn step(&mut self, number: usize) -> f32 {
        let (row, dual) = (self.set.matrix.row(number), &mut self.duals[number]);
        let mut scores = self.bias.map(|bias| bias * BIAS_TERM);
        for &(term, value) in row {
            add(&mut scores, value, &self.weights[term as usize].0);
        }
        let (mut change, mut violation) = ([0.0; LANES], 0.0f32);
        for lane in 0..LANES {
            let (side, alpha) = (dual.target[lane].signum(), dual.alpha[lane]);
            let gradient = side * (scores[lane] - dual.target[lane]) + dual.diagonal * alpha;
            dual.alpha[lane] = (alpha - gradient * dual.reach[lane]).max(0.0);
            change[lane] = side * (dual.alpha[lane] - alpha);
            violation = violation.max(if alpha > 0.0 { gradient.abs() } else { -gradient });
        }
        if violation > 0.0 {
            add(&mut self.bias, BIAS_TERM, &change);
            for &(term, value) in row {
                add(
                    &mut self.weights[term as usize].0,
                    value,
                    &masked(&change, self.kept.get(term as usize)),
                );
            }
        }
        violation
    }
}

/// Steps through the rows, and sums their squared violations. It leaves none out as liblinear does:
/// nine rows in ten are near the margin in one lane or another.
#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2+fma"))]
fn sweep(block: &mut Block, order: &[usize]) -> f64 {
    let mut squares = 0.0;
    for (place, &row) in order.iter().enumerate() {
        block.prefetch(&order[place..]);
        squares += f64::from(block.step(row)).powi(2);
    }
    squares
}

#[inline(always)]
fn add(sums: &mut Lanes, factor: f32, values: &Lanes) {
    for lane in 0..LANES {
        sums[lane] += factor * values[lane];
    }
}

#[inline(always)]
fn masked(values: &Lanes, mask: Option<&u16>) -> Lanes {
    let Some(&mask) = mask else { return *values };
    from_fn(|lane| if u32::from(mask) & 1 << lane != 0 { values[lane] } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;
    use crate::train::Progress;
    use crate::train::matrix::Matrix;
    use crate::train::training_set::Targets;

    fn solve(pruned: Option<&Weights>) -> Weights {
        let mut matrix = Matrix::new(2);
        matrix.push(&[(0, 1.0)]);
        matrix.push(&[(1, 1.0)]);
        let targets = Targets { shares: array![[1.0, 0.0], [0.0, 1.0]], weights: vec![1.0; 2] };
        let recipe = recipe::Svm { c: 1.0, tolerance: 1e-6, max_epochs: 1000 };
        train(
            TrainingSet { matrix: &matrix, targets: &targets, pruned, seed: 1 },
            &recipe,
            &Progress::SILENT.stage(""),
        )
        .unwrap()
    }

    #[test]
    fn finds_the_known_optimum() {
        // Each weight minimises w²/2 + (1 − w)², so it is 2/3.
        let error = solve(None).first - array![[1.0, -1.0], [-1.0, 1.0]] * (2.0 / 3.0);
        assert!(error.iter().all(|error| error.abs() < 1e-4), "{error}");
    }

    #[test]
    fn a_refit_leaves_pruned_weights_at_zero() {
        let mut pruned = solve(None);
        pruned.first[[1, 0]] = 0.0;
        let refitted = solve(Some(&pruned));
        assert_eq!(refitted.first[[1, 0]], 0.0);
        assert!(refitted.bias[0] < -0.1, "the bias takes over the lost weight's work");
    }
}
