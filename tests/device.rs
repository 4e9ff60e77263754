//! `crivo train --device`. The ignored tests take any adapter, and fail if there is none.

mod common;

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use common::{Scratch, shared};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/notices.csv");
const TRAIN: [&str; 4] = ["train", SAMPLE, "--out", "m.crivo"];
/// Large enough for `auto` to want a GPU, and never finished.
const ENDLESS: &str = "algorithm = 'mlp'\n[mlp]\nhidden = [1024, 1024]\nepochs = 1_000_000";

fn accuracy(scratch: &Scratch, corpus: &str) -> f64 {
    let run = scratch.run(&["evaluate", corpus, "--model", "m.crivo", "--format", "json"]).ok();
    let report: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    report["accuracy"].as_f64().unwrap()
}

/// Starts an endless training, and waits for it to name its device or to fail.
fn start(scratch: &Scratch, mut command: Command, device: &str) -> (Child, String) {
    scratch.write("endless.toml", ENDLESS);
    command.current_dir(scratch.path("")).args(TRAIN).stderr(Stdio::piped());
    let mut child = command.args(["--recipe", "endless.toml", "--device", device]).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    let is_news = |line: &String| line.starts_with("Training on") || line.contains("GPU");
    let line = lines.find(is_news).unwrap_or_default();
    (child, line)
}

fn first_news(scratch: &Scratch, command: Command, device: &str) -> String {
    let (mut child, line) = start(scratch, command, device);
    child.kill().unwrap();
    child.wait().unwrap();
    line
}

#[test]
fn with_no_adapter_gpu_is_an_error_and_auto_takes_the_cpu() {
    let scratch = Scratch::new();
    let without_adapters = |device| {
        let mut command = scratch.command(&[]);
        // The only backend allowed is one that is not compiled in.
        command.env("WGPU_BACKEND", "gl");
        first_news(&scratch, command, device)
    };
    assert!(without_adapters("gpu").starts_with("error: no GPU adapter was found"));
    assert_eq!(without_adapters("auto"), "Training on the CPU, because no hardware GPU was found.");
}

#[test]
fn auto_leaves_a_small_job_to_the_cpu_and_the_bundle_shows_no_trace_of_it() {
    let scratch = Scratch::new();
    let train = |flags: &[&str]| {
        let run = scratch.run(&[&TRAIN, &["--algorithm", "mlp"][..], flags].concat()).ok();
        (run.stderr, std::fs::read(scratch.path("m.crivo")).unwrap())
    };
    let (notes, bundle) = train(&[]);
    assert_eq!(notes.matches("Training on the CPU, because this job is too small").count(), 1);
    assert!(bundle == train(&["--device", "cpu"]).1);
}

#[test]
fn a_gpu_is_refused_where_there_is_no_network_to_train() {
    let flags = [&TRAIN[..], &["--device", "gpu"]].concat();
    Scratch::new().run(&flags).fails_with("--device gpu needs --algorithm mlp");
}

#[test]
#[ignore = "needs a GPU adapter"]
fn auto_never_takes_a_software_adapter() {
    let scratch = Scratch::new();
    let [forced, auto] = ["gpu", "auto"].map(|it| first_news(&scratch, scratch.command(&[]), it));
    assert!(forced.starts_with("Training on the GPU: "), "{forced}");
    assert_eq!(forced.contains("in software"), auto.contains("no hardware GPU"), "{auto}");
}

