//! Stems the terms of a vocabulary that was made elsewhere, and so comes with no running text.

use crate::text::{Language, Stemming, fold, stem};

/// Endings that are common in one language and rare in the other two, once folded. The last
/// few are those of Portuguese stems, for lists that are already stemmed.
#[rustfmt::skip]
const ENDINGS: [(Language, &[&str]); 3] = [
    (Language::English, &["ing", "tion", "tions", "ed", "ly", "ty", "ness", "ks", "ts"]),
    (Language::Spanish, &["cion", "ciones", "dad", "miento", "mientos", "ble", "bles", "ero", "aje"]),
    (Language::Portuguese, &["ao", "oes", "dade", "agem", "vel", "veis", "eiro", "eira", "ais", "nha",
        "aca", "eir", "inh", "lh"]),
];

/// Lists of terms seldom keep their stop words, so the endings decide. Portuguese wins a tie.
pub fn guess_language(terms: &[String]) -> Language {
    let folded: Vec<String> = terms.iter().map(|term| fold(term)).collect();
    let matches = |endings: &[&str]| {
        folded.iter().filter(|term| endings.iter().any(|ending| term.ends_with(ending))).count()
    };
    let likeliest = ENDINGS.into_iter().max_by_key(|(_, endings)| matches(endings));
    likeliest.map_or(Language::Portuguese, |(language, _)| language)
}

/// Stems each word of a term. One with a digit or a sign is only folded, so that "ca1" and "ca3"
/// stay apart.
pub fn stem_term(term: &str, language: Language, stemming: Stemming) -> String {
    let stem = |word: &str| {
        let is_plain = word.chars().all(char::is_alphabetic);
        stem(word, language, if is_plain { stemming } else { Stemming::None })
    };
    fold(term).split_whitespace().map(stem).collect::<Vec<_>>().join(" ")
}
