//! Several labels a row: in the shipped model, and in one trained on a user's corpus.

mod common;

use common::{Scratch, classify, shipped, utf16_slice};
use serde_json::{Value, json};

const RAMOS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/ramos.csv");
const MODELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/models");

fn niches(text: &str) -> Vec<String> {
    classify(text).niches.into_iter().map(|niche| niche.niche).collect()
}

/// The area and the sorted niches that the scratch folder's model gives.
fn answer(scratch: &Scratch, text: &str) -> Value {
    let command = ["classify", "--model", "m.crivo", "--format", "jsonl", "--text", text];
    let answer = &scratch.run(&command).ok().json_lines()[0];
    let niches = answer["niches"].as_array().unwrap().iter();
    let mut niches: Vec<_> = niches.map(|niche| niche["niche"].as_str().unwrap()).collect();
    niches.sort_unstable();
    json!([answer["area"], niches])
}

#[test]
fn each_thing_of_a_list_gets_its_niche_its_area_and_its_own_words() {
    let text =
        "Aquisição de material de expediente, limpeza e material odontológico para a prefeitura";
    let answer = classify(text);
    assert!(answer.niches.is_sorted_by(|a, b| a.probability >= b.probability));
    for (id, word) in [("produtos-limpeza", "limpeza"), ("material-odontologico", "odontológico")]
    {
        let niche = answer.niches.iter().find(|niche| niche.niche == id).expect(id);
        assert!(niche.area == answer.area || answer.also.contains(&niche.area));
        let strongest =
            niche.evidence.iter().flatten().max_by(|a, b| a.weight.total_cmp(&b.weight)).unwrap();
        assert!(utf16_slice(text, strongest.start..strongest.end).contains(word), "{niche:?}");
    }
}

#[test]
fn a_general_purchase_has_no_niche() {
    assert_eq!(classify("Aquisição de gêneros alimentícios").area, "alimentos");
    assert_eq!(niches("Aquisição de gêneros alimentícios"), [""; 0]);
}

#[test]
fn an_accent_tells_apples_from_stretchers_and_a_loose_one_changes_nothing() {
    assert_eq!(
        [niches("Maçã, quilo"), niches("Maca dobrável")],
        [["hortifruti"], ["moveis-hospitalares"]]
    );
    let [loose, whole] =
        ["Aquisic¸a˜o de pa˜es e gra˜os", "Aquisição de pães e grãos"].map(classify);
    assert_eq!(loose.ranking, whole.ranking);
}

#[test]
fn other_prose_and_trial_words_are_no_notices() {
    for text in [
        "teste",
        "Olá, bom dia",
        "O preço da gasolina subiu nos postos",
        "Ontem os pneus do carro furaram",
        "",
    ] {
        let answer = classify(text);
        assert!(!answer.notice && answer.review && answer.confidence < 0.2, "{answer:?}");
        assert!(answer.niches.is_empty() && answer.also.is_empty());
    }
    for text in
        ["Teste rápido de dengue", "Gasolina comum", "A presente licitação visa a compra de pneus"]
    {
        assert!(classify(text).notice, "{text}");
    }
}

#[test]
fn a_supplier_finds_his_niches_in_his_own_words() {
    for (query, wanted) in [
        ("dedetização", &["dedetizacao"][..]),
        ("dedet", &["dedetizacao"]),
        ("REMEDIOS", &["farmacos"]),
        ("merenda", &["carnes", "hortifruti"]),
        ("Eu vendo pneus, baterias e faço alinhamento", &["pneus", "baterias", "borracharia"]),
        (
            "Aquisição de pão francês para as escolas da rede\nContratação de empresa para recarga de extintores",
            &["paes", "extintores"],
        ),
    ] {
        let mut classifier = shipped();
        let found: Vec<_> =
            classifier.find_niches(query).iter().map(|niche| niche.id.as_str()).collect();
        assert!(
            wanted.iter().all(|id| found.contains(id)) && found.len() <= 12,
            "{query}: {found:?}"
        );
    }
    assert!(shipped().find_niches("zzzz").is_empty());
}

