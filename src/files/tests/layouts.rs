//! Tables as offices and programs make them. `tests/fixtures/awkward` has one whole file of each kind.

use super::{list, refusal, table, texts};
use crate::files::Remark;

const TWO: [&str; 2] = ["Compra de pneus", "Compra de papel"];

#[test]
fn two_rows_of_header_are_read_as_one() {
    for (header, names) in [
        (
            "Nº;Objeto;;Valor\n;Código;Descrição;",
            ["Nº", "Objeto Código", "Objeto Descrição", "Valor"],
        ),
        ("Nº;Compra;Compra;Valor\nNº;Código;Objeto;Valor", ["Nº", "Código", "Objeto", "Valor"]),
        ("Nº;Lote;Objeto;\n;;;Valor", ["Nº", "Lote", "Objeto", "Valor"]),
    ] {
        let file = format!("{header}\n1;7;Compra de pneus;10\n2;8;Compra de papel;20");
        assert_eq!(table("a.csv", &file).columns, names);
        assert_eq!(texts("a.csv", &file), TWO);
    }
    assert_eq!(texts("a.csv", "Objeto;;Valor\nCompra de pneus;urgente;\nCompra de papel;;5"), TWO);
}

#[test]
fn totals_footers_and_titles_are_left_out_and_named() {
    for (header, row) in [("Nº;Objeto;Valor", "1;{};10"), ("Objeto;UF;Valor", "{};SP;10")] {
        for furniture in [
            "TOTAL GERAL;;30",
            "Subtotal:;;10",
            "-----;--;-----",
            "Fonte: Sistema de Compras",
            ";;Página 1 de 2",
            "Emitido em 01/02/2030;;",
        ] {
            let [first, second] = TWO.map(|text| row.replace("{}", text));
            let list =
                list("a.csv", format!("{header}\n{first}\n{furniture}\n{second}\n{furniture}"));
            assert_eq!(Vec::from_iter(list.rows.iter().map(|row| &row.text)), TWO, "{furniture}");
            assert!(
                matches!(&list.notes[0].remark, Remark::RowsSkipped { rows } if rows.len() == 2)
            );
        }
    }
    let notices = ["Fonte de alimentação", "Estação total", "Folha A4", ""];
    assert_eq!(texts("a.csv", format!("Objeto;Valor\n{};1", notices.join(";\n"))), notices);
}

#[test]
fn each_table_of_a_sheet_is_read_under_its_own_header() {
    for second in [
        "DISPENSAS\nFornecedor;Descrição;Preço\nAlfa Ltda;Compra de papel;5",
        "Nº;Valor;Objeto\n2;5;Compra de papel",
        "PREFEITURA DE VILA EXEMPLO\nNº;Objeto;Valor\n2;Compra de papel;5",
    ] {
        let file =
            format!("PREFEITURA DE VILA EXEMPLO\nNº;Objeto;Valor\n1;Compra de pneus;10\n{second}");
        assert_eq!(texts("a.csv", file), TWO, "{second}");
    }
    assert_eq!(
        texts("a.csv", "text;label\nDescrição;outros\nObjeto;outros"),
        ["Descrição", "Objeto"]
    );
}

#[test]
fn an_unquoted_line_break_is_mended_in_any_column_but_short_rows_stay_apart() {
    for file in [
        "id;objeto;valor\n1;Arroz;5\n2;Compra de\n\npneus;10",
        "id;objeto\n1;Arroz\n2;Compra de\npneus",
    ] {
        assert_eq!(texts("a.csv", file), ["Arroz", "Compra de\npneus"]);
    }
    assert_eq!(
        texts("a.csv", "id;objeto;nota\n0;Arroz;boa\n1;Compra de pneus\n2;Compra de papel")[1..],
        TWO
    );
}

#[test]
fn a_stray_quotation_mark_stays_text_where_the_rows_around_it_are_regular() {
    let file = "id;objeto\n1;\"Compra de pneus\n2;\"Papel; canetas\"\n3;\"Tubo de 3\" em PVC\"\n4;\"Show\" ao vivo";
    assert_eq!(
        texts("a.csv", file),
        ["\"Compra de pneus", "Papel; canetas", "Tubo de 3\" em PVC", "\"Show\" ao vivo"]
    );
    assert_eq!(refusal("a.csv", "id;objeto\n1;Papel\n2;\"Compra de pn"), "unclosed-quote at 3");
}

#[test]
fn each_line_is_decoded_by_itself() {
    let legacy = |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned();
    let file = [
        &legacy("objeto\nAquisição de gêneros ")[..],
        "“finos”\nAçúcar\n".as_bytes(),
        &legacy("“MAÇÃ” e pêra\n"),
        b"P\xC3\xA3o e caf\xC3",
    ]
    .concat();
    let list = list("a.csv", file);
    let texts: Vec<_> = list.rows.iter().map(|row| &row.text).collect();
    assert_eq!(
        texts,
        ["Aquisição de gêneros “finos”", "Açúcar", "“MAÇÃ” e pêra", "Pão e caf\u{FFFD}"]
    );
    assert_eq!(list.notes[0].remark, Remark::BadBytes { count: 1 });
}

