//! `crivo info`.

use anyhow::Result;
use serde::Serialize;

use super::model::ModelArg;
use super::terminal::{ReportFormat, percent, print, print_json, printable, table};
use crate::Area;
use crate::model::{Algorithm, FORMAT_VERSION};
use crate::train::gzipped_size;

/// Describe a model: its size, its areas and the recipe that made it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  crivo info --model my.crivo")]
pub struct Args {
    #[command(flatten)]
    model: ModelArg,
    /// How to print the description
    #[arg(long, default_value = "table")]
    format: ReportFormat,
}

#[derive(Serialize)]
struct Info<'a> {
    algorithm: Algorithm,
    format: u32,
    checksum: String,
    bytes: usize,
    gzipped_bytes: usize,
    rows: u32,
    terms: usize,
    /// The widths of the hidden layers.
    hidden: Vec<usize>,
    weights: usize,
    threshold: f32,
    areas: &'a [Area],
    recipe: &'a str,
}

pub fn run(args: Args) -> Result<()> {
    let (bundle, classifier) = args.model.load()?;
    let model = &classifier.model;
    let network = model.scorer.network().expect("every model is a network");
    let dense = network.dense.iter().map(|layer| &layer.weights);
    let info = Info {
        algorithm: model.algorithm,
        format: FORMAT_VERSION,
        checksum: format!("{:08x}", classifier.checksum),
        bytes: bundle.len(),
        gzipped_bytes: gzipped_size(&bundle),
        rows: model.rows,
        terms: model.vectorizer.vocabulary().len(),
        hidden: dense.clone().map(|weights| weights.nrows()).collect(),
        weights: network.first.weight_count()
            + dense.map(|weights| weights.len()).sum::<usize>(),
        threshold: model.calibration.threshold,
        areas: classifier.areas(),
        recipe: &model.recipe,
    };
    match args.format {
        ReportFormat::Json => print_json(&info),
        ReportFormat::Table => print(&describe(&info)),
    }
}

fn describe(info: &Info) -> String {
    let algorithm = match info.algorithm {
        Algorithm::Svm => "linear SVM".to_owned(),
        Algorithm::Mlp => format!("MLP with hidden layers {:?}", info.hidden),
    };
    let facts = [
        ("Algorithm", algorithm),
        ("Bundle", format!("format {}, checksum {}", info.format, info.checksum)),
        (
            "Size",
            format!(
                "{} KB, {} KB gzipped",
                info.bytes.div_ceil(1000),
                info.gzipped_bytes.div_ceil(1000)
            ),
        ),
        ("Labelled rows", info.rows.to_string()),
        ("Areas", info.areas.len().to_string()),
        ("Terms", info.terms.to_string()),
        ("Weights", info.weights.to_string()),
        ("Review", format!("under {} confidence", percent(info.threshold))),
    ];
    let header = ["Area", "Name", "Group", "Sector"].map(String::from);
    let areas = info
        .areas
        .iter()
        .map(|area| [&area.id, &area.name, &area.group, &area.sector].map(String::clone));
    let recipe: Vec<String> = info.recipe.lines().map(printable).collect();
    let facts = table(facts.map(|(name, value)| [name.to_owned(), value]), 2);
    format!(
        "{facts}\n\n{}\n\n# Recipe\n{}",
        table(std::iter::once(header).chain(areas), 4),
        recipe.join("\n")
    )
}
