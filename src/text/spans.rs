//! Finds where a text's words are, without folding them.

use std::ops::Range;

use super::Words;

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
        let letters = mask(window, |byte| ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte >= 0x80));
        // From À to ÿ, which start with 0xc3, all are letters but × and ÷.
        let doubtful = mask(window, |byte| (byte >= 0xc0) & (byte != 0xc3) | (byte | 0x20 == 0xb7));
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
        // Adding a run's first bit clears the run, and sets the bit after it.
        let after = self.letters.wrapping_add(self.letters & self.letters.wrapping_neg());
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

/// A bit for each byte that passes the test.
#[inline]
fn mask(window: &[u8; WINDOW], test: impl Fn(u8) -> bool) -> u64 {
    let mut flags = [0; WINDOW];
    for (flag, &byte) in flags.iter_mut().zip(window) {
        *flag = u8::from(test(byte));
    }
    // The product has the eight flags as the bits of its top byte.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |mask, eight| mask << 8 | gather(eight))
}

/// The bytes from `at` on as a little-endian number, with zeros past the end.
#[inline]
pub fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    match bytes[at..].first_chunk() {
        Some(eight) => u64::from_le_bytes(*eight),
        None => bytes[at..].iter().rfold(0, |eight, &byte| eight << 8 | u64::from(byte)),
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
