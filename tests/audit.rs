//! `crivo audit`.

mod common;

use std::collections::{BTreeSet, HashSet};

use common::{Scratch, shared};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, index};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

const GOODS: [(&str, [&str; 5]); 3] = [
    ("frota", ["pneus", "freios", "baterias", "filtros", "amortecedores"]),
    ("comida", ["arroz", "feijão", "carne", "leite", "frutas"]),
    ("escritorio", ["papel", "canetas", "grampos", "pastas", "envelopes"]),
];

/// 60 clean rows, one with no label, and then one that repeats the first under a wrong label.
fn corpus() -> Scratch {
    let mut rows = vec!["id,Objeto,Categoria,nota".to_owned()];
    for (label, goods) in GOODS {
        for (a, b) in
            goods.iter().flat_map(|a| goods.iter().map(move |b| (a, b))).filter(|(a, b)| a != b)
        {
            rows.push(format!("{:03},Compra de {a} e {b},{label},=1+1", rows.len()));
        }
    }
    rows.extend(
        ["061,Sem rótulo,,", "062,COMPRA DE  PNEUS E FREIOS,comida,errada"].map(String::from),
    );
    let scratch = Scratch::new();
    scratch.write("c.csv", rows.join("\n"));
    scratch
}

#[test]
fn a_wrong_label_comes_first_with_the_right_one_and_its_twin() {
    let found = corpus().json(&["audit", "c.csv"]);
    let first = &found["ranking"][0];
    assert_eq!(
        json!([first["row"], first["label"], first["suggested"]]),
        json!([62, "comida", "frota"])
    );
    assert_eq!((&found["suspects"], found["ranking"].as_array().unwrap().len()), (&json!(1), 61));
    let conflicts = found["conflicts"].as_array().unwrap();
    assert_eq!(
        json!([conflicts.len(), conflicts[0][0]["row"], conflicts[0][1]["row"]]),
        json!([1, 1, 62])
    );
}

#[test]
fn the_review_sheet_keeps_the_columns_and_is_itself_a_corpus() {
    let scratch = corpus();
    scratch.run(&["audit", "c.csv", "--out", "review.xlsx"]).ok();
    scratch.run(&["audit", "review.xlsx", "--out", "review.csv"]).ok();
    let sheet = scratch.read("review.csv");
    let lines: Vec<Vec<&str>> = sheet.lines().map(|line| line.split(';').collect()).collect();
    assert_eq!(lines[0][1..6], ["Objeto", "Categoria", "nota", "audit_doubt", "audit_suspect"]);
    assert_eq!((lines.len(), lines[0].len()), (62, 10));
    assert_eq!(
        [0, 3, 5, 6, 8].map(|column| lines[1][column]),
        ["062", "errada", "yes", "frota", "1"]
    );
    assert_eq!(lines[2][3], "'=1+1");
}

#[test]
fn a_cleaned_corpus_loses_or_relabels_only_the_suspects() {
    let scratch = corpus();
    scratch.run(&["audit", "c.csv", "--clean", "dropped.csv"]).ok();
    scratch.run(&["audit", "c.csv", "--clean", "fixed.csv", "--relabel"]).ok();
    let dropped = scratch.read("dropped.csv");
    assert!(dropped.lines().count() == 62 && dropped.ends_with("061;Sem rótulo;;\r\n"));
    assert_eq!(
        scratch.read("fixed.csv"),
        dropped + "062;COMPRA DE  PNEUS E FREIOS;frota;errada\r\n"
    );
    assert_eq!(scratch.json(&["audit", "fixed.csv"])["suspects"], 0);
}

#[test]
fn files_and_folders_with_other_column_names_are_cleaned_into_one_table() {
    let scratch = corpus();
    scratch.write("more.tsv", "label\ttext\tano\nfrota\tPneus e filtros\t2024\n");
    scratch.write("folder/comida/1.txt", "Arroz e leite");
    let found = scratch.json(&["audit", "more.tsv", "c.csv", "folder", "--clean", "all.csv"]);
    assert_eq!(
        json!([found["ranking"][0]["file"], found["ranking"][0]["row"]]),
        json!(["c.csv", 62])
    );
    let all = scratch.read("all.csv");
    assert!(all.contains("label;text;ano;id;nota\r\nfrota;Pneus e filtros;2024;;\r\nfrota;Compra"));
    assert!(all.ends_with("comida;Arroz e leite;;;\r\n"));
}

#[test]
fn a_class_too_small_to_learn_is_ranked_but_never_cleaned_away() {
    let scratch = corpus();
    scratch.write("rare.csv", "text,label\nCompra de leite e arroz doce,sobremesa\n");
    let found = scratch.json(&["audit", "c.csv", "rare.csv", "--threshold", "0", "--top", "2"]);
    let mut top = found["ranking"].as_array().unwrap().iter();
    assert_eq!(top.find(|row| row["label"] == "sobremesa").unwrap()["suspect"], false);
}

#[test]
fn an_audit_never_writes_over_its_corpus() {
    let scratch = corpus();
    scratch.run(&["audit", "c.csv", "--clean", "./c.csv"]).fails_with("is being read");
    scratch.run(&["audit", "c.csv", "--out", "c.tsv"]).fails_with(".csv or .xlsx");
}

#[test]
#[ignore = "needs ../shared"]
fn the_top_of_the_ranking_holds_the_labels_changed_at_random() {
    let path = shared("corpus/train.tsv");
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path).unwrap();
    let header = reader.headers().unwrap().clone();
    let mut rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    rows.retain(|row| row[4] == "pncp");
    let areas: BTreeSet<String> = rows.iter().map(|row| row[1].clone()).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let changed = index::sample(&mut random, rows.len(), rows.len() / 20).into_vec();
    for &row in &changed {
        let others = areas.iter().filter(|area| **area != rows[row][1]);
        rows[row][1] = others.choose(&mut random).unwrap().clone();
    }
    let scratch = Scratch::new();
    let mut writer = csv::Writer::from_path(scratch.path("noisy.csv")).unwrap();
    // Without the niches, whose audit takes ten times as long.
    writer.write_record(header.iter().take(5)).unwrap();
    rows.iter().for_each(|row| writer.write_record(&row[..5]).unwrap());
    writer.flush().unwrap();

    let found = scratch.json(&["audit", "noisy.csv", "--top", &changed.len().to_string()]);
    let top = found["ranking"].as_array().unwrap().iter();
    let top: HashSet<usize> = top.map(|row| row["row"].as_u64().unwrap() as usize - 1).collect();
    let held = changed.iter().filter(|row| top.contains(row)).count();
    let (noise, suspects) = (&found["noise"], &found["suspects"]);
    println!("the top holds {held} of {}; noise {noise}, {suspects} suspects", changed.len());
    assert!(held as f64 >= 0.85 * changed.len() as f64);
}
