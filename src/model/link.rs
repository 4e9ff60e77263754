//! Reads how a word is joined to the one before it, which shows where a list's members start.

use std::ops::Range;

use crate::text::{Spans, eight_bytes, lowercase_letters};

/// A list starts after this much content, so "futura e eventual" is none.
pub const LEAST_CONTENT: f32 = 0.3;

/// Of several links the last here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    None,
    Comma,
    And,
    /// It leads from a thing to its purpose or its accessories.
    Purpose,
}

impl Link {
    /// Reads the stop words and punctuation from `from` on, and then `word` itself.
    pub fn of(text: &str, from: usize, word: &Range<usize>) -> Self {
        let (gap, mut link) = (&text[from..word.start], Self::made_by(&text[word.clone()]));
        if gap != " " && gap != " de " {
            link = Spans::new(gap).map(|span| Self::made_by(&gap[span])).fold(link, Self::max);
            if gap.bytes().any(|byte| matches!(byte, b',' | b';' | b'|' | b'/')) {
                link = link.max(Self::Comma);
            }
        }
        link
    }

    fn made_by(word: &str) -> Self {
        let lower = lowercase_letters(eight_bytes(word.as_bytes(), 0)).to_le_bytes();
        // Its first eight bytes, padded with spaces. "é" is "e", as it is when typed without accents.
        match &lower {
            b"para    " | b"com     " | b"visando " | b"incluind" | b"destinad" => Self::Purpose,
            b"con     " | b"for     " | b"with    " => Self::Purpose,
            b"e       " | b"y       " | b"and     " => Self::And,
            _ if matches!(word, "é" | "É" | "e\u{301}" | "E\u{301}") => Self::And,
            _ => Self::None,
        }
    }
}
