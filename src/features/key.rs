//! 64-bit keys that stand for terms, so that scanning a text builds no strings.
//!
//! Keys are never stored, so the hash may change. Two of a million terms share a key with a
//! chance of 3 in 10^8.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub type Key = u64;
pub type KeyMap<V> = HashMap<Key, V, BuildHasherDefault<AlreadyHashed>>;

#[inline]
pub fn of_word(word: &str) -> Key {
    hash(word, 0xcbf2_9ce4_8422_2325)
}

pub fn of_character_gram(gram: &str) -> Key {
    hash(gram, 0x9e37_79b9_7f4a_7c15)
}

/// The key of the word n-gram that puts `word` before `rest`.
#[inline]
pub fn of_sequence(word: Key, rest: Key) -> Key {
    mix(word.rotate_left(23).wrapping_add(rest.wrapping_mul(3)))
}

pub fn of_id(id: u32) -> Key {
    mix(u64::from(id))
}

/// FNV-1a, mixed so that the low bits are good too.
#[inline]
fn hash(text: &str, seed: u64) -> Key {
    mix(text
        .bytes()
        .fold(seed, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)))
}

#[inline]
fn mix(value: u64) -> Key {
    let value = (value ^ (value >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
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
