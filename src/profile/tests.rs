use super::*;
use crate::{Classifier, Options};

const TYRES: &str = "Aquisição de pneus para a frota municipal";

fn shipped() -> Classifier {
    Classifier::from_bytes(include_bytes!("../../models/editais.crivo")).unwrap()
}

fn list(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.to_owned()).collect()
}

fn named(name: &str) -> Profile {
    Profile { name: name.to_owned(), ..Profile::default() }
}

fn car_parts(name: &str) -> Profile {
    Profile { areas: list(&["autopecas"]), ..named(name) }
}

fn matches(profiles: &[Profile], notice: Notice) -> Vec<Match> {
    let mut classifier = shipped();
    let profiles = Profiles::new(&classifier, profiles).unwrap();
    let options = Options { explain: true, ..Options::default() };
    classifier.classify_for(&notice, &profiles, &options).unwrap().matches.unwrap()
}

fn names(profiles: &[Profile], notice: Notice) -> Vec<String> {
    matches(profiles, notice).into_iter().map(|found| found.profile).collect()
}

fn notice(text: &str) -> Notice<'_> {
    Notice { text, ..Notice::default() }
}

#[test]
fn an_area_or_a_word_is_enough_and_an_exclusion_overrules_both() {
    let profiles = [
        Profile { words: list(&["frotas municipais"]), ..named("by phrase") },
        Profile { areas: list(&["medicamentos"]), words: list(&["rota"]), ..named("other") },
        car_parts("by area"),
        Profile { words: list(&["pneu"]), without: list(&["FROTA"]), ..car_parts("excluded") },
        named("empty"),
    ];
    assert_eq!(names(&profiles, notice(TYRES)), ["by phrase", "by area"]);
}

#[test]
fn only_a_known_state_or_value_rules_a_notice_out() {
    let profiles = [
        Profile { states: list(&["RS", "sc"]), ..car_parts("south") },
        Profile { min_value: Some(1000.0), max_value: Some(5000.0), ..car_parts("small") },
    ];
    let of = |state, value| names(&profiles, Notice { state, value, ..notice(TYRES) });
    assert_eq!(of(None, None), ["south", "small"]);
    assert_eq!(of(Some("SC"), Some(5000.0)), ["south", "small"]);
    assert_eq!(of(Some("SP"), Some(0.0)), ["small"]);
    assert_eq!(of(Some("RS"), Some(5000.01)), ["south"]);
    assert!(of(Some("AM"), Some(999.0)).is_empty());
}

#[test]
fn known_labels_take_the_place_of_the_guess() {
    let profiles = [car_parts("cars"), Profile { areas: list(&["limpeza"]), ..named("soap") }];
    assert_eq!(names(&profiles, Notice { labels: &["limpeza"], ..notice(TYRES) }), ["soap"]);
    assert_eq!(names(&profiles, Notice { labels: &["no such"], ..notice(TYRES) }), ["cars"]);
}

#[test]
fn a_general_purchase_may_be_for_each_niche_of_its_area() {
    let butcher = [Profile { niches: list(&["carnes"]), ..named("butcher") }];
    let level = |text, labels| {
        matches(&butcher, Notice { labels, ..notice(text) }).pop().map(|it| it.level)
    };
    assert_eq!(level("Aquisição de carne bovina e de frango", &[]), Some(Level::Yes));
    assert_eq!(level("Aquisição de gêneros alimentícios", &[]), Some(Level::Maybe));
    assert_eq!(level(TYRES, &[]), None);
    assert_eq!(level(TYRES, &["alimentos"]), Some(Level::Maybe));
    assert_eq!(level(TYRES, &["hortifruti"]), None);
}

#[test]
fn words_are_located_in_utf16_units() {
    let profiles = [Profile { words: list(&["câmara de ar"]), ..named("tubes") }];
    let found = matches(&profiles, notice("🚗 Aquisição de CAMARAS DE AR"));
    assert_eq!(found[0].words, Some(vec![Span { start: 16, end: 29 }]));
}

#[test]
fn an_unsound_profile_is_named() {
    let refusal = |profile| Profiles::new(&shipped(), &[profile]).unwrap_err().to_string();
    assert_eq!(
        refusal(Profile { areas: list(&["autopessas"]), ..named("A") }),
        r#"profile "A": the model has no area or niche "autopessas"; the nearest is "autopecas""#
    );
    assert!(refusal(Profile { states: list(&["XX"]), ..named("B") }).contains(r#""XX" is not a"#));
    assert!(refusal(Profile { without: list(&["--"]), ..named("C") }).contains("has no word"));
}
