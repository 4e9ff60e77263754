//! Reads how a word is joined to the one before it, which shows where a list's members start.

use std::ops::Range;

use crate::text::{Spans, first_eight, lowercase_letters};

/// A list starts after this much content, so "futura e eventual" is none.
pub const LEAST_CONTENT: f32 = 0.3;

/// Words by their first eight bytes, padded with spaces.
#[rustfmt::skip]
const PURPOSES: [&[u8; 8]; 8] = [
    b"para    ", b"com     ", b"visando ", b"incluind", b"destinad", b"con     ", b"for     ", b"with    ",
];
/// "é", in either case and either encoding, is "e", as it is when typed without accents.
#[rustfmt::skip]
const ANDS: [&[u8; 8]; 6] = [
    b"e       ", b"y       ", b"and     ", b"\xc3\xa9      ", b"\xc3\x89      ", b"e\xcc\x81     ",
];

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
        let link = Self::made_by(text, word.clone());
        let gap = match &text.as_bytes()[from..word.start] {
            b" " | b" de " => Self::None,
            b", " => Self::Comma,
            [b' ', stop_word @ .., b' '] if stop_word.iter().all(u8::is_ascii_alphabetic) => {
                Self::made_by(text, from + 1..word.start - 1)
            }
            _ => Self::within(&text[from..word.start]),
        };
        link.max(gap)
    }

    fn within(gap: &str) -> Self {
        let has_comma = gap.bytes().any(|byte| matches!(byte, b',' | b';' | b'|' | b'/'));
        let by_marks = if has_comma { Self::Comma } else { Self::None };
        Spans::new(gap).map(|span| Self::made_by(gap, span)).fold(by_marks, Self::max)
    }

    #[inline]
    fn made_by(text: &str, word: Range<usize>) -> Self {
        let is_any = |words: &[&[u8; 8]]| {
            let opening = lowercase_letters(first_eight(text.as_bytes(), word.clone()));
            words.iter().fold(false, |any, known| any | (u64::from_le_bytes(**known) == opening))
        };
        if is_any(&PURPOSES) {
            Self::Purpose
        } else if is_any(&ANDS) {
            Self::And
        } else {
            Self::None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_read_a_gap_as_the_long_way_does() {
        for (gap, link) in [
            (" da ", Link::None),
            ("  ", Link::None),
            (", ", Link::Comma),
            (" E ", Link::And),
            (" É ", Link::And),
            ("; e\u{301} ", Link::And),
            (" para ", Link::Purpose),
            (", PARA a ", Link::Purpose),
        ] {
            let text = format!("pneus{gap}rodas");
            assert_eq!(
                [Link::of(&text, 5, &(5 + gap.len()..text.len())), Link::within(gap)],
                [link; 2]
            );
        }
    }
}
