//! `crivo train`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::corpus::read_texts;
use super::labelled::{CorpusArgs, check_lengths};
use super::progress::{self, ON_TERMINAL};
use super::recipe::RecipeArgs;
use super::save::{check_writable, write_atomically};
use super::terminal::{kilobytes, note, percent};
use crate::gpu::{Device, DeviceChoice};
use crate::model::{Algorithm, Model};
use crate::train::{self, BaseChoice, Example, LabelIndex, Summary};

/// Train a model on labelled texts, and write it as a bundle
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  crivo train samples/notices.csv --out my.crivo\n  crivo train samples/fixes.csv --from models/editais.crivo --out fixed.crivo"
)]
pub struct Args {
    #[command(flatten)]
    corpus: CorpusArgs,
    /// Where to write the bundle
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Adapt this bundle to the corpus's corrections, instead of training from the start
    #[arg(long, value_name = "BUNDLE", conflicts_with_all = ["recipe", "algorithm", "Overrides", "unlabelled", "device"])]
    from: Option<PathBuf>,
    /// The model to build on: auto (the shipped one, where it helps), none, or a bundle [default: auto; none with --recipe]
    #[arg(long, value_name = "auto|none|FILE", conflicts_with = "from")]
    base: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Texts with no labels, for a teacher ensemble to label; may be repeated
    #[arg(long, value_name = "FILE")]
    unlabelled: Vec<PathBuf>,
    /// Where MLPs are trained, a teacher's included [default: auto]
    #[arg(long)]
    device: Option<DeviceChoice>,
}

pub fn run(args: Args) -> Result<()> {
    // On a server, the Mesa layer that puts the display's GPU first prints errors about Wayland.
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: the command has started no other thread yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    run_on(&args, &Device::new(args.device.unwrap_or(DeviceChoice::Auto)))
}

fn run_on(args: &Args, device: &Device) -> Result<()> {
    check_writable(&args.out)?;
    let model = match &args.from {
        Some(bundle) => adapt(bundle, &args.corpus)?,
        None => train_anew(args, device)?,
    };
    let bundle = model.to_bundle();
    write_atomically(&args.out, |file| Ok(file.write_all(&bundle)?))?;
    let niches = match model.classes.niches.len() {
        0 => String::new(),
        count => format!("{count} niches, "),
    };
    note(&format!(
        "Wrote {}: {} classes, {niches}{} terms, {} gzipped.",
        args.out.display(),
        model.classes.areas.len(),
        model.vectorizer.vocabulary().len(),
        kilobytes(train::gzipped_size(&bundle)),
    ));
    Ok(())
}

