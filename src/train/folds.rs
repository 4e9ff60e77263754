//! Deals rows out to folds, keeping each group together and each class in proportion.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

/// The fold of each row, given as its group and class. `shares` are the folds' relative sizes.
///
/// Groups go largest first, and otherwise at random, each to the fold that most lacks its classes.
pub fn assign_folds(rows: &[(&str, usize)], shares: &[f64], seed: u64) -> Vec<usize> {
    let mut sizes = vec![0.0; rows.iter().map(|(_, class)| class + 1).max().unwrap_or(0)];
    let mut groups: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (row, &(group, class)) in rows.iter().enumerate() {
        groups.entry(group).or_default().push(row);
        sizes[class] += 1.0;
    }
    let mut groups: Vec<Vec<usize>> = groups.into_values().collect();
    groups.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    groups.sort_by_key(|group| Reverse(group.len()));

    let mut held = vec![vec![0.0; sizes.len()]; shares.len()];
    let mut totals = vec![0.0; shares.len()];
    let mut folds = vec![0; rows.len()];
    for group in groups {
        let mut brought: BTreeMap<usize, f64> = BTreeMap::new();
        for &row in &group {
            *brought.entry(rows[row].1).or_default() += 1.0;
        }
        // What the group would add to the fold's chi-square; then how full the fold already is.
        let cost = |fold: usize| {
            let excess = brought
                .iter()
                .map(|(&class, count)| count * (held[fold][class] + count / 2.0) / sizes[class]);
            (excess.sum::<f64>() / shares[fold], totals[fold] / shares[fold])
        };
        let costs = (0..shares.len()).map(|fold| (cost(fold), fold));
        let (_, fold) = costs
            .min_by(|a, b| a.partial_cmp(b).expect("shares are above zero"))
            .expect("there is a fold");
        for row in group {
            folds[row] = fold;
            held[fold][rows[row].1] += 1.0;
            totals[fold] += 1.0;
        }
    }
    folds
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 600 rows in groups of `size`. One in ten is of class 1.
    fn dealt(size: usize, shares: &[f64], seed: u64) -> Vec<usize> {
        let names: Vec<String> = (0..600).map(|row| (row / size).to_string()).collect();
        let row = |row: usize| (names[row].as_str(), usize::from(row.is_multiple_of(10)));
        assign_folds(&(0..600).map(row).collect::<Vec<_>>(), shares, seed)
    }

    fn count(folds: &[usize], step: usize, fold: usize) -> usize {
        folds.iter().step_by(step).filter(|&&found| found == fold).count()
    }

    #[test]
    fn each_fold_gets_its_share_of_each_class() {
        let folds = dealt(1, &[0.67, 0.33], 1);
        assert_eq!((count(&folds, 1, 1), count(&folds, 10, 1)), (198, 20));
        assert_ne!(folds, dealt(1, &[0.67, 0.33], 2));
    }

    #[test]
    fn a_group_stays_together_and_rare_classes_are_still_spread() {
        let folds = dealt(4, &[1.0; 5], 1);
        assert!(folds.chunks(4).all(|group| group.iter().all(|&fold| fold == group[0])));
        for fold in 0..5 {
            assert!(count(&folds, 10, fold).abs_diff(12) <= 1);
            assert!(count(&folds, 1, fold).abs_diff(120) <= 4);
        }
    }
}
