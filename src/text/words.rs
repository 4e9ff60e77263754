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
            } else if let Some(width) = loose_accent(self.text, at) {
                (width, false)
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

/// The width of an accent that stands beside its letter inside a word, as some PDFs give them:
/// "aquisic¸a˜o". The acute also serves as an apostrophe, in "d´água" and "EPI´s".
fn loose_accent(text: &str, at: usize) -> Option<usize> {
    let mut rest = text[at..].chars();
    let accent = rest.next()?;
    let bearers = match accent {
        '¸' => "c",
        '˜' => "aon",
        'ˆ' => "aeo",
        '¨' => "u",
        '´' => "aeiıou",
        _ => return None,
    };
    let mut earlier = text[..at].chars().rev().take_while(|c| c.is_alphabetic());
    let (before, after) = (earlier.next()?, rest.next().filter(|c| c.is_alphabetic())?);
    let bears = |c: char| bearers.contains(c.to_ascii_lowercase());
    let elides = before.eq_ignore_ascii_case(&'d') && earlier.next().is_none();
    let plural = after.eq_ignore_ascii_case(&'s')
        && !rest.next().is_some_and(char::is_alphabetic)
        && earlier.nth(1).is_some();
    let apostrophe = accent == '´' && (elides || plural);
    ((bears(before) || bears(after)) && !apostrophe).then_some(accent.len_utf8())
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
    fn a_loose_accent_is_part_of_its_word_and_an_apostrophe_is_not() {
        let words = |text| Vec::from_iter(words_of(text)).join(" ");
        assert_eq!(
            words("aquisic¸a˜o de geˆneros, ga´s e combust´ıvel"),
            "aquisicao de generos gas e combustivel"
        );
        assert_eq!(words("caixa d´água e EPI´s ´ok´"), "caixa d agua e epi s ok");
    }

    #[test]
    fn an_enormous_word_is_one_short_word() {
        let text = "aç".repeat(10_000);
        assert_eq!(split(&text), [("ac".repeat(MAX_WORD / 2), text.as_str())]);
    }
}
