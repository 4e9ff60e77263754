//! `crivo vocabulary` and `crivo table`, on corpora small enough to count by hand.

mod common;

use common::Scratch;
use serde_json::Value;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/notices.csv");
const CORPUS: &str = "text,label\n\
    Pneus e PNEU de pneu pneu pneu novo,frota\n\
    pneu novo,frota\n\
    Papel novo e pneus,escritorio\n\
    papéis de papel,escritorio\n";

fn with_corpus() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("corpus.csv", CORPUS);
    scratch
}

/// The lines of the CSV under its header.
fn listed(scratch: &Scratch, args: &[&str]) -> Vec<String> {
    let run = scratch.run(&[&["vocabulary", "--format", "csv"], args].concat()).ok();
    run.stdout.lines().skip(1).map(String::from).collect()
}

fn terms(flags: &[&str]) -> Vec<String> {
    let lines = listed(&with_corpus(), &[&["corpus.csv"], flags].concat());
    lines.iter().map(|line| line.split(';').next().unwrap().to_owned()).collect()
}

fn terms_trained(scratch: &Scratch, recipe: &str) -> usize {
    scratch.run(&["train", SAMPLE, "--recipe", recipe, "--out", "m.crivo"]).ok();
    let info = scratch.run(&["info", "--model", "m.crivo", "--format", "json"]).ok().stdout;
    serde_json::from_str::<Value>(&info).unwrap()["terms"].as_u64().unwrap() as usize
}

#[test]
fn each_stem_has_its_counts_and_its_words() {
    assert_eq!(
        listed(&with_corpus(), &["corpus.csv", "--per-document"]),
        [
            "pneu;7;3;1;5;2,3333;1;\"pneu (5), pneus (2)\";1=5 2=1 3=1",
            "nov;3;3;1;1;1;1;novo (3);1=1 2=1 3=1",
            "papel;3;2;2;2;1,5;1,5;\"papel (2), papéis (1)\";3=1 4=2",
        ]
    );
}

#[test]
fn ngrams_skip_stop_words_and_show_them_among_their_words() {
    let lines = listed(&with_corpus(), &["corpus.csv", "--ngrams", "2-3"]);
    assert!(
        lines.contains(&"papel nov pneu;1;1;3;1;1;1;papel novo e pneus (1)".into()),
        "{lines:?}"
    );
    assert!(lines[0].starts_with("pneu pneu;4;1;3;4;"), "{lines:?}");
}

#[test]
fn cuts_are_inclusive_and_may_follow_the_deviation() {
    assert_eq!(terms(&["--min-count", "7"]), ["pneu"]);
    assert_eq!(terms(&["--max-count", "3"]), ["nov", "papel"]);
    // The totals 7, 3 and 3 have a mean of 4.33 and a deviation of 2.31.
    assert_eq!(terms(&["--sd-above", "1.1"]), ["nov", "papel"]);
    assert_eq!(terms(&["--sd-above", "1.2"]), ["pneu", "nov", "papel"]);
    assert_eq!(terms(&["--sd-below", "0.5"]), ["pneu"]);
    with_corpus().run(&["vocabulary", "corpus.csv", "--min-count", "8"]).fails_with("no term");
}

#[test]
fn chi_square_keeps_the_term_that_tells_the_class() {
    let lines = listed(&with_corpus(), &["corpus.csv", "--chi-square", "1"]);
    assert_eq!(lines, ["papel;3;2;2;2;1,5;1,5;4;\"papel (2), papéis (1)\""]);
}

#[test]
fn a_corpus_needs_no_labels() {
    let scratch = with_corpus();
    let texts: Vec<_> = CORPUS.lines().map(|line| line.split(',').next().unwrap()).collect();
    scratch.write("bare.csv", texts.join("\n")).write("lines.txt", texts[1..].join("\n"));
    scratch.write("one-class.csv", CORPUS.replace("frota", "escritorio"));
    scratch.write("some.csv", CORPUS.replace("frota", ""));
    for (number, text) in texts[1..].iter().enumerate() {
        scratch.write(&format!("folder/{number}.txt"), text);
    }
    let labelled = listed(&scratch, &["corpus.csv"]);
    for corpus in ["bare.csv", "one-class.csv", "some.csv", "folder"] {
        assert_eq!(listed(&scratch, &[corpus]), labelled, "{corpus}");
    }
    assert_eq!(listed(&scratch, &["lines.txt", "--lines"]), labelled);
    scratch.run(&["vocabulary", "bare.csv", "--chi-square", "1"]).fails_with("needs labels");
}

#[test]
fn single_words_show_their_stems_in_each_language() {
    let stems = |args: &[&str]| listed(&Scratch::new(), &[&["--words"], args].concat());
    assert_eq!(stems(&["Pavimentações", "de"]), ["Pavimentações;paviment;no", "de;de;yes"]);
    assert_eq!(stems(&["pavimentaciones"]), ["pavimentaciones;paviment;no"]);
    assert_eq!(stems(&["paves", "--language", "english"]), ["paves;pave;no"]);
}

