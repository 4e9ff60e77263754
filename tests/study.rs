//! `crivo compare` and `tune`, and the reports, on invented corpora.

mod common;

use common::{SAMPLE, Scratch};
use serde_json::{Value, json};

/// A word of letters only, which no other number gives.
fn word(number: usize) -> String {
    let letters =
        number.to_string().bytes().map(|digit| (digit - b'0' + b'b') as char).collect::<String>();
    format!("zz{letters}")
}

/// Each buyer has four rows, a word of its own, and a label that nothing else tells.
fn corpus_of_buyers() -> String {
    let row = |row: usize| {
        let buyer = row / 4;
        format!("compra {} {},{},{buyer}\n", word(buyer), word(1000 + row), ["a", "b"][buyer % 2])
    };
    format!("text,label,orgao\n{}", (0..160).map(row).collect::<String>())
}

fn compare(scratch: &Scratch, args: &[&str]) -> Value {
    scratch.json(&[&["compare"], args].concat())
}

fn figure(result: &Value, name: &str) -> f64 {
    result[name].as_f64().unwrap()
}

#[test]
fn every_learner_is_scored_on_a_third_of_the_rows() {
    let found = compare(&Scratch::new(), &[SAMPLE]);
    let results = found["results"].as_array().unwrap();
    let names: Vec<_> = results.iter().map(|result| &result["name"]).collect();
    assert_eq!(json!(names), json!(["svm", "mlp", "kernel-svm", "forest", "c45rules", "cn2"]));
    assert_eq!((&found["rows"], &found["tested_rows"]), (&json!(120), &json!(40)));
    let best = &results[found["best"].as_u64().unwrap() as usize];
    for (result, has_rules) in results.iter().zip([false, false, false, false, true, true]) {
        assert!(figure(result, "error") >= figure(best, "error"));
        assert!((figure(result, "error") + figure(result, "accuracy") - 1.0).abs() < 1e-9);
        assert_eq!(
            (result["rules"].is_u64(), result["terms_used"].is_u64()),
            (has_rules, has_rules)
        );
        assert!(result["weighted"]["support"] == 40 && figure(result, "gzipped_bytes") > 0.0);
    }
    assert!(figure(best, "apparent_error") < figure(best, "error") && figure(best, "error") < 0.45);
}

#[test]
fn a_test_file_gets_the_scores_that_train_and_evaluate_give() {
    let scratch = Scratch::new();
    scratch.write(
        "test.csv",
        "text,area\nPneus novos,autopecas\nFeijão e arroz,obras\nUm foguete,espaco\n",
    );
    let result =
        &compare(&scratch, &[SAMPLE, "--test", "test.csv", "--algorithm", "svm"])["results"][0];
    scratch.run(&["train", SAMPLE, "--out", "m.crivo"]).ok();
    let evaluation = scratch.json(&["evaluate", "test.csv", "--model", "m.crivo"]);
    assert_eq!(result["weighted"], evaluation["weighted"]);
    assert_eq!(result["terms"], scratch.json(&["info", "--model", "m.crivo"])["terms"]);
    assert_eq!(
        (&result["error"], &result["unknown_labels"]),
        (&json!(2.0 / 3.0), &json!({"espaco": 1}))
    );
}

#[test]
fn grouping_keeps_a_buyers_words_from_flattering_the_model() {
    let scratch = Scratch::new();
    scratch.write("c.csv", corpus_of_buyers()).write("r.toml", "[features]\nchar_ngrams = [0, 0]");
    for split in [["--folds", "4"], ["--test-share", "0.25"]] {
        let error = |flags: &[&str]| {
            let found =
                compare(&scratch, &[&["c.csv", "--recipe", "r.toml"], flags, &split].concat());
            figure(&found["results"][0], "error")
        };
        assert!(error(&[]) < 0.1 && error(&["--group-by", "orgao"]) >= 0.4, "{split:?}");
    }
}

#[test]
fn the_vocabulary_is_fitted_without_the_tested_rows() {
    let scratch = Scratch::new();
    scratch.write("c.csv", corpus_of_buyers());
    scratch.write("r.toml", "[features]\nchar_ngrams = [0, 0]\nword_ngrams = [1, 1]");
    let flags = ["c.csv", "--recipe", "r.toml", "--test-share", "0.25", "--group-by", "orgao"];
    // "compra", and the words of 30 of the 40 buyers.
    assert_eq!(compare(&scratch, &flags)["results"][0]["terms"], 31);
}

#[test]
fn folds_give_their_deviation_and_depend_only_on_the_seed() {
    let scratch = Scratch::new();
    let result = |seed: &str, threads: &str| {
        let flags = [
            "compare",
            SAMPLE,
            "--algorithm",
            "svm",
            "--folds",
            "4",
            "--format",
            "json",
            "--seed",
            seed,
        ];
        let output = scratch.command(&flags).env("RAYON_NUM_THREADS", threads).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["results"][0].clone()
    };
    let first = result("1", "1");
    assert_eq!(first["classes"], result("1", "3")["classes"]);
    assert_ne!(first["classes"], result("2", "1")["classes"]);
    let errors: Vec<f64> = serde_json::from_value(first["fold_errors"].clone()).unwrap();
    let squares: f64 = errors.iter().map(|error| (error - figure(&first, "error")).powi(2)).sum();
    assert!((figure(&first, "deviation") - (squares / 3.0).sqrt()).abs() < 1e-9);
}

