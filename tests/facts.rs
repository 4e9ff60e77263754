//! An edital's facts and items, as the command gives them.

mod common;

use std::collections::{BTreeSet, HashMap};
use std::io::{Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use common::{Scratch, shared, utf16_slice};
use serde_json::{Value, json};

const EDITAL: &str = include_str!("../samples/edital.txt");

fn answer(scratch: &Scratch, args: &[&str]) -> Value {
    scratch.run(&[&["classify", "--format", "jsonl"], args].concat()).ok().json_lines().remove(0)
}

#[test]
fn json_has_each_fact_with_its_passage() {
    let answer = answer(Scratch::new().write("a.txt", EDITAL), &["a.txt"]);
    let stated = [
        ("buyer", json!("Município de Vila Exemplo"), "Município de Vila Exemplo"),
        ("state", json!("PR"), "ESTADO DO PARANÁ"),
        ("modality", json!("pregao"), "PREGÃO ELETRÔNICO"),
        ("number", json!("12/2030"), "12/2030"),
        ("deadline", json!("2030-03-19T08:30"), "8h30 do dia 19/03/2030"),
        ("session", json!("2030-03-19T09:00"), "19/03/2030 às 9h"),
        ("value", json!(84300.0), "Valor estimado: R$ 84.300,00"),
        ("criterion", json!("lowest-price"), "menor preço"),
        ("price_registration", json!(false), "PREGÃO ELETRÔNICO"),
        ("small_business", json!("open"), "Exclusiva para ME/EPP: ( ) Sim (X) Não"),
        ("platform", json!("gov.br/compras"), "www.gov.br/compras"),
    ];
    for (name, value, passage) in stated {
        let fact = &answer["facts"][name];
        let [start, end] = ["start", "end"].map(|key| fact[key].as_u64().unwrap() as usize);
        assert_eq!((&fact["value"], &*utf16_slice(EDITAL, start..end)), (&value, passage));
    }
    let item = &answer["items"][1];
    assert_eq!((&item["text"], &item["quantity"]), (&json!("Pneu 275/80 R22,5"), &json!(30.0)));
}

#[test]
fn an_objeto_alone_has_neither() {
    let answer = answer(&Scratch::new(), &["--text", "Aquisição de pneus"]);
    assert!(answer.get("facts").is_none() && answer.get("items").is_none(), "{answer}");
}

#[test]
fn the_card_shows_them() {
    let card = Scratch::new().write("a.txt", EDITAL).run(&["classify", "a.txt"]).ok().stdout;
    for line in [
        "Deadline    19/03/2030 08:30\n",
        "Value       R$ 84.300,00\n",
        "Procedure   pregao 12/2030, lowest price\n",
        "Items       3",
    ] {
        assert!(card.contains(line), "{card}");
    }
}

#[test]
fn a_workbook_has_typed_columns_after_the_answers() {
    let scratch = Scratch::new();
    scratch.write("in/a.txt", EDITAL).write("in/b.csv", "objeto;state\nAquisição de arroz;nova\n");
    scratch.run(&["classify", "in", "--out", "out.xlsx"]).ok();
    let mut workbook: Xlsx<_> = calamine::open_workbook(scratch.path("out.xlsx")).unwrap();
    let sheet = workbook.worksheet_range("Crivo").unwrap();
    let (header, rows) = (sheet.headers().unwrap(), Vec::from_iter(sheet.rows()));
    let column = |name| header.iter().position(|it| it == name).unwrap();
    assert_eq!(header[..4], ["file", "objeto", "state", "area"]);
    assert!(column("also") < column("buyer"));
    assert_eq!(rows[1][column("crivo_state")], "PR");
    assert_eq!(rows[1][column("value")], 84300.0);
    assert!(matches!(rows[1][column("deadline")], Data::DateTime(_)));
    assert_eq!(rows[2][column("deadline")], Data::Empty);
}

#[test]
fn items_may_come_from_another_file_of_the_archive() {
    let items = "Item;Descrição;Unidade;Quantidade\n1;Pneu;UN;4\n2;Câmara;UN;2\n3;Roda;UN;1\n4;Calota;UN;8\n";
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("edital.txt", EDITAL), ("itens.csv", items)] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let bytes = zip.finish().unwrap().into_inner();
    let answer = answer(Scratch::new().write("a.zip", bytes), &["a.zip"]);
    let item = &answer["items"][3];
    assert_eq!((&item["text"], &item["part"]), (&json!("Calota"), &json!("itens.csv")));
    assert_eq!(answer["facts"]["number"]["value"], "12/2030");
}

