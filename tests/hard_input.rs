//! What every command does with hard input, a full disk and a closed pipe.

mod common;

use std::io::{Cursor, Write};
use std::process::Stdio;

use common::{SAMPLE, Scratch};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The commands that learn from a corpus, which comes after these words.
const LEARNING: [&[&str]; 5] = [
    &["train", "--out", "m.crivo"],
    &["compare", "--algorithm=svm"],
    &["tune", "--grid=svm.c=1"],
    &["audit"],
    &["vocabulary", "--sweep", "--folds=2"],
];

fn sample_and(rows: &str) -> String {
    format!("{}{rows}", std::fs::read_to_string(SAMPLE).unwrap())
}

#[test]
fn a_corpus_with_one_class_is_refused_by_whatever_learns() {
    let scratch = Scratch::new();
    scratch.write(
        "c.csv",
        "text,area\npneus novos,Frota\npeças de motor,frota\nóleo de motor,FROTA\n",
    );
    for command in LEARNING {
        scratch.run(&[command, &["c.csv"]].concat()).fails_with("the labels make 1");
    }
}

#[test]
fn a_class_with_one_row_and_one_enormous_word_are_learnt_from() {
    let scratch = Scratch::new();
    scratch.write("c.csv", sample_and(&format!("{},outra\n", "ação".repeat(250_000))));
    for command in LEARNING.into_iter().chain([&["vocabulary"][..], &["evaluate"], &["classify"]]) {
        let printed = scratch.run(&[command, &["c.csv"]].concat()).ok().stdout;
        assert!(printed.len() < 100_000, "{command:?} repeats the word");
    }
    assert_eq!(scratch.json(&["info", "--model", "m.crivo"])["areas"].as_array().unwrap().len(), 9);
}

#[test]
fn a_text_or_a_recipe_past_its_limit_is_refused() {
    let scratch = Scratch::new();
    scratch.write("c.csv", format!("text,area\npneu,a\n{},b\n", "a".repeat(10_000_001)));
    let run = scratch.run(&["vocabulary", "c.csv"]).fails_with("c.csv: row 2: the text is longer");
    assert_eq!(run.stderr.lines().count(), 1);
    scratch.run(&["tune", SAMPLE, "--recipe", "c.csv"]).fails_with("over the limit of 1 MB");
}

#[test]
fn a_model_of_two_rows_marks_every_answer_for_review() {
    let scratch = Scratch::new();
    scratch.write("c.csv", "text,area\nCompra de pneus,frota\nCompra de arroz,comida\n");
    scratch.run(&["train", "c.csv", "--out", "m.crivo"]).ok();
    let run = scratch.run(&["classify", "c.csv", "--model", "m.crivo", "--format", "jsonl"]).ok();
    assert_eq!(run.areas(), ["frota", "comida"]);
    assert!(run.json_lines().iter().all(|answer| answer["review"] == true));
}

#[test]
fn a_lone_surrogate_costs_only_itself() {
    let units =
        "\u{feff}Aquisição de ".encode_utf16().chain([0xd83d]).chain(" pneus".encode_utf16());
    let scratch = Scratch::new();
    scratch.write("a.txt", units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    scratch.write("b.jsonl", r#"{"text": "Aquisição de \ud83d pneus", "a\udc00": 1}"#);
    let run = scratch.run(&["classify", "a.txt", "b.jsonl", "--format", "jsonl"]).ok();
    assert_eq!(run.areas(), ["autopecas"; 2]);
}

#[test]
fn an_archive_that_hides_its_size_is_refused() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("xl/workbook.xml", SimpleFileOptions::default().compression_level(Some(1)))
        .unwrap();
    zip.write_all(&vec![b' '; 1_000_000]).unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    let directory = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    for size in [22, directory + 24] {
        bytes[size..size + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    Scratch::new().write("a.xlsx", bytes).run(&["classify", "a.xlsx"]).fails_with("damaged");
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let run = Scratch::new().run(&["evaluate", "a\u{1b}[2Jb.csv"]).fails_with("a [2Jb.csv");
    assert!(!run.stderr.contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let printing: [&[&str]; 7] = [
        &["info"],
        &["completions", "bash"],
        &["evaluate", SAMPLE],
        &["compare", SAMPLE, "--algorithm", "svm"],
        &["tune", SAMPLE, "--grid", "svm.c=1"],
        &["audit", SAMPLE],
        &["vocabulary", SAMPLE, "--format", "csv"],
    ];
    for args in printing {
        let (_, closed) = std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap();
        let scratch = Scratch::new();
        let mut command = scratch.command(args);
        let status = command.stderr(closed.try_clone().unwrap()).stdout(closed).status().unwrap();
        assert!(status.success(), "{args:?}: {status}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_with_the_file() {
    let scratch = Scratch::new();
    for name in ["a.crivo", "a.toml", "a.html", "a.csv", "a.xlsx", "a.arff"] {
        std::os::unix::fs::symlink("/dev/full", scratch.path(name)).unwrap();
    }
    let writing: [&[&str]; 9] = [
        &["classify", SAMPLE, "--out", "a.csv"],
        &["classify", SAMPLE, "--out", "a.xlsx"],
        &["train", SAMPLE, "--out", "a.crivo"],
        &["evaluate", SAMPLE, "--report", "a.html"],
        &["tune", SAMPLE, "--grid", "svm.c=1", "--out", "a.toml"],
        &["audit", SAMPLE, "--clean", "a.xlsx"],
        &["vocabulary", SAMPLE, "--out", "a.csv"],
        &["table", SAMPLE, "--out", "a.arff"],
        &["site", "--single-file", "--out", "a.html"],
    ];
    for args in writing {
        scratch
            .run(args)
            .fails_with(&format!("cannot write {}: No space left", args[args.len() - 1]));
    }
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = scratch.command(&["info"]).stdout(full).stderr(Stdio::piped()).output().unwrap();
    assert!(
        !output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("No space left")
    );
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::new();
    let private = std::fs::Permissions::from_mode(0o600);
    std::fs::set_permissions(scratch.write("real.csv", "old").path("real.csv"), private).unwrap();
    symlink("real.csv", scratch.path("link.csv")).unwrap();
    scratch.run(&["classify", "--text", "pneus", "--out", "link.csv"]).ok();
    assert!(
        scratch.path("link.csv").is_symlink() && scratch.read("real.csv").contains("autopecas")
    );
    assert_eq!(scratch.path("real.csv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