#[cfg(target_os = "linux")]
fn interrupt(device: &str) {
    use std::os::unix::process::ExitStatusExt;

    let scratch = Scratch::new();
    scratch.write("m.crivo", "old");
    // A job in the background of a script would inherit deafness to the signal.
    let mut command = Command::new("env");
    command.args(["--default-signal=INT", env!("CARGO_BIN_EXE_crivo")]);
    let (mut child, news) = start(&scratch, command, device);
    assert!(news.starts_with("Training on"), "{news}");
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(scratch.read("m.crivo"), "old");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 2, "no draft is left");
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_on_the_cpu_leaves_the_old_bundle() {
    interrupt("cpu");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a GPU adapter"]
fn ctrl_c_on_the_gpu_leaves_the_old_bundle() {
    interrupt("gpu");
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_gpu_teaches_and_refits_a_compact_bundle_the_same_way_twice() {
    let scratch = Scratch::new();
    let recipe = "algorithm = 'mlp'\nmlp.hidden = [32]\nmlp.epochs = 8\ncalibration.rows = 1\n\
        rows.niches_column = ''\n\
        teacher.networks = 1\nteacher.hidden = [256]\nsize.max_kb = 20";
    scratch
        .write("recipe.toml", recipe)
        .write("more.txt", "Pneus e estepe para a frota\nEstepe e pneus\nTroca de pneus e estepe\n")
        .write("test.csv", "text,area\nestepe,autopecas\nFeijão e arroz,alimentos\n");
    let flags = ["--recipe", "recipe.toml", "--unlabelled", "more.txt", "--device", "gpu"];
    let train = || {
        let notes = scratch.run(&[&TRAIN[..], &flags].concat()).ok().stderr;
        // A teacher, a pupil and its refit, for one fold and for the final model.
        assert!(notes.contains("MLP epochs: 48,") && !notes.contains("the CPU"), "{notes}");
        std::fs::read(scratch.path("m.crivo")).unwrap()
    };
    assert!(train() == train());
    assert_eq!(accuracy(&scratch, "test.csv"), 1.0);
}

#[test]
#[ignore = "needs ../shared and a GPU adapter"]
fn a_model_from_the_gpu_scores_within_half_a_point_of_the_cpus() {
    let scratch = Scratch::new();
    let recipe = "algorithm = 'mlp'\nmlp.hidden = [64]\nmlp.epochs = 3\ncalibration.rows = 1\n\
        [features]\nmax_features = 20_000\nword_ngrams = [1, 1]\nchar_ngrams = [0, 0]";
    scratch.write("recipe.toml", recipe);
    let [cpu, gpu] = ["cpu", "gpu"].map(|device| {
        let flags = ["--recipe", "recipe.toml", "--device", device, "--out", "m.crivo"];
        scratch.run(&[&["train", &shared("corpus/train.tsv")], &flags[..]].concat()).ok();
        accuracy(&scratch, &shared("corpus/dev.tsv"))
    });
    assert!(cpu > 0.88 && (cpu - gpu).abs() <= 0.005, "CPU {cpu}, GPU {gpu}");
}

#[test]
#[ignore = "needs a GPU adapter"]
fn several_labels_a_row_are_taught_alike_by_the_gpu_and_the_cpu() {
    const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/ramos.csv");
    let scratch = Scratch::new();
    let texts = "Pneus e baterias\nCarne bovina e frango\nPão francês e frutas\n";
    scratch
        .write("recipe.toml", "teacher.networks = 1\nteacher.hidden = [32]\ncalibration.rows = 1")
        .write("more.txt", texts);
    let [(_, cpu), (notes, gpu)] = ["cpu", "gpu"].map(|device| {
        let flags = ["--recipe", "recipe.toml", "--unlabelled", "more.txt", "--device", device];
        let trained = scratch.run(&[&["train", CORPUS, "--out", "m.crivo"], &flags[..]].concat());
        let classify = ["classify", "more.txt", "--lines", "--model", "m.crivo", "--format=jsonl"];
        (trained.ok().stderr, scratch.run(&classify).ok().json_lines())
    });
    assert!(notes.contains("Training on the GPU") && !notes.contains("the CPU"), "{notes}");
    let niches = |answer: &serde_json::Value| -> BTreeMap<String, f64> {
        let entry = |it: &serde_json::Value| (it["niche"].to_string(), it["probability"].as_f64());
        answer["niches"]
            .as_array()
            .unwrap()
            .iter()
            .map(entry)
            .map(|(id, p)| (id, p.unwrap()))
            .collect()
    };
    assert_eq!(gpu.iter().map(|answer| niches(answer).len()).collect::<Vec<_>>(), [2, 1, 1]);
    for (cpu, gpu) in cpu.iter().map(niches).zip(gpu.iter().map(niches)) {
        assert!(cpu.keys().eq(gpu.keys()), "CPU {cpu:?}, GPU {gpu:?}");
        assert!(
            cpu.values().zip(gpu.values()).all(|(a, b)| (a - b).abs() < 0.01),
            "{cpu:?} {gpu:?}"
        );
    }
}