#[test]
fn items_settle_a_general_objeto() {
    let objeto = "Aviso de licitação do Município de Vila Exemplo. Pregão eletrônico nº 3/2026.\n\
        Objeto: aquisição de gêneros alimentícios para as escolas.\n";
    let table = "Item Descrição Und Qtd\n1 Carne bovina moída KG 300\n2 Coxa de frango congelada KG 200\n\
        3 Pneu radial aro 14 UN 1";
    let answer = |text: &str| answer(&Scratch::new(), &["--text", text]);
    assert_eq!(answer(objeto)["niches"], json!([]));
    let settled = answer(&format!("{objeto}{table}"));
    let meat = &answer("Aquisição de carne bovina")["niches"][0]["niche"];
    assert_eq!(settled["items"][1]["niche"], *meat);
    // One stray item does not make it a purchase of tyres.
    assert_eq!(settled["items"][2]["area"], "autopecas");
    assert_eq!(settled["niches"].as_array().unwrap().len(), 1);
    assert_eq!(settled["niches"][0]["niche"], *meat);
}

/// The words that tell one buyer from another.
fn telling_words(buyer: &str) -> BTreeSet<String> {
    use unicode_normalization::UnicodeNormalization;

    let plain: String = buyer.to_lowercase().nfd().filter(char::is_ascii).collect();
    let common =
        ["", "de", "da", "do", "das", "dos", "e", "estado", "municipio", "prefeitura", "municipal"];
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !common.contains(word)).map(str::to_owned).collect()
}

fn agrees(fact: &str, given: &Value, expected: &str) -> bool {
    match given {
        Value::Bool(is_so) => expected == if *is_so { "yes" } else { "no" },
        Value::Number(amount) => expected.parse().ok() == amount.as_f64(),
        Value::String(name) if fact == "buyer" => {
            let (given, expected) = (telling_words(name), telling_words(expected));
            expected != telling_words("-")
                && (given.is_subset(&expected) || expected.is_subset(&given))
        }
        _ => {
            given.as_str().map(|it| it.trim_start_matches('0'))
                == Some(expected.trim_start_matches('0'))
        }
    }
}

/// The shares of the stated facts that are right, and of the given ones that are wrong.
fn score(folder: &str) -> (f64, f64) {
    let table = csv::ReaderBuilder::new().delimiter(b'\t').from_path(shared("editais/facts.tsv"));
    let rows: Vec<HashMap<String, String>> =
        table.unwrap().deserialize().map(Result::unwrap).collect();
    let (mut stated, mut right, mut wrong) = (0.0, 0.0, 0.0);
    for answer in
        Scratch::new().run(&["classify", "--format", "jsonl", &shared(folder)]).json_lines()
    {
        let file = std::path::Path::new(answer["source"]["file"].as_str().unwrap());
        let mut row =
            rows.iter().find(|row| file.file_stem().unwrap() == &*row["name"]).unwrap().clone();
        let (name, times) = (row.remove("name").unwrap(), row.remove("session").unwrap());
        // One time stands for both, or for the deadline of a purchase that has no session.
        let (session, deadline) = times.split_once('|').unwrap_or((&times, &times));
        row.insert("deadline".into(), deadline.into());
        if session != deadline || !answer["facts"]["session"].is_null() {
            row.insert("session".into(), session.into());
        }
        for (fact, expected) in row.iter().filter(|(_, expected)| *expected != "?") {
            stated += f64::from(expected != "-");
            match &answer["facts"][fact]["value"] {
                Value::Null if expected == "-" => {}
                Value::Null => println!("{name} {fact}: none for {expected}"),
                given if agrees(fact, given, expected) => right += 1.0,
                given => {
                    wrong += 1.0;
                    println!("{name} {fact}: {given} for {expected}");
                }
            }
        }
    }
    println!("{folder}: {right} of {stated} right, {wrong} wrong");
    (right / stated, wrong / (right + wrong))
}

#[test]
#[ignore = "needs ../shared"]
fn real_editais_give_their_facts() {
    for (folder, least_right, most_wrong) in
        [("editais/text", 0.98, 0.005), ("editais/pdf", 0.97, 0.011)]
    {
        let (right, wrong) = score(folder);
        assert!(
            right >= least_right && wrong <= most_wrong,
            "{folder}: {right} right, {wrong} wrong"
        );
    }
}
