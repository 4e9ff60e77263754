//! Finds where a text's words are, without folding them.

use std::ops::Range;

use super::Words;
use super::byte_bits::{carry_past_lowest_run, mask_of};

/// The bytes that are looked at together: one for each bit of a mask.
const WINDOW: usize = 64;

/// The same ranges as `Words` gives. They are read off bit masks, so no branch depends on the
/// length of a word.
pub struct Spans<'a> {
    text: &'a str,
    /// Where the window starts.
    base: usize,
    /// The window's bytes that may be part of a word not yet given.
    letters: u64,
    /// Those that only `Words` can judge.
    doubtful: u64,
}

impl<'a> Spans<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    fn at(text: &'a str, base: usize) -> Self {
        let (rest, mut padded) = (&text.as_bytes()[base..], [0; WINDOW]);
        let window = rest.first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest);
            &padded
        });
        let letters =
            mask_of(window, |byte| ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte >= 0x80));
        // From À to ÿ, which start with 0xc3, all are letters but × and ÷.
        let doubtful =
            mask_of(window, |byte| (byte >= 0xc0) & (byte != 0xc3) | (byte | 0x20 == 0xb7));
        Self { text, base, letters, doubtful }
    }

    /// The next word, where the window cannot tell: it is past its end, or holds a doubtful byte.
    #[inline(never)]
    fn next_slowly(&mut self) -> Option<Range<usize>> {
        loop {
            let start = self.base + self.letters.trailing_zeros() as usize;
            let rest = self.text.get(start..).filter(|rest| !rest.is_empty())?;
            if start == self.base {
                let word = Words::new(rest).next_into(&mut String::new())?;
                *self = Self::at(self.text, start + word.end);
                return Some(start + word.start..start + word.end);
            }
            *self = Self::at(self.text, start);
            if let Some(span) = self.next_in_window() {
                return Some(span);
            }
        }
    }

    #[inline]
    fn next_in_window(&mut self) -> Option<Range<usize>> {
        let after = carry_past_lowest_run(self.letters);
        if after == 0 || self.letters & !after & self.doubtful != 0 {
            return None;
        }
        let [start, end] = [self.letters, after].map(|bits| bits.trailing_zeros() as usize);
        self.letters &= after;
        Some(self.base + start..self.base + end)
    }
}

impl Iterator for Spans<'_> {
    type Item = Range<usize>;

    #[inline]
    fn next(&mut self) -> Option<Range<usize>> {
        self.next_in_window().or_else(|| self.next_slowly())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_those_of_the_folded_words_wherever_a_window_ends() {
        let leads = ["a", " ", "é"]
            .map(|unit| [0, 27, 31, 32, 54, 62, 63, 64].map(|count| unit.repeat(count)));
        for c in ('\0'..='\u{36f}').chain(['—', '🧼', 'ﬁ']) {
            for lead in leads.as_flattened() {
                let text = format!("{lead}{c}a{c} manutenção{c}{c}abcdefgh{c} 2{c}");
                let (mut words, mut word) = (Words::new(&text), String::new());
                let folded = std::iter::from_fn(|| words.next_into(&mut word));
                assert!(Spans::new(&text).eq(folded), "{text:?}");
            }
        }
    }
}
