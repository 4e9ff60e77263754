//! A document as folded words, runs of digits and marks, each knowing its line and sentence.

use std::ops::Range;

use super::{furniture, ticks};
use crate::text::fold_char;

/// About a thousand pages. What follows is not read.
const MAX_TOKENS: usize = 700_000;
/// A full stop after these ends no sentence.
const ABBREVIATIONS: &str =
    "n|no|nos|nr|num|art|arts|inc|av|dr|dra|sr|sra|prof|exmo|mun|min|hs|h|vlr";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Digits,
    /// A run of one mark, such as a row of dots, is one token.
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// In the document's bytes.
    pub source: Range<usize>,
    folded: Range<usize>,
    /// Whether no space comes before it.
    pub is_glued: bool,
    pub opens_line: bool,
    pub opens_sentence: bool,
    /// Whether it is in a page's header or footer.
    pub is_furniture: bool,
    /// In a list of options with boxes, whether this one's is ticked.
    pub tick: Option<bool>,
}

pub struct Tokens<'a> {
    pub text: &'a str,
    folded: String,
    pub list: Vec<Token>,
    /// Each token's [`initials_hash`].
    pub initials: Vec<u8>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self {
            text,
            folded: String::with_capacity(text.len()),
            list: Vec::new(),
            initials: Vec::new(),
        };
        let (mut characters, mut end) = (text.char_indices().peekable(), 0);
        while let Some((start, first)) = characters.next().filter(|_| tokens.len() < MAX_TOKENS) {
            let Some(kind) = kind_of(first) else { continue };
            let goes_on = |&(_, c): &(usize, char)| match kind {
                Kind::Mark => c == first && !"()[]".contains(c),
                _ => kind_of(c) == Some(kind),
            };
            while characters.next_if(goes_on).is_some() {}
            let gap = &text[end..start];
            end = characters.peek().map_or(text.len(), |(at, _)| *at);
            tokens.push(kind, start..end, gap);
        }
        for at in 0..tokens.len() {
            tokens.list[at].opens_sentence = tokens.is_sentence_start(at);
        }
        furniture::mark(&mut tokens);
        ticks::mark(&mut tokens);
        tokens
    }

    fn push(&mut self, kind: Kind, source: Range<usize>, gap: &str) {
        let (start, written) = (self.folded.len(), &self.text[source.clone()]);
        match written {
            "–" | "—" | "‐" | "‑" | "−" => self.folded.push('-'),
            "°" => self.folded.push('o'),
            _ if written.is_ascii() => {
                self.folded.push_str(written);
                self.folded[start..].make_ascii_lowercase();
            }
            _ => written.chars().for_each(|c| fold_char(c, |plain| self.folded.push(plain))),
        }
        self.list.push(Token {
            kind,
            source,
            folded: start..self.folded.len(),
            is_glued: gap.is_empty() && !self.list.is_empty(),
            opens_line: self.list.is_empty()
                || gap.bytes().any(|byte| matches!(byte, b'\n' | b'\r' | b'\x0c')),
            opens_sentence: false,
            is_furniture: false,
            tick: None,
        });
        self.initials.push(initials_hash(&self.folded.as_bytes()[start..]));
    }

    fn is_sentence_start(&self, at: usize) -> bool {
        let (token, before) = (&self.list[at], at.wrapping_sub(1));
        let after_stop = || {
            self.word(before) == "."
                && (self.is_capitalised(at) || token.opens_line && token.kind != Kind::Word)
                && !self.is(at.wrapping_sub(2), ABBREVIATIONS)
        };
        // "1.2 O prazo", but neither 1.200 nor 1.2.2025.
        let numbers_clause = || {
            let is_short = |at| self.is_digits(at) && self.word(at).len() <= 2;
            let is_date = self.word(at + 4).len() == 4 && self.is_digits(at + 4);
            token.opens_line
                && is_short(at)
                && self.word(at + 1) == "."
                && is_short(at + 2)
                && !is_date
        };
        at == 0 || !token.is_glued && (self.is_mark(before) && after_stop() || numbers_clause())
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    /// Folded. Empty outside the document.
    pub fn word(&self, at: usize) -> &str {
        self.list.get(at).map_or("", |token| &self.folded[token.folded.clone()])
    }

    /// The folded tokens, with no spaces between them.
    pub fn joined(&self, run: Range<usize>) -> &str {
        match self.list.get(run) {
            Some(run @ [first, ..]) => {
                &self.folded[first.folded.start..run[run.len() - 1].folded.end]
            }
            _ => "",
        }
    }

    /// The bytes that a run of tokens covers.
    pub fn bytes(&self, run: Range<usize>) -> Range<usize> {
        match self.list.get(run.start..run.end.min(self.len())) {
            Some(run @ [first, ..]) => first.source.start..run[run.len() - 1].source.end,
            _ => 0..0,
        }
    }

    pub fn written(&self, run: Range<usize>) -> &'a str {
        &self.text[self.bytes(run)]
    }

    fn has(&self, at: usize, test: impl Fn(&Token) -> bool) -> bool {
        self.list.get(at).is_some_and(test)
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.has(at, |token| token.kind == Kind::Word)
    }

    pub fn is_digits(&self, at: usize) -> bool {
        self.has(at, |token| token.kind == Kind::Digits)
    }

    pub fn is_mark(&self, at: usize) -> bool {
        self.has(at, |token| token.kind == Kind::Mark)
    }

    pub fn is_glued(&self, at: usize) -> bool {
        self.has(at, |token| token.is_glued)
    }

    pub fn opens_line(&self, at: usize) -> bool {
        self.has(at, |token| token.opens_line)
    }

    pub fn opens_sentence(&self, at: usize) -> bool {
        self.has(at, |token| token.opens_sentence)
    }

    pub fn is_furniture(&self, at: usize) -> bool {
        self.has(at, |token| token.is_furniture)
    }

    pub fn is_ticked(&self, at: usize) -> bool {
        self.has(at, |token| token.tick == Some(true))
    }

    /// Whether it is in an option that was left unticked.
    pub fn is_declined(&self, at: usize) -> bool {
        self.has(at, |token| token.tick == Some(false))
    }

    pub fn is_capitalised(&self, at: usize) -> bool {
        self.written(at..at.saturating_add(1)).starts_with(char::is_uppercase)
    }

    pub fn is_capitals(&self, at: usize) -> bool {
        self.is_word(at) && !self.written(at..at + 1).contains(char::is_lowercase)
    }

    /// The value of a run of digits.
    pub fn number<T: std::str::FromStr>(&self, at: usize) -> Option<T> {
        self.is_digits(at).then(|| self.word(at).parse().ok())?
    }

    /// Up to `most` tokens of the same sentence before `at`.
    pub fn before(&self, at: usize, most: usize) -> Range<usize> {
        let earliest = at.saturating_sub(most);
        (earliest..=at).rev().find(|&start| self.opens_sentence(start)).unwrap_or(earliest)..at
    }

    /// Up to `most` tokens from `at` on, short of the next sentence.
    pub fn after(&self, at: usize, most: usize) -> Range<usize> {
        let latest = (at + most).min(self.len()).max(at);
        at..(at..latest).find(|&end| self.opens_sentence(end)).unwrap_or(latest)
    }

    /// The spaces before a token.
    pub fn gap(&self, at: usize) -> &'a str {
        let start = self.list.get(at.wrapping_sub(1)).map_or(0, |before| before.source.end);
        self.list.get(at).map_or("", |token| &self.text[start..token.source.start])
    }

    /// `within`, cut where lines start.
    pub fn lines(&self, mut within: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        std::iter::from_fn(move || {
            let start = within.next()?;
            within.start = within.clone().find(|&at| self.opens_line(at)).unwrap_or(within.end);
            Some(start..within.start)
        })
    }

    /// The first `most` tokens.
    pub fn head(&self, most: usize) -> Range<usize> {
        0..most.min(self.len())
    }
}

/// How many of a word's bytes its `initials_hash` depends on.
pub const INITIALS: usize = 4;

/// A byte made of a word's first ones, by which a search skips most words unread.
pub fn initials_hash(word: &[u8]) -> u8 {
    word.iter().take(INITIALS).fold(0, |hash: u8, &byte| hash.wrapping_mul(37).wrapping_add(byte))
}

/// None for a space.
fn kind_of(c: char) -> Option<Kind> {
    match c {
        'a'..='z'
        | 'A'..='Z'
        | 'À'..='Ö'
        | 'Ù'..='ö'
        | 'ù'..='ü'
        | '\u{300}'..='\u{36f}'
        | '\u{ad}' => Some(Kind::Word),
        '0'..='9' => Some(Kind::Digits),
        '\0'..=' ' | '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        '!'..='~' => Some(Kind::Mark),
        _ if c.is_whitespace() => None,
        _ if c.is_alphabetic() => Some(Kind::Word),
        _ => Some(Kind::Mark),
    }
}
