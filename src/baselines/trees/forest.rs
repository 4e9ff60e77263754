//! Random forest (Breiman, 2001): Gini trees on bootstrap samples, each split chosen among a few
//! terms drawn at random.

use crate::train::Stage;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::cases::{Case, Tally, cases};
use super::columns::Column;
use super::grow::{Splitter, grow};
use crate::baselines::{Baseline, Forest};
use crate::model::List;
use crate::train::recipe;
use crate::train::training_set::TrainingSet;

pub fn train(set: TrainingSet, recipe: &recipe::Forest, stage: &Stage) -> Baseline {
    let (cases, classes) = (cases(set.targets), set.targets.shares.ncols());
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(set.seed);
    let seeds: Vec<u64> = (0..recipe.trees).map(|_| seeds.random()).collect();
    stage.start(seeds.len() as u64);
    let tree = |seed| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut sample: Vec<Case> =
            cases.iter().map(|&case| Case { weight: 0.0, ..case }).collect();
        for _ in 0..cases.len() {
            let row = random.random_range(0..cases.len());
            sample[row].weight += cases[row].weight;
        }
        let gini = Gini {
            terms: recipe.terms.unwrap_or(set.matrix.columns.isqrt()),
            least: recipe.min_leaf.max(f64::MIN_POSITIVE),
            random,
            above: Tally::new(classes),
        };
        let tree = grow(set, sample, gini);
        stage.advance(1);
        List(tree)
    };
    let trees = List(seeds.into_par_iter().with_max_len(1).map(tree).collect());
    Baseline::Forest(Forest { classes: classes as u32, trees })
}

struct Gini {
    /// How many of a node's terms are tried.
    terms: usize,
    /// The least weight of a side.
    least: f64,
    random: Xoshiro256PlusPlus,
    above: Tally,
}

impl Gini {
    /// The column's best threshold and the purity that it leaves: over both sides, the sum of the
    /// classes' squared weights over the side's weight. `squares` is that sum for the whole node.
    fn best_cut(
        &mut self,
        column: &Column,
        node: &Tally,
        squares: f64,
        cases: &[Case],
    ) -> Option<(f64, f32)> {
        let (mut best, mut squares_above, mut squares_below) = (None, 0.0, squares);
        self.above.clear();
        for (case, threshold) in column.descend(cases) {
            let (moved, above) = (f64::from(case.weight), self.above.weight(case.class));
            squares_above += moved * (2.0 * above + moved);
            squares_below -= moved * (2.0 * (node.weight(case.class) - above) - moved);
            self.above.add(case);
            let (above, below) = (self.above.total, node.total - self.above.total);
            if let Some(threshold) = threshold
                && above.min(below) >= self.least
            {
                let purity = squares_above / above + squares_below / below;
                if best.is_none_or(|(best, _)| purity > best) {
                    best = Some((purity, threshold));
                }
            }
        }
        best
    }
}

impl Splitter for Gini {
    fn choose(
        &mut self,
        columns: &mut Vec<Column>,
        node: &Tally,
        cases: &[Case],
    ) -> Option<(usize, f32)> {
        let squares = node.iter().map(|(_, weight)| weight * weight).sum();
        let (mut best, mut most, mut tried) = (None, 0.0, 0);
        while tried < self.terms.min(columns.len()) {
            let drawn = self.random.random_range(tried..columns.len());
            columns.swap(tried, drawn);
            columns[tried].refresh(cases);
            // A term that cannot split these rows cannot split a part of them either.
            let Some((purity, threshold)) = self.best_cut(&columns[tried], node, squares, cases)
            else {
                columns.swap_remove(tried);
                continue;
            };
            if purity > most {
                (best, most) = (Some((tried, threshold)), purity);
            }
            tried += 1;
        }
        best
    }

    fn vote(&mut self, weight: f64, leaf: &Tally) -> f32 {
        (weight / leaf.total) as f32
    }
}
