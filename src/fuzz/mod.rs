//! What `tests/fuzz/run` calls with arbitrary bytes. A target panics only where Crivo is at fault.

mod facts;
mod files;
mod models;
mod pncp;
mod typed;

/// Parts one input into several files or replies.
const BREAK: &str = "\n~~\n";

/// Takes any bytes.
pub type Target = fn(&[u8]);

/// Each has a folder of its name in `tests/fuzz/seeds`.
pub const TARGETS: [(&str, Target); 19] = [
    ("bundle", models::bundle),
    ("finder", models::finder),
    ("facts", facts::sheet),
    ("vectorizer", models::vectorizer),
    ("recipe", models::recipe),
    ("csv", files::csv),
    ("json", files::json),
    ("docx", files::docx),
    ("xlsx", files::xlsx),
    ("html", files::html),
    ("rtf", files::any),
    ("office", files::any),
    ("opendocument", files::open_document),
    ("zip", files::zip),
    ("pdf", files::any),
    ("matrix", files::matrix),
    ("pncp", pncp::replies),
    ("profiles", typed::profiles),
    ("values", typed::values),
];

#[test]
fn every_seed_and_every_past_finding_passes() {
    for (name, target) in TARGETS {
        let folder = format!("{}/tests/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"));
        let seeds = crate::cli::disk::files_under(folder.as_ref()).unwrap();
        assert!(!seeds.is_empty(), "{name}");
        for seed in seeds {
            println!("{}", seed.display());
            target(&std::fs::read(seed).unwrap());
        }
    }
}
