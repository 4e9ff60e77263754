//! Generalises a tree's path into a rule, by dropping the conditions that it is better without.
//!
//! A path may have thousands of conditions. Dropping one lets in only the rows that fail it and no
//! other, so each row counts its failures and each condition keeps the weight that it alone holds back.

use std::collections::BTreeSet;

use super::cases::Case;
use super::columns::Column;
use super::rule_list::Draft;
use super::statistics::Pessimism;
use crate::baselines::Condition;

/// The weight of some rows, and of those among them that are not of the rule's class.
#[derive(Clone, Copy, Default)]
struct Cover {
    all: f64,
    wrong: f64,
}

/// The conditions that a row fails: how many, and the exclusive or of their places, which names
/// the last one left.
#[derive(Clone, Copy, Default)]
struct Failures {
    count: u32,
    places: u32,
}

struct Simplifier<'a> {
    cases: &'a [Case],
    class: u16,
    failures: Vec<Failures>,
    covered: Cover,
    /// For each condition, the rows that it alone keeps out.
    held_back: Vec<Cover>,
    /// The conditions that hold back a row of the rule's class. Only dropping one of these can help.
    active: BTreeSet<usize>,
}

/// `columns` are those of every row, refreshed and sorted by term.
pub fn simplify(
    path: &[Condition],
    class: u16,
    columns: &[Column],
    cases: &[Case],
    pessimism: Pessimism,
) -> Draft {
    let rows_above = |condition: &Condition| {
        columns[columns.partition_point(|column| column.term < condition.term)]
            .rows_above(condition.threshold)
    };
    // A row starts as one with no terms, which fails just the conditions that require one.
    let mut blank = Failures::default();
    for (place, _) in (0..).zip(path).filter(|(_, condition)| condition.above) {
        blank = Failures { count: blank.count + 1, places: blank.places ^ place };
    }
    let mut failures = vec![blank; cases.len()];
    for (place, condition) in (0..).zip(path) {
        for row in rows_above(condition) {
            let Failures { count, places } = &mut failures[row as usize];
            *count = if condition.above { *count - 1 } else { *count + 1 };
            *places ^= place;
        }
    }
    let held_back = vec![Cover::default(); path.len()];
    let mut rule = Simplifier {
        cases,
        class,
        failures,
        covered: Cover::default(),
        held_back,
        active: BTreeSet::new(),
    };
    (0..cases.len()).for_each(|row| rule.count(row));

    // Of the conditions that change nothing, those that forbid a term go first, and the deepest first.
    let mut kept: Vec<usize> = (0..path.len()).collect();
    kept.sort_by_key(|&place| !path[place].above);
    while kept.len() > 1 {
        let idle = || kept.iter().rposition(|&place| rule.held_back[place].all == 0.0);
        let harmful = rule
            .most_harmful(pessimism)
            .and_then(|worst| kept.iter().position(|&place| place == worst));
        let Some(place) = harmful.or_else(idle).map(|at| kept.remove(at)) else { break };
        rule.active.remove(&place);
        if path[place].above {
            let mut passes = vec![false; cases.len()];
            rows_above(&path[place]).for_each(|row| passes[row as usize] = true);
            (0..cases.len()).filter(|&row| !passes[row]).for_each(|row| rule.pardon(row, place));
        } else {
            rows_above(&path[place]).for_each(|row| rule.pardon(row as usize, place));
        }
    }
    Draft {
        conditions: kept.iter().map(|&place| path[place]).collect(),
        class,
        rows: (0..)
            .zip(&rule.failures)
            .filter(|(_, failed)| failed.count == 0)
            .map(|(row, _)| row)
            .collect(),
    }
}

impl Simplifier<'_> {
    /// Adds the row where it belongs, if it fails at most one condition.
    #[inline]
    fn count(&mut self, row: usize) {
        let cover = match self.failures[row] {
            Failures { count: 0, .. } => &mut self.covered,
            Failures { count: 1, places } => &mut self.held_back[places as usize],
            _ => return,
        };
        let (case, was_right) = (self.cases[row], cover.all > cover.wrong);
        cover.all += f64::from(case.weight);
        if case.class != self.class {
            cover.wrong += f64::from(case.weight);
        } else if !was_right && self.failures[row].count == 1 {
            self.active.insert(self.failures[row].places as usize);
        }
    }

    /// The row failed the condition at `place`, which is gone.
    #[inline]
    fn pardon(&mut self, row: usize, place: usize) {
        self.failures[row].count -= 1;
        self.failures[row].places ^= place as u32;
        self.count(row);
    }

    /// The condition without which the rule's pessimistic error rate is lowest, unless it would rise.
    fn most_harmful(&self, pessimism: Pessimism) -> Option<usize> {
        let rate = |more: Cover| {
            pessimism.rate(self.covered.wrong + more.wrong, self.covered.all + more.all)
        };
        let rates = self.active.iter().map(|&place| (place, rate(self.held_back[place])));
        let (place, lowest) = rates.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (lowest <= rate(Cover::default())).then_some(place)
    }
}
