//! The terms that a model knows.

use std::sync::OnceLock;

use super::key::{CHARACTER_MARK, Key, KeyMap, TermHasher};

/// Terms are indexed this many at a time. Browsers optimise a wasm function only between calls,
/// and a loop that does nothing but insert can wait on several cache misses at once.
const BLOCK: usize = 256;
/// Ends each term in `FrontCoded::suffixes`.
const END: u8 = b'\n';

pub fn is_character_gram(term: &str) -> bool {
    term.as_bytes().first() == Some(&CHARACTER_MARK)
}

/// Sorted terms of under 256 bytes, each without the start that it shares with the one before.
#[derive(Clone, Default)]
pub struct FrontCoded {
    /// For each term, how many bytes it shares.
    pub shared: Vec<u8>,
    /// The rest of each term, and a line feed after each.
    pub suffixes: Vec<u8>,
}

/// Terms in sorted order, each with the number of documents that held it. A term's id is its
/// place. Word n-grams are stems joined by spaces.
#[derive(Clone)]
pub struct Vocabulary {
    terms: FrontCoded,
    df: Vec<u32>,
    documents: u32,
    character_grams: u32,
    /// Each term's id and document count.
    ids: KeyMap<(u32, u32)>,
    /// The terms written out, which classifying never needs.
    spellings: OnceLock<Vec<String>>,
}

impl Vocabulary {
    /// None if the parts do not fit together.
    pub fn new(terms: FrontCoded, df: Vec<u32>, documents: u32) -> Option<Self> {
        if terms.shared.len() != df.len() || df.iter().any(|&df| df == 0 || df > documents) {
            return None;
        }
        let mut ids = KeyMap::with_capacity_and_hasher(df.len(), Default::default());
        let (mut reader, mut keys) = (KeyReader::new(&terms.suffixes), Vec::new());
        for (shared, df) in terms.shared.chunks(BLOCK).zip(df.chunks(BLOCK)) {
            reader.read(shared, &mut keys)?;
            index(&mut ids, &keys, df, reader.terms - keys.len() as u32);
        }
        let character_grams = reader.character_grams;
        Some(Self { terms, df, documents, character_grams, ids, spellings: OnceLock::new() })
    }

    pub fn len(&self) -> usize {
        self.df.len()
    }

    pub fn documents(&self) -> u32 {
        self.documents
    }

    pub fn df(&self) -> &[u32] {
        &self.df
    }

    pub fn front_coded(&self) -> &FrontCoded {
        &self.terms
    }

    /// A term's id and document count.
    #[inline]
    pub(super) fn find(&self, key: Key) -> Option<(u32, u32)> {
        self.ids.get(&key).copied()
    }

    /// Ids below this are character n-grams.
    pub(super) fn character_grams(&self) -> u32 {
        self.character_grams
    }

    /// The vocabulary of `terms`, which may come in any order.
    pub fn from_terms(mut terms: Vec<(&str, u32)>, documents: u32) -> Self {
        terms.sort_unstable();
        let (mut coded, mut previous) = (FrontCoded::default(), "");
        for &(term, _) in &terms {
            let shared = term.bytes().zip(previous.bytes()).take_while(|(a, b)| a == b).count();
            coded.shared.push(shared as u8);
            coded.suffixes.extend(term.bytes().skip(shared).chain([END]));
            previous = term;
        }
        let df = terms.iter().map(|(_, df)| *df).collect();
        Self::new(coded, df, documents).expect("words are short, and counts come from the corpus")
    }

    /// Each term with its document count, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u32)> {
        let spellings = self.spellings.get_or_init(|| {
            let mut term = Vec::new();
            let spell = |(&shared, suffix): (&u8, &[u8])| {
                term.truncate(shared.into());
                term.extend(suffix);
                // Only a damaged bundle holds anything but text.
                std::str::from_utf8(&term).unwrap_or_default().to_owned()
            };
            self.terms
                .shared
                .iter()
                .zip(self.terms.suffixes.split(|&byte| byte == END))
                .map(spell)
                .collect()
        });
        spellings.iter().map(String::as_str).zip(self.df.iter().copied())
    }

    pub fn id(&self, term: &str) -> Option<usize> {
        self.ids
            .get(&term.bytes().fold(TermHasher::EMPTY, TermHasher::then).key())
            .map(|&(id, _)| id as usize)
    }
}

#[inline(never)]
fn index(ids: &mut KeyMap<(u32, u32)>, keys: &[Key], df: &[u32], first_id: u32) {
    for (id, (&key, &df)) in (first_id..).zip(keys.iter().zip(df)) {
        ids.insert(key, (id, df));
    }
}

/// Hashes front-coded terms without writing them out.
struct KeyReader<'a> {
    suffixes: std::slice::Iter<'a, u8>,
    /// The hash after each byte of the last term, so that only a suffix is ever hashed.
    states: [TermHasher; 256],
    length: usize,
    initial: u8,
    terms: u32,
    character_grams: u32,
}

impl<'a> KeyReader<'a> {
    fn new(suffixes: &'a [u8]) -> Self {
        Self {
            suffixes: suffixes.iter(),
            states: [TermHasher::EMPTY; 256],
            length: 0,
            initial: 0,
            terms: 0,
            character_grams: 0,
        }
    }

    /// Fills `keys` with those of the next terms. None if they are malformed.
    #[inline(never)]
    fn read(&mut self, shared: &[u8], keys: &mut Vec<Key>) -> Option<()> {
        keys.clear();
        for &shared in shared {
            let mut length = Some(usize::from(shared)).filter(|&shared| shared <= self.length)?;
            if length == 0 {
                self.initial = *self.suffixes.as_slice().first()?;
            }
            let mut state = self.states[length];
            while let Some(&byte) = Some(self.suffixes.next()?).filter(|&&byte| byte != END) {
                (state, length) = (state.then(byte), length + 1);
                *self.states.get_mut(length)? = state;
            }
            self.length = length;
            self.terms += 1;
            self.character_grams += u32::from(self.initial == CHARACTER_MARK);
            keys.push(state.key());
        }
        Some(())
    }
}
