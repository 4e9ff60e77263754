//! `crivo classify`, with the shipped model.

mod common;

use std::io::Read;
use std::process::Stdio;

use calamine::{Data, Reader, Xlsx, open_workbook};
use common::Scratch;
use serde_json::json;

const TYRES: &str = "Aquisição de pneus para a frota";
const DRUGS: &str = "Aquisição de medicamentos para a farmácia básica";

fn list() -> String {
    format!("Nº;Objeto;UF\n1;{TYRES};SP\n\n2;;RJ\n3;{DRUGS};=MG\n")
}

#[test]
fn one_text_gets_a_card() {
    let run =
        Scratch::new().run(&["classify", "--text", "AQUISICAO DE RELOGIO PONTO", "--explain"]).ok();
    let field = |label: &str| run.stdout.lines().find(|line| line.starts_with(label)).unwrap();
    assert!(field("Area").ends_with("Automação e segurança eletrônica (automacao)"));
    assert!(field("Evidence").contains("PONTO"));
}

#[test]
fn a_card_names_the_niches_and_only_likely_runners_up() {
    let card = |text| Scratch::new().run(&["classify", "--text", text]).ok().stdout;
    let sure = card(TYRES);
    assert!(sure.contains("\nNiches      Pneus") && !sure.contains("Runners-up"), "{sure}");
    assert!(card("Aquisição de material").contains("Runners-up"));
    assert!(card("teste").contains("not a notice"));
}

#[test]
fn a_niche_or_a_second_area_is_enough_to_keep_a_notice() {
    let scratch = Scratch::new();
    let others = "Aquisição de baterias automotivas\nAquisição de material de limpeza e expediente";
    scratch.write("a.txt", format!("{TYRES}\n{others}"));
    let kept = |ids, format| {
        scratch.run(&["classify", "a.txt", "--lines", "--format", format, "--only-areas", ids]).ok()
    };
    assert_eq!(kept("pneus,expediente", "jsonl").areas(), ["autopecas", "limpeza"]);
    assert!(kept("pneus", "csv").stdout.contains(";pneus;Pneus"));
    assert!(kept("pneus", "table").stdout.contains("  pneus  "));
}

#[test]
fn json_has_the_shape_of_the_javascript_result() {
    let args = [
        "classify",
        "--text",
        "😀 pneus",
        "--format",
        "jsonl",
        "--top",
        "5",
        "--explain",
        "--threshold",
        "1",
    ];
    let answer = &Scratch::new().run(&args).ok().json_lines()[0];
    let keys: Vec<_> = answer.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "area",
            "name",
            "group",
            "confidence",
            "review",
            "notice",
            "also",
            "niches",
            "ranking",
            "objeto",
            "evidence"
        ]
    );
    assert_eq!(answer["ranking"].as_array().unwrap().len(), 5);
    assert_eq!((&answer["evidence"][0]["start"], &answer["review"]), (&json!(3), &json!(true)));
}

#[test]
fn a_blank_row_is_skipped_and_an_empty_text_is_marked_for_review() {
    let answers = Scratch::new()
        .write("a.csv", list())
        .run(&["classify", "a.csv", "--format", "jsonl"])
        .ok()
        .json_lines();
    let reviews: Vec<_> = answers.iter().map(|answer| answer["review"] == true).collect();
    assert_eq!(reviews, [false, true, false]);
    assert_eq!(answers[2]["area"], "medicamentos");
    assert_eq!(answers[2]["source"], json!({"file": "a.csv", "row": 3}));
}

#[test]
fn standard_input_is_one_notice_unless_lines_is_given() {
    let (scratch, input) = (Scratch::new(), format!("{TYRES}\r\n\r\n{DRUGS}\r\n"));
    assert_eq!(
        scratch.run_with_input(&["classify", "--format", "jsonl"], &input).ok().areas().len(),
        1
    );
    let by_line =
        scratch.run_with_input(&["classify", "-", "--lines", "--format", "jsonl"], &input).ok();
    assert_eq!(by_line.areas(), ["autopecas", "medicamentos"]);
    scratch.run(&["classify"]).fails_with("standard input: there is no text in it");
}

#[test]
fn answers_keep_their_order_across_batches_and_threads() {
    let texts: Vec<_> = (0..9_000).map(|number| format!("pneus {number}")).collect();
    let run = Scratch::new()
        .run_with_input(&["classify", "--lines", "--format", "jsonl"], texts.join("\n"))
        .ok();
    assert!(
        run.json_lines().iter().map(|answer| answer["objeto"]["text"].as_str().unwrap()).eq(&texts)
    );
}

#[test]
fn the_column_can_be_named_and_a_wrong_name_lists_the_right_ones() {
    let scratch = Scratch::new();
    scratch.write("a.csv", format!("objeto,Pedido Extra\n{TYRES},{DRUGS}"));
    let run =
        scratch.run(&["classify", "a.csv", "--column", "pedido extra", "--format", "jsonl"]).ok();
    assert_eq!(run.areas(), ["medicamentos"]);
    scratch.run(&["classify", "a.csv", "--column", "x"]).fails_with(r#""objeto", "Pedido Extra""#);
}

#[test]
fn one_bad_file_in_a_folder_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    scratch
        .write("in/a.txt", TYRES)
        .write("in/b.docx", "PK\x03\x04")
        .write("in/c/d.txt", DRUGS)
        .write("in/~$b.docx", "\0");
    let run = scratch.run(&["classify", "in", "missing.txt", "--format", "jsonl"]);
    let run = run
        .fails_with("b.docx: this ZIP, XLSX or DOCX file is damaged")
        .fails_with("2 of 4 files could not be read");
    assert_eq!(run.areas(), ["autopecas", "medicamentos"]);
}

