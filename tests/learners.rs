//! The forest, the kernel SVM and the two rule learners.

mod common;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use common::{Run, Scratch, shared, utf16_slice};
use serde_json::{Value, json};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/notices.csv");
const LEARNERS: [&str; 4] = ["kernel-svm", "forest", "c45rules", "cn2"];
const RULE_LEARNERS: [&str; 2] = ["c45rules", "cn2"];

/// A corpus with each text this many times, told apart by a number, which is no word.
fn with_corpus(rows: &[(&str, &str, usize)]) -> Scratch {
    let lines = rows.iter().flat_map(|&(text, label, times)| {
        (0..times).map(move |number| format!("{text} {number},{label}\n"))
    });
    let scratch = Scratch::new();
    scratch
        .write("c.csv", format!("text,label\n{}", lines.collect::<String>()))
        .write("r.toml", "");
    scratch
}

fn shop() -> Scratch {
    with_corpus(&[
        ("Compra de PNEUS para a prefeitura", "autopecas", 16),
        ("Compra de pneu para a secretaria", "autopecas", 8),
        ("Compra de feijão para a prefeitura", "alimentos", 12),
        ("Compra de feijão para a secretaria", "alimentos", 10),
        ("Compra de sabão para a prefeitura", "limpeza", 10),
        ("Compra de sabão para a secretaria", "limpeza", 10),
    ])
}

fn train(scratch: &Scratch, algorithm: &str, flags: &[&str]) -> Run {
    let args =
        ["train", "c.csv", "--recipe", "r.toml", "--out", "m.crivo", "--algorithm", algorithm];
    scratch.run(&[&args, flags].concat())
}

fn answer(scratch: &Scratch, text: &str) -> Value {
    let args = ["classify", "--model", "m.crivo", "--format", "jsonl", "--explain", "--text", text];
    scratch.run(&args).ok().json_lines().remove(0)
}

fn report(scratch: &Scratch, args: &[&str]) -> Value {
    serde_json::from_str(&scratch.run(&[args, &["--format", "json"]].concat()).ok().stdout).unwrap()
}

fn accuracy(scratch: &Scratch) -> Value {
    report(scratch, &["evaluate", "c.csv", "--model", "m.crivo"])["accuracy"].clone()
}

#[test]
fn each_learner_answers_from_its_bundle_and_points_at_the_deciding_word() {
    let (scratch, text) = (shop(), "Aquisição de pneus novos para a secretaria");
    for algorithm in LEARNERS {
        train(&scratch, algorithm, &[]).ok();
        assert_eq!(report(&scratch, &["info", "--model", "m.crivo"])["algorithm"], algorithm);
        assert_eq!(accuracy(&scratch), 1.0, "{algorithm}");
        let answer = answer(&scratch, text);
        assert_eq!(answer["area"], "autopecas", "{algorithm}");
        let [start, end] =
            ["start", "end"].map(|end| answer["evidence"][0][end].as_u64().unwrap() as usize);
        assert_eq!(utf16_slice(text, start..end), "pneus", "{algorithm}");
    }
}

#[test]
fn each_learner_separates_what_no_straight_line_can() {
    let scratch = with_corpus(&[
        ("compra papel", "um", 30),
        ("compra toner", "um", 15),
        ("compra papel toner", "outro", 15),
        ("compra", "outro", 45),
    ]);
    let features = "[features]\nword_ngrams = [1, 1]\nchar_ngrams = [0, 0]\nvalue = 'binary'\nidf = 'none'\nl2 = false";
    scratch.write("r.toml", features);
    for algorithm in [&LEARNERS[..], &["svm"]].concat() {
        train(&scratch, algorithm, &[]).ok();
        assert_eq!(accuracy(&scratch) == 1.0, algorithm != "svm", "{algorithm}");
    }
}

#[test]
fn every_kernel_learns() {
    let scratch = shop();
    for kernel in ["polynomial", "sigmoid"] {
        train(
            scratch.write("r.toml", format!("[kernel-svm]\nkernel = '{kernel}'")),
            "kernel-svm",
            &[],
        )
        .ok();
        assert_eq!(accuracy(&scratch), 1.0, "{kernel}");
    }
}

