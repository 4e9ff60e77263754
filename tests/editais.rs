//! Finding the objeto in whole editais. These are invented, in areas and layouts of their own.

mod common;

use common::classify;

/// Clauses that use the word "objeto", and name purchases, without stating either.
const CLAUSES: &str = "5. DA PARTICIPAÇÃO\n5.1. Poderão participar os interessados cujo ramo seja compatível com o objeto \
    desta licitação.\n5.2. O licitante deverá descrever o objeto ofertado e declarar que não emprega menores.\n\
    6. DO RECEBIMENTO DO OBJETO\n6.1. O objeto será recebido provisoriamente no prazo de cinco dias.\n\
    6.2. Correm por conta da contratada o frete, o seguro e os encargos da execução do contrato.\n";

fn edital(opening: &str) -> String {
    format!(
        "PREFEITURA MUNICIPAL DE VILA EXEMPLO\nPREGÃO ELETRÔNICO Nº 12/2026\nProcesso nº 345/2026\n{opening}\n{}",
        CLAUSES.repeat(12)
    )
}

#[test]
fn items_listed_as_forms_give_second_areas() {
    let form = |item| format!("Descrição Detalhada: {item}\nQuantidade Total: 2\nUnidade\n");
    let items = ["Microfone Tipo: Sem Fio", "Caixa Acústica Potência: 300W"].map(form).concat();
    let opening = "O Município torna público este aviso de licitação na modalidade pregão.";
    let objeto = "Objeto: aquisição de equipamentos para o centro cultural.";
    assert!(classify(&format!("{opening} {objeto}\n{items}")).also.contains(&"audiovisual".into()));
}

#[test]
fn finds_the_objeto_in_many_layouts() {
    let cases = [
        (
            "OBJETO: {}\nVALOR ESTIMADO: R$ 10.000,00",
            "Aquisição de uniformes escolares",
            "vestuario",
        ),
        (
            "OBJETO\n{}\nDATA DA SESSÃO PÚBLICA\n10/03/2026",
            "Medicamentos injetáveis para a farmácia básica",
            "medicamentos",
        ),
        (
            "SUMÁRIO\n1. DO OBJETO ............ 3\n2. DO PREÇO ............ 4\n1. DO OBJETO\n1.1. {}, conforme o Anexo I.",
            "Recarga de extintores de incêndio",
            "epi",
        ),
        (
            "1.1. O objeto da presente licitação é a escolha da proposta mais vantajosa para a {}.",
            "locação de ônibus para transporte escolar",
            "transporte",
        ),
        (
            "CLÁUSULA PRIMEIRA – Constitui objeto deste edital o {}, nos termos do anexo.",
            "fornecimento de urnas funerárias",
            "funerario",
        ),
        (
            "O Município torna público que fará pregão para {}, de acordo com a lei.",
            "aquisição de gasolina e óleo diesel em 2026",
            "combustivel",
        ),
        (
            "Este chamamento tem por finalidade o {}. As inscrições ficam abertas.",
            "credenciamento de clínicas para exames de imagem",
            "saude",
        ),
        (
            "I - OBJETO:\n{}.\nII - LOCAL: Paço",
            "Coleta de resíduos sólidos na Av. Central (zona urbana)",
            "residuos",
        ),
    ];
    for (layout, objeto, area) in cases {
        let text = edital(&layout.replace("{}", objeto));
        let answer = classify(&text);
        assert_eq!(
            (answer.objeto.text.as_str(), answer.area.as_str(), answer.review),
            (objeto, area, false)
        );
        for variant in [text.to_uppercase(), text.replace('\n', " "), text.replace(' ', " \r\n")] {
            assert_eq!(classify(&variant).ranking, answer.ranking, "{objeto}");
        }
    }
}

#[test]
fn a_short_aviso_is_searched_but_an_objeto_is_taken_whole() {
    let aviso = "Secretaria Municipal de Saúde. Hospital Regional. Aviso de licitação. Pregão 3/2026. Objeto: aquisição de cadeiras e mesas. Abertura: 2 de março.";
    assert_eq!(classify(aviso).objeto.text, "aquisição de cadeiras e mesas");
    let objeto = "Aquisição de bolas e redes para as escolas do município, tendo como objetivo o lazer dos alunos.";
    assert_eq!(classify(objeto).objeto.text, objeto);
}

#[test]
fn a_document_with_no_objeto_is_marked_for_review() {
    let answer = classify(&edital(""));
    assert!(answer.review && answer.confidence < 0.2, "{answer:?}");
}

#[test]
fn a_generic_objeto_is_filled_out_by_the_item_table() {
    let answer = classify(&edital(
        "1. DO OBJETO\n1.1. Aquisição de material permanente.\nITEM DESCRIÇÃO UNIDADE QUANT. VALOR\n\
         1 Cadeira giratória com braços UN 10 450,00\n2 Armário de aço com duas portas UN 4 900,00\n\
         3 Mesa de escritório UN 5 700,00\n4 Geladeira duplex UN 1 3.000,00\n5 Fogão industrial UN 2 1.500,00",
    ));
    assert_eq!(
        (answer.area.as_str(), answer.ranking[1].area.as_str()),
        ("indefinido", "mobiliario")
    );
    assert_eq!(answer.also, ["mobiliario", "eletrodomesticos"]);
}
