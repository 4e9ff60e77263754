//! The built-in stop words. Only training needs them: a bundle carries its own list.

use std::collections::{BTreeSet, HashSet};

use crate::text::{Language, words_of};

/// NLTK's list for the language, folded.
pub fn built_in(language: Language) -> BTreeSet<String> {
    let code = match language {
        Language::Portuguese => "pt",
        Language::Spanish => "es",
        Language::English => "en",
    };
    ::stop_words::get(code).iter().flat_map(|entry| words_of(entry)).collect()
}

/// The language whose stop words the texts use most. Portuguese wins a tie.
pub fn guess_language<'a>(texts: impl Iterator<Item = &'a str>) -> Language {
    let words: Vec<String> = texts.flat_map(words_of).filter(|word| word.len() > 1).collect();
    [Language::English, Language::Spanish, Language::Portuguese]
        .into_iter()
        .max_by_key(|&language| {
            let list: HashSet<String> = built_in(language).into_iter().collect();
            words.iter().filter(|word| list.contains(*word)).count()
        })
        .unwrap_or(Language::Portuguese)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_the_language() {
        let guess = |text| guess_language([text].into_iter());
        assert_eq!(guess("compra de papel para as escolas do município"), Language::Portuguese);
        assert_eq!(guess("compra de papel para las escuelas del municipio"), Language::Spanish);
        assert_eq!(guess("purchase of paper for the town's schools"), Language::English);
    }
}