#[test]
fn info_prints_rules_with_their_coverage_and_words() {
    let scratch = shop();
    for algorithm in RULE_LEARNERS {
        train(&scratch, algorithm, &[]).ok();
        let printed = scratch.run(&["info", "--model", "m.crivo"]).ok().stdout;
        let rule =
            ": autopecas (24 rows, 24 right: 100.0%)\n  if  pneu is present  (pneus, pneu)\n";
        assert!(printed.contains(rule) && printed.contains("\nOtherwise: "), "{printed}");

        let info = report(&scratch, &["info", "--model", "m.crivo"]);
        let rules = info["rules"].as_array().unwrap();
        let asked =
            json!({"term": "pneu", "above": true, "threshold": 0.0, "words": ["pneus", "pneu"]});
        assert!(rules.contains(
            &json!({"conditions": [asked], "area": "autopecas", "rows": 24, "right": 24})
        ));
        assert_eq!(rules.iter().map(|rule| rule["rows"].as_u64().unwrap()).sum::<u64>(), 66);
        let compared =
            report(&scratch, &["compare", "c.csv", "--folds", "2", "--algorithm", algorithm]);
        assert_eq!(compared["results"][0]["rules"], rules.len() - 1);
        assert_eq!(compared["results"][0]["terms_used"], info["terms_used"]);
    }
}

#[test]
fn a_rule_can_ask_how_often_a_word_occurs() {
    let scratch = with_corpus(&[("goat goat goat farm", "goats", 20), ("goat farm", "sheep", 15)]);
    for algorithm in RULE_LEARNERS {
        train(&scratch, algorithm, &[]).ok();
        let printed = scratch.run(&["info", "--model", "m.crivo"]).ok().stdout;
        assert!(printed.contains("goat occurs 3 times or more"), "{printed}");
        assert_eq!(answer(&scratch, "goat goat goat")["area"], "goats");
        assert_eq!(answer(&scratch, "goat goat")["area"], "sheep");
    }
}

#[test]
fn a_rule_on_a_word_pair_shows_its_words_in_order() {
    let scratch = with_corpus(&[("goat farms", "goats", 20), ("farms goat", "sheep", 15)]);
    train(scratch.write("r.toml", "features.word_ngrams = [2, 2]"), "cn2", &[]).ok();
    let printed = scratch.run(&["info", "--model", "m.crivo"]).ok().stdout;
    assert!(printed.contains("goat farm is present  (goat farms)"), "{printed}");
}

#[test]
fn cn2_makes_no_rule_of_what_chance_would_give() {
    let scratch = with_corpus(&[
        ("papel", "um", 12),
        ("papel", "outro", 8),
        ("toner", "um", 8),
        ("toner", "outro", 12),
    ]);
    for (significance, rules) in [(0.01, 1), (0.5, 2)] {
        train(scratch.write("r.toml", format!("cn2.significance = {significance}")), "cn2", &[])
            .ok();
        assert_eq!(
            report(&scratch, &["info", "--model", "m.crivo"])["rules"].as_array().unwrap().len(),
            rules
        );
    }
}

#[test]
fn heavier_rows_win_a_disagreement() {
    let scratch = Scratch::new();
    let rows = "papel,um,leve\n".repeat(30)
        + &"papel,outro,pesada\n".repeat(10)
        + &"toner,um,leve\n".repeat(40);
    scratch.write("c.csv", format!("text,label,source\n{rows}"));
    for algorithm in LEARNERS {
        for (weight, area) in [(1, "um"), (20, "outro")] {
            train(
                scratch.write("r.toml", format!("rows.weights.pesada = {weight}")),
                algorithm,
                &[],
            )
            .ok();
            assert_eq!(answer(&scratch, "papel")["area"], area, "{algorithm}");
        }
    }
}

#[test]
fn a_teacher_labels_more_rows_for_any_learner() {
    let scratch = shop();
    scratch
        .write("more.txt", "pneus e estepe\n".repeat(30))
        .write("r.toml", "teacher.networks = 0");
    train(&scratch, "forest", &["--unlabelled", "more.txt"]).ok();
    assert_eq!(answer(&scratch, "estepe")["area"], "autopecas");
}

