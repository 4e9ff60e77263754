//! What the columns of a list mean, its rows' ids, and lists joined.

use proptest::prelude::*;

use super::{list, read};
use crate::files::{Contents, Kind, List, Remark, Role, gather, is_cells};
use crate::values::{Decimal, Value, parse_amount, reais};

fn values(list: &List) -> Vec<Option<f64>> {
    list.rows.iter().map(|row| row.fields.value.and_then(Value::amount)).collect()
}

fn deadlines(list: &List) -> Vec<String> {
    list.rows.iter().filter_map(|row| Some(row.fields.deadline?.to_string())).collect()
}

fn column(name: &str, cells: &[&str]) -> List {
    let rows = cells.iter().map(|cell| format!("\nCompra de papel;{cell}"));
    list("a.csv", format!("Objeto;{name}{}", String::from_iter(rows)))
}

#[test]
fn a_column_is_told_by_its_name_and_its_cells() {
    for (name, cells, kind) in [
        ("Vl. estimado", &["10", "a definir"][..], Kind::Money),
        ("Teto", &["R$ 10,00", "R$ 2.000,00 (mensal)"], Kind::Money),
        ("Ata de Registro de Preços", &["0012", "014.2024"], Kind::Text),
        ("Total de itens", &["3", "12"], Kind::Number),
        ("Quantidade", &["3,0000", "1.200,0000"], Kind::Number),
        ("Item", &["1.1", "1.10"], Kind::Text),
        ("CNPJ", &["12345678000199", "98765432000110"], Kind::Text),
        ("Processo", &["20250704", "20250705"], Kind::Number),
        ("Data", &["20250704", "20250705"], Kind::Date),
        ("Quando", &["4 de julho de 2030", "05/07/2030 às 9h", "suspenso"], Kind::Date),
        ("Local", &["Campinas/SP", "Bagé - RS"], Kind::State),
        ("Modalidade", &["PE", "PE"], Kind::Choice),
        ("Onde", &["https://exemplo.gov.br/1", "javascript:alert(1)", "http://a.br"], Kind::Link),
    ] {
        assert_eq!(column(name, cells).columns[1].kind, kind, "{name}");
    }
}

#[test]
fn the_rest_of_a_column_and_then_of_its_file_settles_a_spelling() {
    for (cells, first) in
        [(["1.234", "80,50"], 1234.0), (["1.234", "500"], 1234.0), (["1.234", "80.5"], 1.234)]
    {
        assert_eq!(values(&column("Valor", &cells))[0], Some(first));
    }
    assert_eq!(deadlines(&column("Prazo", &["7/4/2030", "7/15/2030"]))[0], "2030-07-04");
    assert_eq!(deadlines(&column("Prazo", &["7/4/2030", "8/4/2030"]))[0], "2030-04-07");
    assert_eq!(values(&column("Valor;Abertura", &["1,500;12/31/2030"])), [Some(1500.0)]);
    let doubtful = column("Valor", &["1,500"]);
    assert!(
        matches!(&doubtful.notes[0].remark, Remark::AmountsGuessed { example, .. } if example == "1,500")
    );
}

#[test]
fn zero_and_sigiloso_are_confidential_and_a_remark_leaves_the_amount() {
    let list =
        column("Valor", &["0", "Sigiloso", "R$ 350.000,00 (trezentos e cinquenta mil reais)", "-"]);
    let values: Vec<_> = list.rows.iter().map(|row| row.fields.value).collect();
    let secret = Some(Value::Confidential);
    assert_eq!(values, [secret, secret, Some(Value::Amount(350_000.0)), None]);
}

#[test]
fn the_fields_come_from_the_best_of_like_columns() {
    let file = r#"[{"valorTotalHomologado":5,"valorTotalEstimado":7,"dataPublicacaoPncp":"2030-01-01T00:00:46",
        "dataAberturaProposta":"2030-01-02T09:00:00","dataEncerramentoProposta":"2030-01-03T09:30:59",
        "orgaoEntidade":{"cnpj":"00000000000100","razaoSocial":"Município de Vila Exemplo"},
        "unidadeOrgao":{"nomeUnidade":"Setor de compras","ufSigla":"RS","municipioNome":"Vila Exemplo"},
        "numeroControlePNCP":"00000000000100-1-000025/2030","linkSistemaOrigem":"https://exemplo.gov.br/25",
        "objetoCompra":"Compra de pneus"}]"#;
    let row = serde_json::to_value(&list("a.json", file).rows[0]).unwrap();
    let fields = ["id", "buyer", "state", "city", "deadline", "value", "link"]
        .map(|name| row[name].to_string());
    assert_eq!(
        fields.join(" ").replace('"', ""),
        "00000000000100-1-000025/2030 Município de Vila Exemplo RS Vila Exemplo 2030-01-03T09:30 7.0 \
         https://exemplo.gov.br/25"
    );
}

