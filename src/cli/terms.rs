//! The flags that say what a corpus's terms are, and which to keep.

use super::numbers;
use crate::features::Lengths;
use crate::text::{Language, Stemming};
use crate::train::Recipe;

#[derive(clap::Args)]
pub struct StemArgs {
    /// The language of the words [default: guessed]
    #[arg(long, ignore_case = true)]
    pub language: Option<Language>,
    /// How far words are reduced [default: snowball]
    #[arg(long)]
    pub stemming: Option<Stemming>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Terms")]
pub struct TermArgs {
    #[command(flatten)]
    stems: StemArgs,
    /// How many words a term has, from 1 to 3: a number, or a range such as 1-3 [default: 1]
    #[arg(long, value_name = "N", value_parser = lengths)]
    ngrams: Option<Lengths>,
    /// Keep the language's stop words
    #[arg(long)]
    keep_stop_words: bool,
    /// Lower cut: drop terms that occur fewer times in all
    #[arg(long, value_name = "N")]
    min_count: Option<u32>,
    /// Upper cut: drop terms that occur more times in all
    #[arg(long, value_name = "N")]
    max_count: Option<u32>,
    /// Lower cut at the mean total minus K standard deviations
    #[arg(long, value_name = "K", value_parser = numbers::not_negative)]
    sd_below: Option<f64>,
    /// Upper cut at the mean total plus K standard deviations
    #[arg(long, value_name = "K", value_parser = numbers::not_negative)]
    sd_above: Option<f64>,
    /// Of the terms left, keep the N that tell most of the class
    #[arg(long, value_name = "N")]
    chi_square: Option<usize>,
}

fn lengths(text: &str) -> Result<Lengths, &'static str> {
    let (shortest, longest) = text.split_once(['-', ',']).unwrap_or((text, text));
    match [shortest, longest].map(|length| length.trim().parse()) {
        [Ok(shortest @ 1..=3), Ok(longest @ 1..=3)] if shortest <= longest => {
            Ok([shortest, longest])
        }
        _ => Err("give 1, 2 or 3, or a range such as 1-3"),
    }
}

impl TermArgs {
    /// A recipe from a file gives the terms that `crivo train` would. Without one, they are all
    /// the single stems.
    pub fn apply(&self, recipe: &mut Recipe, from_file: bool) {
        let Recipe { text, features, .. } = recipe;
        if !from_file {
            text.stemming = Stemming::Snowball;
            (features.word_ngrams, features.char_ngrams) = (Some([1, 1]), Some([0, 0]));
            features.min_df = Some(1);
        }
        text.language = self.stems.language.or(text.language);
        text.stemming = self.stems.stemming.unwrap_or(text.stemming);
        text.stop_words &= !self.keep_stop_words;
        features.word_ngrams = self.ngrams.or(features.word_ngrams);
        features.min_count = self.min_count.or(features.min_count);
        features.max_count = self.max_count.or(features.max_count);
        features.sd_below = self.sd_below.or(features.sd_below);
        features.sd_above = self.sd_above.or(features.sd_above);
        features.chi_square = self.chi_square.or(features.chi_square);
    }
}
