//! No command damages a file or leaves one behind, whatever it is told to write.

mod common;

use std::fs::{self, File};
use std::io::Write;
use std::process::Stdio;

use common::{SAMPLE, Scratch};

const TYRES: &str = "Aquisição de pneus para a frota";
const LIST: &str = "objeto;uf\nAquisição de pneus;RS\nAquisição de arroz;SC\n";

/// Runs each command, whose last word names a file that must stay as it is.
#[track_caller]
fn assert_spared(scratch: &Scratch, commands: &[&str], message: &str) {
    for command in commands {
        let words: Vec<_> = command.split(' ').collect();
        let content = || fs::read(scratch.path(words[words.len() - 1])).unwrap();
        let before = content();
        scratch.run(&words).fails_with(message);
        assert_eq!(content(), before, "{command}");
    }
}

fn with_corpora() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("c.csv", fs::read(SAMPLE).unwrap());
    scratch.write("cor/a/1.txt", TYRES).write("cor/b/1.csv", LIST).write("cor/b/2.html", "arroz");
    scratch
}

#[test]
fn no_command_replaces_a_file_that_it_reads() {
    let scratch = with_corpora();
    scratch.write("dd/jan.csv", LIST).write("dd/fev.csv", LIST).write("dd/sub/a.txt", TYRES);
    scratch.write("r/r.toml", "text.stop_word_files = ['stop.txt']").write("r/stop.txt", "de");
    scratch.write("m.crivo", include_bytes!("../models/editais.crivo"));
    let commands = [
        "classify dd --out dd/jan.csv",
        "classify . --out dd/sub/a.txt",
        "classify c.csv --model m.crivo --format csv --out m.crivo",
        "site --single-file --model m.crivo --out m.crivo",
        "train c.csv --out ./c.csv",
        "train cor --out cor/a/1.txt",
        "train cor --unlabelled c.csv --out c.csv",
        "train c.csv --recipe r/r.toml --out r/r.toml",
        "train c.csv --recipe r/r.toml --out r/stop.txt",
        "tune c.csv --recipe r/r.toml --out r/r.toml",
        "evaluate cor --report cor/b/2.html",
        "compare c.csv --test cor --report cor/b/2.html",
        "audit cor --clean cor/b/1.csv",
        "audit c.csv --areas dd/jan.csv --out dd/jan.csv",
        "vocabulary c.csv --out c.csv",
        "vocabulary c.csv --stop-words r/stop.txt --save-recipe r/stop.txt",
        "table dd/sub --format csv --out dd/sub/a.txt",
        "table c.csv --recipe r/r.toml --format csv --out r/stop.txt",
    ];
    assert_spared(&scratch, &commands, "is being read");
}

#[test]
fn nor_does_a_file_written_beside_the_output() {
    let scratch = with_corpora();
    scratch.write("t.terms.txt", "de").write("out/vocab.txt", "pneu\narroz\n");
    scratch.write("docword.txt", "2\n2\n2\n1 1 3\n2 2 1\n");
    let commands = [
        "table c.csv --out t.mtx --stop-words t.terms.txt",
        "reduce docword.txt --out out --vocabulary out/vocab.txt",
    ];
    assert_spared(&scratch, &commands, "is being read");
}

#[test]
#[cfg(unix)]
fn a_link_does_not_hide_an_input() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new();
    scratch.write("a.csv", LIST).write("dd/b.csv", LIST);
    symlink("../a.csv", scratch.path("dd/linked.csv")).unwrap();
    symlink("dd/b.csv", scratch.path("to-b.csv")).unwrap();
    fs::hard_link(scratch.path("a.csv"), scratch.path("hard.csv")).unwrap();
    let commands =
        ["classify dd --out a.csv", "classify dd --out to-b.csv", "classify a.csv --out hard.csv"];
    assert_spared(&scratch, &commands, "is being read");
}