#[test]
fn areas_filter_the_answers_and_must_exist() {
    let scratch = Scratch::new();
    scratch.write("a.txt", format!("{TYRES}\nAquisição de material de limpeza\n{DRUGS}"));
    let run = scratch
        .run(&[
            "classify",
            "a.txt",
            "--lines",
            "--format",
            "jsonl",
            "--only-areas",
            "limpeza, Medicamentos",
        ])
        .ok();
    assert_eq!(run.areas(), ["limpeza", "medicamentos"]);
    assert_eq!(run.stderr, "Kept 2 of 3 notices.\n");
    scratch
        .run(&["classify", "a.txt", "--only-areas", "foguetes"])
        .fails_with("no area or niche \"foguetes\"")
        .fails_with("the nearest is \"fretes\"");
}

#[test]
fn an_area_to_keep_may_have_commas_in_its_name() {
    let scratch = Scratch::new();
    scratch
        .write("c.csv", "text;area\npneus novos;Pneus, peças\narroz branco;Comida\npapel;Papel\n");
    scratch.run(&["train", "c.csv", "--out", "m.crivo"]).ok();
    let only = ["--only-areas", "pneus, pecas", "--only-areas", "papel"];
    let command = ["classify", "c.csv", "--model", "m.crivo", "--format", "jsonl"];
    assert_eq!(
        scratch.run(&[&command[..], &only].concat()).ok().areas(),
        ["Pneus, peças", "Papel"]
    );
}

#[test]
fn csv_keeps_the_original_columns_of_every_file() {
    let scratch = Scratch::new();
    scratch
        .write("a.csv", list())
        .write("b.jsonl", json!({"objeto": TYRES, "area": "x"}).to_string());
    scratch.run(&["classify", "a.csv", "--out", "one.CSV", "--top", "2"]).ok();
    let one = scratch.read("one.CSV");
    assert!(one.starts_with(
        "\u{FEFF}Nº;Objeto;UF;area;name;group;confidence;review;also;area_2;probability_2;niches;niche_names\r\n"
    ));
    assert!(one.contains(&format!("\r\n3;{DRUGS};'=MG;medicamentos;")), "{one}");

    let both = scratch.run(&["classify", "a.csv", "b.jsonl", "--format", "csv"]).ok().stdout;
    assert!(both.starts_with("\u{FEFF}crivo_file;Nº;Objeto;UF;area;crivo_area;"), "{both}");
    assert!(both.contains(&format!("\r\nb.jsonl;;{TYRES};;x;autopecas;")), "{both}");
}

#[test]
fn xlsx_has_numbers_as_numbers_and_no_formula() {
    let scratch = Scratch::new();
    scratch.write("a.csv", list()).run(&["classify", "a.csv", "--out", "a.xlsx"]).ok();
    let mut book: Xlsx<_> = open_workbook(scratch.path("a.xlsx")).unwrap();
    let cells = book.worksheet_range("Crivo").unwrap();
    assert_eq!(
        cells[3][..4],
        [Data::Float(3.0), DRUGS.into(), "=MG".into(), "medicamentos".into()]
    );
    assert!(matches!(cells[3][6], Data::Float(0.5..=1.0)));
}

#[test]
fn a_failure_leaves_existing_files_as_they_were() {
    let scratch = Scratch::new();
    scratch.write("a.csv", list()).write("out.csv", "before");
    scratch
        .run(&["classify", "x.csv", "y.csv", "--out", "out.csv"])
        .fails_with("none of the 2 files");
    scratch.run(&["classify", "a.csv", "--out", "./a.csv"]).fails_with("a.csv is being read");
    scratch.run(&["classify", "a.csv", "--out", "a.xls"]).fails_with("give --format");
    assert_eq!((scratch.read("out.csv"), scratch.read("a.csv")), ("before".to_owned(), list()));
}

#[test]
fn no_format_passes_control_characters_on() {
    let scratch = Scratch::new();
    scratch.write("a.csv", "objeto;\x1B[2J\npneus \x1B]0;x\x07 \u{9B}2J\x7F;\x08");
    for format in ["table", "csv", "jsonl"] {
        let run =
            scratch.run(&["classify", "a.csv", "\x1B[2J.txt", "--format", format, "--explain"]);
        let shown = run.stdout + &run.stderr;
        assert!(shown.contains("autopecas"));
        assert!(
            !shown.replace("\r\n", "").replace('\n', "").contains(char::is_control),
            "{shown:?}"
        );
    }
}

#[test]
fn a_text_over_the_limit_is_refused() {
    let run = Scratch::new().run_with_input(&["classify"], "a".repeat(10_000_001));
    run.fails_with("longer than the limit of 10,000,000 characters");
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "pneus\n".repeat(5_000));
    for format in ["table", "csv", "jsonl"] {
        let mut command = scratch.command(&["classify", "a.txt", "--lines", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{format}: {output:?}");
    }
}