#[test]
fn a_corpus_teaches_its_niches_with_or_without_a_hierarchy_or_an_area_column() {
    let (scratch, hierarchy) = (Scratch::new(), format!("{MODELS}/niches.tsv"));
    for flags in [
        &[][..],
        &["--niches", &hierarchy],
        &["--niches", &hierarchy, "--label-column", "niches"],
        &["--max-kb", "9"],
    ] {
        scratch.run(&[&["train", RAMOS, "--out", "m.crivo"], flags].concat()).ok();
        assert_eq!(
            answer(&scratch, "Compra de pneus e baterias"),
            json!(["autopecas", ["baterias", "pneus"]]),
            "{flags:?}"
        );
        assert_eq!(answer(&scratch, "Compra de gêneros alimentícios"), json!(["alimentos", []]));
        let info = scratch.json(&["info", "--model", "m.crivo"]);
        let niches = info["niches"].as_array().unwrap();
        assert!(
            niches.len() == 8
                && niches.iter().any(|it| it["niche"] == "paes" && it["area"] == "alimentos")
        );
    }
    let scores = scratch.json(&["evaluate", RAMOS, "--model", "m.crivo"]);
    assert!(scores["niches"]["micro"]["f1"].as_f64().unwrap() > 0.9, "{}", scores["niches"]);
}

#[test]
fn a_lexicon_teaches_words_that_no_row_has() {
    let scratch = Scratch::new();
    scratch
        .write("n.csv", "Nicho;Área;Nome\nqueijos;alimentos;Queijos\n")
        .write(
            "l.csv",
            "niche,terms\nqueijos,muçarela; muçarela fatiada; muçarela ralada; provolone\n",
        )
        .run(&["train", RAMOS, "--niches", "n.csv", "--lexicon", "l.csv", "--out", "m.crivo"])
        .ok();
    assert_eq!(answer(&scratch, "muçarela"), json!(["alimentos", ["queijos"]]));
}

#[test]
fn a_hierarchy_with_a_niche_in_two_areas_is_refused() {
    Scratch::new()
        .write("n.csv", "niche,area\npaes,alimentos\nPães,limpeza\n")
        .run(&["train", RAMOS, "--niches", "n.csv", "--out", "m.crivo"])
        .fails_with("n.csv: the niche \"Pães\" is in two areas");
}

#[test]
fn corrections_are_taken_by_niche_or_by_area_and_other_niches_stay() {
    let scratch = Scratch::new();
    let [by_niche, by_area] =
        ["Aquisição de pneus para balanço de parquinho", "Compra de carne cenográfica"];
    scratch.write("fixes.csv", format!("text,area\n{by_niche},playgrounds\n{by_area},shows\n"));
    let run = scratch.run(&[
        "train",
        "fixes.csv",
        "--from",
        &format!("{MODELS}/editais.crivo"),
        "--out",
        "m.crivo",
    ]);
    assert!(run.ok().stderr.contains("Learnt 2 of 2"));
    assert_eq!(answer(&scratch, by_niche), json!(["esportes", ["playgrounds"]]));
    assert_eq!(answer(&scratch, by_area), json!(["shows", []]));
    assert_eq!(
        answer(&scratch, "Aquisição de pneus para a frota"),
        json!(["autopecas", ["pneus"]])
    );
}

#[test]
fn an_audit_finds_a_wrong_niche_in_the_right_area() {
    let (scratch, corpus) = (Scratch::new(), std::fs::read_to_string(RAMOS).unwrap());
    scratch.write(
        "c.csv",
        format!("{corpus}Compra de carne bovina e frango congelado,alimentos,paes\n"),
    );
    let found = &scratch.json(&["audit", "c.csv"])["niches"][0];
    assert_eq!(
        json!([found["row"], found["niche"], found["suggested"]]),
        json!([111, "paes", "carnes"])
    );
}