#[test]
fn nor_do_the_standard_streams() {
    let scratch = Scratch::new();
    let path = scratch.write("s.txt", TYRES).path("s.txt");
    let mut from = scratch.command(&["classify", "--out", "s.txt"]);
    from.stdin(File::open(&path).unwrap());
    let mut onto = scratch.command(&["classify", "s.txt"]);
    onto.stdout(File::options().append(true).open(&path).unwrap());
    for mut command in [from, onto] {
        let stderr = command.output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&stderr).contains("s.txt is being read"));
        assert_eq!(scratch.read("s.txt"), TYRES);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let scratch = with_corpora();
    let path = scratch.write("kept.csv", "mine").path("kept.csv");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    let commands = ["classify c.csv", "train c.csv", "table c.csv", "site --single-file"];
    let commands = commands.map(|command| format!("{command} --out kept.csv"));
    assert_spared(&scratch, &commands.each_ref().map(String::as_str), "it is read-only");
}

#[test]
fn two_outputs_cannot_be_one_file() {
    let command = ["vocabulary", "c.csv", "--out", "a.csv", "--save-recipe", "cor/../a.csv"];
    with_corpora().run(&command).fails_with("--out and --save-recipe name the same file");
}

#[test]
fn a_second_run_replaces_its_own_output_and_does_not_read_it() {
    for name in ["answers.csv", "answers.xlsx", "answers.jsonl", "answers.txt"] {
        let (scratch, out) = (Scratch::new(), format!("in/{name}"));
        for (notices, count) in [(1, "1 notice"), (2, "2 notices"), (2, "2 notices")] {
            scratch.write(&format!("in/{notices}.txt"), TYRES);
            let run = scratch.run(&["classify", "in", "--out", &out]).ok();
            assert_eq!(run.stderr, format!("Wrote {count} to {out}.\n"));
        }
    }
    let scratch = with_corpora();
    for _ in 0..2 {
        scratch.run(&["train", "cor", "--out", "cor/m.crivo"]).ok();
    }
    scratch.run(&["site", "--out", "site", "--model", "cor/m.crivo"]).ok();
    scratch.run(&["site", "--out", "site", "--model", "site/model.crivo"]).ok();
}

#[test]
fn a_list_that_breaks_off_leaves_the_old_file() {
    let scratch = Scratch::new();
    let rows = format!("{TYRES};{}\n", "x".repeat(2_000)).repeat(1_000);
    scratch.write("late.csv", format!("objeto;nota\n{rows}{}\n", ";b".repeat(2_000)));
    scratch.write("a.csv", LIST).write("keep.csv", "mine");
    let commands = ["classify late.csv a.csv --out keep.csv"];
    assert_spared(&scratch, &commands, "Nothing was written to keep.csv");
    scratch.run(&["classify", "late.csv", "a.csv"]).fails_with("only its first");
}

#[test]
fn a_killed_command_leaves_nothing_behind() {
    let scratch = Scratch::new();
    scratch.write("out/keep.jsonl", "mine");
    let mut command = scratch.command(&["classify", "--lines", "--out", "out/keep.jsonl"]);
    let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the command is reading, and has begun its output.
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("{TYRES}\n").repeat(20_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 1);
    assert_eq!(scratch.read("out/keep.jsonl"), "mine");
}

#[test]
#[cfg(unix)]
fn the_pdf_reader_ends_with_the_command() {
    // The shell stands for a command that is killed while its reader, whose input never ends, runs.
    let mut shell = std::process::Command::new("sh");
    let script = r#"exec 3<&0; "$0" pdf-text <&3 & sleep 3"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_crivo")]);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (_open, mut output) = (child.stdin.take(), child.stdout.take().unwrap());
    child.wait().unwrap();
    let (ended, has_ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        ended.send(std::io::copy(&mut output, &mut std::io::sink()).is_ok())
    });
    // Well short of the reader's own limit on time.
    assert_eq!(has_ended.recv_timeout(std::time::Duration::from_secs(20)), Ok(true));
}
