//! One record of either service. Any field may be missing, null or of another type than last month.

use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::tender::{Key, Status, Tender};
use crate::files::is_web_address;
use crate::text::single_spaced;
use crate::values::{DateOrder, DateTime, Decimal, State, Value, parse_amount};

/// A field, read as whatever it is wanted as.
#[derive(Default, Deserialize)]
pub struct Field(Json);

impl Field {
    pub fn text(&self) -> Option<String> {
        match &self.0 {
            Json::String(text) => Some(single_spaced(text)).filter(|text| !text.is_empty()),
            Json::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        self.0.as_f64().or_else(|| parse_amount(self.0.as_str()?, Decimal::Point))
    }

    pub fn count(&self) -> Option<usize> {
        self.number().filter(|number| *number >= 0.0).map(|number| number as usize)
    }

    pub fn flag(&self) -> Option<bool> {
        self.0.as_bool().or_else(|| self.0.as_str()?.parse().ok())
    }

    pub fn link(&self) -> Option<String> {
        Some(self.0.as_str()?.trim()).filter(|link| is_web_address(link)).map(str::to_owned)
    }

    fn date(&self) -> Option<DateTime> {
        DateTime::parse(self.0.as_str()?, DateOrder::DayFirst).map(DateTime::to_minute)
    }

    fn member(&self, name: &str) -> Option<String> {
        Self(self.0.get(name)?.clone()).text()
    }
}

/// By the search's names, with the consultation's as aliases.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    #[serde(alias = "objetoCompra")]
    description: Field,
    #[serde(alias = "informacaoComplementar")]
    informacao_complementar: Field,
    #[serde(alias = "numeroControlePNCP")]
    numero_controle_pncp: Field,
    orgao_cnpj: Field,
    #[serde(alias = "anoCompra")]
    ano: Field,
    #[serde(alias = "sequencialCompra")]
    numero_sequencial: Field,
    orgao_nome: Field,
    unidade_nome: Field,
    uf: Field,
    municipio_nome: Field,
    #[serde(rename = "orgaoEntidade")]
    orgao: Field,
    #[serde(rename = "unidadeOrgao")]
    unidade: Field,
    #[serde(alias = "modalidadeNome")]
    modalidade_licitacao_nome: Field,
    #[serde(alias = "situacaoCompraId")]
    situacao_id: Field,
    cancelado: Field,
    #[serde(alias = "dataPublicacaoPncp")]
    data_publicacao_pncp: Field,
    #[serde(alias = "dataEncerramentoProposta")]
    data_fim_vigencia: Field,
    data_fim_recebimento_propostas: Field,
    #[serde(alias = "valorTotalEstimado")]
    valor_total_estimado: Field,
    indicador_orcamento_sigiloso: Field,
    srp: Field,
    #[serde(alias = "linkSistemaOrigem")]
    link_sistema_origem: Field,
}

/// None if the record is no object, or says neither which tender it is nor what it buys.
pub fn tender(record: &RawValue) -> Option<Tender> {
    let record: Record = serde_json::from_str(record.get()).ok()?;
    let Record { orgao, unidade, .. } = &record;
    let objeto = record.description.text();
    let buyer = record.orgao_nome.text().or_else(|| orgao.member("razaoSocial"));
    let unit = record.unidade_nome.text().or_else(|| unidade.member("nomeUnidade"));
    let control_number = record.numero_controle_pncp.text();
    let key = control_number.as_deref().and_then(Key::parse).or_else(|| {
        let cnpj = record.orgao_cnpj.text().or_else(|| orgao.member("cnpj"))?;
        Key::new(&cnpj, &record.ano.text()?, &record.numero_sequencial.text()?)
    });
    let id = control_number.or(key.as_ref().map(Key::control_number)).or_else(|| {
        let [objeto, buyer] = [objeto.as_deref()?, buyer.as_deref().unwrap_or_default()];
        let [objeto, buyer] = [objeto, buyer].map(|text| crc32fast::hash(text.as_bytes()));
        Some(format!("{objeto:08x}{buyer:08x}"))
    })?;
    let value = record.valor_total_estimado.number().filter(|amount| *amount >= 0.0);
    let is_secret = record.indicador_orcamento_sigiloso.flag() == Some(true);
    let state = record.uf.text().or_else(|| unidade.member("ufSigla"));
    Some(Tender {
        id,
        url: key.map(|key| key.page()),
        text: what_it_buys(objeto, record.informacao_complementar.text()),
        unit: unit.clone().filter(|unit| buyer.as_ref().is_some_and(|buyer| buyer != unit)),
        buyer: buyer.or(unit),
        state: state.as_deref().and_then(State::parse),
        city: record.municipio_nome.text().or_else(|| unidade.member("municipioNome")),
        modality: record.modalidade_licitacao_nome.text(),
        published: record.data_publicacao_pncp.date(),
        deadline: record.data_fim_recebimento_propostas.date().or(record.data_fim_vigencia.date()),
        value: value.map(Value::from).or(is_secret.then_some(Value::Confidential)),
        price_registration: record.srp.flag(),
        platform: record.link_sistema_origem.link(),
        status: match record.situacao_id.count() {
            Some(2) => Status::Revoked,
            Some(3) => Status::Annulled,
            Some(4) => Status::Suspended,
            _ if record.cancelado.flag() == Some(true) => Status::Revoked,
            _ => Status::Published,
        },
    })
}

/// The further information is mostly stock phrases, so it is added only to an objeto that is too
/// short to say anything, such as "Conforme edital".
fn what_it_buys(objeto: Option<String>, further: Option<String>) -> String {
    match (objeto, further) {
        (Some(objeto), Some(further)) if further.contains(&objeto) && is_curt(&objeto) => further,
        (Some(objeto), Some(further)) if is_curt(&objeto) => format!("{objeto} — {further}"),
        (objeto, further) => objeto.or(further).unwrap_or_default(),
    }
}

fn is_curt(objeto: &str) -> bool {
    objeto.split(' ').nth(2).is_none()
}
