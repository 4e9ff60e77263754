//! `crivo info`.

use anyhow::Result;
use serde::Serialize;

use super::model::ModelArg;
use super::rules::{self, ReadableRule};
use super::terminal::{ReportFormat, kilobytes, percent, print, print_json, printable, table};
use crate::baselines::{Baseline, Node};
use crate::model::{Algorithm, Model, Scorer};
use crate::train::gzipped_size;
use crate::{Area, Niche};

/// Describe a model: its size, its areas and niches, its rules if it has any, and the recipe that made it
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
    #[serde(flatten)]
    parts: Parts<'a>,
    threshold: f32,
    areas: &'a [Area],
    niches: &'a [Niche],
    /// Of the head that scores niches and further areas.
    label_weights: usize,
    recipe: &'a str,
}

/// What each kind of scorer is made of.
#[derive(Serialize)]
#[serde(untagged)]
enum Parts<'a> {
    Network {
        /// The widths of the hidden layers.
        hidden: Vec<usize>,
        weights: usize,
    },
    Forest {
        trees: usize,
        splits: usize,
    },
    Kernel {
        support_vectors: usize,
    },
    Rules {
        terms_used: usize,
        rules: Vec<ReadableRule<'a>>,
    },
}

impl<'a> Parts<'a> {
    fn of(model: &'a Model) -> Self {
        match &model.scorer {
            Scorer::Network(network) => {
                let dense = network.dense.iter().map(|layer| &layer.weights);
                Self::Network {
                    hidden: dense.clone().map(|weights| weights.nrows()).collect(),
                    weights: network.first.weight_count()
                        + dense.map(|weights| weights.len()).sum::<usize>(),
                }
            }
            Scorer::Baseline(Baseline::Forest(forest)) => {
                let nodes = forest.trees.iter().flat_map(|tree| tree.iter());
                let splits = nodes.filter(|node| matches!(node, Node::Branch { .. })).count();
                Self::Forest { trees: forest.trees.len(), splits }
            }
            Scorer::Baseline(Baseline::Kernel(machine)) => {
                Self::Kernel { support_vectors: machine.vectors.squares.len() }
            }
            Scorer::Baseline(Baseline::Rules(list)) => {
                Self::Rules { terms_used: list.terms().len(), rules: rules::readable(list, model) }
            }
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let (bundle, classifier) = args.model.load()?;
    let model = &classifier.model;
    let info = Info {
        algorithm: model.algorithm,
        format: model.format,
        checksum: format!("{:08x}", classifier.checksum),
        bytes: bundle.len(),
        gzipped_bytes: gzipped_size(&bundle),
        rows: model.rows,
        terms: model.vectorizer.vocabulary().len(),
        parts: Parts::of(model),
        threshold: model.calibration.threshold,
        areas: classifier.areas(),
        niches: classifier.niches(),
        label_weights: model.labels.as_ref().map_or(0, |head| head.layer.weight_count()),
        recipe: &model.recipe,
    };
    match args.format {
        ReportFormat::Json => print_json(&info),
        ReportFormat::Table => print(&describe(&info, model)),
    }
}

fn describe(info: &Info, model: &Model) -> String {
    let (algorithm, size) = match &info.parts {
        Parts::Network { hidden, weights } if hidden.is_empty() => {
            ("linear SVM".into(), ("Weights", *weights))
        }
        Parts::Network { hidden, weights } => {
            (format!("MLP with hidden layers {hidden:?}"), ("Weights", *weights))
        }
        Parts::Forest { trees, splits } => {
            (format!("random forest of {trees} trees"), ("Splits", *splits))
        }
        Parts::Kernel { support_vectors } => {
            ("kernel SVM".into(), ("Support vectors", *support_vectors))
        }
        Parts::Rules { terms_used, rules } => (
            format!("{}, with {} rules and a default", info.algorithm.name(), rules.len() - 1),
            ("Terms used", *terms_used),
        ),
    };
    let rules = match &info.parts {
        Parts::Rules { rules, .. } => {
            format!("# Rules\n{}\n\n", rules::describe(rules, &model.vectorizer.settings))
        }
        _ => String::new(),
    };
    let facts = [
        ("Algorithm", algorithm),
        ("Bundle", format!("format {}, checksum {}", info.format, info.checksum)),
        ("Size", format!("{}, {} gzipped", kilobytes(info.bytes), kilobytes(info.gzipped_bytes))),
        ("Labelled rows", info.rows.to_string()),
        ("Areas", info.areas.len().to_string()),
        ("Niches", info.niches.len().to_string()),
        ("Terms", info.terms.to_string()),
        (size.0, size.1.to_string()),
        ("Niche weights", info.label_weights.to_string()),
        ("Review", format!("under {} confidence", percent(info.threshold))),
    ];
    let header = ["Area", "Name", "Group", "Sector"].map(String::from);
    let areas = info
        .areas
        .iter()
        .map(|area| [&area.id, &area.name, &area.group, &area.sector].map(String::clone));
    let recipe: Vec<String> = info.recipe.lines().map(printable).collect();
    let facts =
        facts.into_iter().filter(|(name, _)| !name.starts_with("Niche") || !info.niches.is_empty());
    let facts = table(facts.map(|(name, value)| [name.to_owned(), value]), 2);
    let niches =
        info.niches.iter().map(|niche| [&niche.id, &niche.name, &niche.area].map(String::clone));
    let niches = match info.niches {
        [] => String::new(),
        _ => {
            table([["Niche", "Name", "Area"].map(String::from)].into_iter().chain(niches), 3)
                + "\n\n"
        }
    };
    format!(
        "{facts}\n\n{}\n\n{niches}{rules}# Recipe\n{}",
        table(std::iter::once(header).chain(areas), 4),
        recipe.join("\n")
    )
}
