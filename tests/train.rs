//! `crivo train`, `evaluate` and `info`, on the invented sample corpus.

mod common;

use common::{Run, SAMPLE, Scratch};
use serde_json::{Value, json};

const AREAS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/models/areas.tsv");
const UNSEEN: &str = "text,area\nPneus para a ambulância,autopecas\nFeijão e arroz,alimentos\n\
    Reforma do ginásio,obras\nSabão e vassouras,limpeza\nNotebooks novos,informatica\n";

fn try_train(scratch: &Scratch, flags: &[&str]) -> Run {
    scratch.run(&[&["train", SAMPLE, "--out", "m.crivo"], flags].concat())
}

fn train(scratch: &Scratch, flags: &[&str]) -> Vec<u8> {
    try_train(scratch, flags).ok();
    std::fs::read(scratch.path("m.crivo")).unwrap()
}

fn report(scratch: &Scratch, command: &[&str]) -> Value {
    scratch.json(&[command, &["--model", "m.crivo"]].concat())
}

fn accuracy_on_unseen(scratch: &Scratch) -> f64 {
    report(scratch.write("unseen.csv", UNSEEN), &["evaluate", "unseen.csv"])["accuracy"]
        .as_f64()
        .unwrap()
}

fn area_ids(scratch: &Scratch) -> Vec<String> {
    let info = report(scratch, &["info"]);
    info["areas"]
        .as_array()
        .unwrap()
        .iter()
        .map(|area| area["area"].as_str().unwrap().into())
        .collect()
}

#[test]
fn both_learners_classify_unseen_notices() {
    let scratch = Scratch::new();
    for flags in [&[][..], &["--algorithm", "mlp"], &["--algorithm", "mlp", "--hidden", "64,32"]] {
        train(&scratch, flags);
        assert_eq!(accuracy_on_unseen(&scratch), 1.0, "{flags:?}");
    }
    assert_eq!(report(&scratch, &["info"])["hidden"], json!([64, 32]));
}

