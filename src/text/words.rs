//! Splits a text into folded words that keep their offsets.

use std::ops::Range;

use super::fold::fold_char;

/// Longer words are cut here, in bytes, so that one enormous word costs no memory.
const MAX_WORD: usize = 48;

/// The runs of letters in a text. Digits, punctuation and spaces only separate them.
pub struct Words<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// Puts the next word, folded, in `word`, and returns its byte range in the original.
    #[inline]
    pub fn next_into(&mut self, word: &mut String) -> Option<Range<usize>> {
        word.clear();
        let bytes = self.text.as_bytes();
        let (mut start, mut at) = (self.at, self.at);
        while let Some(&byte) = bytes.get(at) {
            let (width, separates) = if byte.is_ascii_alphabetic() {
                if word.len() < MAX_WORD {
                    word.push(char::from((byte | 0x20) & 0x7f));
                }
                (1, false)
            } else if byte.is_ascii() {
                (1, true)
            } else {
                push_folded(&self.text[at..], word)
            };
            if word.is_empty() {
                start = at + width;
            } else if separates {
                break;
            }
            at += width;
        }
        self.at = at;
        (!word.is_empty()).then_some(start..at)
    }
}

/// The folded words of a text, each as a string of its own.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    let (mut words, mut word) = (Words::new(text), String::new());
    std::iter::from_fn(move || words.next_into(&mut word).map(|_| word.clone()))
}

/// Adds the first character of `rest` to `word` if it is a letter. Returns its width, and whether
/// it is a separator instead.
fn push_folded(rest: &str, word: &mut String) -> (usize, bool) {
    let c = rest.chars().next().unwrap_or_default();
    let before = word.len();
    let mut separates = false;
    fold_char(c, |plain| {
        separates |= !plain.is_alphabetic();
        if word.len() < MAX_WORD {
            word.push(plain);
        }
    });
    if separates {
        word.truncate(before);
    }
    (c.len_utf8(), separates)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Vec<(String, &str)> {
        let (mut words, mut word) = (Words::new(text), String::new());
        std::iter::from_fn(|| words.next_into(&mut word).map(|span| (word.clone(), &text[span])))
            .collect()
    }

    #[test]
    fn words_point_at_the_original() {
        let words = split("🧼 2 SABÕES—em\u{a0}po\u{301}, 5kg");
        let words: Vec<_> = words.iter().map(|(word, raw)| (word.as_str(), *raw)).collect();
        assert_eq!(words, [("saboes", "SABÕES"), ("em", "em"), ("po", "po\u{301}"), ("kg", "kg")]);
    }

    #[test]
    fn an_enormous_word_is_one_short_word() {
        let text = "aç".repeat(10_000);
        assert_eq!(split(&text), [("ac".repeat(MAX_WORD / 2), text.as_str())]);
    }
}
