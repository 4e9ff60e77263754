//! What a caller asks for, and what comes back.

use serde::{Deserialize, Serialize};

/// How to classify. Start from `Options::default()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How many areas the ranking holds.
    pub top: usize,
    /// The confidence under which an answer is marked for review, in place of the model's own.
    pub threshold: Option<f32>,
    /// Whether to find the words that drove the answer.
    pub explain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { top: 3, threshold: None, explain: false }
    }
}

/// The answer for one notice. Offsets count UTF-16 units, as JavaScript's strings do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Classification {
    /// The best guess, even when `review` is set.
    pub area: String,
    /// The area's name.
    pub name: String,
    /// The area's group, or empty.
    pub group: String,
    /// Calibrated: answers given 0.71 are right about 71 times in 100.
    pub confidence: f32,
    /// Not sure enough: a person should look.
    pub review: bool,
    /// False for other prose, a trial word, or a document that states no objeto. Such a text is
    /// marked for review, and has no niches and no further areas.
    pub notice: bool,
    /// Unlike the examples of every class, so `area` is only the nearest. It is marked for review.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outside: bool,
    /// Further areas bought in the same notice.
    pub also: Vec<String>,
    /// Each line of trade bought, best first. Each lies in `area` or in `also`. Empty where the text
    /// names only the area, or the model has no niches.
    pub niches: Vec<RankedNiche>,
    /// The likeliest areas, best first.
    pub ranking: Vec<Ranked>,
    /// What was classified.
    pub objeto: Objeto,
    /// The stretches that drove the answer, in text order, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Vec<Evidence>>,
    /// The profiles that it is for, the sure ones first, if any were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<Vec<crate::Match>>,
}

/// An area with the chance that it is the right one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ranked {
    /// The area's id.
    pub area: String,
    /// The area's name.
    pub name: String,
    /// From 0 to 1.
    pub probability: f32,
}

/// A niche with the chance that the notice buys from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RankedNiche {
    /// The niche's id.
    pub niche: String,
    /// The niche's name.
    pub name: String,
    /// The id of its area.
    pub area: String,
    /// Calibrated, from 0 to 1.
    pub probability: f32,
    /// The stretches that spoke for it, in text order, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Vec<Evidence>>,
}

/// The passage that says what is bought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Objeto {
    /// The passage as it stands in the caller's text.
    pub text: String,
    /// Where it starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
}

/// A stretch of the caller's text that spoke for an area or a niche.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// Where it starts.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its share, from 0 to 1, of all that spoke for it.
    pub weight: f32,
}

/// How surely a notice is for a supplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// A general purchase in his area, or a doubtful one.
    Maybe,
    /// It buys what he sells.
    Yes,
}

/// The longest text that is classified, in UTF-16 units: about 3,000 pages.
pub const MAX_TEXT_LENGTH: usize = 10_000_000;

/// A text is longer than [`MAX_TEXT_LENGTH`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the text is longer than the limit of 10,000,000 characters")]
#[non_exhaustive]
pub struct TextTooLong;

impl TextTooLong {
    pub(crate) fn check(text: &str) -> Result<(), Self> {
        let is_too_long = text.len() > MAX_TEXT_LENGTH && utf16_length(text) > MAX_TEXT_LENGTH;
        if is_too_long { Err(Self) } else { Ok(()) }
    }
}

/// The length of a text as JavaScript counts it.
pub fn utf16_length(text: &str) -> usize {
    // A unit for each byte that starts a character, and one more where it starts a long one.
    let units = |byte: &u8| u8::from(*byte as i8 >= -0x40) + u8::from(*byte >= 0xf0);
    text.as_bytes().chunks(64).map(|chunk| usize::from(chunk.iter().map(units).sum::<u8>())).sum()
}
