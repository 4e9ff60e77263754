//! JSON and JSON Lines.

use super::{refusal, table, texts};

const PAPER: &str = r#"{"orgao":{"nome":"Câmara","uf":{"sigla":"SP"}},"objetoCompra":"Compra de papel","valor":1.234}"#;
const TYRES: &str = r#"{"objetoCompra":"Compra de pneus","valor":20.0,"tags":["a",1],"itens":[{"n":1}],"srp":true,"x":null}"#;

#[test]
fn records_are_flattened_wherever_the_list_is() {
    let clean = table("a.json", format!("[{PAPER},{TYRES}]"));
    assert_eq!(
        clean.columns,
        ["orgao.nome", "orgao.uf.sigla", "objetoCompra", "valor", "tags", "itens", "srp", "x"]
    );
    assert_eq!(clean.rows[0], ["Câmara", "SP", "Compra de papel", "1,234", "", "", "", ""]);
    assert_eq!(
        clean.rows[1],
        ["", "", "Compra de pneus", "20", "a; 1", r#"[{"n":1}]"#, "true", ""]
    );
    assert_eq!(clean.text_column(Some("data[].objetoCompra")).unwrap(), 2);
    for (name, file) in [
        ("a.jsonl", format!("\u{FEFF}{PAPER}\r\n\r\n{TYRES}\r\n")),
        ("a.json", format!(r#"{{"data":[{PAPER},{TYRES}],"totalPaginas":3}}"#)),
        (
            "a.json",
            format!(
                r#"{{"descricao":"Consulta","result":{{"total":2,"items":[{PAPER},{TYRES}]}}}}"#
            ),
        ),
        ("a.json", format!(r#"[{{"data":[{PAPER}]}},{{"data":[{TYRES}]}},{{"data":[]}}]"#)),
        ("download", format!("{{\"data\":[{PAPER}]}}\n{{\"data\":[{TYRES}]}}")),
    ] {
        assert_eq!(table(name, &file), clean, "{file}");
    }
}

#[test]
fn a_record_with_its_own_text_is_not_taken_for_an_envelope() {
    let file = r#"{"objeto":"Compra de papel","itens":[{"descricao":"Papel branco A4, caixa com dez resmas"}]}"#;
    assert_eq!(texts("a.json", file), ["Compra de papel"]);
    let lines = format!("{file}\n{}", file.replace(r#""Compra de papel""#, "null"));
    assert_eq!(texts("a.jsonl", lines), ["Compra de papel", ""]);
}

#[test]
fn lists_of_strings_and_of_rows_are_tables() {
    assert_eq!(texts("a.json", r#"["Papel", "", "Pneus"]"#), ["Papel", "", "Pneus"]);
    assert_eq!(texts("a.json", r#"[["id","objeto"],[1,"Papel"]]"#), ["Papel"]);
}

#[test]
fn half_a_surrogate_pair_and_long_ids_survive() {
    let table = table("a.json", r#"[{"text":"Papel \ud83d","id":123456789012345678901}]"#);
    assert!(table.rows[0][0].starts_with("Papel \u{FFFD}"));
    assert_eq!(table.rows[0][1], "123456789012345678901");
}

#[test]
fn broken_empty_and_deep_files_are_refused() {
    assert_eq!(refusal("a.jsonl", format!("{PAPER}\n{{\"objeto\":")), "file-damaged");
    assert_eq!(refusal("a.json", r#"{"data":[],"totalRegistros":0,"empty":true}"#), "file-empty");
    let nested =
        |open: &str, close: &str| format!("{}1{}", open.repeat(50_000), close.repeat(50_000));
    assert_eq!(refusal("a.json", nested(r#"{"a":"#, "}")), "too-deep");
    assert_eq!(refusal("a.json", nested(r#"{"data":["#, "]}")), "too-deep");
}
