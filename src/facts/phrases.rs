//! Finds wordings among a document's tokens.
//!
//! A *choice* is `a|b|pre*`: one of those words, or one that starts with `pre`; `#` is any digits.
//! A *phrase* is choices with spaces between them. Articles, prepositions and marks may stand
//! between its words unasked, `~3` allows up to three other tokens of the same sentence too, and a
//! choice that ends in `?` may be missing.

use std::ops::Range;

use super::tokens::{INITIALS, Tokens, initials_hash};

pub type Passage = Range<usize>;

/// How many articles, prepositions and marks in a row a phrase passes over.
const MAX_FILLERS: usize = 5;

impl Tokens<'_> {
    pub fn is(&self, at: usize, choice: &str) -> bool {
        let word = self.word(at).as_bytes();
        choice.as_bytes().split(|&byte| byte == b'|').any(|option| match option {
            [b'#'] => self.is_digits(at),
            [prefix @ .., b'*'] => word.starts_with(prefix),
            _ => word == option,
        })
    }

    /// An article, a preposition or a mark.
    pub fn is_filler(&self, at: usize) -> bool {
        self.is_mark(at)
            || matches!(
                self.word(at),
                "de" | "da"
                    | "do"
                    | "das"
                    | "dos"
                    | "a"
                    | "o"
                    | "as"
                    | "os"
                    | "e"
                    | "s"
                    | "em"
                    | "no"
                    | "na"
                    | "nos"
                    | "nas"
                    | "ao"
                    | "aos"
                    | "para"
                    | "por"
                    | "pelo"
                    | "pela"
            )
    }

    /// Where the phrase ends, if it starts at `at`.
    pub fn phrase(&self, at: usize, phrase: &str) -> Option<usize> {
        let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        self.is(at, first).then(|| self.continued(at + 1, rest, 0))?
    }

    /// Where the phrase ends, if it comes next from `at` on, after fillers or `spare` other tokens.
    pub fn continued(&self, at: usize, phrase: &str, mut spare: usize) -> Option<usize> {
        if phrase.is_empty() {
            return Some(at);
        }
        let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        if let Some(more) = first.strip_prefix('~').and_then(|count| count.parse().ok()) {
            return self.continued(at, rest, more);
        }
        let (choice, allowed) = (first.strip_suffix('?').unwrap_or(first), spare);
        for next in self.after(at, MAX_FILLERS + 2 * spare + 1) {
            if let Some(end) =
                self.is(next, choice).then(|| self.continued(next + 1, rest, 0)).flatten()
            {
                return Some(end);
            }
            match (self.is_filler(next), spare) {
                (true, _) => {}
                (false, 0) => break,
                (false, _) => spare -= 1,
            }
        }
        (choice != first).then(|| self.continued(at, rest, allowed))?
    }

    /// Each occurrence that starts in `within`, in order.
    pub fn find_all(&self, within: Passage, phrase: &str) -> impl Iterator<Item = Passage> {
        let mut may_open = [false; 256];
        let first = phrase.as_bytes().split(|&byte| byte == b' ').next().unwrap_or_default();
        for option in first.split(|&byte| byte == b'|') {
            match option {
                [b'#'] => may_open.fill(true),
                [prefix @ .., b'*'] if prefix.len() < INITIALS => may_open.fill(true),
                _ => may_open[usize::from(initials_hash(option))] = true,
            }
        }
        let initials =
            self.initials.get(within.start..within.end.min(self.len())).unwrap_or_default();
        (within.start..)
            .zip(initials)
            .filter(move |&(_, &hash)| may_open[usize::from(hash)])
            .filter_map(move |(at, _)| Some(at..self.phrase(at, phrase)?))
    }

    /// Whether any of the phrases starts in `within`.
    pub fn holds(&self, within: &Passage, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.find_all(within.clone(), phrase).next().is_some())
    }

    /// Each occurrence of a table's phrases, with its meaning, in the document's order.
    pub fn find_each<T: Copy>(&self, within: Passage, table: &[(&str, T)]) -> Vec<(Passage, T)> {
        let found = table.iter().flat_map(|&(phrase, meaning)| {
            self.find_all(within.clone(), phrase).map(move |passage| (passage, meaning))
        });
        let mut found: Vec<_> = found.collect();
        // Of two that start together, the table's earlier one stands.
        found.sort_by_key(|(passage, _)| passage.start);
        found.dedup_by_key(|(passage, _)| passage.start);
        found
    }

    /// Whether the sentence only supposes what stands at `at`: "caso o orçamento seja sigiloso".
    pub fn is_supposed(&self, at: usize) -> bool {
        const SUPPOSING: [&str; 2] = [
            "caso|casos|quando|havendo|houver|hipotese|hipoteses|for|forem|seja|sejam|tenha|eventualmente|possuirem|possuir|tiverem",
            "podera|poderao ser|ter|haver|adotar|possuir|estabelecer",
        ];
        let before = self.before(at, 25);
        let opens_with_if =
            |at: usize| self.word(at) == "se" && self.is_capitalised(at) && !self.is_capitals(at);
        self.holds(&before, &SUPPOSING) || before.into_iter().any(opens_with_if)
    }
}