#[test]
fn a_seed_fixes_the_bundle_whatever_the_threads() {
    let scratch = Scratch::new();
    // Enough terms for a node's search to be shared out.
    scratch.write("r.toml", "[features]\nchar_ngrams = [3, 4]\nmin_df = 1\n[calibration]\nrows = 1\n[forest]\ntrees = 10");
    for algorithm in LEARNERS {
        let with = |threads| {
            let args = [
                "train",
                SAMPLE,
                "--recipe",
                "r.toml",
                "--out",
                "m.crivo",
                "--algorithm",
                algorithm,
            ];
            assert!(
                scratch
                    .command(&args)
                    .env("RAYON_NUM_THREADS", threads)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            std::fs::read(scratch.path("m.crivo")).unwrap()
        };
        assert!(with("1") == with("3"), "{algorithm}");
    }
}

#[test]
fn corpora_with_next_to_nothing_to_learn_still_give_a_model() {
    for rows in [
        &[("papel", "um", 1), ("toner", "outro", 1)][..],
        &[("papel", "um", 3), ("papel", "outro", 3)],
        &[("papel", "um", 9), ("de", "outro", 1), ("toner", "raro", 1)],
    ] {
        let scratch = with_corpus(rows);
        for algorithm in LEARNERS {
            train(&scratch, algorithm, &[]).ok();
            assert_eq!(answer(&scratch, "xyz")["review"], true, "{algorithm} {rows:?}");
        }
    }
}

#[test]
fn what_only_a_network_can_do_is_refused() {
    let scratch = shop();
    train(&scratch, "forest", &["--max-kb", "50"]).fails_with("only svm and mlp can be pruned");
    train(&scratch, "cn2", &[]).ok();
    scratch
        .run(&["train", "c.csv", "--from", "m.crivo", "--out", "n.crivo"])
        .fails_with("only an svm or mlp model takes corrections, and this one is cn2");
    for command in [&["site", "--out", "site"][..], &["serve", "--port", "0"]] {
        scratch.run(&[command, &["--model", "m.crivo"]].concat()).fails_with("it is a cn2 model");
    }
    assert!(!scratch.path("site").exists());
}

#[test]
fn a_setting_out_of_range_is_named() {
    let scratch = shop();
    for setting in ["forest.trees", "kernel-svm.degree", "c45rules.confidence", "cn2.beam"] {
        train(scratch.write("r.toml", format!("{setting} = 0")), "forest", &[]).fails_with(setting);
    }
}

#[test]
fn a_kernel_svm_warns_before_hours_of_work() {
    let text = "papel toner caneta clipe grampo pasta cola fita";
    let scratch = Scratch::new();
    let rows = (0..90_000).map(|row| format!("{text} {row},c{}\n", row % 200));
    scratch.write("c.csv", format!("text,label\n{}", rows.collect::<String>()));
    let args = ["train", "c.csv", "--out", "m.crivo", "--algorithm", "kernel-svm"];
    let mut child = scratch
        .command(&args)
        .env("RAYON_NUM_THREADS", "1")
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.unwrap().unwrap().starts_with("warning: kernel-svm may take hours"));
    assert!(!train(&shop(), "kernel-svm", &[]).ok().stderr.contains("warning"));
}

/// The figure at `pointer` for each model of a comparison.
fn compared(args: &[&str], pointer: &str) -> Vec<f64> {
    let report = report(&Scratch::new(), &[&["compare"], args].concat());
    let results = report["results"].as_array().unwrap().iter();
    results.map(|result| result.pointer(pointer).unwrap().as_f64().unwrap()).collect()
}

fn recipe(name: &str) -> String {
    format!("{}/benches/recipes/{name}.toml", env!("CARGO_MANIFEST_DIR"))
}

#[test]
#[ignore = "needs ../shared"]
fn the_learners_come_within_a_point_of_scikit_learn() {
    for (set, pointer, references) in [
        ("minas-gerais", "/weighted/f1", [0.882, 0.866, 0.813]),
        ("reuters-r8", "/accuracy", [0.977, 0.955, 0.927]),
    ] {
        let [train, test] =
            ["train", "test"].map(|part| shared(&format!("benchmarks/{set}/{part}.tsv")));
        for (name, reference) in ["svm", "kernel-svm", "forest"].into_iter().zip(references) {
            let args = [&train, "--test", &test, "--keep-top", "12", "--recipe", &recipe(name)];
            let score = compared(&args, pointer)[0];
            assert!(score >= reference - 0.01, "{name} on {set}: {score}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_default_recipe_reaches_an_f1_of_90_on_minas_gerais() {
    let [train, test] =
        ["train", "test"].map(|part| shared(&format!("benchmarks/minas-gerais/{part}.tsv")));
    let f1 = compared(
        &[&train, "--test", &test, "--keep-top", "12", "--algorithm", "svm"],
        "/weighted/f1",
    );
    assert!(f1[0] >= 0.9, "{f1:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_errors_on_syskill_webert_match_the_published_ones() {
    let pages = shared("benchmarks/syskill-webert.csv");
    let errors = |flags: &[&str]| compared(&[&[&pages, "--folds", "10"], flags].concat(), "/error");
    let rules = errors(&["--recipe", &recipe("stems"), "--algorithm", "c45rules,cn2"]);
    assert!(rules[0] <= 0.067 + 0.02 && rules[1] <= 0.076 + 0.02, "{rules:?}");
    let best = errors(&["--algorithm", "svm"]);
    assert!(best[0] < 0.045, "{best:?}");
}
