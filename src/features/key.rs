//! 64-bit keys that stand for terms, so that scanning a text builds no strings.
//!
//! Keys are never stored, so the hash may change. Two of a million terms share a key with a
//! chance of 3 in 10^8.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::text::{eight_bytes, lowercase_letters};

pub type Key = u64;
pub type KeyMap<V> = HashMap<Key, V, BuildHasherDefault<AlreadyHashed>>;

/// Starts a character n-gram's spelling. It sorts before every letter, so these terms come first.
pub const CHARACTER_MARK: u8 = b'#';
const FNV_BASIS: u64 = 0xcbf2_9ce4_8422_2325;

#[inline]
pub fn of_word(word: &str) -> Key {
    mix(word.bytes().fold(FNV_BASIS, fnv))
}

/// Stands for a word of `text` as it is written, but for the case of its ASCII letters. It is much
/// quicker to reach than the folded word's key.
#[inline]
pub fn of_written(text: &str, word: Range<usize>) -> Key {
    let beyond = 8 * 8usize.saturating_sub(word.len());
    let add = |hash: u64, at: usize| {
        mix(hash ^ lowercase_letters(eight_bytes(text.as_bytes(), at)) << beyond)
    };
    // Its first eight bytes and its last eight, which may overlap, cover nearly any word with no loop.
    let last = word.end.saturating_sub(8).max(word.start);
    let mut hash = add(add(FNV_BASIS.wrapping_mul(word.len() as u64), word.start), last);
    let mut at = word.start + 8;
    while at < last {
        (hash, at) = (add(hash, at), at + 8);
    }
    hash
}

pub fn of_character_gram(gram: &str) -> Key {
    mix(gram.bytes().fold(fnv(FNV_BASIS, CHARACTER_MARK), fnv))
}

/// The key of the word n-gram that puts `word` after `before`.
#[inline]
pub fn of_sequence(before: Key, word: Key) -> Key {
    mix(before.rotate_left(23).wrapping_add(word.wrapping_mul(3)))
}

pub fn of_id(id: u32) -> Key {
    mix(u64::from(id))
}

/// Reaches the key of any term from its spelling, a byte at a time.
#[derive(Clone, Copy)]
pub struct TermHasher {
    /// The key of the words before the last space, or zero.
    before: Key,
    hash: u64,
}

impl TermHasher {
    pub const EMPTY: Self = Self { before: 0, hash: FNV_BASIS };

    #[inline]
    pub fn then(self, byte: u8) -> Self {
        match byte {
            b' ' => Self { before: self.key(), hash: FNV_BASIS },
            _ => Self { hash: fnv(self.hash, byte), ..self },
        }
    }

    #[inline]
    pub fn key(self) -> Key {
        if self.before == 0 { mix(self.hash) } else { of_sequence(self.before, mix(self.hash)) }
    }
}

#[inline]
fn fnv(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
}

/// Makes each bit depend on all the others. After one round, a change in the next bytes hashed
/// could still undo a change in these.
#[inline]
fn mix(value: u64) -> Key {
    let round = |value: u64| (value ^ (value >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let value = round(round(value));
    value ^ (value >> 32)
}

#[derive(Default)]
pub struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("keys are u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_differ_in_two_letters_or_in_length_have_different_keys() {
        let mut keys = KeyMap::default();
        for length in [2, 6, 7, 8, 9, 12, 16, 17] {
            let places = (0..length).flat_map(|last| (0..last).map(move |first| [first, last]));
            for [first, last] in places {
                for letters in 0..26 * 26 {
                    let mut word = vec![b'a'; length];
                    word[first] += (letters / 26) as u8;
                    word[last] += (letters % 26) as u8;
                    let word = String::from_utf8(word).unwrap();
                    let key = of_written(&word, 0..length);
                    assert_eq!(*keys.entry(key).or_insert(word.clone()), word);
                }
            }
        }
    }
}
