//! Reduces a folded word to the form that its relatives share.

use bincode::{Decode, Encode};
use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

use super::fold::fold_char;

/// Bundles store the variant's number: add new ones last.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    Portuguese,
    Spanish,
    English,
}

/// Bundles store the variant's number: add new ones last.
#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stemming {
    None,
    /// Only plurals become singulars, so "impressora" and "impresso" stay apart.
    Plural,
    Snowball,
}

/// Endings and their replacements. The first that matches is taken.
type Endings = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const PORTUGUESE_PLURALS: Endings = &[
    ("oes", "ao"), ("aes", "ao"), ("ais", "al"), ("eis", "el"), ("ois", "ol"), ("ns", "m"),
    ("ares", "ar"), ("eres", "er"), ("ores", "or"), ("zes", "z"), ("ss", "ss"), ("s", ""),
];
#[rustfmt::skip]
const SPANISH_PLURALS: Endings = &[
    ("ces", "z"), ("ones", "on"), ("ales", "al"), ("iles", "il"), ("ores", "or"), ("ares", "ar"),
    ("dades", "dad"), ("s", ""),
];
#[rustfmt::skip]
const ENGLISH_PLURALS: Endings = &[
    ("ies", "y"), ("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("ss", "ss"),
    ("us", "us"), ("is", "is"), ("s", ""),
];

// Snowball knows these suffixes only with their accents, which folding has removed.
#[rustfmt::skip]
const PORTUGUESE_ACCENTS: Endings = &[
    ("cao", "ção"), ("avel", "ável"), ("ivel", "ível"), ("encia", "ência"), ("ancia", "ância"),
];
const SPANISH_ACCENTS: Endings = &[("cion", "ción"), ("logia", "logía")];

/// The stem of a folded word, itself folded.
pub fn stem(word: &str, language: Language, stemming: Stemming) -> String {
    let (plurals, accents) = match language {
        Language::Portuguese => (PORTUGUESE_PLURALS, PORTUGUESE_ACCENTS),
        Language::Spanish => (SPANISH_PLURALS, SPANISH_ACCENTS),
        Language::English => (ENGLISH_PLURALS, Endings::default()),
    };
    match stemming {
        Stemming::None => word.to_owned(),
        Stemming::Plural => replace_ending(word, plurals),
        Stemming::Snowball if language == Language::English => snowball(word, language),
        Stemming::Snowball => {
            snowball(&replace_ending(&replace_ending(word, plurals), accents), language)
        }
    }
}

fn replace_ending(word: &str, endings: Endings) -> String {
    endings
        .iter()
        .find_map(|(ending, replacement)| {
            let root = word.strip_suffix(ending)?;
            (root.len() + replacement.len() >= 3 && !root.is_empty())
                .then(|| [root, replacement].concat())
        })
        .unwrap_or_else(|| word.to_owned())
}

fn snowball(word: &str, language: Language) -> String {
    // A constant in each arm keeps the crate's other fifteen languages out of the wasm.
    let stemmer = match language {
        Language::Portuguese => Stemmer::create(Algorithm::Portuguese),
        Language::Spanish => Stemmer::create(Algorithm::Spanish),
        Language::English => Stemmer::create(Algorithm::English),
    };
    let mut stem = String::new();
    for c in stemmer.stem(word).chars() {
        fold_char(c, |plain| stem.push(plain));
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::fold::fold;

    #[test]
    fn spellings_and_plurals_share_a_stem() {
        let families = [
            (Language::Portuguese, "AQUISICAO aquisição aquisições"),
            (Language::Portuguese, "combustível COMBUSTIVEIS"),
            (Language::Portuguese, "pão pães"),
            (Language::Portuguese, "item itens"),
            (Language::Portuguese, "computador computadores"),
            (Language::Portuguese, "lençol lençóis"),
            (Language::Spanish, "adquisición ADQUISICIONES"),
            (Language::Spanish, "lápiz lápices"),
            (Language::English, "battery batteries"),
        ];
        for stemming in [Stemming::Plural, Stemming::Snowball] {
            for (language, family) in families {
                let stems: Vec<_> =
                    fold(family).split(' ').map(|word| stem(word, language, stemming)).collect();
                assert!(stems.iter().all(|stem| *stem == stems[0]), "{stemming:?} {stems:?}");
            }
        }
    }

    #[test]
    fn snowball_removes_suffixes_that_lost_their_accents() {
        let stem = |word, language| stem(word, language, Stemming::Snowball);
        assert_eq!(stem("pavimentacao", Language::Portuguese), "paviment");
        assert_eq!(stem("pavimentacion", Language::Spanish), "paviment");
        assert_eq!(stem("paving", Language::English), "pave");
    }
}