fn train_anew(args: &Args, device: &Device) -> Result<Model> {
    let mut unlabelled = Vec::new();
    for path in &args.unlabelled {
        let texts = read_texts(path, None)?;
        check_lengths(path, texts.iter())?;
        unlabelled.extend(texts);
    }
    let recipe = args.recipe.recipe()?;
    if recipe.algorithm == Algorithm::Mlp || (!unlabelled.is_empty() && recipe.teacher.networks > 0)
    {
        device.check()?;
    } else if args.device == Some(DeviceChoice::Gpu) {
        anyhow::bail!(
            "only MLPs train on a GPU: --device gpu needs --algorithm mlp, or --unlabelled for a teacher"
        );
    } else if args.device.is_some() {
        note("Training on the CPU, because only MLPs train on a GPU.");
    }
    let mut examples = args.corpus.read(&recipe.rows)?;
    train::niches::split_cells(
        &mut examples,
        &recipe.labels.listed_areas,
        &recipe.labels.listed_niches,
    );
    // A recipe spells out its model, and must go on making the same one.
    let default = if args.recipe.has_file() { "none" } else { "auto" };
    let named = args.base.as_deref().unwrap_or(Path::new(default));
    let bundle = match named.to_str() {
        Some("none") => None,
        Some("auto") => Some(super::model::shipped()?.model),
        _ => Some(super::model::load(named)?.1.model),
    };
    let base = match &bundle {
        None => BaseChoice::None,
        Some(shipped) if named == "auto" => BaseChoice::IfItHelps(shipped),
        Some(given) => BaseChoice::Always(given),
    };
    let (model, summary) =
        train::train(base, recipe, &examples, &unlabelled, device, &ON_TERMINAL)?;
    note_tiny_classes(&model, &examples);
    if model.base.is_some() && named == "auto" {
        note("Built on the shipped model, which the bundle holds too; --base none leaves it out.");
    }
    if let Some((count, mean)) = progress::epochs() {
        note(&format!("MLP epochs: {count}, at {:.1} ms each.", 1e3 * mean.as_secs_f64()));
    }
    note(&match summary.as_ref() {
        Some(&Summary { rows, accuracy, reviewed, unreviewed_accuracy, .. }) => format!(
            "On {rows} held-out rows: {} right; {} marked for review, and {} of the others right.",
            percent(accuracy),
            percent(reviewed),
            percent(unreviewed_accuracy),
        ),
        None => "There are too few rows or buyers to hold any out, so every answer will be marked for review.".into(),
    });
    if let Some(&(class, guess, count)) = summary.as_ref().and_then(|it| it.confused.first()) {
        let [class, guess] = [class, guess].map(|class| &model.classes.areas[class].id);
        note(&format!("The commonest mistake: {count} of {class:?} taken for {guess:?}."));
    }
    Ok(model)
}

/// Beside large classes, one of a few rows is often a mistyped label.
fn note_tiny_classes(model: &Model, examples: &[Example]) {
    const FEW_ROWS: usize = 5;
    const MOST_NAMED: usize = 8;
    let (index, areas) = (LabelIndex::new(&model.classes), &model.classes.areas);
    let mut sizes = vec![0; areas.len()];
    examples.iter().filter_map(|it| index.class_of(&it.label)).for_each(|class| sizes[class] += 1);
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let tiny = areas.iter().zip(sizes).filter(|&(_, size)| size < FEW_ROWS && 10 * size <= largest);
    let names = Vec::from_iter(tiny.map(|(area, size)| format!("{:?} ({size})", area.id)));
    if !names.is_empty() {
        let more = if names.len() > MOST_NAMED { ", …" } else { "" };
        let named = names[..names.len().min(MOST_NAMED)].join(", ");
        note(&format!("These classes have very few rows, and may be mistyped: {named}{more}."));
    }
}

fn adapt(bundle: &Path, corpus: &CorpusArgs) -> Result<Model> {
    let (_, classifier) = super::model::load(bundle)?;
    let mut corrections = corpus.read(&Default::default())?;
    let (model, learnt) = train::adapt(&classifier.model, &mut corrections)?;
    note(&format!("Learnt {learnt} of {} corrections.", corrections.len()));
    Ok(model)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::Command;

    #[test]
    #[ignore = "needs a GPU adapter"]
    fn a_lost_device_leaves_the_old_bundle() {
        let folder = tempfile::tempdir().unwrap();
        let [recipe, out] = ["endless.toml", "m.crivo"].map(|name| folder.path().join(name));
        std::fs::write(&recipe, "algorithm = 'mlp'\nmlp.epochs = 1_000_000").unwrap();
        std::fs::write(&out, "old").unwrap();
        let files = ["--recipe", recipe.to_str().unwrap(), "--out", out.to_str().unwrap()];
        let words = ["crivo", "train", "samples/notices.csv"].into_iter().chain(files);
        let Command::Train(args) = Command::parse_from(words) else { unreachable!() };

        let device = Device::new(DeviceChoice::Gpu);
        let outcome = std::thread::scope(|scope| {
            let training = scope.spawn(|| run_on(&args, &device));
            while progress::epochs().is_none() && !training.is_finished() {
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            device.gpu().unwrap().device.destroy();
            training.join().unwrap()
        });
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains("was lost during training"), "{message}");
        assert_eq!(std::fs::read(&out).unwrap(), b"old");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
