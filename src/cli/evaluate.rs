//! `crivo evaluate`.

use anyhow::Result;
use maud::html;

use super::labelled::CorpusArgs;
use super::model::ModelArg;
use super::results::{ResultArgs, note_unknown_labels};
use super::terminal::{percent, table};
use crate::Classifier;
use crate::study::report::{self, Mark};
use crate::study::{self, Evaluation};
use crate::train::recipe::Rows;
use crate::train::{Example, niches};

/// Score a model on labelled texts
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  crivo evaluate samples/notices.csv --format json\n  crivo evaluate samples/notices.csv --report scores.html"
)]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    #[command(flatten)]
    model: ModelArg,
    /// The column that holds a second area, to score `also` against
    #[arg(long, value_name = "COLUMN", default_value = "second")]
    second_column: String,
    /// The column that holds each row's niches
    #[arg(long, value_name = "COLUMN", default_value = "niches")]
    niches_column: String,
    #[command(flatten)]
    results: ResultArgs,
}

pub fn run(args: Args) -> Result<()> {
    args.results.check()?;
    let classifier = args.model.classifier()?;
    let Args { second_column, niches_column, .. } = args;
    let mut examples =
        args.corpus.read(&Rows { second_column, niches_column, ..Rows::default() })?;
    let classes = &classifier.model.classes;
    niches::split_cells(&mut examples, &classes.areas, &niches::listed_in(classes));
    let evaluation = study::evaluate(&classifier, &examples)?;
    note_unknown_labels(&evaluation.unknown_labels);
    args.results.report(|| page(&evaluation, &classifier, &examples, &args.corpus.names()))?;
    args.results.print(&evaluation, || {
        let mut parts = vec![table(evaluation.areas.rows("Area"), 1)];
        parts.extend(evaluation.groups.as_ref().map(|groups| table(groups.rows("Group"), 1)));
        parts.extend(evaluation.niches.as_ref().map(|niches| table(niches.rows(), 1)));
        parts.push(table(summary(&evaluation).map(|(name, value)| [name.to_owned(), value]), 1));
        parts.join("\n\n")
    })
}

fn page(
    evaluation: &Evaluation,
    classifier: &Classifier,
    examples: &[Example],
    corpus: &str,
) -> String {
    let Evaluation { answers, groups, review, .. } = evaluation;
    let marked = Mark::X(review.share, format!("the model marks {}", percent(review.share)));
    let body = html! {
        (report::figures(summary(evaluation)))
        (report::confidence(&[("", answers)], vec![marked]))
        (report::diagnosis(answers, examples, &study::strongest_terms(&classifier.model)))
        @if let Some(niches) = &evaluation.niches {
            (report::section("Niches", "The weakest come first.", report::table(niches.weakest_first(), 1..5, None)))
        }
        @if let Some(groups) = groups {
            (report::section("Groups", "", report::table(groups.rows("Group"), 1..5, None)))
        }
    };
    let about = format!("The model with checksum {:08x}, scored on {corpus}.", classifier.checksum);
    report::page("Evaluation", &about, body)
}

fn summary(evaluation: &Evaluation) -> impl Iterator<Item = (&'static str, String)> {
    let Evaluation { rows, areas, groups, top3, calibration_error, review, also, .. } = evaluation;
    let niches = evaluation.niches.as_ref();
    let lines = [
        ("Rows", Some(rows.to_string())),
        ("Accuracy", Some(percent(areas.accuracy))),
        ("Macro-F1", Some(percent(areas.macro_average.f1))),
        ("Right area in the top 3", Some(percent(*top3))),
        ("Accuracy by group", groups.as_ref().map(|groups| percent(groups.accuracy))),
        ("Weighted F1 by group", groups.as_ref().map(|groups| percent(groups.weighted.f1))),
        ("Marked for review", Some(percent(review.share))),
        ("Accuracy of the others", Some(percent(review.unmarked_accuracy))),
        ("Calibration error", Some(format!("{calibration_error:.3}"))),
        ("Second area, precision", also.map(|also| percent(also.precision))),
        ("Second area, recall", also.map(|also| percent(also.recall))),
        ("Further areas that are bought", niches.map(|niches| percent(niches.further_areas))),
        ("Niche F1", niches.map(|niches| percent(niches.micro.f1))),
        ("Niche macro-F1", niches.map(|niches| percent(niches.macro_f1))),
        (
            "Niche calibration error",
            niches.map(|niches| format!("{:.3}", niches.calibration_error)),
        ),
        ("A supplier's notices shown", niches.map(|niches| percent(niches.shown))),
        ("Others shown for each", niches.map(|niches| format!("{:.2}", niches.others_for_each))),
    ];
    lines.into_iter().filter_map(|(name, value)| Some((name, value?)))
}
