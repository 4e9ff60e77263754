//! CN2 (Clark and Niblett, 1989; Clark and Boswell, 1991): a beam search finds the significant rule
//! of highest Laplace accuracy, its rows are set aside, and the search starts again on the rest.

use crate::train::Stage;
use rayon::prelude::*;

use super::cases::{Case, Tally, cases, heaviest};
use super::columns::{Column, Transposer};
use super::rule_list::{self, Draft};
use super::statistics::normal_deviate;
use crate::baselines::{Baseline, Condition};
use crate::train::matrix::Matrix;
use crate::train::recipe;
use crate::train::training_set::TrainingSet;

/// Fewer columns than this are not worth handing to another thread.
const COLUMNS_A_JOB: usize = 1024;
/// Laplace accuracy grants each class a row. With dozens of classes those would outweigh a rule's
/// own, and broad, mostly wrong rules would win, so no more than this many are granted.
const MOST_GRANTED: usize = 4;

pub fn train(set: TrainingSet, recipe: &recipe::Cn2, stage: &Stage) -> Baseline {
    let (all, classes) = (cases(set.targets), set.targets.shares.ncols());
    let mut search = Search {
        matrix: set.matrix,
        cases: all.clone(),
        recipe,
        critical: normal_deviate(recipe.significance / 2.0).powi(2),
    };
    let (mut rows, mut room) = ((0..all.len() as u32).collect::<Vec<_>>(), Vec::new());
    let mut columns = Transposer::new(set.matrix).columns(&rows, &mut room);
    let (mut left, mut drafts) = (Tally::of(all.iter().copied(), classes), Vec::new());
    stage.start(rows.len() as u64);
    while let Some(draft) = search.best_rule(&rows, &left, &mut columns) {
        for &row in &draft.rows {
            left.remove(all[row as usize]);
            search.cases[row as usize].weight = 0.0;
        }
        rows.retain(|&row| search.cases[row as usize].weight > 0.0);
        columns.retain(|column| !column.is_empty());
        stage.advance(draft.rows.len() as u64);
        drafts.push(draft);
    }
    rule_list::finish(drafts, &all, classes)
}

struct Search<'a> {
    matrix: &'a Matrix,
    /// A row goes out of play when a rule covers it.
    cases: Vec<Case>,
    recipe: &'a recipe::Cn2,
    /// The least likelihood-ratio statistic that is significant.
    critical: f64,
}

/// One more condition for a rule of the beam.
#[derive(Clone, Copy)]
struct Step {
    /// The rule's place in the beam.
    parent: usize,
    condition: Condition,
    class: u16,
    /// The weight of the rows covered, and of those in the class.
    all: f64,
    right: f64,
    accuracy: f64,
}

fn laplace(right: f64, all: f64, classes: usize) -> f64 {
    (right + 1.0) / (all + classes.min(MOST_GRANTED) as f64)
}

