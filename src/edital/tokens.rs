//! A document as folded words, with the digits and punctuation between them.

use std::ops::Range;

use crate::text::Words;

/// About 200 pages. An objeto and its item table come long before.
const MAX_WORDS: usize = 100_000;
/// Of a longer gap between words only this many bytes are looked at.
const MAX_GAP: usize = 400;

pub struct Tokens<'a> {
    text: &'a str,
    folded: String,
    /// Each word's place in `folded`, and in the text.
    words: Vec<(Range<usize>, Range<usize>)>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self { text, folded: String::new(), words: Vec::new() };
        let (mut words, mut word) = (Words::new(text), String::new());
        while let Some(span) = words.next_into(&mut word).filter(|_| tokens.len() < MAX_WORDS) {
            tokens.words.push((tokens.folded.len()..tokens.folded.len() + word.len(), span));
            tokens.folded.push_str(&word);
        }
        tokens
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Empty outside the document.
    pub fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |(folded, _)| &self.folded[folded.clone()])
    }

    /// Whether the word is one of `list`, which is separated by spaces.
    pub fn is(&self, at: usize, list: &str) -> bool {
        let (word, list) = (self.word(at).as_bytes(), list.as_bytes());
        let Some(&initial) = word.first() else { return false };
        (0..list.len()).any(|start| {
            list[start] == initial
                && (start == 0 || list[start - 1] == b' ')
                && list.get(start + word.len()).is_none_or(|&next| next == b' ')
                && list[start..].starts_with(word)
        })
    }

    /// Whether the word `distance` places before `at` is one of `list`.
    pub fn follows(&self, at: usize, distance: usize, list: &str) -> bool {
        at >= distance && self.is(at - distance, list)
    }

    /// What stands between this word and the one before.
    pub fn gap(&self, at: usize) -> &'a str {
        let start = at
            .checked_sub(1)
            .and_then(|before| self.words.get(before))
            .map_or(0, |(_, span)| span.end);
        let gap =
            &self.text[start..self.words.get(at).map_or(self.text.len(), |(_, span)| span.start)];
        let mut limits = (0..=MAX_GAP.min(gap.len())).rev();
        limits.find_map(|limit| gap.get(..limit)).unwrap_or_default()
    }

    /// The bytes that a run of words covers.
    pub fn span(&self, words: Range<usize>) -> Range<usize> {
        self.words[words.start].1.start..self.words[words.end.min(self.len()) - 1].1.end
    }
}

pub fn has_digit(gap: &str) -> bool {
    gap.bytes().any(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_folded_and_keep_what_stands_between_them() {
        let text = "1.1. OBJETO: Aquisição";
        let tokens = Tokens::new(text);
        assert_eq!([0, 1, 2].map(|at| tokens.word(at)), ["objeto", "aquisicao", ""]);
        assert_eq!([0, 1, 2].map(|at| tokens.gap(at)), ["1.1. ", ": ", ""]);
        assert_eq!(&text[tokens.span(1..9)], "Aquisição");
    }

    #[test]
    fn a_list_holds_whole_words_only() {
        let tokens = Tokens::new("o pneu");
        assert!(tokens.is(1, "roda pneu") && tokens.follows(1, 1, "a o"));
        assert!(
            !tokens.is(1, "pneus superpneu") && !tokens.is(2, "pneu") && !tokens.follows(0, 1, "o")
        );
    }
}
