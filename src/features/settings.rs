//! What a vectorizer does. Bundles store these types as they stand: add variants last.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::text::{Language, Stemming};

/// The shortest and the longest n-gram. `[0, 0]` means none.
pub type Lengths = [u8; 2];

#[derive(Clone, Debug, Encode, Decode)]
pub struct Settings {
    pub language: Language,
    pub stemming: Stemming,
    pub word_ngrams: Lengths,
    pub char_ngrams: Lengths,
    /// Boilerplate with a lower informativeness gets no character n-grams, if it is a term as a word.
    pub char_ngrams_from: f32,
    pub value: TermValue,
    /// Under position weighting, the position at which a term is worth half.
    pub position_scale: f32,
    pub idf: Idf,
    /// Whether the words, and the character n-grams, are each scaled to unit length.
    pub l2: bool,
}

/// What a term is worth in one text, before idf.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TermValue {
    Binary,
    Count,
    /// The count over the text's length in words, stop words left out.
    Frequency,
    /// 1 + ln count.
    Log,
    /// 1 / (1 + p / scale), where p is the content before the term's first occurrence.
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idf {
    None,
    /// ln(n / df).
    Plain,
    /// ln((1 + n) / (1 + df)) + 1, as in scikit-learn.
    Smooth,
}

impl Settings {
    pub const LONGEST_WORD_NGRAM: u8 = 3;
    pub const LONGEST_CHAR_NGRAM: u8 = 8;

    /// Why these settings cannot be used, if they cannot.
    pub fn check(&self) -> Result<(), &'static str> {
        let valid = |[shortest, longest]: Lengths, most| {
            longest == 0 || (1 <= shortest && shortest <= longest && longest <= most)
        };
        if !valid(self.word_ngrams, Self::LONGEST_WORD_NGRAM) {
            Err("word_ngrams must be [shortest, longest], from 1 to 3, or [0, 0]")
        } else if !valid(self.char_ngrams, Self::LONGEST_CHAR_NGRAM) {
            Err("char_ngrams must be [shortest, longest], from 1 to 8, or [0, 0]")
        } else if !self.position_scale.is_normal() || self.position_scale < 0.0 {
            Err("position_scale must be above 0")
        } else if !(0.0..=1.0).contains(&self.char_ngrams_from) {
            Err("char_ngrams_from must be from 0 to 1")
        } else {
            Ok(())
        }
    }
}

impl Idf {
    pub fn of(self, df: u32, documents: u32) -> f32 {
        let (df, n) = (df as f32, documents as f32);
        match self {
            Self::None => 1.0,
            Self::Plain => (n / df).ln(),
            Self::Smooth => ((1.0 + n) / (1.0 + df)).ln() + 1.0,
        }
    }
}
