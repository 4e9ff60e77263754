//! A rule model's rules, for a person or a program to read.

use serde::Serialize;

use super::terminal::{percent, printable, table};
use crate::baselines::{Condition, Rule, Rules};
use crate::features::{Idf, Settings, TermValue};
use crate::model::Model;

#[derive(Serialize)]
pub struct ReadableRule<'a> {
    /// Empty for the default, which comes last.
    conditions: Vec<ReadableCondition<'a>>,
    area: &'a str,
    /// The training rows that it decides, and how many of them rightly.
    rows: u64,
    right: u64,
}

#[derive(Serialize)]
struct ReadableCondition<'a> {
    term: &'a str,
    above: bool,
    threshold: f32,
    words: Vec<String>,
}

pub fn readable<'a>(rules: &Rules, model: &'a Model) -> Vec<ReadableRule<'a>> {
    let terms: Vec<&str> = model.vectorizer.vocabulary().iter().map(|(term, _)| term).collect();
    let condition = |&Condition { term, threshold, above }: &Condition| ReadableCondition {
        term: terms[term as usize],
        above,
        threshold,
        words: rules.words_of(term),
    };
    let rule = |rule: &Rule| {
        let (rows, right) = rule.coverage();
        let area = &model.classes.areas[usize::from(rule.class)].id;
        ReadableRule {
            conditions: rule.conditions.iter().map(condition).collect(),
            area,
            rows,
            right,
        }
    };
    rules.rules.iter().map(rule).collect()
}

pub fn describe(rules: &[ReadableRule], settings: &Settings) -> String {
    let counted =
        (settings.value, settings.idf, settings.l2) == (TermValue::Count, Idf::None, false);
    let paragraph = |(number, rule): (usize, &ReadableRule)| {
        let ReadableRule { conditions, area, rows, right } = rule;
        let name =
            if conditions.is_empty() { "Otherwise".into() } else { format!("Rule {number}") };
        let coverage = match rows {
            0 => "no rows".into(),
            1 => format!("1 row, {right} right"),
            _ => format!("{rows} rows, {right} right: {}", percent(*right as f64 / *rows as f64)),
        };
        let lines = conditions.iter().enumerate().map(|(place, condition)| {
            let joint = if place == 0 { "  if" } else { "  and" };
            let words = format!("({})", condition.words.join(", "));
            [joint.into(), format!("{} {}", condition.term, requirement(condition, counted)), words]
        });
        format!("{name}: {} ({coverage})\n{}", printable(area), table(lines, 3))
            .trim_end()
            .to_owned()
    };
    let paragraphs: Vec<String> = (1..).zip(rules).map(paragraph).collect();
    format!(
        "The first rule that fits a text decides. Each shows the training rows that it decides, and the words behind its terms.\n\n{}",
        paragraphs.join("\n\n")
    )
}

/// `counted` says that a term's weight is simply the number of times it occurs.
fn requirement(condition: &ReadableCondition, counted: bool) -> String {
    let ReadableCondition { above, threshold, .. } = *condition;
    let times = threshold.floor() + 1.0;
    match (above, threshold == 0.0, counted) {
        (true, true, _) => "is present".into(),
        (false, true, _) => "is absent".into(),
        (true, _, true) => format!("occurs {times} times or more"),
        (false, _, true) => format!("occurs under {times} times"),
        (true, ..) => format!("weighs over {threshold:.4}"),
        (false, ..) => format!("weighs at most {threshold:.4}"),
    }
}
