// Invented tenders, and each as PNCP's two services spell it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.mjs";

/** Each state's share of the open tenders, in thousandths, roughly as on PNCP. */
const SHARES =
  "SP172 MG156 RS101 PR80 BA62 SC58 GO48 RJ42 CE38 PE30 MT22 PA22 PB20 ES19 MA19 RN17 MS16 DF16 " +
  "PI14 TO10 RO9 AM7 AL7 SE7 AC4 RR2 AP2";
const STATES = SHARES.split(" ").flatMap((it) => Array(Number(it.slice(2))).fill(it.slice(0, 2)));
const CITIES = ["Vale Sereno", "Porto das Garças", "Santa Luzia do Campo", "Três Lagoinhas"];
const MODALITIES = {
  4: "Concorrência - Eletrônica",
  6: "Pregão - Eletrônico",
  8: "Dispensa",
  12: "Credenciamento",
};
const SITUATIONS = { 1: "Divulgada no PNCP", 2: "Revogada", 3: "Anulada", 4: "Suspensa" };

/** @param {number} days From today. Returns a day in Brasília, as `2026-12-01`. */
export function day(days) {
  return new Date(Date.now() + (24 * days - 3) * 3_600_000).toISOString().slice(0, 10);
}

/**
 * A tender that `fields` may alter in any way. `deadline` and `value` may be null.
 * @param {number} number
 * @param {string} text
 */
export function tender(number, text, fields = {}) {
  const cnpj = String(10_000_000_000_000 + (number % 977));
  const city = CITIES[number % CITIES.length];
  return {
    id: `${cnpj}-1-${String(number).padStart(6, "0")}/2026`,
    cnpj,
    number,
    text,
    state: STATES[(number * 387) % STATES.length],
    city,
    buyer: `MUNICIPIO DE ${city.toUpperCase()}`,
    modality: [6, 8, 6, 12, 6, 4, 8][number % 7],
    situation: 1,
    published: `${day(-(number % 9))}T08:14:06`,
    deadline: `${day(1 + (number % 40))}T09:00`,
    value: Math.round(200_000 * 1.1 ** (number % 71)) / 100,
    platform: `https://compras.example.org/processo/${number}`,
    /** @type {string[]} */
    items: [text],
    ...fields,
  };
}

/**
 * Tenders numbered from 1, over the sample notices unless other `texts` are given.
 * @param {number} count
 * @param {string[]} [texts]
 */
export function tenders(count, fields = {}, texts = sampleTexts()) {
  return Array.from({ length: count }, (_, at) => tender(at + 1, texts[at % texts.length], fields));
}

function sampleTexts() {
  const [, ...lines] = readFileSync(join(root, "samples/notices.csv"), "utf8").trim().split("\n");
  return lines.map((line) => line.slice(0, line.lastIndexOf(",")).replace(/^"|"$/g, ""));
}

/** Fields that Crivo does not read. They bring a row to its real size, some 3.6 KB. */
const UNREAD = Object.fromEntries(
  Array.from({ length: 66 }, (_, at) => [
    `campo_de_outro_tipo_de_documento_${at}`,
    at % 5 ? null : [null],
  ]),
);

export function searchRecord(row) {
  return {
    title: `Edital nº ${row.number}/2026`,
    description: row.text,
    item_url: `/compras/${row.cnpj}/2026/${row.number}`,
    ano: "2026",
    numero_sequencial: String(row.number),
    numero_controle_pncp: row.id,
    orgao_cnpj: row.cnpj,
    orgao_nome: row.buyer,
    unidade_nome: row.buyer,
    municipio_nome: row.city,
    uf: row.state,
    modalidade_licitacao_id: String(row.modality),
    modalidade_licitacao_nome: MODALITIES[row.modality],
    situacao_id: String(row.situation),
    situacao_nome: SITUATIONS[row.situation],
    cancelado: false,
    data_publicacao_pncp: `${row.published}.783646327`,
    data_inicio_vigencia: row.published.slice(0, 16),
    data_fim_vigencia: row.deadline,
    data_fim_recebimento_propostas: "",
    valor_global: null,
    informacao_complementar: null,
    ...UNREAD,
    // These four were all missing at one time.
    ...(row.value !== null && {
      valor_total_estimado: row.value,
      indicador_orcamento_sigiloso: row.value === 0,
      srp: /registro de preços/i.test(row.text),
      link_sistema_origem: row.platform,
    }),
  };
}

export function consultationRecord(row) {
  return {
    numeroControlePNCP: row.id,
    anoCompra: 2026,
    sequencialCompra: row.number,
    objetoCompra: row.text,
    informacaoComplementar: null,
    orgaoEntidade: { cnpj: row.cnpj, razaoSocial: row.buyer },
    unidadeOrgao: { nomeUnidade: row.buyer, ufSigla: row.state, municipioNome: row.city },
    modalidadeId: row.modality,
    modalidadeNome: MODALITIES[row.modality],
    situacaoCompraId: row.situation,
    situacaoCompraNome: SITUATIONS[row.situation],
    dataPublicacaoPncp: row.published,
    dataEncerramentoProposta: row.deadline && `${row.deadline}:00`,
    valorTotalEstimado: row.value,
    srp: /registro de preços/i.test(row.text),
    linkSistemaOrigem: row.platform,
  };
}

export function itemRecords(row) {
  return row.items.map((descricao, at) => ({
    numeroItem: at + 1,
    descricao,
    materialOuServico: "M",
    quantidade: 10 * (1 + (at % 7)),
    unidadeMedida: "UNIDADE",
    valorTotal: row.value && row.value / row.items.length,
    orcamentoSigiloso: row.value === 0,
    tipoBeneficio: at % 3 ? 4 : 1,
  }));
}

/** The edital is not the first, and is a ZIP whatever its title says. */
export function fileRecords(row, origin) {
  const files = [
    [16, "Outros Documentos", "AVISO.pdf"],
    [2, "Edital", "Edital%20n%C2%BA%201.pdf"],
  ];
  return files.map(([tipoDocumentoId, tipoDocumentoNome, titulo], at) => ({
    url: `${origin}/pncp-api/v1/orgaos/${row.cnpj}/compras/2026/${row.number}/arquivos/${at + 1}`,
    statusAtivo: true,
    tipoDocumentoId,
    tipoDocumentoNome,
    titulo,
  }));
}
