//! An audit in the user's terms: rows by their place in the files, and labels by name.

use serde::Serialize;

use crate::cli::labelled::{Place, Source};
use crate::cli::terminal::{percent, table};
use crate::study::{Audit, NicheDoubt, Verdict};
use crate::text::excerpt;
use crate::train::Example;

const EXCERPT_LENGTH: usize = 70;
/// A model cannot learn a smaller class, and so disputes it even where it is right.
const LEAST_SUSPECT_CLASS: usize = 5;

#[derive(Serialize)]
pub struct Findings<'a> {
    rows: usize,
    /// An estimate of the share of labels that are wrong.
    noise: f64,
    pub suspects: usize,
    pub ranking: Vec<Finding<'a>>,
    /// Sets of rows with equal texts and different labels.
    pub conflicts: Vec<Vec<Finding<'a>>>,
    /// The rows with a suspect niche, the most doubtful first.
    pub niches: Vec<NicheFinding<'a>>,
    #[serde(skip)]
    threshold: f32,
    #[serde(skip)]
    pub names_files: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct Finding<'a> {
    #[serde(flatten)]
    pub place: &'a Place,
    label: &'a str,
    pub doubt: f32,
    pub suggested: &'a str,
    pub confidence: f32,
    pub suspect: bool,
    text: &'a str,
    /// Whether the suggestion is not the label.
    #[serde(skip)]
    disputed: bool,
}

#[derive(Serialize)]
pub struct NicheFinding<'a> {
    #[serde(flatten)]
    pub place: &'a Place,
    pub niche: &'a str,
    pub doubt: f32,
    pub suggested: &'a str,
    text: &'a str,
}

impl<'a> Findings<'a> {
    pub fn new(
        audit: &'a Audit,
        niches: &'a [NicheDoubt],
        examples: &'a [Example],
        source: &'a Source,
        threshold: f32,
    ) -> Self {
        let mut sizes = vec![0; audit.classes.len()];
        audit.ranking.iter().for_each(|verdict| sizes[verdict.answer.label] += 1);
        let finding = |verdict: &Verdict| Finding {
            place: &source.places[verdict.answer.row],
            label: &examples[verdict.answer.row].label,
            doubt: verdict.doubt as f32,
            suggested: &audit.classes[verdict.answer.best],
            confidence: verdict.answer.confidence,
            suspect: !verdict.answer.is_right()
                && verdict.doubt >= threshold.into()
                && sizes[verdict.answer.label] >= LEAST_SUSPECT_CLASS,
            text: &examples[verdict.answer.row].text,
            disputed: !verdict.answer.is_right(),
        };
        let ranking: Vec<Finding> = audit.ranking.iter().map(finding).collect();
        let mut in_order = ranking.clone();
        in_order.sort_unstable_by_key(|finding| finding.place.in_table);
        let conflict = |rows: &Vec<usize>| rows.iter().map(|&row| in_order[row]).collect();
        let niche = |found: &'a NicheDoubt| NicheFinding {
            place: &source.places[found.row],
            niche: &found.given,
            doubt: found.doubt,
            suggested: &found.suggested,
            text: &examples[found.row].text,
        };
        Self {
            niches: niches.iter().take_while(|found| found.doubt >= threshold).map(niche).collect(),
            rows: examples.len(),
            noise: audit.noise,
            suspects: ranking.iter().filter(|finding| finding.suspect).count(),
            conflicts: audit.conflicts.iter().map(conflict).collect(),
            ranking,
            threshold,
            names_files: source.places.iter().any(|place| place.file != source.places[0].file),
        }
    }

    /// For a terminal, with at most `top` disputed rows and `top` conflicts.
    pub fn describe(&self, top: usize) -> String {
        let disputed = || self.ranking.iter().filter(|finding| finding.disputed);
        let mut parts = vec![format!(
            "About {} of the {} labels seem wrong, though the doubt is spread over many rows.\n\
             Suspects, with a doubt of {} or more in a class of {LEAST_SUSPECT_CLASS} rows or more: {}.",
            percent(self.noise),
            self.rows,
            percent(self.threshold),
            self.suspects,
        )];
        if disputed().take(top).next().is_some() {
            parts.push(self.list(disputed().take(top)));
        }
        parts.push(format!("Texts that appear with different labels: {}.", self.conflicts.len()));
        if self.conflicts.iter().take(top).next().is_some() {
            parts.push(self.list(self.conflicts.iter().take(top).flat_map(|rows| {
                // One row for each label is enough to see the conflict.
                let mut rows: Vec<&Finding> = rows.iter().collect();
                rows.sort_by_key(|finding| finding.label);
                rows.dedup_by_key(|finding| finding.label);
                rows
            })));
        }
        if self.niches.iter().take(top).next().is_some() {
            parts.push(format!("Rows with a suspect niche: {}.", self.niches.len()));
            let row = |found: &NicheFinding| {
                let (niche, suggested) = (found.niche.to_owned(), found.suggested.to_owned());
                [
                    self.name_of(found.place),
                    percent(found.doubt),
                    niche,
                    suggested,
                    excerpt(found.text, EXCERPT_LENGTH),
                ]
            };
            let header = ["Row", "Doubt", "Niche", "Suggested", "Text"].map(String::from);
            parts.push(table([header].into_iter().chain(self.niches.iter().take(top).map(row)), 5));
        }
        parts.join("\n\n")
    }

    fn name_of(&self, Place { file, row, .. }: &Place) -> String {
        if self.names_files { format!("{file}:{row}") } else { row.to_string() }
    }

    fn list(&self, findings: impl Iterator<Item = &'a Finding<'a>>) -> String {
        let row = |finding: &Finding| {
            [
                self.name_of(finding.place),
                percent(finding.doubt),
                finding.label.to_owned(),
                format!("{} ({})", finding.suggested, percent(finding.confidence)),
                excerpt(finding.text, EXCERPT_LENGTH),
            ]
        };
        let header = ["Row", "Doubt", "Label", "Suggested", "Text"].map(String::from);
        table([header].into_iter().chain(findings.map(row)), 5)
    }
}