impl Search<'_> {
    /// `left` and `columns` are those of `rows`, the rows still in play.
    fn best_rule(&self, rows: &[u32], left: &Tally, columns: &mut [Column]) -> Option<Draft> {
        let (mut best, mut record) = (None, 0.0);
        let mut steps = self.steps(0, left, columns, record);
        let mut beam: Vec<Draft> = Vec::new();
        for length in 1..=self.recipe.max_conditions {
            let narrow = |step: &Step| match beam.get(step.parent) {
                Some(parent) => self.narrow(&parent.conditions, &parent.rows, step),
                None => self.narrow_all(rows, columns, step),
            };
            if let Some(step) = steps.first().filter(|step| step.accuracy > record) {
                (best, record) = (Some(narrow(step)), step.accuracy);
            }
            // At its very best, a narrower rule keeps every right row and no other.
            steps.retain(|step| laplace(step.right, step.right, left.classes()) > record);
            if steps.is_empty() || length == self.recipe.max_conditions {
                break;
            }
            beam = steps.iter().map(narrow).collect();
            let further = beam.par_iter().enumerate().flat_map_iter(|(parent, rule)| {
                let mut room = Vec::new();
                let mut columns = Transposer::new(self.matrix).columns(&rule.rows, &mut room);
                let covered = Tally::of_rows(&rule.rows, &self.cases, left.classes());
                self.steps(parent, &covered, &mut columns, record)
            });
            steps = self.leading(further.collect());
        }
        best
    }

    fn narrow(&self, conditions: &[Condition], rows: &[u32], step: &Step) -> Draft {
        let Step { condition, class, .. } = *step;
        let fits = |&row: &u32| {
            let entry =
                self.matrix.row(row as usize).iter().find(|(term, _)| *term == condition.term);
            condition.accepts(entry.map_or(0.0, |(_, weight)| *weight))
        };
        // A tighter threshold on a term replaces the looser one.
        let others = conditions
            .iter()
            .filter(|other| (other.term, other.above) != (condition.term, condition.above));
        Draft {
            conditions: others.copied().chain([condition]).collect(),
            class,
            rows: rows.iter().copied().filter(fits).collect(),
        }
    }

    /// The rule of one condition. Its column spares reading every row.
    fn narrow_all(&self, rows: &[u32], columns: &[Column], step: &Step) -> Draft {
        let Condition { term, threshold, above } = step.condition;
        match columns.iter().find(|column| above && column.term == term) {
            Some(column) => {
                self.narrow(&[], &column.rows_above(threshold).collect::<Vec<_>>(), step)
            }
            None => self.narrow(&[], rows, step),
        }
    }

    /// The best significant ways to narrow a rule that covers these columns' rows, of those that
    /// could yet lead to an accuracy above `record`.
    fn steps(
        &self,
        parent: usize,
        covered: &Tally,
        columns: &mut [Column],
        record: f64,
    ) -> Vec<Step> {
        let (classes, most) = (covered.classes(), covered.majority().1);
        let search = |columns: &mut [Column]| {
            let (mut above, mut steps, mut floor) = (Tally::new(classes), Vec::new(), 0.0);
            for column in columns {
                column.refresh(&self.cases);
                above.clear();
                for (case, threshold) in column.descend(&self.cases) {
                    above.add(case);
                    let below = covered.total - above.total;
                    let Some(threshold) = threshold.filter(|_| below > 0.0) else { continue };
                    let rest =
                        covered.iter().map(|(class, weight)| (class, weight - above.weight(class)));
                    let sides = [
                        Some((true, above.total, above.majority())),
                        (laplace(most, below, classes) > floor)
                            .then(|| (false, below, heaviest(rest))),
                    ];
                    for (above, all, (class, right)) in sides.into_iter().flatten() {
                        let condition = Condition { term: column.term, threshold, above };
                        let accuracy = laplace(right, all, classes);
                        let step = Step { parent, condition, class, all, right, accuracy };
                        if accuracy > floor
                            && laplace(right, right, classes) > record
                            && self.is_significant(&step, covered)
                        {
                            steps.push(step);
                            steps = self.leading(steps);
                            floor =
                                steps.get(self.recipe.beam - 1).map_or(0.0, |last| last.accuracy);
                        }
                    }
                }
            }
            steps
        };
        self.leading(columns.par_chunks_mut(COLUMNS_A_JOB).flat_map_iter(search).collect())
    }

    /// Whether the step raises its class's share of the rows `covered` by more than chance would.
    fn is_significant(&self, step: &Step, covered: &Tally) -> bool {
        let expected = step.all * covered.weight(step.class) / covered.total;
        let term =
            |seen: f64, expected: f64| if seen > 0.0 { seen * (seen / expected).ln() } else { 0.0 };
        step.right > expected
            && 2.0 * (term(step.right, expected) + term(step.all - step.right, step.all - expected))
                >= self.critical
    }

    /// A beam's worth of the most accurate steps. Those with equal counts mostly cover the same
    /// rows, so one stands for them all: by choice, one that requires its term.
    fn leading(&self, mut steps: Vec<Step>) -> Vec<Step> {
        steps.sort_by(|a, b| {
            let key = |step: &Step| (step.class, !step.condition.above);
            b.accuracy
                .total_cmp(&a.accuracy)
                .then(b.all.total_cmp(&a.all))
                .then(key(a).cmp(&key(b)))
        });
        steps.dedup_by_key(|step| (step.class, step.all, step.right));
        steps.truncate(self.recipe.beam);
        steps
    }
}
