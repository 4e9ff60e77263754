//! Puts a text on one line, for showing or comparing it.

/// The characters shown of the words behind a term. A longer run of letters is no word, and is cut.
pub const LONGEST_WORDS: usize = 200;

/// The text's words with one space between each two.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The opening of a text, on one line of at most `length` characters.
pub fn excerpt(text: &str, length: usize) -> String {
    let words = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    let mut opening: Vec<char> = words.skip(1).take(length + 1).collect();
    if opening.len() > length {
        opening.splice(length - 1.., ['…']);
    }
    opening.into_iter().collect()
}

/// Labels that differ only in case, accents, spacing or a final full stop have the same key.
pub fn label_key(label: &str) -> String {
    single_spaced(super::fold(label).trim_end().trim_end_matches('.'))
}