#[test]
fn the_report_draws_the_cuts_and_the_slope() {
    let scratch = Scratch::new();
    // Totals of 12 / rank.
    let words = [("alfa ", 12), ("beta ", 6), ("gama ", 4), ("delta ", 3)];
    scratch.write("<b>.txt", words.map(|(word, count)| word.repeat(count)).concat());
    scratch.run(&["vocabulary", "<b>.txt", "--min-count", "4", "--out", "r.html"]).ok();
    let report = scratch.read("r.html");
    for expected in ["slope -1.00", "Lower cut: 4", "Maximum counts", "&lt;b&gt;.txt", "gama (4)"] {
        assert!(report.contains(expected), "{expected}");
    }
    assert!(!report.contains("delta"));
}

#[test]
fn a_saved_selection_trains_with_the_same_terms() {
    let scratch = Scratch::new();
    let flags = ["--ngrams", "1-2", "--min-count", "3", "--sd-above", "2", "--chi-square", "25"];
    for flags in [&flags[..6], &flags[..]] {
        let lines = listed(&scratch, &[&[SAMPLE, "--save-recipe", "r.toml"], flags].concat());
        assert_eq!(terms_trained(&scratch, "r.toml"), lines.len());
        assert_eq!(listed(&scratch, &[SAMPLE, "--recipe", "r.toml"]), lines);
    }
}

#[test]
fn the_sweep_tries_each_cut_under_both_weightings_and_saves_its_choice() {
    let scratch = Scratch::new();
    let lines = listed(&scratch, &[SAMPLE, "--sweep", "--folds", "3", "--save-recipe", "r.toml"]);
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.split(';').collect()).collect();
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>();
    assert_eq!(column(0), [["tf"; 6], ["tf-idf"; 6]].concat());
    // The sample's classes have 15 rows each.
    assert_eq!(column(1), ["1", "3", "7", "15", "1", "1"].repeat(2));
    for row in &rows[..6] {
        let upper = if row[2].is_empty() { "9999" } else { row[2] };
        let by_hand = listed(&scratch, &[SAMPLE, "--min-count", row[1], "--max-count", upper]);
        assert_eq!(row[3], by_hand.len().to_string());
    }
    let chosen: Vec<_> = rows.iter().filter(|row| row[9] == "yes").collect();
    assert_eq!(chosen.len(), 1);
    assert_eq!(terms_trained(&scratch, "r.toml").to_string(), chosen[0][3]);
}

#[test]
fn the_sweep_counts_the_rules_of_a_rule_learner() {
    let args = [SAMPLE, "--sweep", "--folds", "2", "--algorithm", "c45rules"];
    let lines = listed(&Scratch::new(), &args);
    let first: Vec<&str> = lines[0].split(';').collect();
    let [terms, rules, used] = [3, 7, 8].map(|at| first[at].parse::<usize>().unwrap());
    assert!(rules >= 5 && (5..terms).contains(&used), "{first:?}");
}

#[test]
fn each_format_holds_the_same_table() {
    let scratch = with_corpus();
    for out in ["t.csv", "t.data", "t.arff", "t.libsvm", "t.mtx"] {
        scratch.run(&["table", "corpus.csv", "--out", out]).ok();
    }
    let data = "1,0,5,frota\n1,0,1,frota\n1,1,1,escritorio\n0,2,0,escritorio\n";
    assert_eq!(scratch.read("t.data"), data);
    assert_eq!(
        scratch.read("t.names"),
        "escritorio,frota.\n\nnov: continuous.\npapel: continuous.\npneu: continuous.\n"
    );
    assert!(scratch.read("t.arff").ends_with(&format!("{{escritorio,frota}}\n\n@data\n{data}")));
    assert!(
        scratch.read("t.csv").starts_with("doc_id,nov,papel,pneu,class_label\n1,1,0,5,frota\n")
    );
    assert_eq!(scratch.read("t.libsvm"), "2 1:1 3:5\n2 1:1 3:1\n1 1:1 2:1 3:1\n1 2:2\n");
    assert!(scratch.read("t.mtx").contains("general\n4 3 8\n1 1 1\n1 3 5\n"));
    assert_eq!(scratch.read("t.terms.txt"), "nov\npapel\npneu\n");
    assert_eq!(scratch.read("t.labels.txt"), "frota\nfrota\nescritorio\nescritorio\n");
}

#[test]
fn awkward_labels_stay_text_in_each_format() {
    let scratch = Scratch::new();
    scratch.write("corpus.csv", CORPUS.replace("frota", "\"=d'a, b: c.\""));
    for (out, label) in [
        ("t.csv", "\"'=d'a, b: c.\""),
        ("t.data", r"=d'a\, b\: c\."),
        ("t.arff", r"'=d\'a, b: c.'"),
    ] {
        scratch.run(&["table", "corpus.csv", "--out", out]).ok();
        assert!(scratch.read(out).contains(&format!("1,0,5,{label}\n")), "{}", scratch.read(out));
    }
}

#[test]
fn the_corpus_is_never_replaced() {
    let scratch = with_corpus();
    for command in ["table", "vocabulary"] {
        scratch.run(&[command, "corpus.csv", "--out", "./corpus.csv"]).fails_with("is being read");
    }
    assert_eq!(scratch.read("corpus.csv"), CORPUS);
}
