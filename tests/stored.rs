//! What users stored with a release opens in every later one, and gives the same answers.
//!
//! The files in `fixtures/format-*` are never made again. A new format gets a folder of its own.

mod common;

use common::Scratch;
use serde_json::Value;

const BUNDLES: [&str; 6] = ["svm", "mlp", "kernel-svm", "forest", "c45rules", "cn2"];

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn answers(scratch: &Scratch, bundle: &str, texts: &str) -> Vec<Value> {
    let texts = fixture(texts);
    let command =
        ["classify", &texts, "--lines", "--explain", "--format", "jsonl", "--model", bundle];
    scratch.run(&command).ok().json_lines()
}

/// Later releases may add fields, and processors round differently.
#[track_caller]
fn assert_holds(found: &Value, stored: &Value) {
    match (found, stored) {
        (Value::Object(found), Value::Object(stored)) => {
            stored.iter().for_each(|(name, value)| assert_holds(&found[name], value));
        }
        (Value::Array(found), Value::Array(stored)) if found.len() == stored.len() => {
            found.iter().zip(stored).for_each(|(found, stored)| assert_holds(found, stored));
        }
        (Value::Number(_), Value::Number(_)) => {
            let gap = found.as_f64().unwrap() - stored.as_f64().unwrap();
            assert!(gap.abs() < 1e-4, "{found} was {stored}");
        }
        _ => assert_eq!(found, stored),
    }
}

fn stored_answers(name: &str) -> Vec<Value> {
    let lines = std::fs::read_to_string(fixture(&format!("{name}.jsonl"))).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bundle_of_each_kind_gives_the_answers_that_it_gave() {
    let scratch = Scratch::new();
    for name in BUNDLES {
        let bundle = fixture(&format!("{name}.crivo"));
        assert_holds(&answers(&scratch, &bundle, "texts.txt").into(), &stored_answers(name).into());
        assert_eq!(scratch.json(&["info", "--model", &bundle])["algorithm"], name);
    }
}

#[test]
fn a_bundle_with_niches_and_one_on_a_base_give_the_answers_that_they_gave() {
    for name in ["../format-2/niches", "../format-2/base"] {
        let bundle = fixture(&format!("{name}.crivo"));
        let found = answers(&Scratch::new(), &bundle, "../format-2/texts.txt");
        assert_holds(&found.into(), &stored_answers(name).into());
    }
}

#[test]
fn corrections_saved_by_the_page_are_learnt() {
    let (scratch, fixes) = (Scratch::new(), fixture("../page/format-1/correcoes.csv"));
    let shipped = concat!(env!("CARGO_MANIFEST_DIR"), "/models/editais.crivo");
    scratch.run(&["train", &fixes, "--from", shipped, "--out", "m.crivo"]).ok();
    assert_eq!(scratch.json(&["evaluate", &fixes, "--model", "m.crivo"])["accuracy"], 1.0);
}

#[test]
fn a_recipe_keeps_every_setting_and_trains_a_model_with_the_same_areas() {
    let (scratch, recipe) = (Scratch::new(), fixture("recipe.toml"));
    scratch.run(&["train", &fixture("corpus.csv"), "--recipe", &recipe, "--out", "m.crivo"]).ok();
    let info = scratch.json(&["info", "--model", "m.crivo"]);
    let mut stored: Value = toml::from_str(&std::fs::read_to_string(recipe).unwrap()).unwrap();
    // A bundle does not record the tables of these learners, unless one of them made it.
    stored.as_object_mut().unwrap().retain(|table, _| !BUNDLES[2..].contains(&table.as_str()));
    assert_holds(&toml::from_str(info["recipe"].as_str().unwrap()).unwrap(), &stored);

    let pairs = answers(&scratch, "m.crivo", "texts.txt").into_iter().zip(stored_answers("svm"));
    let sure: Vec<_> = pairs.filter(|(_, stored)| stored["review"] == false).collect();
    assert!(sure.len() > 3 && sure.iter().all(|(found, stored)| found["area"] == stored["area"]));
}
