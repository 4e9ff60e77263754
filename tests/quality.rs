//! The shipped model against the figures of its card, on data that the project does not hold.

mod common;

use std::collections::HashSet;

use common::{Scratch, classify, shared};
use serde_json::Value;

fn evaluate(scratch: &Scratch, args: &[&str]) -> impl Fn(&str) -> f64 + use<> {
    let run = scratch.run(&[&["evaluate", "--format", "json"], args].concat()).ok();
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    move |pointer| report.pointer(pointer).unwrap().as_f64().unwrap()
}

fn rows(path: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(shared(path)).unwrap();
    reader.records().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_shipped_model_holds_its_figures() {
    let figure = evaluate(&Scratch::new(), &[&shared("corpus/dev.tsv")]);
    for (pointer, allowed) in [
        ("/accuracy", 0.9375..=1.0),
        ("/macro/f1", 0.9265..=1.0),
        ("/groups/weighted/f1", 0.9615..=1.0),
        ("/top3", 0.9895..=1.0),
        ("/review/unmarked_accuracy", 0.9805..=1.0),
        ("/also/precision", 0.4995..=1.0),
        ("/also/recall", 0.5625..=1.0),
        ("/niches/micro/f1", 0.8775..=1.0),
        ("/niches/micro/precision", 0.9045..=1.0),
        ("/niches/shown", 0.9555..=1.0),
        ("/niches/further_areas", 0.8255..=1.0),
        ("/review/share", 0.0..=0.1245),
        ("/calibration_error", 0.0..=0.0255),
        ("/niches/calibration_error", 0.0..=0.0125),
        ("/niches/others_for_each", 0.0..=0.8750),
    ] {
        assert!(allowed.contains(&figure(pointer)), "{pointer} is {}", figure(pointer));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn two_hundred_fixes_are_learnt_at_little_cost() {
    // The hardest case: training rows that the model still gets wrong.
    let scratch = Scratch::new();
    let mut fixes = csv::Writer::from_path(scratch.path("fixes.csv")).unwrap();
    fixes.write_record(["text", "area"]).unwrap();
    let mut seen = HashSet::new();
    let train = rows("corpus/train.tsv");
    for row in train
        .iter()
        .filter(|row| classify(&row[0]).area != row[1] && seen.insert(row[0].to_lowercase()))
        .take(200)
    {
        fixes.write_record([&row[0], &row[1]]).unwrap();
    }
    fixes.flush().unwrap();
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/models/editais.crivo");
    scratch.run(&["train", "fixes.csv", "--from", shipped, "--out", "m.crivo"]).ok();

    let learnt = evaluate(&scratch, &["fixes.csv", "--model", "m.crivo"]);
    let dev = shared("corpus/dev.tsv");
    let (before, after) = (
        evaluate(&scratch, &[&dev])("/accuracy"),
        evaluate(&scratch, &[&dev, "--model", "m.crivo"])("/accuracy"),
    );
    println!("learnt {}, dev from {before} to {after}", learnt("/accuracy"));
    assert!(learnt("/rows") == 200.0 && learnt("/accuracy") >= 0.99 && before - after < 0.003);
}

#[test]
#[ignore = "needs ../shared"]
fn real_editais_give_their_objeto_and_area() {
    let words = |text: &str| -> HashSet<String> {
        text.to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 3)
            .map(str::to_owned)
            .collect()
    };
    let (mut wrong_passages, mut wrong_areas) = (Vec::new(), Vec::new());
    for gold in rows("editais/gold.tsv") {
        let answer = classify(
            &std::fs::read_to_string(shared(&format!("editais/text/{}.txt", &gold[0]))).unwrap(),
        );
        let (found, wanted) = (words(&answer.objeto.text), words(&gold[3]));
        if 2 * found.intersection(&wanted).count() < wanted.len() {
            wrong_passages.push(gold[0].to_owned());
        }
        if answer.area != gold[1] {
            wrong_areas.push(gold[0].to_owned());
        }
    }
    println!("wrong passages {wrong_passages:?}, wrong areas {wrong_areas:?}");
    assert!(wrong_passages.len() <= 2 && wrong_areas.len() <= 2);
}
