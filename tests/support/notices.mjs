/** Invented notices that leave the shipped model no doubt, by the area of each. */
export const NOTICES = {
  autopecas: "Aquisição de pneus para a frota municipal",
  medicamentos: "Aquisição de medicamentos para a farmácia básica",
  alimentos: "Aquisição de gêneros alimentícios para a merenda escolar",
};

/** A notice that two areas share, so that the second is a likely alternative. */
export const MIXED = "Aquisição de móveis e equipamentos de informática";

/** An invented edital, long enough for a worker. */
export const EDITAL = `MUNICÍPIO DE SERRA AZUL DO NORTE - PI

PREGÃO ELETRÔNICO Nº 012/2027

Data da sessão pública: 19/03/2027 às 08:00

Valor total estimado: R$ 350.000,00

1. DO OBJETO

1.1. O objeto da presente licitação é a aquisição de medicamentos para a farmácia básica.

2. DA HABILITAÇÃO

${"Os licitantes deverão apresentar os documentos de habilitação no prazo legal.\n\n".repeat(100)}`;

/** The policy that the package must work under. */
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** What a page would run if it took text for markup, and a spreadsheet if it took it for a formula. */
export const MARKUP = "<img src=x onerror=alert(1)>";
export const FORMULA = "=1+1";
