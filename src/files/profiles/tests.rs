use super::*;

fn read(text: impl AsRef<[u8]>) -> Result<ProfilesFile, Error> {
    let all = vec![
        ("autopecas", "Peças, pneus e acessórios"),
        ("pneus", "Pneus e câmaras"),
        ("dedetizacao", "Controle de pragas"),
    ];
    read_profiles(text.as_ref(), &Labels::new(all, 1))
}

const CLEAN: &str = r#"{"version": 2, "profiles": [{"name": "Pneus São José", "areas": [],
    "niches": ["pneus"], "words": ["recapagem", "aro 22,5"], "without": ["bicicleta"],
    "states": ["RS", "SC"], "min_value": null, "max_value": 500000}]}"#;

#[test]
fn a_file_as_people_type_it_reads_as_the_clean_one() {
    let clean = read(CLEAN).unwrap().profiles;
    assert_eq!(clean[0].words, ["recapagem", "aro 22,5"]);
    assert_eq!((clean[0].min_value, clean[0].max_value), (None, Some(500_000.0)));
    let typed = "// clientes\n[{Name: ' Pneus  São José', areas: 'Pneus e Câmaras',
        words: 'recapagem, aro 22,5', without: 'bicicleta', states: ['rs', 'Santa Catarina'],
        maxValue: 'R$ 500.000,00',},]";
    let utf16 = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16()).flat_map(u16::to_le_bytes);
    let spellings: [Vec<u8>; 5] = [
        typed.into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace("\"name\"", "“name”").into(),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(),
        utf16.collect(),
    ];
    for (number, bytes) in spellings.iter().enumerate() {
        assert_eq!(read(bytes).unwrap().profiles, clean, "{number}");
    }
}

#[test]
fn a_field_of_the_users_own_is_passed_over() {
    let file = read(r#"{"name": "A", "e-mail": "a@example.org"}"#).unwrap();
    assert_eq!(Vec::from_iter(file.ignored), ["e-mail"]);
}

#[test]
fn a_bare_amount_with_a_point_for_thousands_is_refused() {
    for (field, given) in [("\"max_value\"", "500.000"), ("minValue", "1.500.000")] {
        let error = read(format!("[{{name: 'A', {field}: {given}}}]")).unwrap_err().to_string();
        assert!(error.contains(&format!("is {given}; write an amount")), "{error}");
    }
    let file = read("[{name: 'A', min_value: 1500.50, max_value: '500.000'}]").unwrap();
    assert_eq!(file.profiles[0].max_value, Some(500_000.0));
}

#[test]
fn a_fault_names_its_entry_and_what_was_meant() {
    let cases = [
        (r#""niches": ["penus"]"#, r#"no area or niche "penus"; the nearest is "pneus""#),
        (r#""niches": ["pragas"]"#, r#"the nearest is "dedetizacao""#),
        (r#""states": ["Parama"]"#, r#""Parama" is not a state; the nearest is "PR""#),
        (r#""withuot": ["x"]"#, r#"did you mean "without"?"#),
        (r#""estados": ["RS"]"#, r#"did you mean "states"?"#),
        (r#""words": [{}]"#, r#""words" must be a list of texts"#),
        (r#""words": ["?"]"#, "has no word to look for"),
        (r#""max_value": "muito""#, "write an amount in reais"),
        (r#""min_value": 2, "max_value": 1"#, r#""min_value" is over "max_value""#),
    ];
    for (field, expected) in cases {
        let error = read(format!(r#"[{{"name": "A"}}, {{"name": "B", {field}}}]"#)).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with(r#"profile 2, "B": "#), "{message}");
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn what_is_no_profiles_file_is_refused_with_the_cause() {
    let deep = "[".repeat(100_000);
    let cases = [
        ("", "there is no profile"),
        (r#"{"version": 2, "profiles": []}"#, "there is no profile"),
        (r#"{"version": 3, "profiles": [{"name": "A"}]}"#, "version 3"),
        ("[{\"name\": \"A\"}\n{\"name\": \"B\"}]", "line 2 is not valid JSON"),
        (r#"[{"areas": []}]"#, r#"profile 1: it has no "name""#),
        (r#"[{"name": "A"}, {"name": "a"}]"#, "the same name"),
        (&deep, "nested more than"),
    ];
    for (text, expected) in cases {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}
