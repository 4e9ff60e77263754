//! Tries several recipes on the same split and sets their results side by side, for `compare` and
//! `tune`.

use anyhow::{Context, Result, ensure};
use maud::{Markup, html};
use serde::Serialize;

use super::progress::ON_TERMINAL;
use super::results::note_unknown_labels;
use super::terminal::{kilobytes, note, percent};
use crate::model::Algorithm;
use crate::study::report::{self, Axis, Chart, DISTINCT_SERIES, Mark, Series, Style};
use crate::study::{self, Answers, Measures, Split, Trial};
use crate::train::Example;
use crate::train::{self, Recipe};

pub struct Contestant {
    pub name: String,
    pub recipe: Recipe,
}

/// Whose answers and strongest terms are kept for a report.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Nobody,
    Winner,
    Everybody,
}

#[derive(Serialize)]
pub struct Contest {
    rows: usize,
    tested_rows: usize,
    /// The place in `results` of the lowest error and, among equals, the smallest model.
    best: usize,
    results: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Entry {
    pub name: String,
    algorithm: Algorithm,
    #[serde(flatten)]
    pub measures: Measures,
    #[serde(skip)]
    pub recipe: Recipe,
    #[serde(skip)]
    kept: Option<(Answers, Vec<Vec<String>>)>,
}

/// Fails now for what would otherwise fail, or be unfair, after hours.
pub fn check(contestants: &[Contestant]) -> Result<()> {
    let split_by = |Recipe { seed, labels, rows, .. }: &Recipe| {
        let columns = [&rows.buyer_column, &rows.second_column, &rows.source_column];
        (*seed, labels.groups, labels.keep_top, labels.min_class_size, columns.map(String::clone))
    };
    for Contestant { name, recipe } in contestants {
        recipe.check().with_context(|| name.clone())?;
        ensure!(
            split_by(recipe) == split_by(&contestants[0].recipe),
            "{name} would not be tested on the same rows and classes as {}: the seed, [labels] and the columns of [rows] must agree",
            contestants[0].name
        );
    }
    Ok(())
}

impl Contest {
    pub fn run(
        contestants: Vec<Contestant>,
        examples: &[Example],
        split: Split,
        keep: Keep,
    ) -> Result<Self> {
        let mut contest = Self { rows: examples.len(), tested_rows: 0, best: 0, results: vec![] };
        let count = contestants.len();
        for (number, Contestant { name, recipe }) in (1..).zip(contestants) {
            let place = format!("{number} of {count}");
            match study::trial(&recipe, examples, split, &ON_TERMINAL.within(&place)) {
                Ok(trial) => {
                    note(&format!("{place}, {name}: {} wrong", percent(trial.measures.error)));
                    contest.add(name, recipe, trial, keep);
                }
                // The others may well have terms, unless this was the last hope.
                Err(study::Error::Train(train::Error::NoTerms))
                    if number < count || !contest.results.is_empty() =>
                {
                    note(&format!("{place}, {name}: left out, as it leaves no term to learn from"));
                }
                Err(error) => return Err(error.into()),
            }
        }
        note_unknown_labels(&contest.winner().measures.unknown_labels);
        Ok(contest)
    }

    fn add(&mut self, name: String, recipe: Recipe, trial: Trial, keep: Keep) {
        let Trial { measures, answers, model } = trial;
        self.tested_rows = answers.rows.len();
        let standing = |measures: &Measures| (measures.error, measures.gzipped_bytes);
        let leader = self.results.get_mut(self.best);
        let wins =
            leader.as_ref().is_none_or(|best| standing(&measures) < standing(&best.measures));
        if wins {
            if let Some(leader) = leader.filter(|_| keep == Keep::Winner) {
                leader.kept = None;
            }
            self.best = self.results.len();
        }
        let kept = (keep == Keep::Everybody || keep == Keep::Winner && wins)
            .then(|| (answers, study::strongest_terms(&model)));
        self.results.push(Entry { name, algorithm: recipe.algorithm, measures, recipe, kept });
    }

