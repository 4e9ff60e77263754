//! `crivo reduce`, on matrices small enough to reduce by hand.

mod common;

use std::io::Write;

use common::{Run, Scratch};

/// Ten documents, with a term for each rule and for each side of its threshold.
const TERMS: [(&str, [u32; 10]); 10] = [
    ("network", [10, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
    ("Networks", [8, 1, 0, 0, 0, 0, 0, 0, 0, 0]),
    ("method", [64, 1, 1, 1, 1, 1, 1, 1, 0, 0]),
    ("kernel", [65, 1, 1, 1, 1, 1, 1, 1, 0, 0]),
    ("flat", [45, 1, 1, 1, 1, 1, 0, 0, 0, 0]),
    ("spike", [46, 1, 1, 1, 1, 1, 0, 0, 0, 0]),
    ("dim", [17, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
    ("model", [99, 1, 1, 1, 1, 1, 1, 1, 0, 1]),
    ("robot", [0, 0, 0, 0, 0, 0, 0, 0, 0, 24]),
    ("sensing", [0; 10]),
];
const REDUCED: &str = "term,d1,d2,d3,d4,d5,d6,d7,d8,d10\n\
    network,18,1,0,0,0,0,0,0,0\nkernel,65,1,1,1,1,1,1,1,0\n\
    spike,46,1,1,1,1,1,0,0,0\nrobot,0,0,0,0,0,0,0,0,24\n";

fn terms_as_rows() -> String {
    let header: String = (1..=10).map(|number| format!(",d{number}")).collect();
    let row = |(term, counts): (&str, [u32; 10])| {
        format!("{term},{}\n", counts.map(|count| count.to_string()).join(","))
    };
    format!("term{header}\n{}", TERMS.map(row).concat())
}

fn transposed(csv: &str) -> String {
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    let column = |at: usize| rows.iter().map(|row| row[at]).collect::<Vec<_>>().join(",") + "\n";
    (0..rows[0].len()).map(column).collect()
}

/// The lines "document term count" of a CSV with terms as rows.
fn entries(csv: &str) -> Vec<String> {
    let mut entries = Vec::new();
    for (document, line) in transposed(csv).lines().enumerate().skip(1) {
        let counts = line.split(',').enumerate().skip(1).filter(|(_, count)| *count != "0");
        entries.extend(counts.map(|(term, count)| format!("{document} {term} {count}\n")));
    }
    entries
}

fn with_totals(csv: &str) -> String {
    let sum = |line: &str| line.split(',').flat_map(str::parse::<u32>).sum::<u32>().to_string();
    let sums: Vec<_> = transposed(csv).lines().skip(1).map(sum).collect();
    format!("{csv}Total,{}\n", sums.join(","))
}

fn vocabulary() -> String {
    TERMS.map(|(term, _)| term).join("\n")
}

fn reduce(scratch: &Scratch, file: &str, content: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    scratch.write(file, content).run(&[&["reduce", file, "--out", "out"], flags].concat())
}

fn reduced(content: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let scratch = Scratch::new();
    reduce(&scratch, "m.csv", content, flags).ok();
    scratch.read("out/matrix.csv")
}

fn first_cells(csv: &str, separator: char, cells: usize) -> Vec<String> {
    let first = |line: &str| line.split(separator).take(cells).collect::<Vec<_>>().join(" ");
    csv.lines().skip(1).map(first).collect()
}

#[test]
fn each_rule_drops_up_to_its_threshold_and_says_so() {
    let scratch = Scratch::new();
    let run = reduce(&scratch, "m.csv", terms_as_rows(), &[]).ok();
    assert_eq!(scratch.read("out/matrix.csv"), REDUCED);
    assert_eq!(
        first_cells(&scratch.read("out/dropped.csv"), ';', 3),
        [
            "term method common",
            "term flat even",
            "term dim faint",
            "term model frequent",
            "term sens faint",
            "document d9 empty"
        ]
    );
    assert_eq!(first_cells(&scratch.read("out/review.csv"), ';', 4), ["network 19 2 18"]);
    assert!(scratch.read("out/stems.csv").contains("Networks;network\r\n"));
    assert!(scratch.read("out/report.html").contains("10 → 4"));
    assert!(!run.stderr.contains("nearly everything"));
}

#[test]
fn each_step_can_be_set_or_switched_off() {
    let kept = |flags: &[&str]| first_cells(&reduced(terms_as_rows(), flags), ',', 1).join(" ");
    assert_eq!(kept(&["--skip", "stems"]), "kernel spike robot");
    assert_eq!(kept(&["--skip", "common,frequent"]), "network method kernel spike model robot");
    assert_eq!(kept(&["--skip", "even,faint"]), "network kernel flat spike dim robot");
    assert_eq!(kept(&["--common-max", "66", "--even-gap", "4,1"]), "network robot");
    assert_eq!(kept(&["--rare-share", "0.11", "--frequent-share", "0.7"]), "network spike");
    assert_eq!(kept(&["--top", "2"]), "kernel spike");
    assert!(reduced(terms_as_rows(), &["--skip", "empty"]).contains("d8,d9,d10"));
}

#[test]
fn ids_and_labels_stay_with_their_documents() {
    let labelled = |csv: &str, labels: &str| format!("{csv}class,{labels}\n");
    let (all, kept) = ("a,a,a,a,a,a,a,a,b,c", "a,a,a,a,a,a,a,a,c");
    for (all, kept) in [(all, kept), ("1,1,1,1,1,1,1,1,2,3", "1,1,1,1,1,1,1,1,3")] {
        let by_column =
            |csv: &str, labels| transposed(&labelled(csv, labels)).replace("term", "id");
        assert_eq!(reduced(by_column(&terms_as_rows(), all), &[]), by_column(REDUCED, kept));
    }
    assert!(
        reduced(labelled(&terms_as_rows(), all), &[]).contains(&format!("d10\nclass,{kept}\n"))
    );
    let years = format!("{}year,1,2,3,4,5,6,7,8,9,10\n", terms_as_rows());
    assert!(reduced(&years, &["--carry", "year"]).contains("year,1,2,3,4,5,6,7,8,10\n"));
    let by_column = transposed(&years).replace("term", "paper");
    assert!(reduced(by_column, &["--carry", "Year"]).ends_with("d10,0,0,0,24,10\n"));
}

#[test]
fn a_csv_gives_the_same_result_however_it_was_saved() {
    let clean = terms_as_rows();
    let header = clean.lines().next().unwrap();
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzipped.write_all(clean.as_bytes()).unwrap();
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("Word counts, 1987\n\nMade on:,today\n{}", clean.replace('\n', "\r\n,,,\r\n")),
        format!("sep=;\n{}", clean.replace(',', ";")),
        clean.replace(',', ";").replace(";1;", ";1,0;").replace('\n', ";\r"),
        clean.replace(',', "\t").replace("\t0", "\t"),
        clean.replace(',', ", ").replace("65", "6.5e+01"),
        format!("{clean}{header}\nSource: a survey"),
        with_totals(&clean),
        transposed(&with_totals(&transposed(&clean))),
    ];
    for content in
        texts.map(String::into_bytes).into_iter().chain([gzipped.finish().unwrap(), utf16])
    {
        let result = reduced(&content, &[]).replace([';', '\t'], ",");
        assert_eq!(result, REDUCED, "{}", String::from_utf8_lossy(&content));
    }
    let counts = |csv: &str| csv.split_once('\n').unwrap().1.to_owned();
    for content in [counts(&clean), clean.replace("term,", ""), clean.replace("term", "\"\"")] {
        assert_eq!(counts(&reduced(&content, &[])), counts(REDUCED), "{content}");
    }
    let latin = b"palavra;1;2\nlicita\xe7\xe3o;20;0\nLICITA\xc7\xd5ES;3;0\n";
    assert_eq!(reduced(latin, &[]), "palavra;1\nlicit;23\n");
}

#[test]
fn docword_and_matrix_market_give_the_same_result() {
    let scratch = Scratch::new();
    let (all, kept) = (entries(&terms_as_rows()), entries(REDUCED));
    scratch.write("vocab.x.txt", vocabulary());
    let docword = format!("10\n10\n{}\n{}", all.len(), all.concat());
    reduce(&scratch, "docword.x.txt", docword, &[]).ok();
    assert_eq!(scratch.read("out/docword.txt"), format!("9\n4\n{}\n{}", kept.len(), kept.concat()));
    assert_eq!(scratch.read("out/vocab.txt"), "network\nkernel\nspike\nrobot\n");

    let banner = "%%MatrixMarket matrix coordinate integer general\n";
    let backwards: String = all.iter().rev().cloned().collect();
    let values = TERMS.iter().flat_map(|(_, counts)| counts.map(|count| format!("{count}\n")));
    scratch.write("m.terms.txt", vocabulary()).write("m.labels.txt", "a\n".repeat(8) + "b\nc\n");
    for market in [
        format!("{banner}% a comment\n10 10 {}\n{backwards}", all.len()),
        format!("%%MatrixMarket matrix array real general\n10 10\n{}", values.collect::<String>()),
    ] {
        reduce(&scratch, "m.mtx", market, &[]).fails_with("--terms rows or --terms columns");
        scratch.run(&["reduce", "m.mtx", "--terms", "columns", "--out", "out"]).ok();
        let expected = format!("{banner}9 4 {}\n{}", kept.len(), kept.concat());
        assert_eq!(scratch.read("out/matrix.mtx"), expected);
        assert_eq!(scratch.read("out/matrix.labels.txt"), "a\n".repeat(8) + "c\n");
    }
}

#[test]
fn short_notices_get_a_warning_whose_advice_works() {
    let scratch = Scratch::new();
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/samples/notices.csv");
    for file in ["t.csv", "t.mtx"] {
        scratch.run(&["table", sample, "--out", file]).ok();
        let warning = scratch.run(&["reduce", file, "--out", "out"]).ok().stderr;
        assert!(warning.contains("drop nearly everything"), "{warning}");
        let advice = warning.split_once("try ").unwrap().1.split_once(".\n").unwrap().0;
        let args: Vec<_> =
            ["reduce", file, "--out", "out"].into_iter().chain(advice.split(' ')).collect();
        assert!(!scratch.run(&args).ok().stderr.contains("warning"));
    }
    assert_eq!(scratch.read("out/matrix.csv").lines().count(), 121);
}

#[test]
fn a_bad_matrix_is_refused_with_its_cause_and_nothing_is_written() {
    let scratch = Scratch::new();
    let with = |cell: &str| terms_as_rows().replace('\n', "\r\n").replace("65", cell);
    for (content, cause) in [
        (with("0.25"), "line 5, column 2: \"0.25\" is not a count"),
        (with("-3"), "\"-3\" is not a count"),
        (with("1.000"), "a decimal or a thousands mark"),
        (with("6,5"), "line 5 has 12 cells but the header has 11"),
        (terms_as_rows()[..78].to_owned(), "line 3 has"),
        ("text,label\nsome words,a\nmore words,b\n".into(), "no counts"),
        (String::new(), "no counts"),
        ("x,ana,rui\npneu,1,2\npapel,0,1\n".into(), "--terms rows or"),
        ("2\n2\n3\n1 1 1\n2 2 1\n".into(), "announces 3 entries but holds 2"),
        ("2\n2\n1\n3 1 1\n".into(), "line 4 is outside the matrix"),
        ("0\n0\n0\n".into(), "no counts"),
        ("99999999999\n2\n1\n1 1 1\n".into(), "over the limit of 10000000 documents"),
    ] {
        reduce(&scratch, "m.csv", content, &[]).fails_with(cause);
    }
    assert!(!scratch.path("out").exists());
    scratch.run(&["reduce", "m.csv", "--out", "."]).fails_with("other than the matrix's own");
}