#[test]
fn an_id_depends_on_what_the_row_says_and_on_nothing_else() {
    let ids = |name, file| Vec::from_iter(list(name, file).rows.into_iter().map(|row| row.id));
    let first = ids("a.csv", "objeto;uf\nPapel;SP\nPneus;RJ\nPapel;SP");
    assert_eq!(first[2], format!("{}#2", first[0]));
    assert_eq!(ids("b.json", r#"[{"objeto":"Pneus ","nota":null,"uf":"RJ"}]"#), [first[1].clone()]);
    // Marks that users have stored go by it.
    assert_eq!(first[0], "eaa98db47bb2f32e");
}

#[test]
fn joined_lists_keep_their_own_conventions_and_lose_only_repeats() {
    let files = [
        ("a.csv", "Objeto;Valor;Abertura\nCompra de pneus;1.500;01/07/2030"),
        ("b.csv", "Descrição,Preço,ABERTURA\nCompra de papel,1.5,7/14/2030"),
        ("c.csv", "Objeto;Valor;Abertura\nCompra de pneus;1.500;01/07/2030"),
        ("d.txt", "Compra de leite"),
    ];
    let contents: Vec<Contents> =
        files.iter().map(|(name, file)| read(name, file).unwrap()).collect();
    let sent = serde_json::to_string(&contents).unwrap();
    let [editais, rows] = &gather(serde_json::from_str(&sent).unwrap()).unwrap()[..] else {
        panic!()
    };
    assert_eq!(editais.rows[0].cells, ["d.txt", ""]);
    let names: Vec<_> = rows.columns.iter().map(|column| column.name.as_str()).collect();
    assert_eq!(names, ["Arquivo", "Objeto", "Valor", "Abertura", "Preço"]);
    assert_eq!(rows.columns[4].role, Some(Role::Value));
    assert_eq!(rows.rows[1].cells, ["b.csv", "Compra de papel", "", "7/14/2030", "1.5"]);
    assert_eq!(values(rows), [Some(1500.0), Some(1.5)]);
    assert_eq!(deadlines(rows), ["2030-07-01", "2030-07-14"]);
    assert_eq!(rows.notes.last().unwrap().remark, Remark::Duplicates { count: 1 });
}

#[test]
fn a_paste_is_cells_unless_it_is_a_cover_or_numbered_clauses() {
    assert!(is_cells("Objeto\tUF\nCompra de pneus\tSP\n"));
    assert!(is_cells("1\tCompra de pneus\n2\tCompra de papel"));
    assert!(is_cells("Objeto\tValor total estimado\nCompra de pneus\t10"));
    for text in [
        "Modalidade:\tPregão\nÓrgão:\tPrefeitura de Vila Exemplo\nObjeto:\tCompra de pneus",
        "Modalidade\tPregão\nObjeto\tCompra de pneus\nValor\t10",
        "Objeto:\tCompra de pneus\nValor:\t10",
        "1.\tDo objeto\n1.1\tCompra de pneus",
        "Compra\tde pneus",
    ] {
        assert!(!is_cells(text), "{text}");
    }
}

proptest! {
    #![proptest_config(super::seeded())]

    #[test]
    fn an_amount_reads_back_exactly(cents in 1..10u64.pow(13)) {
        let amount = cents as f64 / 100.0;
        let english = reais(amount).replace('.', " ").replace(',', ".").replace("R$ ", "").replace(' ', ",");
        for cell in [reais(amount), english, format!("{amount:.2}")] {
            prop_assert_eq!(parse_amount(&cell, Decimal::Comma), Some(amount), "{}", cell);
        }
    }

    #[test]
    fn a_column_of_anything_gives_finite_amounts(
        name in "Valor|Data|UF|Outro",
        cells in prop::collection::vec(r"([0-9.,/ :()eº\u{a0}İ🚚-]|R\$|mil| de |fev|31|000|2030|e\+|SP){0,10}", 1..6),
    ) {
        let list = column(&name, &Vec::from_iter(cells.iter().map(String::as_str)));
        prop_assert!(values(&list).into_iter().flatten().all(f64::is_finite));
    }
}
