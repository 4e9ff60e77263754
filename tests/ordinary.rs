//! Every command gives the clean file's result for a file as people really save it.

mod common;

use common::{SAMPLE, Scratch};
use rust_xlsxwriter::Workbook;
use serde_json::Value;

type Rows = Vec<Vec<String>>;

/// The header and half of the sample.
fn clean() -> Rows {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_path(SAMPLE).unwrap();
    reader.deserialize().step_by(2).map(Result::unwrap).collect()
}

fn delimited(rows: &Rows, separator: u8) -> String {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(separator).flexible(true).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn edited(edit: impl Fn(usize, &mut Vec<String>)) -> Vec<u8> {
    let mut rows = clean();
    rows.iter_mut().enumerate().for_each(|(number, row)| edit(number, row));
    delimited(&rows, b',').into()
}

fn several_sheets() -> Vec<u8> {
    let (rows, mut workbook) = (clean(), Workbook::new());
    workbook.add_worksheet().write(0, 0, "Relatório de compras do ano").unwrap();
    for part in rows[1..].chunks(40) {
        let sheet = workbook.add_worksheet();
        sheet.write_row(1, 0, &rows[0]).unwrap().write_row_matrix(2, 0, part).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

fn variants() -> Vec<(&'static str, Vec<u8>)> {
    let [commas, semicolons, tabs] = [b',', b';', b'\t'].map(|mark| delimited(&clean(), mark));
    let utf16 = format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![
        ("1252.csv", encoding_rs::WINDOWS_1252.encode(&semicolons).0.into()),
        (
            "title.csv",
            format!("Relatório de compras;\nEmitido em 01/02/2026\n\n{semicolons}").into(),
        ),
        ("blank.csv", semicolons.replace('\n', ";;\n\n;;;\n").into()),
        ("semicolons.csv", semicolons.into()),
        ("tabs.tsv", tabs.into()),
        ("utf16.txt", utf16),
        ("bom-crlf.csv", format!("\u{feff}{commas}").replace('\n', "\r\n").into()),
        ("breaks.csv", edited(|at, row| row[0] = row[0].replacen(' ', "\r\n", at % 4))),
        ("header.csv", commas.replacen("text,area", " Objeto , ÁREA ", 1).into()),
        (
            "labels.csv",
            edited(|at, row| {
                if at % 10 == 5 {
                    row[1] = format!(" {} ", row[1].to_uppercase());
                }
            }),
        ),
        ("sheets.xlsx", several_sheets()),
    ]
}

/// `result` runs a command on the file that it is given.
fn assert_same_for_all<T: PartialEq>(result: impl Fn(&Scratch, &str) -> T) {
    let scratch = Scratch::new();
    let expected = result(scratch.write("clean.csv", delimited(&clean(), b',')), "clean.csv");
    for (name, bytes) in variants() {
        assert!(result(scratch.write(name, bytes), name) == expected, "{name}");
    }
}

fn fields(objects: &[Value], names: &[&str]) -> Vec<Value> {
    let found = objects.iter().flat_map(|object| names.iter().map(|name| object[name].clone()));
    found.inspect(|value| assert!(!value.is_null())).collect()
}

#[test]
fn classify() {
    assert_same_for_all(|scratch, file| {
        let answers = scratch.run(&["classify", file, "--format", "jsonl"]).ok().json_lines();
        fields(&answers, &["ranking", "review", "also"])
    });
}

#[test]
fn train_with_unlabelled_texts_and_then_corrections() {
    assert_same_for_all(|scratch, file| {
        scratch.run(&["train", file, "--unlabelled", file, "--out", "a.crivo"]).ok();
        scratch.run(&["train", file, "--from", "a.crivo", "--out", "b.crivo"]).ok();
        std::fs::read(scratch.path("b.crivo")).unwrap()
    });
}

#[test]
fn spellings_of_a_group_or_a_sector_in_an_areas_file_are_one() {
    let scratch = Scratch::new();
    scratch.write(
        "areas.csv",
        "Área;Grupo;Setor\nLIMPEZA;Bens;Uso diário\nexpediente;BENS.;uso  diario",
    );
    scratch.run(&["train", SAMPLE, "--areas", "areas.csv", "--out", "m.crivo"]).ok();
    let info = scratch.json(&["info", "--model", "m.crivo"]);
    let found = fields(&info["areas"].as_array().unwrap()[..2], &["group", "sector"]);
    assert_eq!(found, ["Bens", "Uso diário", "Bens", "Uso diário"]);
}

#[test]
fn evaluate() {
    assert_same_for_all(|scratch, file| scratch.json(&["evaluate", file]));
}

#[test]
fn compare_and_tune() {
    assert_same_for_all(|scratch, file| {
        let compare = ["compare", file, "--algorithm", "svm,cn2"];
        [&compare[..], &["tune", file, "--grid", "svm.c=0.1,1"]].map(|command| {
            fields(scratch.json(command)["results"].as_array().unwrap(), &["classes", "terms"])
        })
    });
}

#[test]
fn audit() {
    assert_same_for_all(|scratch, file| {
        let findings = scratch.json(&["audit", file]);
        fields(findings["ranking"].as_array().unwrap(), &["row", "doubt", "suggested"])
    });
}

#[test]
fn vocabulary_and_table() {
    assert_same_for_all(|scratch, file| {
        scratch.run(&["table", file, "--out", "table.arff"]).ok();
        let terms = scratch.run(&["vocabulary", file, "--ngrams", "1-2", "--chi-square", "50"]);
        (terms.ok().stdout, scratch.read("table.arff"))
    });
}
