//! C4.5rules (Quinlan, 1993): a tree's paths are simplified, each class keeps the rules that
//! describe it most briefly, and the classes are put in order.

use std::collections::BTreeMap;

use crate::train::Stage;
use rayon::prelude::*;

use super::c45tree::Tree;
use super::cases::{Case, Tally, cases};
use super::columns::Transposer;
use super::rule_list::{self, Draft};
use super::simplify::simplify;
use super::statistics::Pessimism;
use crate::baselines::Baseline;
use crate::train::recipe;
use crate::train::training_set::TrainingSet;

/// Many terms say the same, so naming one is charged only this share of its length.
const THEORY_WEIGHT: f64 = 0.5;

pub fn train(set: TrainingSet, recipe: &recipe::C45rules, stage: &Stage) -> Baseline {
    let (cases, classes) = (cases(set.targets), set.targets.shares.ncols());
    let corpus = Tally::of(cases.iter().copied(), classes);
    stage.start(corpus.total as u64);
    let tree = Tree::new(set, &cases, recipe, stage);

    let (rows, mut room) = ((0..cases.len() as u32).collect::<Vec<_>>(), Vec::new());
    let mut columns = Transposer::new(set.matrix).columns(&rows, &mut room);
    columns.par_iter_mut().for_each(|column| column.refresh(&cases));
    columns.sort_unstable_by_key(|column| column.term);
    let pessimism = Pessimism::new(recipe.confidence);
    stage.start(tree.paths().count() as u64);
    let paths = tree.paths().filter(|(path, _)| !path.is_empty()).enumerate().par_bridge();
    let drafts: BTreeMap<usize, Draft> = paths
        .map(|(number, (path, class))| {
            (number, simplify(&path, class, &columns, &cases, pessimism))
        })
        .inspect(|_| stage.advance(1))
        .collect();

    let mut by_class = vec![Vec::new(); classes];
    for draft in drafts.into_values() {
        let tally = Tally::of_rows(&draft.rows, &cases, classes);
        let rate = pessimism.rate(tally.total - tally.weight(draft.class), tally.total);
        by_class[usize::from(draft.class)].push((rate, draft));
    }
    let condition_cost = THEORY_WEIGHT * (2.0 * columns.len() as f64).ln();
    let groups = by_class.into_par_iter().map(|mut drafts| {
        drafts.sort_by(|a, b| a.0.total_cmp(&b.0));
        select(
            drafts.into_iter().map(|(_, draft)| draft).collect(),
            &cases,
            &corpus,
            condition_cost,
        )
    });
    let ordered = order(groups.collect(), &cases);
    let default = rule_list::default_class(&ordered, &cases, classes);
    rule_list::finish(polish(ordered, default, &cases), &cases, classes)
}

/// Keeps those of one class's rules, which come best first, that give the shortest description of
/// the class: the rules themselves, then the rows that they get wrong. Each rule in turn is taken
/// in or left out, until no such change is an improvement.
fn select(drafts: Vec<Draft>, cases: &[Case], corpus: &Tally, condition_cost: f64) -> Vec<Draft> {
    let Some(class) = drafts.first().map(|draft| draft.class) else { return drafts };
    let exceptions = |[wrong, right]: [f64; 2]| {
        let missed = corpus.weight(class) - right;
        choice_cost(wrong, wrong + right) + choice_cost(missed, corpus.total - wrong - right)
    };
    let (mut chosen, mut covers) = (vec![false; drafts.len()], vec![0; cases.len()]);
    let (mut covered, mut changed) = ([0.0; 2], true);
    while std::mem::take(&mut changed) {
        for (draft, chosen) in drafts.iter().zip(&mut chosen) {
            let (step, mut after) = (if *chosen { -1 } else { 1 }, covered);
            for &row in draft.rows.iter().filter(|&&row| covers[row as usize] == i32::from(*chosen))
            {
                let case = cases[row as usize];
                after[usize::from(case.class == class)] += f64::from(step) * f64::from(case.weight);
            }
            let length = draft.conditions.len();
            // The conditions may be sent in any order.
            let orders: f64 = (1..=length).map(|count| (count as f64).ln()).sum();
            let theory =
                (length as f64 * condition_cost - THEORY_WEIGHT * orders).max(condition_cost);
            if exceptions(after) + f64::from(step) * theory < exceptions(covered) - 1e-6 {
                draft.rows.iter().for_each(|&row| covers[row as usize] += step);
                (*chosen, covered, changed) = (!*chosen, after, true);
            }
        }
    }
    drafts.into_iter().zip(chosen).filter_map(|(draft, chosen)| chosen.then_some(draft)).collect()
}

/// The nats that it takes to point out `some` among `all`. It never falls as they become more, or
/// a rule could gain by being always wrong.
fn choice_cost(some: f64, all: f64) -> f64 {
    let share = (some / all).min(0.5);
    if some > 0.0 { -some * share.ln() - (all - some).max(0.0) * (1.0 - share).ln() } else { 0.0 }
}

/// Puts next the class whose rules claim the fewest rows of other classes, among the rows left.
fn order(mut groups: Vec<Vec<Draft>>, cases: &[Case]) -> Vec<Draft> {
    let wrong_rows = |group: &Vec<Draft>| {
        let rows = group.iter().flat_map(|draft| {
            draft.rows.iter().copied().filter(|&row| cases[row as usize].class != draft.class)
        });
        let mut rows: Vec<u32> = rows.collect();
        rows.sort_unstable();
        rows.dedup();
        rows
    };
    let mut waiting: Vec<(usize, Vec<u32>)> = groups.iter().map(wrong_rows).enumerate().collect();
    let mut weights: Vec<f64> = cases.iter().map(|case| case.weight.into()).collect();
    let mut ordered = Vec::new();
    loop {
        let harms = waiting
            .iter()
            .map(|(_, rows)| rows.iter().map(|&row| weights[row as usize]).sum::<f64>());
        let Some((next, _)) = harms.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)) else {
            return ordered;
        };
        let group = &mut groups[waiting.remove(next).0];
        group.iter().flat_map(|draft| &draft.rows).for_each(|&row| weights[row as usize] = 0.0);
        ordered.append(group);
    }
}

/// Drops each rule whose rows would fare better with the rules after it.
fn polish(mut drafts: Vec<Draft>, default: u16, cases: &[Case]) -> Vec<Draft> {
    // For each row, the rules that fit it, last first.
    let mut fitting = vec![Vec::new(); cases.len()];
    for (number, draft) in drafts.iter().enumerate().rev() {
        draft.rows.iter().for_each(|&row| fitting[row as usize].push((number, draft.class)));
    }
    let mut numbers = 0..;
    drafts.retain(|draft| {
        let own = numbers.next().map(|number| (number, draft.class));
        let saving = |&row: &u32| {
            let (case, mut fits) =
                (cases[row as usize], fitting[row as usize].iter().rev().copied());
            let decides = fits.next() == own;
            let otherwise = fits.next().map_or(default, |(_, class)| class);
            let saved = f64::from(draft.class == case.class) - f64::from(otherwise == case.class);
            if decides { saved * f64::from(case.weight) } else { 0.0 }
        };
        let stays = draft.rows.iter().map(saving).sum::<f64>() >= 0.0;
        if !stays {
            draft
                .rows
                .iter()
                .for_each(|&row| fitting[row as usize].retain(|&fit| Some(fit) != own));
        }
        stays
    });
    drafts
}
