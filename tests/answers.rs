//! What the shipped model answers where it is hard.

mod common;

use common::{classify, utf16_slice};
use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;

const TERMS: [(&str, &str); 16] = [
    ("colposcópio", "hospitalar"),
    ("hidrômetro", "saneamento"),
    ("losartana", "medicamentos"),
    ("desfibrilador", "hospitalar"),
    ("motoniveladora", "maquinas"),
    ("espectrofotômetro", "laboratorio"),
    ("amoxicilina", "medicamentos"),
    ("fotopolimerizador", "odontologia"),
    ("recapeamento", "pavimentacao"),
    ("grampeador", "expediente"),
    ("disjuntor", "eletrico"),
    ("extintores", "epi"),
    ("marmitex", "refeicoes"),
    ("argamassa", "material-construcao"),
    ("notebooks", "informatica"),
    ("fertilizante", "agropecuaria"),
];

#[test]
fn finds_the_area_of_a_time_clock() {
    let answer = classify("AQUISICAO DE RELOGIO PONTO");
    assert_eq!((answer.name.as_str(), answer.review), ("Automação e segurança eletrônica", false));
}

#[test]
fn names_a_second_area_only_when_two_things_are_bought() {
    let answer = classify("material de limpeza e expediente");
    assert_eq!((answer.area.as_str(), answer.also), ("limpeza", vec!["expediente".to_owned()]));
    assert_eq!(
        classify("Aquisição de gêneros alimentícios e material de limpeza").also,
        ["limpeza"]
    );
    assert!(
        classify("Aquisição de pneus para as secretarias de obras e de esportes").also.is_empty()
    );
    assert!(classify("Aquisição de material de limpeza para as escolas").also.is_empty());
}

#[test]
fn a_notice_that_names_nothing_is_indefinido() {
    for text in ["Aquisição de material permanente", "", "123/2026"] {
        assert_eq!(classify(text).area, "indefinido", "{text}");
    }
}

#[test]
fn what_is_no_notice_is_marked_for_review() {
    for text in include_str!("fixtures/no-notices.txt").lines().chain(["", " \n ", "12345 67/890"])
    {
        let answer = classify(text);
        assert!(
            answer.review && answer.confidence < 0.7,
            "{text}: {} {}",
            answer.area,
            answer.confidence
        );
    }
}

#[test]
fn most_bare_terms_land_right() {
    let wrong: Vec<_> = TERMS.iter().filter(|(term, area)| classify(term).area != *area).collect();
    assert!(wrong.len() <= 2, "{wrong:?}");
}

#[test]
fn most_one_letter_typos_land_right() {
    let mut outcomes = Vec::new();
    for (term, area) in TERMS {
        for (at, letter) in term.char_indices() {
            let (before, after) = (&term[..at], &term[at + letter.len_utf8()..]);
            for typed in ["", "x"] {
                outcomes
                    .push(classify(&format!("Aquisição de {before}{typed}{after}")).area == area);
            }
        }
    }
    let right = outcomes.iter().filter(|&&right| right).count();
    assert!(right * 100 >= outcomes.len() * 80, "{right} of {}", outcomes.len());
}

#[test]
fn offsets_count_utf16_units() {
    let text = "🚗🚗 Aquisição de pneus, para a prefeitura";
    let answer = classify(text);
    assert_eq!((answer.objeto.start, answer.objeto.end), (0, 42));
    let evidence = answer.evidence.unwrap();
    assert_eq!(
        evidence.iter().map(|found| utf16_slice(text, found.start..found.end)).collect::<Vec<_>>(),
        ["pneus"]
    );
}

#[test]
fn a_text_past_the_limit_is_refused() {
    let mut classifier = common::shipped();
    assert!(
        classifier.classify(&"a".repeat(crivo::MAX_TEXT_LENGTH + 1), &Default::default()).is_err()
    );
    assert!(
        classifier
            .classify(&"ç".repeat(crivo::MAX_TEXT_LENGTH), &Default::default())
            .unwrap()
            .review
    );
}

fn notice() -> impl Strategy<Value = String> {
    let rows: Vec<_> = include_str!("../samples/notices.csv").lines().collect();
    prop::sample::select(rows).prop_map(str::to_owned)
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn spelling_and_spacing_never_change_an_answer(text in notice(), space in "[ \t\r\n\u{a0}]{1,40}", form in 0..4) {
        let spaced = text.replace(' ', &space);
        let variant = match form {
            0 => spaced.to_uppercase(),
            1 => spaced.nfd().collect(),
            2 => spaced.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect(),
            _ => spaced,
        };
        let (plain, varied) = (classify(&text), classify(&variant));
        prop_assert_eq!((plain.ranking, plain.review, plain.also), (varied.ranking, varied.review, varied.also));
    }

    #[test]
    fn any_text_gets_a_well_formed_answer(text in r"(\PC{0,6}|[ .:,0-9]{1,3}| objeto | o | aquisição de | item descrição valor | pneus ){0,400}") {
        let answer = classify(&text);
        let objeto = answer.objeto.start..answer.objeto.end;
        prop_assert_eq!(utf16_slice(&text, objeto.clone()), answer.objeto.text);
        prop_assert!(answer.ranking.is_sorted_by(|a, b| a.probability >= b.probability));
        prop_assert!(answer.ranking[0].area == answer.area && answer.confidence <= 1.0);
        for found in answer.evidence.unwrap() {
            prop_assert!(objeto.start <= found.start && found.start < found.end && found.end <= objeto.end);
        }
    }
}