#[test]
fn a_seed_fixes_the_bundle_whatever_the_threads() {
    let scratch = Scratch::new();
    for algorithm in ["svm", "mlp"] {
        let with = |seed, threads| {
            let args =
                ["train", SAMPLE, "--out", "m.crivo", "--algorithm", algorithm, "--seed", seed];
            assert!(
                scratch
                    .command(&args)
                    .env("RAYON_NUM_THREADS", threads)
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            let answer = scratch
                .run(&["classify", "--model", "m.crivo", "--format", "jsonl", "--text", "pneus"]);
            (std::fs::read(scratch.path("m.crivo")).unwrap(), answer.ok().stdout)
        };
        let first = with("7", "1");
        assert!(first == with("7", "3"), "{algorithm}");
        assert_ne!(first.1, with("8", "1").1, "{algorithm}");
    }
}

#[test]
fn both_learners_shrink_to_a_budget() {
    let scratch = Scratch::new();
    for algorithm in ["svm", "mlp"] {
        let flags = ["--algorithm", algorithm];
        train(&scratch, &flags);
        let size = || report(&scratch, &["info"])["gzipped_bytes"].as_u64().unwrap();
        let budget = size() * 3 / 4 / 1000;
        train(&scratch, &[&flags[..], &["--max-kb", &budget.to_string()]].concat());
        assert!(size() <= budget * 1000, "{algorithm}");
        assert_eq!(accuracy_on_unseen(&scratch), 1.0, "{algorithm}");
    }
    try_train(&scratch, &["--max-kb", "1"]).fails_with("cannot fit in 1 KB");
}

#[test]
fn a_teacher_passes_on_words_seen_only_in_unlabelled_texts() {
    let scratch = Scratch::new();
    scratch.write(
        "more.txt",
        "Pneus e estepe para a frota\nEstepe e pneus de caminhão\nTroca de pneus e estepe\n",
    );
    train(&scratch, &["--unlabelled", "more.txt"]);
    let run =
        scratch.run(&["classify", "--model", "m.crivo", "--format", "jsonl", "--text", "estepe"]);
    assert_eq!(run.ok().areas(), ["autopecas"]);
}

#[test]
fn an_areas_file_gives_names_and_groups() {
    let scratch = Scratch::new();
    train(&scratch, &["--areas", AREAS]);
    assert_eq!(report(&scratch, &["info"])["areas"][0]["name"], "Gêneros alimentícios");
    assert_eq!(
        report(&scratch, &["evaluate", SAMPLE])["groups"]["classes"]["INFORMATICA"]["support"],
        30
    );

    train(&scratch, &["--areas", AREAS, "--groups"]);
    assert_eq!(area_ids(&scratch).len(), 7);
    assert_eq!(accuracy_on_unseen(&scratch), 1.0, "labels are scored as their groups");
}

#[test]
fn rare_classes_become_outros_across_several_corpora() {
    let scratch = Scratch::new();
    scratch
        .write("more/Obras/1.txt", "Reforma da ponte")
        .write("more/flores/1.txt", "Rosas e cravos");
    train(&scratch, &["more", "--min-class-size", "2"]);
    assert!(area_ids(&scratch).contains(&"Outros".into()) && area_ids(&scratch).len() == 9);
    train(&scratch, &["more", "--keep-top", "1"]);
    assert_eq!(area_ids(&scratch), ["Outros", "obras"]);
    assert_eq!(accuracy_on_unseen(&scratch), 1.0);
}

#[test]
fn a_recipe_sets_the_vectorizer_and_is_recorded() {
    let scratch = Scratch::new();
    let recipe = "[text]\nstemming = 'snowball'\nstop_word_files = ['stop.txt']\n\
        [features]\nword_ngrams = [1, 3]\nchar_ngrams = [0, 0]\nmax_features = 150\nmax_df = 0.3\nvalue = 'count'\nidf = 'plain'\n";
    scratch.write("in/recipe.toml", recipe).write("in/stop.txt", b"PNEUS\r\nFeij\xe3o\r\n");
    train(&scratch, &["--recipe", "in/recipe.toml"]);
    let info = report(&scratch, &["info"]);
    assert_eq!(info["terms"], 150);
    let recorded = info["recipe"].as_str().unwrap();
    assert!(
        recorded.contains("language = \"portuguese\"") && recorded.contains("[\"stop.txt\"]"),
        "{recorded}"
    );

    let confidence = |text| {
        let run =
            scratch.run(&["classify", "--model", "m.crivo", "--format", "jsonl", "--text", text]);
        run.ok().json_lines()[0]["confidence"].clone()
    };
    assert_eq!(confidence("pneus feijão"), confidence(""), "stop words say nothing");
    assert_eq!(confidence("CONSTRUCAO"), confidence("construções"));
    assert_ne!(confidence("CONSTRUCAO"), confidence(""));
}

#[test]
fn corrections_adapt_either_learner() {
    let scratch = Scratch::new();
    scratch.write(
        "fixes.csv",
        "text;area\nAquisição de zarabatanas;software\nCompra de café torrado;expediente\n",
    );
    for algorithm in ["svm", "mlp"] {
        train(&scratch, &["--algorithm", algorithm]);
        assert_eq!(report(&scratch, &["evaluate", "fixes.csv"])["accuracy"], 0.0);
        scratch.run(&["train", "fixes.csv", "--from", "m.crivo", "--out", "m.crivo"]).ok();
        assert_eq!(report(&scratch, &["evaluate", "fixes.csv"])["accuracy"], 1.0, "{algorithm}");
        assert_eq!(accuracy_on_unseen(&scratch), 1.0, "{algorithm}");
    }
    scratch.write("fixes.csv", "text,area\nRosas,flores\n");
    scratch
        .run(&["train", "fixes.csv", "--from", "m.crivo", "--out", "x"])
        .fails_with("no area or niche \"flores\"");
}

#[test]
fn an_answered_sheet_with_labels_of_its_own_must_say_which_count() {
    let scratch = Scratch::new();
    scratch.write("mine.csv", "Objeto;Categoria\nPneus novos;limpeza\n");
    scratch.run(&["classify", "mine.csv", "--out", "both.csv"]).ok();
    scratch
        .run(&["evaluate", "both.csv"])
        .fails_with("\"area\", \"Categoria\" with --label-column");
    assert_eq!(
        scratch.json(&["evaluate", "both.csv", "--label-column=Categoria"])["accuracy"],
        0.0
    );
}

#[test]
fn a_stray_label_is_named_and_an_outside_text_is_in_no_class() {
    let scratch = Scratch::new();
    let sample = std::fs::read_to_string(SAMPLE).unwrap();
    scratch.write("c.csv", format!("{sample}Sabão e detergente,limpesa\n"));
    let notes = scratch.run(&["train", "c.csv", "--out", "m.crivo"]).ok().stderr;
    assert!(notes.contains("may be mistyped: \"limpesa\" (1)."), "{notes}");

    let classify = ["classify", "--text", "Contratação de show de banda", "--model", "m.crivo"];
    let csv = scratch.run(&[&classify[..], &["--format", "csv"]].concat()).ok().stdout;
    assert!(csv.contains(";outside\r\n") && csv.ends_with(";yes\r\n"), "{csv}");
    let nearest = scratch.run(&[&classify[..], &["--format", "jsonl"]].concat()).ok().json_lines();
    let only = ["--format", "jsonl", "--only-areas", nearest[0]["area"].as_str().unwrap()];
    assert_eq!(scratch.run(&[&classify[..], &only].concat()).ok().stdout, "");
}

#[test]
fn a_failed_run_names_its_cause_and_keeps_the_old_bundle() {
    let scratch = Scratch::new();
    scratch.write("m.crivo", "old");
    for (recipe, cause) in [
        ("[features]\nmindf = 2", "unknown field `mindf`"),
        ("[features]\nword_ngrams = [2, 1]", "word_ngrams must be"),
        ("[features]\nmin_df = 1000", "no term is left"),
        ("[svm]\nc = 0", "svm.c"),
        ("[labels]\ngroups = true", "needs an areas file"),
        ("[calibration]\nsources = ['pncp']", "no row has a source"),
    ] {
        try_train(scratch.write("recipe.toml", recipe), &["--recipe", "recipe.toml"])
            .fails_with(cause);
    }
    scratch.write("one.csv", "text,area\nPneus novos,a\nPneus velhos,A\n");
    scratch.run(&["train", "one.csv", "--out", "m.crivo"]).fails_with("the labels make 1");
    scratch.run(&["train", SAMPLE, "--out", "nowhere/m.crivo"]).fails_with("no folder nowhere");
    assert_eq!(scratch.read("m.crivo"), "old");
}

#[test]
fn a_class_may_have_a_single_row() {
    let scratch = Scratch::new();
    scratch.write("tiny.csv", "text,area\nPneus novos,frota\nArroz branco,comida\n");
    scratch.run(&["train", "tiny.csv", "--out", "m.crivo"]).ok();
    assert_eq!(report(&scratch, &["evaluate", "tiny.csv"])["accuracy"], 1.0);
}

#[test]
fn an_unknown_label_is_wrong_by_group_too() {
    let scratch = Scratch::new();
    scratch.write("test.csv", "text,area\nAquisição de material permanente,borracha\n");
    assert_eq!(scratch.json(&["evaluate", "test.csv"])["groups"]["accuracy"], 0.0);
}

#[test]
fn a_final_full_stop_makes_no_new_class() {
    let scratch = Scratch::new();
    scratch.write("c.csv", "text,area\nPneus,frota\nPneu novo,Frota.\nArroz,comida\n");
    scratch.run(&["train", "c.csv", "--out", "m.crivo"]).ok();
    assert_eq!(report(&scratch, &["info"])["areas"].as_array().unwrap().len(), 2);
}

#[test]
fn evaluate_counts_unknown_labels_as_wrong() {
    let scratch = Scratch::new();
    scratch.write(
        "test.csv",
        "text,area\nAquisição de pneus,AUTOPECAS\nAquisição de pneus,borracha\n",
    );
    let run = scratch.run(&["evaluate", "test.csv"]).ok();
    let line = |start| {
        run.stdout
            .lines()
            .find(|line| line.starts_with(start))
            .unwrap()
            .split_whitespace()
            .collect::<Vec<_>>()
    };
    assert_eq!(line("autopecas"), ["autopecas", "50.0%", "100.0%", "66.7%", "1"]);
    assert_eq!(line("Accuracy"), ["Accuracy", "50.0%"]);
    assert!(run.stderr.contains("\"borracha\""));
}

#[test]
fn evidence_follows_the_weights_of_either_learner() {
    let scratch = Scratch::new();
    for algorithm in ["svm", "mlp"] {
        let mut classifier =
            crivo::Classifier::from_bytes(&train(&scratch, &["--algorithm", algorithm])).unwrap();
        let mut options = crivo::Options::default();
        options.explain = true;
        let text = "Registro de precos para pneus, conforme o termo";
        let evidence = classifier.classify(text, &options).unwrap().evidence.unwrap();
        let strongest = evidence.iter().max_by(|a, b| a.weight.total_cmp(&b.weight)).unwrap();
        assert_eq!(&text[strongest.start..strongest.end], "pneus", "{algorithm}");
    }
}
