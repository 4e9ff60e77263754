//! What loading says of each kind of bad bundle.

mod common;

use std::sync::LazyLock;

use common::Scratch;
use crivo::{BundleError, Classifier, Options};
use proptest::prelude::*;
use proptest::sample::Index;

const HEADER: usize = 20;

static BUNDLE: LazyLock<Vec<u8>> = LazyLock::new(|| trained("algorithm = 'mlp'\nmlp.hidden = [4]"));
/// One bundle of each other kind of scorer.
static OTHERS: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    ["'forest'\nforest.trees = 10", "'kernel-svm'", "'c45rules'"]
        .map(|rest| trained(&format!("algorithm = {rest}")))
});

fn trained(recipe: &str) -> Vec<u8> {
    let (scratch, sample) =
        (Scratch::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/samples/ramos.csv"));
    scratch
        .write("r.toml", recipe)
        .run(&["train", sample, "--out", "m.crivo", "--recipe", "r.toml"])
        .ok();
    std::fs::read(scratch.path("m.crivo")).unwrap()
}

fn error(bytes: &[u8]) -> BundleError {
    Classifier::from_bytes(bytes).err().unwrap()
}

/// A bundle whose header vouches for any payload.
fn sealed(payload: &[u8]) -> Vec<u8> {
    let fields = [payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
    [&BUNDLE[..12], fields.as_flattened(), payload].concat()
}

#[test]
fn each_kind_of_bad_file_has_its_own_error() {
    for length in [0, 3, HEADER - 1, HEADER, BUNDLE.len() - 1] {
        assert_eq!(error(&BUNDLE[..length]), BundleError::Truncated { length });
    }
    assert_eq!(error(b"\n<!DOCTYPE html><title>404</title>"), BundleError::Html);
    assert_eq!(error(b"text,area\n"), BundleError::Foreign);
    let changed = |at: usize| {
        let mut bytes = BUNDLE.clone();
        bytes[at] = bytes[at].wrapping_add(1);
        error(&bytes)
    };
    assert_eq!(changed(8), BundleError::Newer { version: 3 });
    for at in [12, 15, 16, BUNDLE.len() / 2] {
        assert!(matches!(changed(at), BundleError::Corrupt(_)), "byte {at}");
    }
}

#[test]
fn a_claimed_length_is_not_allocated() {
    // An SVM with no recipe and no rows, and then 2^60 areas.
    let payload = [&b"CORE\x0c"[..], &[0, 0, 0, 253], &(1u64 << 60).to_le_bytes()].concat();
    assert!(matches!(error(&sealed(&payload)), BundleError::Corrupt(_)));
}

#[test]
fn an_unknown_section_is_passed_over_only_if_its_tag_allows() {
    let with = |section: &[u8]| sealed(&[&BUNDLE[HEADER..], section].concat());
    assert!(Classifier::from_bytes(&with(b"note\x02hi")).is_ok());
    assert_eq!(error(&with(b"NOTE\x02hi")), BundleError::UnknownSection);
}

#[test]
fn the_command_names_the_file_and_the_fault() {
    let scratch = Scratch::new();
    scratch.write("cut.crivo", &BUNDLE[..600]).write("page.crivo", "<html><h1>Not found</h1>");
    scratch
        .run(&["info", "--model", "cut.crivo"])
        .fails_with("cut.crivo: the bundle is cut short after 600 bytes");
    scratch
        .run(&["classify", "--text", "pneus", "--model", "page.crivo"])
        .fails_with("an HTML page");
}

proptest! {
    #![proptest_config(common::seeded(6000))]

    #[test]
    fn damage_behind_a_valid_checksum_is_refused_or_harmless(kind in 0..4usize, changes in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut payload = OTHERS.get(kind).unwrap_or(&BUNDLE)[HEADER..].to_vec();
        for (at, byte) in changes {
            *at.get_mut(&mut payload) = byte;
        }
        match Classifier::from_bytes(&sealed(&payload)) {
            Err(error) => prop_assert!(matches!(error, BundleError::Corrupt(_) | BundleError::UnknownSection)),
            Ok(mut classifier) => {
                let mut options = Options::default();
                options.explain = true;
                let answer = classifier.classify("Aquisição de pneus e arroz", &options).unwrap();
                prop_assert!((0.0..=1.0).contains(&answer.confidence));
            }
        }
    }
}