#[test]
fn every_layout_of_pandas_and_ckan_is_a_list() {
    for file in [
        r#"{"id":{"a":1,"b":NaN},"objeto":{"a":"1","b":"2"}}"#,
        r#"{"objeto":{"0":"1","1":"2"}}"#,
        r#"{"id":[1,-Infinity],"objeto":["1","2"]}"#,
        r#"{"0":{"id":1,"objeto":"1"},"1":{"id":2,"objeto":"2"}}"#,
        r#"{"columns":["id","objeto"],"index":[0,1],"data":[[1,"1"],[2,"2"]]}"#,
        r#"{"schema":{"fields":[{"name":"objeto","type":"string"},{"name":"outro","type":"string"}]},"data":[{"objeto":"1"},{"objeto":"2"}]}"#,
        r#"{"fields":[{"id":"_id"},{"id":"objeto"}],"records":[[1,"1"],[2,"2"]]}"#,
    ] {
        let file = file
            .replace(r#":"1""#, r#":"Compra de pneus""#)
            .replace(r#":"2""#, r#":"Compra de papel""#);
        let file = file
            .replace(r#""1"]"#, r#""Compra de pneus"]"#)
            .replace(r#"["1","#, r#"["Compra de pneus","#)
            .replace(r#""2"]"#, r#""Compra de papel"]"#);
        assert_eq!(texts("a.json", &file), TWO, "{file}");
    }
    assert_eq!(texts("a.json", r#"[{"objeto":"Leite NaN \" NaN"}]"#), ["Leite NaN \" NaN"]);
}

#[test]
fn a_servers_complaint_is_no_notice() {
    for reply in [
        r#"{"success":false,"error":{"message":"Not found"}}"#,
        r#"{"message":"Muitas requisições em pouco tempo"}"#,
        r#"{"title":"Bad Request","status":400,"detail":"Data inicial inválida"}"#,
    ] {
        assert_eq!(refusal("a.json", reply), "error-reply", "{reply}");
    }
    assert_eq!(
        texts("a.json", r#"{"status":200,"erro":null,"data":[{"objeto":"Compra de pneus"}]}"#),
        TWO[..1]
    );
}

#[test]
fn columns_of_firms_and_of_buyers_say_nothing_of_what_is_bought() {
    for file in [
        "Contrato;Razão social\n1;Comércio de Pneus do Sul",
        "Nº;Quem\n1;Alfa Pneus Ltda\n2;Beta Papéis ME",
        "Nº;Descrição do órgão;Situação\n1;Secretaria de Obras;Em andamento",
    ] {
        assert_eq!(refusal("a.csv", file), "no-text-column", "{file}");
    }
    assert_eq!(
        texts(
            "a.csv",
            "Fornecedor;Nome do produto;Valor\nAlfa Comércio de Peças Ltda;Compra de pneus;1"
        ),
        TWO[..1]
    );
}

#[test]
fn a_web_pages_table_keeps_its_spans_and_links() {
    let page = "<html><script>a = '<table>'</script><table><tr><td>Início<td><table>
        <tr><th rowspan=2>UF<th colspan=2>Licitação<tr><th>Nº<th>Objeto
        <tr><td rowspan=2>SP<td>1<td><a href='https://a.br/?b&amp;c'>Compra de\n pneus</a>
        <tr><td>2<td><a href='javascript:x()'>Compra</a> de&nbsp;papel</table></table>";
    let list = list("a.aspx", page);
    assert_eq!(list.rows[1].cells, ["SP", "2", "Compra de papel"]);
    assert_eq!(
        Vec::from_iter(list.rows.iter().map(|row| row.fields.link.as_deref())),
        [Some("https://a.br/?b&c"), None]
    );
}

#[test]
fn a_table_with_no_figures_to_go_by_is_mended_too() {
    let broken =
        "Modalidade;Objeto;Situação\nPregão;Compra de arroz;Aberto\nPregão;Compra de\npapel;Aberto";
    assert_eq!(texts("a.csv", broken), ["Compra de arroz", "Compra de\npapel"]);
    let paired =
        "objeto;uf\n\"Compra de pneus;SP\nCompra de arroz;RJ\nTubo de 3/4\";MG\nCompra de papel;SP";
    assert_eq!(texts("a.csv", paired).len(), 4);
    assert_eq!(texts("a.csv", "objeto,uf\n\"Compra de arroz, feijão\ne leite\",SP").len(), 1);
}

#[test]
fn a_summary_under_the_list_and_a_groups_title_are_no_notices() {
    let file = "Nº;Objeto;Valor\nSAÚDE;;\n1;Compra de pneus;10\nLOTE 2;;\nS/N;Compra de papel;sigiloso\n\
        2;Compra de arroz;5\nResumo\nModalidade;Quantidade;Total\nPregão;3;15";
    assert_eq!(texts("a.csv", file), [TWO[0], TWO[1], "Compra de arroz"]);
}

#[test]
fn names_may_be_sentences_and_a_placeholder_may_be_a_phrase() {
    let form = "Número do processo administrativo que deu origem à contratação;\
        Descrição resumida daquilo que será comprado pela unidade requisitante;Valor";
    assert_eq!(
        texts("a.csv", format!("{form}\n1/2030;Compra de pneus;10\n2/2030;Compra de papel;5")),
        TWO
    );
    let file = "Objeto Processo;Objeto Contrato\nCompra de pneus;NÃO HÁ CONTRATO FIRMADO\nCompra de papel;NÃO HÁ CONTRATO FIRMADO";
    assert_eq!(texts("a.csv", file), TWO);
}

#[test]
fn pandas_dates_are_dates_and_a_login_page_is_no_edital() {
    let row = &list("a.json", r#"[{"objeto":"Compra de pneus","abertura":1893490200000}]"#).rows[0];
    assert_eq!(row.fields.deadline.unwrap().to_string(), "2030-01-01T09:30");
    assert_eq!(refusal("a.pdf", "<html><body>Sessão expirada. Entre de novo."), "error-reply");
    assert_eq!(refusal("a.html", "<html><h1>503 Service Unavailable"), "error-reply");
}