#[test]
fn tune_tries_its_grid_and_writes_one_that_trains_from_any_folder() {
    let scratch = Scratch::new();
    scratch.write("lists/stop.txt", "prefeitura").write("recipes/.keep", "");
    let found = scratch.json(&[
        "tune",
        SAMPLE,
        "--stop-words",
        "lists/stop.txt",
        "--out",
        "recipes/best.toml",
    ]);
    let results = found["results"].as_array().unwrap();
    assert_eq!(results.len(), 18);
    assert_eq!(results[5]["name"], "min_df=1 max_df=0.5 word_ngrams=[1,3]");
    assert!(scratch.read("recipes/best.toml").contains("../lists/stop.txt"));

    let again = compare(&scratch, &[SAMPLE, "--recipe", "recipes/best.toml", "--folds", "5"]);
    let lowest = results.iter().map(|result| figure(result, "error")).fold(1.0, f64::min);
    assert_eq!(figure(&again["results"][0], "error"), lowest);
    scratch.run(&["train", SAMPLE, "--recipe", "recipes/best.toml", "--out", "m.crivo"]).ok();
}

#[test]
fn any_setting_can_be_tuned_and_a_hopeless_value_is_passed_over() {
    let grid = [
        "--grid",
        "features.min_df=1,999",
        "--grid",
        "text.stemming=none,snowball",
        "--grid",
        "svm.c=1",
    ];
    let run = Scratch::new().run(&[&["tune", SAMPLE], &grid[..]].concat()).ok();
    assert!(run.stdout.contains("Best: min_df=1 text.stemming=") && run.stdout.contains("c = 1.0"));
    assert_eq!(run.stderr.matches("leaves no term").count(), 2);
}

#[test]
fn a_study_that_cannot_be_run_says_why() {
    let scratch = Scratch::new();
    scratch
        .write("two.csv", "text,label\npneus,a\narroz,b\n")
        .write("one.csv", "text,label\npneus,a\narroz,a\n");
    scratch.write("a.toml", "seed = 2").write("b.toml", "");
    for (args, message) in [
        (&["compare", "two.csv", "--folds", "3"][..], "too few different texts"),
        (&["compare", "one.csv"], "from 2 to"),
        (&["compare", SAMPLE, "--group-by", "buyer"], "no column named \"buyer\""),
        (&["compare", SAMPLE, "--test-share", "33"], "from 0.01 to 0.99"),
        (&["compare", SAMPLE, "--recipe", "a.toml", "--recipe", "b.toml"], "same rows"),
        (&["compare", SAMPLE, "--report", "two.csv"], "end the report's name in .html"),
        (&["tune", SAMPLE, "--grid", "svm.cost=1"], "unknown field `cost`"),
        (&["tune", SAMPLE, "--grid", "svm.c=1,-1"], "must be above 0"),
        (&["tune", SAMPLE, "--grid", "features.min_df=999"], "no term is left"),
        (&["tune", "two.csv", "--out", "two.csv"], "is being read"),
    ] {
        scratch.run(args).fails_with(message);
    }
}

#[test]
fn each_report_has_every_part_and_shows_users_text_as_text() {
    let scratch = Scratch::new();
    let sample = std::fs::read_to_string(SAMPLE).unwrap();
    let marked = sample.replace('"', "").replace(", ", " ").replace(",obras", ",<b>obras</b>");
    scratch.write("c.csv", marked.trim_end().replace('\n', "\n<img src=x> "));
    for command in ["evaluate", "compare", "tune"] {
        scratch.run(&[command, "c.csv", "--report", "r.html"]).ok();
        let page = scratch.read("r.html");
        for part in [
            "Confusion matrix",
            "Most confused pairs",
            "Strongest terms",
            "Reliability diagram",
            "share sent to review",
            "<svg",
            "&lt;b&gt;obras",
            "&lt;img src=x&gt;",
        ] {
            assert!(page.contains(part), "{command} lacks {part}");
        }
        for tag in ["<b>", "<img", "<script", "<link", "NaN"] {
            assert!(!page.contains(tag), "{command} has {tag}");
        }
    }
}

#[test]
fn a_report_counts_each_confusion_and_finds_each_classs_terms() {
    let scratch = Scratch::new();
    let rows = "Pneus,autopecas\nPneus novos,autopecas\nPneus radiais,autopecas\nFeijão e arroz,autopecas\n";
    scratch.write("c.csv", format!("text,area\n{rows}"));
    scratch.run(&["evaluate", "c.csv", "--report", "r.html"]).ok();
    let page = scratch.read("r.html");
    assert!(page.contains("autopecas answered as alimentos: 1 of 4\">25<"));
    let terms =
        page.split("<td class=\"\">autopecas<").nth(1).unwrap().split("</tr>").next().unwrap();
    assert!(terms.contains("pneu"), "{terms}");
}
