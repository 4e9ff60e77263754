//! Corpora on disk.

use std::fs;
use std::io::Write;

use flate2::write::GzEncoder;
use tempfile::tempdir;

use super::{Columns, read_corpus, read_texts};
use crate::cli::disk::read_text;

fn examples(name: &str, content: &str, columns: &Columns) -> anyhow::Result<Vec<String>> {
    let folder = tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, content).unwrap();
    let examples = read_corpus(&path, columns, drop)?.into_iter();
    Ok(examples
        .map(|example| [vec![example.text, example.label], example.extra].concat().join("|"))
        .collect())
}

#[test]
fn text_and_label_are_found_by_their_usual_names_or_with_no_header() {
    for (name, content) in [
        ("a.csv", "\u{FEFF}text;area\r\n'=Compra de papel; expediente \r\n"),
        ("a.csv", "CATEGORIA,id,Descrição\nexpediente,1,=Compra de papel"),
        ("a.tsv", "expediente\t=Compra de papel"),
        ("a.jsonl", r#"{"Classe":"expediente","objeto":"=Compra de papel"}"#),
    ] {
        assert_eq!(
            examples(name, content, &Columns::default()).unwrap(),
            ["=Compra de papel|expediente"],
            "{content}"
        );
    }
}

#[test]
fn named_and_extra_columns_are_read_and_incomplete_rows_kept() {
    let columns = Columns {
        text: Some("pedido".into()),
        label: Some("SETOR".into()),
        extra: vec!["buyer".into(), "second".into()],
        ..Columns::default()
    };
    let read = examples("a.csv", "Título\nSetor;Pedido;Second\na;Papel;b\n;Pneus;\nc;;", &columns)
        .unwrap();
    assert_eq!(read, ["Papel|a||b", "Pneus|||", "|c||"]);
}

#[test]
fn a_missing_label_column_is_an_error_that_lists_the_columns() {
    let message =
        examples("a.csv", "objeto;uf\nPapel;SP", &Columns::default()).unwrap_err().to_string();
    assert!(
        message.ends_with(
            r#"a.csv: cannot tell which column holds the label; name one of "objeto", "uf""#
        ),
        "{message}"
    );
}

#[test]
fn a_folder_has_a_subfolder_per_class() {
    let folder = tempdir().unwrap();
    assert!(
        read_corpus(folder.path(), &Columns::default(), drop)
            .unwrap_err()
            .to_string()
            .contains("subfolder")
    );
    for (file, content) in [
        ("b/1.txt", "Pneus\nnovos"),
        ("a/x/2.csv", "objeto\nPapel\nLápis"),
        ("a/.DS_Store", "\0"),
        ("README", "x"),
    ] {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let examples = read_corpus(folder.path(), &Columns::default(), drop).unwrap();
    let pairs: Vec<_> =
        examples.iter().map(|example| (example.label.as_str(), example.text.as_str())).collect();
    assert_eq!(pairs, [("a", "Papel"), ("a", "Lápis"), ("b", "Pneus\nnovos")]);
}

#[test]
fn unlabelled_text_may_be_gzipped_and_in_any_encoding() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.txt.gz");
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(b"P\xE3o, leite\r\n\r\nLoca\xE7\xE3o\r\n").unwrap();
    fs::write(&path, gzip.finish().unwrap()).unwrap();
    assert_eq!(read_texts(&path, None).unwrap(), ["Pão, leite", "Locação"]);
    assert_eq!(read_text(&path).unwrap(), "Pão, leite\r\n\r\nLocação\r\n");
}
