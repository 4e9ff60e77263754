//! The targets between a text and an answer.

use std::cell::RefCell;

use unicode_normalization::UnicodeNormalization;

use crate::features::{Idf, Settings, TermValue, Vectorizer, Vocabulary, WordLists, Workspace};
use crate::model::bundle::{FORMAT_VERSION, seal};
use crate::study::grid;
use crate::text::{Language, Stemming};
use crate::train::{Recipe, count_terms};
use crate::{Classifier, Options, edital};

const HEADER: usize = 20;

/// Tries the bytes as they are, and then under a header that vouches for them.
pub fn bundle(bytes: &[u8]) {
    let _ = Classifier::from_bytes(bytes);
    let version = bytes.get(8).map_or(1, |&version| u32::from(version).clamp(1, FORMAT_VERSION));
    let sealed = seal(version, bytes.get(HEADER..).unwrap_or_default());
    let Ok(mut classifier) = Classifier::from_bytes(&sealed) else { return };
    for text in [
        "",
        "Aquisição de pneus, arroz e papel para escolas",
        "O órgão torna público o \
        aviso deste pregão de número um. Objeto: equipamentos para a sede. Item descrição \
        quantidade 1 pneu radial 4 un 2 papel sulfite 9 cx",
    ] {
        check_answer(&mut classifier, text);
    }
    classifier.find_niches("vendo pneus, arr");
    let model = &classifier.model;
    assert_eq!(model.vectorizer.vocabulary().iter().count(), model.vectorizer.vocabulary().len());
    assert!(Classifier::from_bytes(&model.to_bundle()).is_ok());
}

/// Classifies the text alone, and then as the opening of a whole document.
pub fn finder(bytes: &[u8]) {
    thread_local! {
        static SHIPPED: RefCell<Classifier> =
            Classifier::from_bytes(include_bytes!("../../models/editais.crivo")).unwrap().into();
    }
    let text = String::from_utf8_lossy(bytes);
    let document = format!("{text}{}", " x".repeat(edital::DOCUMENT_WORDS));
    SHIPPED.with_borrow_mut(|classifier| {
        check_answer(classifier, &text);
        check_answer(classifier, &document);
        classifier.find_niches(&text);
    });
}

fn check_answer(classifier: &mut Classifier, text: &str) {
    let options = Options { explain: true, top: 5, ..Options::default() };
    let answer = classifier.classify(text, &options).unwrap();
    let (units, objeto) = (Vec::from_iter(text.encode_utf16()), &answer.objeto);
    assert_eq!(String::from_utf16(&units[objeto.start..objeto.end]).unwrap(), objeto.text);
    assert_eq!(answer.ranking[0].area, answer.area);
    let is_share = |value: f32| (0.0..=1.001).contains(&value);
    assert!(answer.ranking.iter().all(|ranked| is_share(ranked.probability)), "{answer:?}");
    for niche in &answer.niches {
        assert!(
            is_share(niche.probability)
                && (niche.area == answer.area || answer.also.contains(&niche.area))
        );
    }
    let mut reached = objeto.start;
    for stretch in answer.evidence.iter().flatten() {
        assert!(reached <= stretch.start && stretch.start < stretch.end, "{answer:?}");
        assert!(stretch.end <= objeto.end && is_share(stretch.weight), "{answer:?}");
        reached = stretch.end;
    }
}

/// The first seven bytes choose the settings, and the lines of the rest are the corpus.
pub fn vectorizer(bytes: &[u8]) {
    fn pick<T: Copy>(byte: u8, choices: &[T]) -> T {
        choices[usize::from(byte) % choices.len()]
    }
    use TermValue::{Binary, Count, Frequency, Log, Position};
    let Some((choice, text)) = bytes.split_first_chunk::<7>() else { return };
    let settings = Settings {
        language: pick(choice[0], &[Language::Portuguese, Language::Spanish, Language::English]),
        stemming: pick(choice[1], &[Stemming::None, Stemming::Plural, Stemming::Snowball]),
        word_ngrams: pick(choice[2], &[[0, 0], [1, 1], [1, 3], [2, 3]]),
        char_ngrams: pick(choice[3], &[[0, 0], [5, 5], [1, 2], [7, 8]]),
        value: pick(choice[4], &[Binary, Count, Frequency, Log, Position]),
        idf: pick(choice[5], &[Idf::None, Idf::Plain, Idf::Smooth]),
        l2: pick(choice[6], &[false, true]),
        char_ngrams_from: 0.1,
        position_scale: 3.0,
    };
    let text = String::from_utf8_lossy(text);
    let texts: Vec<&str> = text.lines().collect();
    let word_lists =
        WordLists::new(vec![("de".into(), false)], vec![("compra".into(), 0)], Vec::new());
    let counts = count_terms(&texts, &settings, &word_lists);
    let terms = counts.iter().map(|(term, df)| (term.as_str(), *df)).collect();
    let vocabulary = Vocabulary::from_terms(terms, texts.len() as u32);
    let (vectorizer, mut workspace) =
        (Vectorizer::new(settings, word_lists, vocabulary), Workspace::default());
    let mut found = vec![0; counts.len()];
    for text in texts {
        let row = vectorizer.vectorize(text, &mut workspace).row.to_vec();
        assert!(row.iter().all(|(_, weight)| weight.is_finite()), "{row:?}");
        row.iter().for_each(|&(term, _)| found[term as usize] += 1);
        for respelt in
            [text.chars().map(capital).collect(), text.nfd().collect(), text.replace(' ', " \r\n ")]
        {
            assert_eq!(vectorizer.vectorize(&respelt, &mut workspace).row, row, "{respelt:?}");
        }
    }
    assert_eq!(found, vectorizer.vocabulary().df());
}

/// A few Greek and Armenian letters have capitals that stand for other letters, and stay as they are.
fn capital(letter: char) -> char {
    let capital = letter.to_uppercase().next();
    capital.filter(|capital| capital.to_lowercase().eq([letter])).unwrap_or(letter)
}

/// The first line is a `--grid`, and the rest a recipe.
pub fn recipe(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (choice, recipe) = text.split_once('\n').unwrap_or_default();
    let Ok(base) = toml::from_str::<Recipe>(recipe) else { return };
    let tried = grid::recipes(&base, &Vec::from_iter(choice.parse())).unwrap_or_default();
    for (_, recipe) in tried.iter().filter(|(_, recipe)| recipe.check().is_ok()) {
        let record = recipe.to_record();
        assert_eq!(toml::from_str::<Recipe>(&record).unwrap().algorithm, recipe.algorithm);
    }
}
