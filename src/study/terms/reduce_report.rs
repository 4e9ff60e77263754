//! Tells what a reduction dropped and why: as a summary, as lists and as an HTML report.

use clap::ValueEnum;
use maud::{Markup, html};

use super::charts::{curve, doubling, zipf};
use super::frequency::{Frequency, ranked};
use super::reduce::{Length, Reduction, Rule, Stem};
use super::report::ROWS_SHOWN;
use super::statistics::rounded;
use crate::files::{Cell, Sheet};
use crate::study::percent;
use crate::study::report::{figures, histogram, section, side_by_side, table};

/// Thresholds drop nearly everything if they leave under this share of all the counts...
const FEW_COUNTS: f64 = 0.05;
/// ...or leave a term in under this share of the documents.
const FEW_DOCUMENTS: f64 = 0.5;
const FIGURES: [&str; 5] = ["total", "with", "max", "mean", "median"];

impl Reduction<'_> {
    /// The header, the matrix as read, and what is left after each step.
    pub fn steps(&self) -> Vec<Vec<String>> {
        let (mut terms, mut documents) = (self.words().count(), self.lengths.len());
        let mut rows = vec![["Step", "Acts on", "Removed", "Terms", "Documents"].map(String::from)];
        rows.push(["read".into(), "".into(), "".into(), terms.to_string(), documents.to_string()]);
        for &rule in Rule::value_variants().iter().filter(|rule| self.thresholds.runs(**rule)) {
            let removed = match rule {
                Rule::Stems => terms - self.stems.len(),
                Rule::Empty => self.dropped_documents.len(),
                _ => self.dropped_by(Some(rule)).count(),
            };
            *if rule == Rule::Empty { &mut documents } else { &mut terms } -= removed;
            let [removed, terms, documents] = [removed, terms, documents].map(|n| n.to_string());
            rows.push([rule.name(), self.thresholds.condition(rule), removed, terms, documents]);
        }
        rows.into_iter().map(Vec::from).collect()
    }

    pub fn warnings(&self) -> Vec<String> {
        let sum = |part: fn(&Length) -> u64| self.lengths.iter().map(part).sum::<u64>() as f64;
        let counts = sum(|length| length.before_top) / sum(|length| length.before).max(1.0);
        let documents = sum(|length| (length.before_top > 0).into()) / self.lengths.len() as f64;
        let mut warnings = Vec::new();
        if counts < FEW_COUNTS || documents < FEW_DOCUMENTS {
            warnings.push(format!(
                "These thresholds drop nearly everything: {} of the counts are left, in {} of the \
                 documents. The defaults suit long papers, and these documents average {:.0} \
                 words. For short texts, try --skip common,even,faint --rare-share 0.001.",
                percent(counts),
                percent(documents),
                sum(|length| length.before) / self.lengths.len() as f64,
            ));
        }
        let emptied = sum(|length| (length.before_top > 0 && length.after == 0).into());
        if emptied > 0.0 {
            warnings.push(format!("--top comes last, and has left {emptied} documents empty."));
        }
        warnings
    }

    /// The lists to save, each named for its file.
    pub fn sheets(&self) -> [Sheet; 3] {
        let why = |rule: Rule| [rule.name(), self.thresholds.condition(rule)].map(Cell::from);
        let terms = self.stems.iter().filter_map(|stem| {
            let named = ["term".into(), stem.name.as_str().into()];
            Some([&named, &why(stem.dropped_by?), &stem.cells()[..], &["".into()]].concat())
        });
        let documents = self.dropped_documents.iter().map(|(number, id)| {
            let named = ["document".into(), id.as_str().into()];
            let blanks = FIGURES.map(|_| "".into());
            [&named, &why(Rule::Empty), &blanks[..], &[Cell::Number(*number as f64)]].concat()
        });
        let review = self.for_review().map(|stem| {
            let fate = stem.dropped_by.map_or(String::new(), Rule::name);
            [&[stem.name.as_str().into()], &stem.cells()[..], &[fate.into()]].concat()
        });
        let stems = self.stems.iter().flat_map(|stem| {
            stem.words.iter().map(|(word, _)| vec![word.as_str().into(), stem.name.as_str().into()])
        });
        let sheet = |name: &str, columns: &[&[&str]], rows| Sheet {
            name: name.into(),
            columns: columns.concat().into_iter().map(String::from).collect(),
            rows,
        };
        let dropped = terms.chain(documents).collect();
        [
            sheet(
                "dropped",
                &[&["kind", "name", "step", "reason"], &FIGURES, &["document"]],
                dropped,
            ),
            sheet("review", &[&["term"], &FIGURES, &["dropped_by"]], review.collect()),
            sheet("stems", &[&["term", "stem"]], stems.collect()),
        ]
    }

    pub fn report(&self) -> Markup {
        let before: Vec<Frequency> = self.words().collect();
        let after: Vec<Frequency> = self.dropped_by(None).map(|stem| stem.frequency).collect();
        let stages = [("before", &before), ("after", &after)];
        let [totals_before, totals_after] =
            stages.map(|(_, terms)| ranked(terms.iter().map(|term| term.total)));
        let curves = vec![curve("Before", &totals_before), curve("After", &totals_after)];
        let maxima = stages.map(|(stage, terms)| {
            let (title, axes) = (format!("Maximum counts {stage}"), ["Maximum count", "Terms"]);
            let range = before.iter().chain(&after).map(|term| term.max);
            doubling(&title, axes, terms.iter().map(|term| term.max), range)
        });
        let kept = || self.lengths.iter().filter(|length| self.keeps(length));
        let read = || self.lengths.iter().map(|length| length.before);
        let left = || kept().map(|length| length.after);
        let axes = ["Words in the document", "Documents"];
        let lengths = [
            doubling("Lengths before", axes, read(), read().chain(left())),
            doubling("Lengths after", axes, left(), read().chain(left())),
        ];
        let spreads = stages.map(|(stage, terms)| self.spread(stage, terms));
        let charts = spreads.into_iter().chain(maxima).chain(lengths);
        let change = |before: usize, after: usize| format!("{before} → {after}");
        let [counts_before, counts_after] =
            [&totals_before, &totals_after].map(|totals| totals.iter().sum::<u64>() as f64);
        html! {
            (figures([
                ("Terms", change(before.len(), after.len())),
                ("Documents", change(self.lengths.len(), kept().count())),
                ("Counts kept", percent(counts_after / counts_before.max(1.0))),
                ("For review", self.for_review().count().to_string()),
            ]))
            @for warning in self.warnings() { p { strong { (warning) } } }
            (section("Steps", "dropped.csv names each term and document.", table(self.steps(), 2..5, None)))
            (section("Before and after", "", side_by_side(charts.chain([zipf(curves, Vec::new())]))))
            (self.review_section())
        }
    }

    fn spread(&self, stage: &str, terms: &[Frequency]) -> Markup {
        let mut bars: Vec<_> = (0..10).map(|tenth| (format!("{}%", 10 * tenth), 0.0)).collect();
        for term in terms {
            bars[(10 * term.present / self.lengths.len()).min(9)].1 += 1.0;
        }
        histogram(&format!("Spread {stage}"), "Share of the documents, from", "Terms", &bars)
    }

    fn review_section(&self) -> Markup {
        let header =
            ["Term", "Total", "Documents", "Maximum", "Dropped later as"].map(String::from);
        let rows = self.for_review().take(ROWS_SHOWN).map(|stem| {
            let Frequency { total, present, max, .. } = stem.frequency;
            let fate = stem.dropped_by.map_or(String::new(), Rule::name);
            [stem.name.clone(), total.to_string(), present.to_string(), max.to_string(), fate]
        });
        let about = format!(
            "These terms passed the rules on counts, but their maximum is under {}. review.csv \
             has them all.",
            self.thresholds.review_max
        );
        section("For review", &about, table([header].into_iter().chain(rows), 1..4, None))
    }

    /// The terms as they were read.
    fn words(&self) -> impl Iterator<Item = Frequency> {
        self.stems.iter().flat_map(|stem| &stem.words).map(|(_, frequency)| *frequency)
    }

    fn dropped_by(&self, rule: Option<Rule>) -> impl Iterator<Item = &Stem> {
        self.stems.iter().filter(move |stem| stem.dropped_by == rule)
    }

    fn for_review(&self) -> impl Iterator<Item = &Stem> {
        let is_doubtful = |stem: &&Stem| stem.frequency.max < self.thresholds.review_max;
        self.stems.iter().filter(|stem| stem.reaches(Rule::Rare)).filter(is_doubtful)
    }
}

impl Stem {
    /// Under the names in `FIGURES`.
    fn cells(&self) -> [Cell; 5] {
        let Frequency { total, present, max, mean, median } = self.frequency;
        [total as f64, present as f64, max as f64, mean, median].map(rounded)
    }
}
