//! Walks against a scripted PNCP and a clock that only waiting moves. tests/node/tenders.test.mjs
//! does the same over HTTP.

use serde_json::{Value as Json, json};

use super::details::DetailsJob;
use super::walk::Gap;
use super::*;
use crate::values::{DateTime, State, Value};

const DOWN: (u16, Json) = (503, Json::Null);

struct Asked {
    path: String,
    at: Instant,
}

impl Asked {
    fn is_search(&self) -> bool {
        self.path.starts_with("/api/search/")
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.path.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The page that it asks for, of a list of tenders with these numbers.
    fn page_of(&self, numbers: impl IntoIterator<Item = usize>) -> (u16, Json) {
        let mut numbers = Vec::from_iter(numbers);
        if self.get("ordenacao") == Some("data") {
            numbers.reverse();
        }
        let number = |name| self.get(name).and_then(|value| value.parse::<usize>().ok());
        let size = number("tam_pagina").or(number("tamanhoPagina")).unwrap();
        let page = number("pagina").unwrap();
        let state = State::parse(self.get("ufs").or(self.get("uf")).unwrap()).unwrap();
        let cnpj = State::all().position(|other| other == state).unwrap();
        let rows = numbers.iter().skip((page - 1) * size).take(size);
        let ids = rows.map(|number| format!("{cnpj:014}-1-{number:06}/2026"));
        if !self.is_search() {
            let data: Vec<_> = ids.map(|id| json!({ "numeroControlePNCP": id })).collect();
            let status = if data.is_empty() { 204 } else { 200 };
            return (status, json!({ "data": data, "totalRegistros": numbers.len() }));
        }
        assert!(page * size <= 10_000, "{}", self.path);
        let items: Vec<_> = ids.map(|id| json!({ "numero_controle_pncp": id })).collect();
        (200, json!({ "items": items, "total": numbers.len() }))
    }
}

struct Run {
    tenders: Vec<Tender>,
    gaps: Vec<String>,
    asked: Vec<Asked>,
}

/// `pncp` is given each request and how many came before it.
fn walk(states: &str, mut pncp: impl FnMut(&Asked, usize) -> (u16, Json)) -> Run {
    let states: Vec<_> =
        State::all().filter(|it| states == "all" || states.contains(it.code())).collect();
    let mut walk = Walk::new(&states, DateTime::new(2026, 11, 17).unwrap(), RETRIES);
    let (mut now, mut tenders, mut asked) = (0, Vec::new(), Vec::new());
    loop {
        match walk.step(now) {
            Step::Ask { id, path } => {
                let request = Asked { path, at: now };
                let (status, body) = pncp(&request, asked.len());
                let body = body.to_string();
                tenders.extend(walk.take(
                    id,
                    Reply::Answered { status, body: body.as_bytes() },
                    now,
                ));
                asked.push(request);
            }
            Step::Wait { millis } => now += millis.unwrap(),
            Step::Done => break,
        }
    }
    Run { tenders, gaps: walk.gaps().iter().map(Gap::to_string).collect(), asked }
}

impl Run {
    #[track_caller]
    fn is_whole(&self, count: usize) {
        assert_eq!((self.tenders.len(), &self.gaps), (count, &Vec::new()));
    }
}

#[test]
fn a_healthy_search_is_read_once() {
    let run = walk("RS SC", |asked, _| asked.page_of(0..1000));
    run.is_whole(2000);
    assert_eq!(run.asked.len(), 4);
    walk("AP", |asked, _| asked.page_of(0..0)).is_whole(0);
}

#[test]
fn a_row_that_moves_or_closes_between_pages_costs_no_other() {
    let updated = || [700].into_iter().chain((0..1200).filter(|&number| number != 700));
    let run = walk("SP", |asked, before| match before {
        0 => asked.page_of(0..1200),
        _ => asked.page_of(updated()),
    });
    run.is_whole(1200);
    assert_eq!(run.asked.len(), 4);
    walk("SP", |asked, before| asked.page_of(before.min(1)..1200)).is_whole(1200);
}

#[test]
fn rows_that_never_come_are_counted_as_missing() {
    let run = walk("SP", |asked, _| asked.page_of((0..600).map(|number| number.min(596))));
    assert_eq!(
        run.gaps,
        ["SP: 3 of 600 tenders are missing, because PNCP's pages did not hold them"]
    );
}

#[test]
fn a_state_larger_than_the_window_is_read_by_modality_and_then_from_its_other_end() {
    let pncp = |modalities: usize| {
        move |asked: &Asked, _| {
            let wanted = asked.get("modalidades").map(|id| id.parse::<usize>().unwrap());
            asked
                .page_of((0..10_400).filter(|it| wanted.is_none_or(|id| id == 6 + it % modalities)))
        }
    };
    walk("SP", pncp(3)).is_whole(10_400);
    walk("SP", pncp(1)).is_whole(10_400);
}

#[test]
fn failures_are_retried_ever_later_from_the_same_row_in_smaller_pages() {
    let run = walk("SP", |asked, before| match before {
        1..=3 => DOWN,
        _ => asked.page_of(0..700),
    });
    run.is_whole(700);
    let times: Vec<_> = run.asked.iter().map(|asked| asked.at).collect();
    assert_eq!(times, [0, 0, 1000, 3000, 7000, 7000]);
    assert!(run.asked[4].path.ends_with("&pagina=6&tam_pagina=100"));
}

#[test]
fn the_search_is_asked_again_with_a_space_and_at_the_size_that_it_grants() {
    let run = walk("RS SC", |asked, _| match asked.get("q") {
        Some("%20") => asked.page_of(0..10),
        _ => (400, Json::Null),
    });
    run.is_whole(20);
    let capped = |asked: &Asked, _| {
        Asked { path: asked.path.replace("=500", "=100"), at: 0 }.page_of(0..450)
    };
    walk("SP", capped).is_whole(450);
}

#[test]
fn the_consultation_takes_over_within_its_rate_limit() {
    let replies = [
        DOWN,
        (200, json!({ "error": "down" })),
        (200, json!({ "items": [], "total": 4_000_000 })),
    ];
    for search in replies {
        let run =
            walk(
                "all",
                |asked, _| if asked.is_search() { search.clone() } else { asked.page_of(0..120) },
            );
        run.is_whole(27 * 120);
        let calls: Vec<_> = run.asked.iter().filter(|it| !it.is_search()).map(|it| it.at).collect();
        assert!(calls.windows(21).all(|calls| calls[20] - calls[0] > 60_000));
        assert!(run.asked.iter().filter(|asked| asked.is_search()).count() <= 27 + 4 * 4);
    }
}

#[test]
fn a_search_that_comes_back_is_used_again() {
    let run = walk("all", |asked, _| match asked.at {
        ..20_000 if asked.is_search() => DOWN,
        _ => asked.page_of(0..400),
    });
    run.is_whole(27 * 400);
    assert!(run.asked.iter().all(|asked| asked.get("uf") != Some("TO")));
}

#[test]
fn the_consultation_is_given_a_modality_if_it_wants_one_and_a_rest_after_a_429() {
    let run =
        walk("AP", |asked, before| match (before, asked.get("codigoModalidadeContratacao")) {
            (0, _) => (404, Json::Null),
            (2, _) => (429, Json::Null),
            (_, None) => (400, Json::Null),
            (_, Some("6")) => asked.page_of(0..60),
            (_, Some("13")) => asked.page_of(60..61),
            _ => asked.page_of(0..0),
        });
    run.is_whole(61);
    assert_eq!(run.asked[3].at, 30_000);
}

#[test]
fn an_outage_ends_within_minutes_and_says_what_is_missing() {
    let run = walk("all", |asked, before| if before == 0 { asked.page_of(0..800) } else { DOWN });
    assert_eq!((run.tenders.len(), run.gaps.len()), (500, 27));
    assert_eq!(run.gaps[0], "AC: 300 of 800 tenders are missing, because the reply was HTTP 503");
    assert_eq!(run.gaps[26], "TO: all tenders are missing, because the reply was HTTP 503");
    assert!(run.asked.last().unwrap().at < 180_000);
}

fn only(record: Json) -> Tender {
    walk("SP", |_, _| (200, json!({ "items": [record], "total": 1 }))).tenders.remove(0)
}

#[test]
fn both_services_give_the_same_tender() {
    let search = only(json!({
        "description": "Aquisição de\n pneus novos", "orgao_cnpj": "00000000000191", "ano": "2026",
        "numero_sequencial": "7", "orgao_nome": "MUNICIPIO DE EXEMPLO", "uf": "SP",
        "municipio_nome": "Exemplo", "situacao_id": "4", "data_fim_vigencia": "2026-12-01T09:00",
        "data_fim_recebimento_propostas": "", "data_publicacao_pncp": "2026-11-17T10:54:06.783646327",
        "indicador_orcamento_sigiloso": true, "link_sistema_origem": "javascript:alert(1)", "new": [null],
    }));
    let consultation = only(json!({
        "objetoCompra": "Aquisição de pneus novos", "numeroControlePNCP": "00000000000191-1-000007/2026",
        "orgaoEntidade": { "razaoSocial": "MUNICIPIO DE EXEMPLO" }, "situacaoCompraId": 4,
        "unidadeOrgao": { "nomeUnidade": "MUNICIPIO DE EXEMPLO", "municipioNome": "Exemplo" },
        "dataEncerramentoProposta": "2026-12-01T09:00:00", "dataPublicacaoPncp": "2026-11-17T10:54:06",
        "valorTotalEstimado": 0, "linkSistemaOrigem": null,
    }));
    assert_eq!(search, consultation);
    assert_eq!(search.url.unwrap(), "https://pncp.gov.br/app/editais/00000000000191/2026/7");
    assert_eq!((search.value, search.status), (Some(Value::Confidential), Status::Suspended));
    assert_eq!(search.published.unwrap().to_string(), "2026-11-17T10:54");
}

#[test]
fn fields_of_the_wrong_type_are_unknown() {
    let tender = only(json!({
        "description": "Conforme edital", "informacao_complementar": "Pneus", "uf": 35, "orgao_cnpj": "../..",
        "ano": 2026, "numero_sequencial": 1, "valor_total_estimado": {}, "data_fim_vigencia": [], "srp": "sim",
    }));
    let (id, text) = (tender.id.clone(), "Conforme edital — Pneus".to_owned());
    assert_eq!(tender, Tender { id, text, state: State::parse("SP"), ..Tender::default() });
}

#[test]
fn a_tender_is_open_until_its_deadline() {
    let day = DateTime::new(2026, 12, 1).unwrap();
    let is_open = |deadline, now| Tender { deadline, ..Tender::default() }.is_open(now);
    assert!(is_open(day.at(9, 0, 0), day.at(9, 0, 30).unwrap()));
    assert!(!is_open(day.at(9, 0, 0), day.at(9, 1, 0).unwrap()));
    assert!(is_open(Some(day), day.at(23, 59, 0).unwrap()) && is_open(None, day));
}

#[test]
fn items_are_read_to_their_end_and_the_edital_is_the_first_file() {
    let mut job = DetailsJob::new("00000000000191-1-000007/2026").unwrap();
    while let Step::Ask { id, path } = job.step(0) {
        let file =
            |kind, title, url| json!({ "tipoDocumentoId": kind, "titulo": title, "url": url });
        let rows = match path.strip_prefix("/api/pncp/v1/orgaos/00000000000191/compras/2026/7/") {
            Some("itens?pagina=1&tamanhoPagina=100") => vec![json!({ "descricao": "Pneu" }); 100],
            Some("itens?pagina=2&tamanhoPagina=100") => vec![json!({ "descricao": "Câmara" })],
            _ => vec![
                file(16, "100% anexo", "https://example.org/1"),
                file(2, "Edital%20n%C2%BA%201", "https://example.org/2"),
                file(2, "Outro", "data:text/html,x"),
            ],
        };
        job.take(id, Reply::Answered { status: 200, body: &serde_json::to_vec(&rows).unwrap() }, 0);
    }
    assert_eq!(job.details.items.len(), 101);
    let titles: Vec<_> = job.details.files.iter().map(|file| &file.title).collect();
    assert_eq!(titles, ["Edital nº 1", "100% anexo"]);
}
