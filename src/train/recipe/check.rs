//! The range of each setting.

use super::Recipe;
use crate::train::Error;

impl Recipe {
    /// Names the first setting that is out of range.
    pub fn check(&self) -> Result<(), Error> {
        let Self { features, labels, rows, svm, mlp, teacher, size, calibration, .. } = self;
        let Self { kernel_svm: kernel, forest, c45rules, cn2, niches, .. } = self;
        let positive = |value: f64| value > 0.0 && value < 1e6;
        let share = |value: f64| (0.0..=1.0).contains(&value);
        let part = |value: f64| (0.0..=0.9).contains(&value);
        let layers = |widths: &[usize]| {
            !widths.is_empty() && widths.iter().all(|width| (1..=16_384).contains(width))
        };
        let rules = [
            (i64::try_from(self.seed).is_ok(), "seed must be under 2^63"),
            (
                features.max_df > 0.0 && share(features.max_df),
                "features.max_df must be above 0 and at most 1",
            ),
            (features.max_features != Some(0), "features.max_features must be at least 1"),
            (
                features.max_count.is_none_or(|most| most >= features.min_count.unwrap_or(1)),
                "features.max_count must be at least 1, and at least min_count",
            ),
            (
                features.sd_below.iter().chain(&features.sd_above).all(|k| (0.0..1e6).contains(k)),
                "features.sd_below and sd_above must be 0 or more",
            ),
            (
                features.chi_square.is_none_or(|best| (1..=1_000_000_000).contains(&best)),
                "features.chi_square must be from 1 to a billion",
            ),
            (
                labels.keep_top.is_none_or(|top| (1..=65_535).contains(&top)),
                "labels.keep_top must be from 1 to 65535",
            ),
            (!labels.groups || labels.areas.is_some(), "training on groups needs an areas file"),
            (labels.lexicon.is_none() || labels.niches.is_some(), "a lexicon needs a niches file"),
            (
                positive(niches.c) && positive(niches.lexicon_weight),
                "niches.c and niches.lexicon_weight must be above 0",
            ),
            ((0.0..=10.0).contains(&niches.support), "niches.support must be from 0 to 10"),
            (
                (0.0..=100.0).contains(&features.purpose_step),
                "features.purpose_step must be from 0 to 100",
            ),
            (rows.weights.values().all(|&weight| positive(weight)), "rows.weights must be above 0"),
            (positive(svm.c) && positive(svm.tolerance), "svm.c and svm.tolerance must be above 0"),
            (
                svm.max_epochs > 0 && mlp.epochs > 0,
                "svm.max_epochs and mlp.epochs must be at least 1",
            ),
            (
                layers(&mlp.hidden) && layers(&teacher.hidden),
                "hidden must list widths from 1 to 16384",
            ),
            (positive(mlp.learning_rate), "mlp.learning_rate must be above 0"),
            (
                mlp.input_dropout.is_none_or(part) && part(mlp.dropout),
                "mlp dropouts must be from 0 to 0.9",
            ),
            (part(mlp.validation), "mlp.validation must be from 0 to 0.9"),
            (
                [kernel.c, kernel.tolerance].into_iter().chain(kernel.gamma).all(positive),
                "kernel-svm.c, gamma and tolerance must be above 0 and under a million",
            ),
            (
                kernel.coef0.is_none_or(|coef0| coef0.abs() < 1e6),
                "kernel-svm.coef0 must be within a million of 0",
            ),
            ((1..=10).contains(&kernel.degree), "kernel-svm.degree must be from 1 to 10"),
            ((1..=10_000).contains(&forest.trees), "forest.trees must be from 1 to 10000"),
            (forest.terms != Some(0), "forest.terms must be at least 1"),
            (forest.min_leaf >= 0.0 && c45rules.min_leaf >= 0.0, "min_leaf must be 0 or more"),
            (
                c45rules.confidence > 0.0 && c45rules.confidence <= 0.5,
                "c45rules.confidence must be above 0 and at most 0.5",
            ),
            (
                [cn2.beam, cn2.max_conditions].iter().all(|count| (1..=100).contains(count)),
                "cn2.beam and cn2.max_conditions must be from 1 to 100",
            ),
            (
                cn2.significance > 0.0 && share(cn2.significance),
                "cn2.significance must be above 0 and at most 1",
            ),
            (
                size.max_kb.is_none() || self.algorithm.is_network(),
                "only svm and mlp can be pruned to a size: leave out --max-kb and size.max_kb",
            ),
            (positive(teacher.weight), "teacher.weight must be above 0"),
            ((2..=16).contains(&size.bits), "size.bits must be from 2 to 16"),
            (
                size.max_kb.is_none_or(|kb| (1..=4_000_000).contains(&kb)),
                "size.max_kb must be from 1 to 4000000",
            ),
            (
                calibration.folds >= 2 && calibration.rows > 0,
                "calibration needs at least 2 folds and 1 row",
            ),
            (
                [calibration.review_accuracy, calibration.review_share, calibration.also_precision]
                    .into_iter()
                    .all(share),
                "calibration's accuracy, share and precision must be from 0 to 1",
            ),
        ];
        match rules.iter().find(|(holds, _)| !holds) {
            Some((_, rule)) => Err(Error::Recipe((*rule).into())),
            None => Ok(()),
        }
    }
}
