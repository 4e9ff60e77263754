//! Tells the pages that are pictures of text.

use std::collections::{HashMap, HashSet};

use super::Page;
use crate::text::fold;

/// A scanned page has no more words of its own than a page number or a protocol mark has.
const WORDS_IN_A_MARK: usize = 6;
/// Or than a signature stamp has, if it reads like one.
const WORDS_IN_A_STAMP: usize = 70;
const STAMPS: [&str; 6] =
    ["assinad", "assinatura", "autentic", "digitaliz", "scann", "verificador"];

/// Their numbers, from 1.
pub fn find(pages: &[Page]) -> Vec<usize> {
    if !pages.iter().any(|page| page.is_pictured) {
        return Vec::new();
    }
    let lines: Vec<HashSet<String>> =
        pages.iter().map(|page| page.text.lines().map(words).collect()).collect();
    let mut pages_with = HashMap::new();
    lines.iter().flatten().for_each(|line| *pages_with.entry(line).or_insert(0) += 1);
    let is_scanned = |lines: &HashSet<String>| {
        // What other pages repeat is a letterhead or a stamp.
        let own: Vec<_> = lines.iter().filter(|line| pages_with[line] == 1).collect();
        let is_stamp = own.iter().any(|line| STAMPS.iter().any(|stamp| line.contains(stamp)));
        let count: usize = own.iter().map(|line| line.split_whitespace().count()).sum();
        count <= if is_stamp { WORDS_IN_A_STAMP } else { WORDS_IN_A_MARK }
    };
    (0..pages.len())
        .filter(|&page| pages[page].is_pictured && is_scanned(&lines[page]))
        .map(|page| page + 1)
        .collect()
}

/// Without the numbers and codes that change from page to page.
fn words(line: &str) -> String {
    let line = fold(line);
    Vec::from_iter(
        line.split_whitespace().filter(|word| !word.contains(|c: char| c.is_ascii_digit())),
    )
    .join(" ")
}