    pub fn winner(&self) -> &Entry {
        &self.results[self.best]
    }

    /// A header, and a row for each result.
    pub fn table(&self, heading: &str) -> Vec<Vec<String>> {
        let header = "Apparent error,Test error,±,Precision,Recall,F1,Macro-F1,Train,Test,Gzipped,Terms,Rules,Terms used";
        let mut rows =
            vec![[heading].into_iter().chain(header.split(',')).map(String::from).collect()];
        rows.extend(self.results.iter().map(Entry::row));
        if self.results.iter().all(|entry| entry.measures.rules.is_none()) {
            rows.iter_mut().for_each(|row: &mut Vec<String>| row.truncate(row.len() - 2));
        }
        rows
    }

    /// The body of a report. `tested` are the examples that the answers refer to.
    pub fn report(&self, heading: &str, tested: &[Example]) -> Markup {
        let Entry { name, measures, .. } = self.winner();
        let headline = report::figures([
            ("Lowest test error", percent(measures.error)),
            ("Its deviation", format!("± {}", percent(measures.deviation))),
            ("Its weighted F1", percent(measures.scores.weighted.f1)),
            ("Rows tested", self.tested_rows.to_string()),
            ("Classes", measures.scores.classes.len().to_string()),
        ]);
        let about = format!(
            "The lowest test error is that of {name}. Apparent error is on the rows learnt from. \
            Precision, recall and F1 are means weighted by the classes' sizes."
        );
        let results = html! {
            (report::table(self.table(heading), 1..usize::MAX, Some(self.best)))
            (report::side_by_side([
                self.error_against("training time", "Seconds", |measures| measures.train_seconds),
                self.error_against("size", "KB gzipped", |measures| measures.gzipped_bytes as f64 / 1e3),
            ]))
        };
        let kept =
            || self.results.iter().filter_map(|entry| Some((&*entry.name, entry.kept.as_ref()?)));
        let answers: Vec<_> = kept().map(|(name, (answers, _))| (name, answers)).collect();
        html! {
            (headline)
            (report::section("Results", &about, results))
            (report::confidence(&answers, Vec::new()))
            @for (shown, (answers, terms)) in kept() {
                details open[shown == name] {
                    summary { "In detail: " (shown) }
                    (report::diagnosis(answers, tested, terms))
                }
            }
        }
    }

    fn error_against(&self, what: &str, unit: &str, cost: fn(&Measures) -> f64) -> Markup {
        let dots = |name: &str, entries: &[Entry]| {
            let measures = || entries.iter().map(|entry| &entry.measures);
            Series::new(name, Style::Dots, measures().map(|found| (cost(found), found.error)))
                .with_spread(measures().map(|found| found.deviation).collect())
        };
        let series = match self.results.len() {
            ..=DISTINCT_SERIES => {
                self.results.chunks(1).map(|one| dots(&one[0].name, one)).collect()
            }
            _ => vec![dots("", &self.results)],
        };
        let chart = Chart {
            title: &format!("Test error against {what}"),
            x: Axis::log(unit),
            y: Axis::percent("Test error"),
            series,
            marks: vec![Mark::Y(self.winner().measures.error, "lowest".into())],
        };
        chart.draw()
    }
}

impl Entry {
    fn row(&self) -> Vec<String> {
        let Measures { apparent_error, error, deviation, ref scores, .. } = self.measures;
        let Measures {
            train_seconds, test_seconds, gzipped_bytes, terms, rules, terms_used, ..
        } = self.measures;
        let weighted = [scores.weighted.precision, scores.weighted.recall, scores.weighted.f1];
        let mut row = vec![self.name.clone()];
        row.extend([apparent_error, error, deviation].into_iter().chain(weighted).map(percent));
        row.push(percent(scores.macro_average.f1));
        row.extend([train_seconds, test_seconds].map(|seconds| format!("{seconds:.2} s")));
        row.push(kilobytes(gzipped_bytes));
        let counts = [Some(terms), rules, terms_used];
        row.extend(counts.map(|count| count.map_or(String::new(), |count| count.to_string())));
        row
    }
}
