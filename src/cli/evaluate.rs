//! `crivo evaluate`.

use anyhow::Result;

use super::labelled::CorpusArgs;
use super::model::ModelArg;
use super::terminal::{ReportFormat, note, percent, print, print_json, table};
use crate::study::{self, Evaluation, Report, Scores};

/// Score a model on labelled texts
#[derive(clap::Args)]
#[command(after_help = "Example:\n  crivo evaluate samples/notices.csv --format json")]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    #[command(flatten)]
    model: ModelArg,
    /// The column that holds a second area, to score `also` against
    #[arg(long, value_name = "COLUMN", default_value = "second")]
    second_column: String,
    /// How to print the scores. JSON gives them as shares from 0 to 1
    #[arg(long, default_value = "table")]
    format: ReportFormat,
}

pub fn run(args: Args) -> Result<()> {
    let classifier = args.model.classifier()?;
    let evaluation = study::evaluate(&classifier, &args.corpus.read(vec![args.second_column])?)?;
    if let Some(label) = evaluation.unknown_labels.keys().next() {
        let rows: usize = evaluation.unknown_labels.values().sum();
        note(&format!(
            "{rows} rows count as wrong because the model has no area for their label, such as {label:?}."
        ));
    }
    match args.format {
        ReportFormat::Json => print_json(&evaluation),
        ReportFormat::Table => {
            let mut parts = vec![by_class("Area", &evaluation.areas)];
            parts.extend(evaluation.groups.as_ref().map(|groups| by_class("Group", groups)));
            parts.push(summary(&evaluation));
            print(&parts.join("\n\n"))
        }
    }
}

fn by_class(heading: &str, report: &Report) -> String {
    let header = [heading, "Precision", "Recall", "F1", "Support"].map(String::from);
    let row = |(name, scores): (&str, &Scores)| {
        [
            name.to_owned(),
            percent(scores.precision),
            percent(scores.recall),
            percent(scores.f1),
            scores.support.to_string(),
        ]
    };
    let classes = report.classes.iter().map(|(name, scores)| (name.as_str(), scores));
    let averages =
        [("Macro average", &report.macro_average), ("Weighted average", &report.weighted)];
    table(std::iter::once(header).chain(classes.chain(averages).map(row)), 1)
}

fn summary(evaluation: &Evaluation) -> String {
    let Evaluation { rows, areas, groups, top3, calibration_error, review, also, .. } = evaluation;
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
    ];
    table(lines.into_iter().filter_map(|(name, value)| Some([name.to_owned(), value?])), 1)
}
