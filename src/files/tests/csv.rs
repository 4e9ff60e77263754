//! CSV, TSV and plain text as people and spreadsheets save them.

use proptest::prelude::*;

use super::{document, refusal, table, texts};
use crate::files::{Options, Parsed, Remark, parse};

const CLEAN: &str =
    "Número;Objeto;Valor\n1;Aquisição de pão, leite e café;10,5\n2;Locação de ônibus;20\n";

#[test]
fn a_tsv_saved_with_another_separator_is_split_whatever_its_columns_are_called() {
    let rows = "niche|terms\npneus|\"pneu; câmara, protetor\"\npaes|pão francês\ncarnes|acém";
    for separator in ["\t", ";", ","] {
        let found = table("a.tsv", rows.replace('|', separator));
        assert_eq!(found.columns, ["niche", "terms"]);
        assert_eq!(found.rows[0][1], "pneu; câmara, protetor");
    }
    let prose = "Pneus, rodas\nArroz, feijão\nPapel, lápis\nAreia, brita";
    assert_eq!(texts("pasted.tsv", prose), Vec::from_iter(prose.lines()));
}

#[test]
fn every_way_of_saving_gives_the_clean_table() {
    let clean = table("a.csv", CLEAN);
    assert_eq!(clean.columns, ["Número", "Objeto", "Valor"]);
    assert_eq!(
        clean.rows,
        [["1", "Aquisição de pão, leite e café", "10,5"], ["2", "Locação de ônibus", "20"]]
    );

    let marked = format!("\u{FEFF}{CLEAN}");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let commas = "Número,Objeto,Valor\n1,\"Aquisição de pão, leite e café\",\"10,5\"\n2,Locação de ônibus,20";
    let variants: [(&str, Vec<u8>); 19] = [
        ("commas", commas.into()),
        ("tabs", CLEAN.replace(';', "\t").into()),
        ("bars", CLEAN.replace(';', "|").into()),
        ("spaces after separators", CLEAN.replace(';', "; ").replace("10,5", "\"10,5\"").into()),
        ("a stray NUL", CLEAN.replace("de ônibus", "de\0ônibus").into()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("BOM", marked.clone().into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(CLEAN).0.into()),
        ("sep line", format!("sep=;\r\n{CLEAN}").into()),
        (
            "titles",
            format!("Prefeitura, licitações por objeto\nEmitido em:;01/02/2025\n\n{CLEAN}").into(),
        ),
        ("padded titles", format!("Objeto das licitações;;\nObjeto:;Todos;\n;;\n{CLEAN}").into()),
        ("empty rows", CLEAN.replace('\n', "\n\n;;\n ; ;\n").into()),
        ("trailing separators", CLEAN.replace('\n', ";\n").into()),
        (
            "empty first column",
            CLEAN.lines().map(|line| format!(";{line}\n")).collect::<String>().into(),
        ),
        ("spaces in the header", CLEAN.replacen(";Objeto;", " ; Objeto\u{A0}; ", 1).into()),
        ("repeated header", CLEAN.replace("\n2;", "\nNúmero;Objeto;Valor\n2;").into()),
    ];
    for (variant, bytes) in variants {
        assert_eq!(table("a.csv", &bytes), clean, "{variant}");
    }
    for name in ["A.CSV", "a.tsv", "a.xls", "a.txt", "download"] {
        assert_eq!(table(name, CLEAN), clean, "{name}");
    }
}

#[test]
fn a_short_windows_1252_file_keeps_its_accents() {
    for text in ["Pão", "AQUISIÇÃO DE AÇÚCAR", "café", "Aquisições nº 3 – “água”", "Locação"]
    {
        let file = format!("objeto\n{text}");
        assert_eq!(texts("a.csv", encoding_rs::WINDOWS_1252.encode(&file).0), [text]);
    }
}

#[test]
fn a_single_column_keeps_its_commas_with_or_without_a_header() {
    let notices = [
        "Compra de papel, canetas",
        "Cabo de 2,5 mm; fita",
        "Revisão de texto",
        "Descrição de cargos",
        "Tinta, conforme descrição",
        "Objeto: pneus, câmaras",
    ];
    for header in ["", "objeto\n", "Relatório de março\n\nDescrição do objeto\n"] {
        for name in ["a.csv", "pasted.tsv"] {
            assert_eq!(texts(name, format!("{header}{}", notices.join("\n"))), notices, "{header}");
        }
    }
    assert_eq!(
        texts("a.csv", "Papel, canetas\nArroz, feijão\n"),
        ["Papel, canetas", "Arroz, feijão"]
    );
    for list in [&["Cabo de 2,5 mm, fita"][..], &["Compra de papel", "CABO;PLUGUE;TOMADA"]] {
        assert_eq!(texts("a.csv", list.join("\n")), list);
    }
    assert_eq!(texts("a.csv", "\"Papel, canetas\"\nArroz\n"), ["Papel, canetas", "Arroz"]);
}

#[test]
fn columns_with_no_header_lose_no_row() {
    for file in [
        "1;Compra de papel;SP\n2;Reforma da escola;RJ",
        "Compra de papel\tSP\nReforma da escola\tRJ",
    ] {
        assert_eq!(texts("a.csv", file), ["Compra de papel", "Reforma da escola"]);
    }
    assert_eq!(
        table("a.csv", "1;Compra de papel\n2;Reforma da escola").columns,
        ["Coluna 1", "Coluna 2"]
    );
}

#[test]
fn the_text_column_is_found_by_name_and_then_by_content() {
    let chosen = |header: &str| {
        let table = table(
            "a.csv",
            format!(
                "{header}\nCompras;Secretaria de Obras do Norte;Compra de papel A4\nObras;Secretaria de Obras do Norte;Reforma da escola central"
            ),
        );
        table.text_column(None).unwrap()
    };
    assert_eq!(chosen("Tipo do objeto;Descrição do órgão;OBJETO"), 2);
    assert_eq!(chosen("Objeto;Órgão;Descrição"), 2);
    assert_eq!(chosen("tipo;descricaoOrgao;objetoCompra"), 2);
    assert_eq!(chosen("Tipo;Quem;Pedido"), 2);
    assert_eq!(chosen("Tipo;Texto;Pedido"), 1);
    assert_eq!(table("a.csv", "a;b\n1;2").text_column(None).unwrap_err().code(), "no-text-column");
}

#[test]
fn a_column_is_named_in_any_case_or_by_position() {
    let table = table("a.csv", CLEAN);
    assert_eq!(table.column(&["missing", " NUMERO"]), Some(0));
    assert_eq!(table.text_column(Some("3")).unwrap(), 2);
    let message = table.text_column(Some("resumo")).unwrap_err().to_string();
    assert_eq!(
        message,
        r#"no column is named "resumo"; the columns are "Número", "Objeto", "Valor""#
    );
    assert_eq!(
        super::table("a.csv", "objeto;uf;uf;\na;b;c;d").columns,
        ["objeto", "uf", "uf (2)", "Coluna 4"]
    );
}

#[test]
fn cells_keep_line_breaks_and_quotes_and_may_be_empty() {
    let file = "id,objeto\r\n1,\"Papel\r\n\r\n\"\"A4\"\" e canetas\"\r\n2,\r\n3\r\n4,Tubo de 3\" em PVC\r\n";
    assert_eq!(
        texts("a.csv", file),
        ["Papel\r\n\r\n\"A4\" e canetas", "", "", "Tubo de 3\" em PVC"]
    );
}

#[test]
fn an_unclosed_quote_never_swallows_rows() {
    let pasted = "objeto\tuf\n\"Compra de papel\tSP\nShow da \"Banda\" local\tRJ\n";
    assert_eq!(texts("pasted.tsv", pasted), ["\"Compra de papel", "Show da \"Banda\" local"]);
    assert_eq!(
        refusal("a.csv", "id;objeto\r\n\r\n1;\"a\r\nb\"\r\n2;\"Papel\r\ne canetas\r\n"),
        "unclosed-quote at 5"
    );
}

#[test]
fn prose_split_by_an_unquoted_separator_is_joined_again() {
    let mended = table("a.csv", format!("{CLEAN}3;Arroz; feijão;;30\n"));
    assert_eq!(mended.rows[2], ["3", "Arroz; feijão;", "30"]);
    assert_eq!(mended.remarks, [Remark::LinesMended { lines: vec![4] }]);
    let other_column =
        "nota;id;objeto\nsem nota;1;Compra de papel\nver isto; e aquilo;2;Compra de pneus";
    assert_eq!(
        table("a.csv", other_column).rows[1],
        ["ver isto; e aquilo", "2", "Compra de pneus"]
    );
}

#[test]
fn a_split_number_is_refused_with_its_line() {
    assert_eq!(
        refusal("a.csv", "objeto,valor\nCompra de papel,10\nCompra de pneus,1234,56"),
        "ragged-row at 3"
    );
}

#[test]
fn plain_text_is_one_document() {
    for text in [
        "EDITAL\nObjeto: compra de papel, canetas\nValor: 10,5\n",
        "[URGENTE] Compra de papel",
        "Objeto\nCompra de papel",
    ] {
        assert_eq!(document("a.txt", text).text, text);
    }
}

#[test]
fn other_files_are_refused_by_what_they_are() {
    assert_eq!(refusal("a.csv", " \n\n"), "file-empty");
    assert_eq!(refusal("a.xls", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "file-damaged");
    assert_eq!(refusal("a.xlsx", ""), "file-empty");
    assert_eq!(refusal("a.xls", "<?xml version='1.0'?><a/>"), "xml");
    assert_eq!(refusal("a.png", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"), "image");
    assert_eq!(refusal("a.pdf", "Not found"), "error-reply");
    assert_eq!(refusal("a.csv.gz", b"\x1F\x8B\x08"), "file-damaged");
}

#[test]
fn tables_past_a_limit_are_refused() {
    assert_eq!(refusal("a.csv", format!("objeto{}", ";a".repeat(1_000))), "too-many-columns");
    assert_eq!(
        refusal("a.csv", format!("objeto{}{}", ";a".repeat(999), "\nx".repeat(10_001))),
        "too-many-cells"
    );
    assert_eq!(refusal("a.csv", format!("objeto{}", "\nx".repeat(1_000_001))), "too-many-rows");
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn any_text_gives_an_even_table_or_an_error(
        text in r#"(objeto|sep=;|"a"|data|[";,|\t\n\r '=ç1:{}\[\]]|\n){0,40}"#,
        name in "a\\.(csv|tsv|txt|json)",
    ) {
        if let Ok(Parsed::Table(table)) = parse(&name, text.as_bytes(), &Options::default()) {
            prop_assert!(table.rows.iter().all(|row| row.len() == table.columns.len()));
            prop_assert!(table.text_column(None).map_or(true, |column| column < table.columns.len()));
        }
    }
}
